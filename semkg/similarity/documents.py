"""Which documents are about the same thing, and which are copies of each other."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from semkg.similarity import words

TERMS = 50
LENGTH = 1000  # of every vector. Whole numbers make a·b equal to b·a.
UNIT = LENGTH**2  # the score of a cosine of 1
ENTRY = np.dtype([("term", "<u4"), ("weight", "<u2")])

SHINGLE = 5  # words
COPIED_SHARE = 0.5


def vector(texts: Iterable[str]) -> bytes:
    """The stems that best tell what the texts are about, with their weights."""
    counts: Counter[str] = Counter()
    rarity: dict[str, float] = {}
    for word, count in Counter(w for text in texts for w in words.split(text)).items():
        stem = words.stem(word)
        counts[stem] += count
        rarity[stem] = min(rarity.get(stem, math.inf), words.rarity(word))
    weights = {s: (1 + math.log(n)) * rarity[s] for s, n in counts.items() if rarity[s]}
    top = sorted(weights, key=lambda s: -weights[s])[:TERMS]  # of equals, the first in the text
    scale = LENGTH / (math.hypot(*(weights[s] for s in top)) or 1)
    return np.array([(words.code(s), round(weights[s] * scale)) for s in top], ENTRY).tobytes()


class VectorIndex:
    """Scores one vector against many, through the terms that they share."""

    def __init__(self, vectors: Sequence[bytes]) -> None:
        entries = np.frombuffer(b"".join(vectors), ENTRY)
        owners = np.repeat(np.arange(len(vectors)), [len(v) // ENTRY.itemsize for v in vectors])
        order = np.argsort(entries["term"])
        self._terms = entries["term"][order]
        self._weights = entries["weight"][order].astype(np.float64)
        self._owners = owners[order]
        self._size = len(vectors)

    def scores(self, vector: bytes) -> np.ndarray:
        """Its cosine with each vector, times `UNIT`."""
        entries = np.frombuffer(vector, ENTRY)
        starts = np.searchsorted(self._terms, entries["term"], "left")
        counts = np.searchsorted(self._terms, entries["term"], "right") - starts
        places = np.arange(counts.sum()) + np.repeat(starts - counts.cumsum() + counts, counts)
        products = self._weights[places] * np.repeat(entries["weight"], counts)
        return np.bincount(self._owners[places], products, self._size).astype(np.int64)


def shingles(sentences: Iterable[str]) -> bytes:
    """Every run of five words within a sentence. Unlike a vector, they know the words' order."""
    runs = (
        " ".join(split[i : i + SHINGLE])
        for split in map(words.split, sentences)
        for i in range(max(len(split) - SHINGLE + 1, 1))
    )
    return np.array(sorted(set(map(words.code, runs))), "<u4").tobytes()


def are_copies(a: bytes, b: bytes) -> bool:
    """Whether most of the shorter document's shingles stand in the other."""
    ours, theirs = np.frombuffer(a, "<u4"), np.frombuffer(b, "<u4")
    shared = len(np.intersect1d(ours, theirs, assume_unique=True))
    return shared > COPIED_SHARE * min(len(ours), len(theirs))
