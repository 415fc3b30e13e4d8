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


def joined(vectors: Sequence[bytes]) -> tuple[np.ndarray, np.ndarray]:
    """The entries of them all, and for each entry the position of its vector."""
    sizes = [len(vector) // ENTRY.itemsize for vector in vectors]
    owners = np.arange(len(vectors), dtype=np.int32).repeat(sizes)
    return np.frombuffer(b"".join(vectors), ENTRY), owners


class VectorIndex:
    """Scores one vector against many, through the terms that they share."""

    def __init__(self, vectors: Sequence[bytes]) -> None:
        entries, owners = joined(vectors)
        # Sorting each term with its place in the lower bits takes a quarter of `argsort`'s time.
        packed = np.left_shift(entries["term"], 32, dtype=np.uint64)
        packed |= np.arange(len(entries), dtype=np.uint32)
        packed.sort()
        order = packed.astype(np.uint32)
        self._terms = np.right_shift(packed, 32, out=packed).astype(np.uint32)
        self._weights = entries["weight"][order]
        self._owners = owners[order]
        self._size = len(vectors)

    def scores(self, vector: bytes) -> np.ndarray:
        """Its cosine with each vector, times `UNIT`."""
        entries = np.frombuffer(vector, ENTRY)
        starts = np.searchsorted(self._terms, entries["term"], "left")
        counts = np.searchsorted(self._terms, entries["term"], "right") - starts
        places = np.arange(counts.sum()) + np.repeat(starts - counts.cumsum() + counts, counts)
        products = self._weights[places] * np.repeat(entries["weight"].astype(float), counts)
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
