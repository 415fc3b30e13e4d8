"""What a word or a pair of words is worth: the share of people's summaries likely to hold it.

Rank flows from events down to the words of their sentences. Logistic regressions, fitted by
scripts/fit_weights.py, turn that and a few other signs into a share.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from semkg.realise.cuts import quoted
from semkg.realise.dates import MONTHS
from semkg.relations.claims import Story
from semkg.similarity import documents, words

FILE = Path(__file__).with_name("weights.json")
REPEATS = 6  # a seventh "the" is worth nothing

Gram = tuple[str, ...]

_STOP = frozenset(map(words.stem, words.STOP_WORDS))
_DAYS = "monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow last"
_CLASSES = [
    frozenset(map(words.stem, group.lower().split()))
    for group in (
        _DAYS,
        " ".join(MONTHS),
        "said says say told according added reporters spokesman official officials mr",
        "i we you my our your he she his her him t",
        "the",
        "a an",
        "and",
        "in",
        "of",
        "to",
        "was were",
        "on for by with from",
    )
]
_TAGS = ("PROPN", "NOUN", "VERB", "NUM", "ADJ")


def grams(stems: Sequence[str]) -> Iterator[Gram]:
    yield from zip(stems)
    yield from zip(stems, stems[1:], strict=False)


class Evidence:
    """How a story uses its words and pairs of words."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._claims = claims = story.claims
        self._uses: dict[Gram, list[int]] = defaultdict(list)
        self._tags: dict[str, str] = {}
        for number, claim in enumerate(claims):
            for gram in grams(claim.stems):
                self._uses[gram].append(number)
        for claim in claims:
            if claim.position < 8 and claim.sentence.kind != "heading":
                for token in claim.sentence.tokens:
                    self._tags.setdefault(words.stem(token.text.lower()), token.pos)
        self._central: Counter[int] = Counter()
        self._titles: dict[Gram, float] = defaultdict(float)
        for report in story.reports:
            vote = story.votes[report.entry.key]
            for term, weight in np.frombuffer(report.entry.vector, documents.ENTRY).tolist():
                self._central[term] += vote * weight / documents.LENGTH
            for gram in set(grams(words.stems(report.entry.title or ""))):
                self._titles[gram] += vote

    def features(self, wanted: Sequence[Gram]) -> np.ndarray:
        """A row for each: its own signs, then the larger and the smaller of its words' signs."""
        singles = list(dict.fromkeys((stem,) for gram in wanted for stem in gram))
        place = {gram[0]: i for i, gram in enumerate(singles)}
        of_words = np.hstack([self._usage(singles), [self._kind(stem) for (stem,) in singles]])
        first, last = (of_words[[place[gram[end]] for gram in wanted]] for end in (0, -1))
        return np.hstack([self._usage(wanted), np.maximum(first, last), np.minimum(first, last)])

    def _usage(self, wanted: Sequence[Gram]) -> np.ndarray:
        story, claims = self._story, self._claims
        uses = [self._uses.get(gram, ()) for gram in wanted]
        rows = np.repeat(np.arange(len(wanted)), [len(found) for found in uses])
        used = np.array([number for found in uses for number in found], int)
        numbers = {report.entry.key: i for i, report in enumerate(story.reports)}
        owner = np.array([numbers[claim.report.entry.key] for claim in claims])[used]
        votes = np.array(list(story.votes.values()))
        position = np.array([claim.position for claim in claims])[used]
        earliest = np.full((len(wanted), len(votes)), np.inf)
        np.minimum.at(earliest, (rows, owner), position)

        def total(by_claim: Sequence[float]) -> np.ndarray:
            return np.bincount(rows, np.array(by_claim, float)[used], len(wanted))

        count, share = total([1] * len(claims)), np.isfinite(earliest) @ votes
        few = 1 / story.independent
        return np.column_stack(
            [
                np.log(total([claim.rank for claim in claims]) + 1e-3),
                np.log(count / sum(len(claim.stems) for claim in claims) + 1e-4),
                share,
                np.log(share + 0.05),
                share * few,
                np.full(len(wanted), few),
                (earliest < 1) @ votes,
                (earliest < 3) @ votes,
                np.log((1 / (2 + earliest)) @ votes + 0.005),
                np.log1p(np.minimum(earliest.min(axis=1), 40)),
                total([np.mean(quoted(claim)) for claim in claims]) / np.maximum(count, 1),
                count == 0,
                [self._titles.get(gram, 0) for gram in wanted],
            ]
        )

    def _kind(self, stem: str) -> list[float]:
        central, tag = self._central[words.code(stem)], self._tags.get(stem)
        year = len(stem) == 4 and stem.startswith(("19", "20"))
        flags = [*(stem in group for group in _CLASSES), *(tag == each for each in _TAGS)]
        return [math.sqrt(central), stem in _STOP, year, *flags]


def design(features: np.ndarray, repeat: int) -> np.ndarray:
    """The regressors for the chance that a summary holds something `repeat` times or more."""
    ones = np.ones((len(features), 1))
    later = math.log(repeat) * np.hstack([ones, features[:, :2]])
    return np.hstack([ones, features, later])


def model_name(length: int, repeat: int) -> str:
    return f"{'word' if length == 1 else 'pair'}, {'first' if repeat == 1 else 'again'}"


def shares(evidence: Evidence, wanted: Sequence[Gram], length: float) -> np.ndarray:
    """For each gram and each time that it is said, in summaries of `length` times 100 words."""
    features, pairs = evidence.features(wanted), np.array([len(gram) == 2 for gram in wanted])
    found = np.zeros((len(wanted), REPEATS + 1))
    for repeat in range(1, REPEATS + 1):
        word, pair = (design(features, repeat) @ _fitted()[model_name(n, repeat)] for n in (1, 2))
        found[:, repeat - 1] = 1 / (1 + np.exp(-np.where(pairs, pair, word)) / max(length, 1))
    return np.minimum.accumulate(found, axis=1)


@cache
def _fitted() -> dict[str, np.ndarray]:
    return {name: np.array(values) for name, values in json.loads(FILE.read_text()).items()}
