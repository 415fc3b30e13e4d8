"""ROUGE (Lin 2004), with the values of `ROUGE-1.5.5.pl -m -n 4 -w 1.2 -2 4 -u -f A -p 0.5`.

Published figures come from that script, so this follows it where it departs from the paper.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from nltk.stem.porter import PorterStemmer

from semkg.evaluation.score import Score, score, share
from semkg.summary import Budget

Words = Sequence[str]
Grams = Counter[tuple[str, ...]]

RUN_WEIGHT = 1.2  # to ROUGE-W, k matches in a row are worth k ** 1.2
SKIP = 4  # the most words between the two of a skip bigram


class _Text(NamedTuple):
    words: Words
    sentences: Sequence[Words]


def rouge(
    summary: Sequence[str], references: Sequence[Sequence[str]], limit: Budget | None = None
) -> dict[str, Score]:
    """Every text is a list of sentences, and is cut at `limit`. Hits are pooled over references."""
    ours, theirs = _read(summary, limit), [_read(reference, limit) for reference in references]
    return {
        **{f"rouge-{n}": _overlap(ours, theirs, partial(_ngrams, n)) for n in (1, 2, 3, 4)},
        "rouge-l": _subsequences(ours, theirs),
        "rouge-w": _weighted_subsequences(ours, theirs),
        "rouge-su4": _overlap(ours, theirs, _skip_bigrams),
    }


def _overlap(ours: _Text, theirs: Sequence[_Text], count: Callable[[Words], Grams]) -> Score:
    found, wanted = count(ours.words), [count(reference.words) for reference in theirs]
    hits = sum((found & grams).total() for grams in wanted)
    return score(
        share(hits, sum(grams.total() for grams in wanted)),
        share(hits, found.total() * len(wanted)),
    )


def _ngrams(n: int, words: Words) -> Grams:
    return Counter(zip(*(words[i:] for i in range(n)), strict=False))


def _skip_bigrams(words: Words) -> Grams:
    """With the single words, of which the script leaves out the last."""
    pairs = (zip(words, words[gap:], strict=False) for gap in range(1, SKIP + 2))
    return _ngrams(1, words[:-1]) + Counter(chain.from_iterable(pairs))


def _subsequences(ours: _Text, theirs: Sequence[_Text]) -> Score:
    hits = sum(1 for reference in theirs for _ in _hits(ours, reference, 1))
    wanted = sum(len(sentence) for reference in theirs for sentence in reference.sentences)
    return score(share(hits, wanted), share(hits, len(ours.words) * len(theirs)))


def _weighted_subsequences(ours: _Text, theirs: Sequence[_Text]) -> Score:
    """The script weights a reference's length twice, so that even a copy's recall is below 1."""
    hits = wanted = 0.0
    for reference in theirs:
        wanted += sum(len(sentence) ** RUN_WEIGHT for sentence in reference.sentences) ** RUN_WEIGHT
        runs: Counter[int] = Counter()
        for sentence, ends_run in _hits(ours, reference, RUN_WEIGHT):
            runs[sentence] += 1
            if ends_run:
                hits += runs.pop(sentence) ** RUN_WEIGHT
    offered = len(ours.words) ** RUN_WEIGHT * len(theirs)
    return score(*(share(hits, whole) ** (1 / RUN_WEIGHT) for whole in (wanted, offered)))


def _hits(ours: _Text, reference: _Text, weight: float) -> Iterator[tuple[int, bool]]:
    """For each reference word in a longest common subsequence with some sentence of ours: the
    number of its sentence, and whether a run ends there. A word hits only as often as both hold it.
    """
    left = Counter(ours.words) & Counter(reference.words)
    for number, sentence in enumerate(reference.sentences):
        marked = {i for other in ours.sentences for i in _aligned(sentence, other, weight)}
        for i in sorted(marked):
            if left[sentence[i]]:
                left[sentence[i]] -= 1
                yield number, i + 1 not in marked


def _aligned(first: Words, second: Words, weight: float) -> Iterator[int]:
    """The places in `first` of its heaviest common subsequence with `second`."""
    best = [[0.0] * (len(second) + 1) for _ in range(len(first) + 1)]
    runs: dict[tuple[int, int], int] = {}
    for i, word in enumerate(first):
        above, row = best[i], best[i + 1]
        for j, other in enumerate(second):
            if word == other:
                run = runs[i, j] = runs.get((i - 1, j - 1), 0) + 1
                row[j + 1] = above[j] + run**weight - (run - 1) ** weight
            else:
                row[j + 1] = max(above[j + 1], row[j])
    i, j = len(first), len(second)
    while i and j:
        if first[i - 1] == second[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif best[i - 1][j] >= best[i][j - 1]:
            i -= 1
        else:
            j -= 1


def cut(sentences: Sequence[str], limit: Budget | None) -> list[str]:
    """The first words or bytes of a text. The spaces between sentences are free."""
    if not limit:
        return list(sentences)
    kept, room = [], limit.limit
    for sentence in sentences:
        if limit.unit == "words":
            words = sentence.split()[:room]
            kept.append(" ".join(words))
            room -= len(words)
        else:
            start = sentence.encode(errors="replace")[:room]
            kept.append(start.decode(errors="ignore"))
            room -= len(start)
    return [sentence for sentence in kept if sentence]


def _read(sentences: Sequence[str], limit: Budget | None) -> _Text:
    kept = lines = cut(sentences, limit)
    if limit and limit.unit == "bytes":
        # For subsequences, the script holds each sentence to the limit, not their sum.
        lines = []
        for sentence in sentences:
            lines += cut([sentence], limit)
            if limit.cost(sentence) >= limit.room:
                break
    return _Text(_words(" ".join(kept)), [_words(line) for line in lines])


def _words(text: str) -> list[str]:
    return [stem(word.lower()) for word in re.findall(r"[A-Za-z0-9]+", text)]


class _Stemmer(PorterStemmer):  # type: ignore[misc]
    """The script's fourth step takes up to three endings where Porter's takes one."""

    ENDINGS = (
        "(al|ance|ence|er|ic|able|ible|ant|ement|ou|ism|ate|iti|ous|ive|ize)$",
        "ment$",
        "(ent|(?<=[st])ion)$",
    )

    def _step4(self, word: str) -> str:
        for ending in self.ENDINGS:
            if self._measure(shorter := re.sub(ending, "", word)) > 1:
                word = shorter
        return word


_stemmer = _Stemmer(PorterStemmer.MARTIN_EXTENSIONS)


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    return str(_stemmer.stem(word)) if len(word) > 3 else word
