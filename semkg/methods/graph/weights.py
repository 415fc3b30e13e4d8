"""What a word or a pair of words is worth: the share of people's summaries likely to hold it.

Rank flows from events down to the words of their sentences. Logistic regressions, fitted by
scripts/fit_weights.py, turn that and a few other signs into a share.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from semkg.realise.dates import MONTHS
from semkg.relations.claims import Claim, Story
from semkg.similarity import documents, words

FILE = Path(__file__).with_name("weights.json")
REPEATS = 6  # a seventh "the" is worth nothing

Gram = tuple[str, ...]

_STOP = frozenset(map(words.stem, words.STOP_WORDS))
_DAYS = "monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow last"
# Each group of words is one sign for the regressions.
_GROUPS = (
    _DAYS,
    " ".join(MONTHS),
    "said says say told according added reporters spokesman official officials mr",
    "i we you my our your he she his her him t",
    *("the", "a an", "and", "in", "of", "to", "was were", "on for by with from"),
)
_CLASSES = {stem: i for i, group in enumerate(_GROUPS) for stem in words.stems(group)}
_TAGS = {tag: i for i, tag in enumerate(("PROPN", "NOUN", "VERB", "NUM", "ADJ"))}


def grams(stems: Sequence[str]) -> Iterator[Gram]:
    yield from zip(stems)
    yield from pairwise(stems)


class Evidence:
    """How a story uses its words and pairs of words."""

    def __init__(self, story: Story) -> None:
        self._numbers: dict[Gram, int] = {}
        numbered = [
            [self._numbers.setdefault(gram, len(self._numbers)) for gram in grams(claim.stems)]
            for claim in story.claims
        ]
        titled = [
            [self._numbers.get(gram, -1) for gram in grams(words.stems(report.entry.title or ""))]
            for report in story.reports
        ]
        self._tags = {
            words.stem(token.text.lower()): token.pos
            for claim in reversed(story.claims)
            if claim.position < 8 and claim.sentence.kind != "heading"
            for token in claim.sentence.tokens
        }
        self._central: dict[int, float] = defaultdict(float)
        for report in story.reports:
            for term, weight in np.frombuffer(report.entry.vector, documents.ENTRY).tolist():
                self._central[term] += story.votes[report.entry.key] * weight / documents.LENGTH
        size = len(self._numbers) + 1  # the last is for grams that it never uses
        typical = self._typicality(story)
        self._usage = _usage(story, numbered, titled, size, typical)
        self.typicality: dict[Claim, float] = dict(zip(story.claims, typical.tolist(), strict=True))

    def _typicality(self, story: Story) -> np.ndarray:
        """For each claim, how much it has of the story's own words: from 0 to 1."""
        stems = dict.fromkeys(stem for claim in story.claims for stem in claim.stems)
        central = {stem: self._central.get(words.code(stem), 0) for stem in stems}
        totals = np.array(
            [sum(map(central.__getitem__, dict.fromkeys(c.stems))) for c in story.claims]
        )
        totals = totals / np.array([len(c.stems) + 5 for c in story.claims]) ** 0.7
        found: np.ndarray = totals / (totals.max(initial=0) or 1)
        return found

    def features(self, wanted: Sequence[Gram]) -> np.ndarray:
        """A row for each: its own signs, then the larger and the smaller of its words' signs."""
        place = {stem: i for i, stem in enumerate(dict.fromkeys(s for g in wanted for s in g))}
        of_words = np.hstack([self._used(zip(place)), self._kinds(list(place))])
        first, last = (of_words[[place[gram[end]] for gram in wanted]] for end in (0, -1))
        return np.hstack([self._used(wanted), np.maximum(first, last), np.minimum(first, last)])

    def _used(self, wanted: Iterable[Gram]) -> np.ndarray:
        return self._usage[[self._numbers.get(gram, -1) for gram in wanted]]

    def _kinds(self, stems: Sequence[str]) -> np.ndarray:
        tags = [_TAGS.get(self._tags.get(stem, ""), -1) for stem in stems]
        return np.column_stack(
            [
                np.sqrt([self._central.get(words.code(stem), 0) for stem in stems]),
                [stem in _STOP for stem in stems],
                [len(stem) == 4 and stem.startswith(("19", "20")) for stem in stems],
                np.equal.outer([_CLASSES.get(s, -1) for s in stems], range(len(_GROUPS))),
                np.equal.outer(tags, range(len(_TAGS))),
            ]
        )


def _usage(
    story: Story,
    numbered: Sequence[list[int]],
    titled: Sequence[list[int]],
    size: int,
    typical: np.ndarray,
) -> np.ndarray:
    """A row for each of `size` grams. They are `numbered` claim by claim, and title by title."""
    claims, votes = story.claims, np.array(list(story.votes.values()))
    rows = np.array([number for numbers in numbered for number in numbers], int)
    places = {key: i for i, key in enumerate(story.votes)}

    def spread(by_claim: Sequence[float] | np.ndarray) -> np.ndarray:
        return np.repeat(by_claim, [len(numbers) for numbers in numbered])

    def total(by_claim: Sequence[float] | np.ndarray) -> np.ndarray:
        return np.bincount(rows, spread(by_claim), size)

    earliest, in_titles = np.full((size, len(votes)), np.inf), np.zeros(size)
    owners = spread([places[claim.report.entry.key] for claim in claims])
    np.minimum.at(earliest, (rows, owners), spread([float(claim.position) for claim in claims]))
    for vote, numbers in zip(votes, titled, strict=True):
        in_titles[[number for number in numbers if number >= 0]] += vote
    count, share = np.bincount(rows, minlength=size), np.isfinite(earliest) @ votes
    few, most_typical = 1 / story.independent, np.zeros(size)
    np.maximum.at(most_typical, rows, spread(typical))
    return np.column_stack(
        [
            np.log(total([claim.rank for claim in claims]) + 1e-3),
            np.log(2 * count / max(len(rows), 1) + 1e-4),
            share,
            np.log(share + 0.05),
            share * few,
            np.full(size, few),
            (earliest < 1) @ votes,
            (earliest < 3) @ votes,
            np.log((1 / (2 + earliest)) @ votes + 0.005),
            np.log1p(np.minimum(earliest.min(axis=1), 40)),
            total([sum(c.quoted) / len(c.quoted) for c in claims]) / np.maximum(count, 1),
            count == 0,
            in_titles,
            most_typical,
            total(typical) / np.maximum(count, 1),
            np.log(total(typical**2) / ((typical**2).sum() or 1) + 1e-3),
        ]
    )


def design(features: np.ndarray, repeat: int) -> np.ndarray:
    """The regressors for the chance that a summary holds something `repeat` times or more."""
    ones = np.ones((len(features), 1))
    later = math.log(repeat) * np.hstack([ones, features[:, :2]])
    return np.hstack([ones, features, later])


def model_name(length: int, repeat: int) -> str:
    return f"{'word' if length == 1 else 'pair'}, {'first' if repeat == 1 else 'again'}"


def shares(
    evidence: Evidence, wanted: Sequence[Gram], length: float = 1, repeats: int = 1
) -> np.ndarray:
    """For each gram and each time that it is said, in summaries of `length` times 100 words."""
    features, pairs = evidence.features(wanted), np.array([len(gram) == 2 for gram in wanted])
    found = np.zeros((len(wanted), repeats))
    for repeat in range(1, repeats + 1):
        regressors = design(features, repeat)
        word, pair = (regressors @ _fitted()[model_name(n, repeat)] for n in (1, 2))
        found[:, repeat - 1] = 1 / (
            1 + np.exp(-np.where(pairs, pair, word)) / max(2 * length - 1, 1) ** 1.2
        )
    return np.minimum.accumulate(found, axis=1)


@cache
def _fitted() -> dict[str, np.ndarray]:
    return {name: np.array(values) for name, values in json.loads(FILE.read_text()).items()}
