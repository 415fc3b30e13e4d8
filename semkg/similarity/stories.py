"""Stories: groups of documents, by average linkage on their vectors.

The nearest-neighbour chain gives the exact clustering without a matrix of all pairs.
"""

import math
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from semkg.similarity.documents import UNIT, VectorIndex, joined

FEWEST = 3  # documents that make a story beyond doubt
STRAY = 0.015  # the mean cosine at which fewer join a story that has two thirds of all
KEPT_SCORES = 8_000_000  # 64 MB of groups' scores are kept, and others are worked out again


def stories(vectors: Sequence[bytes], among: int = 0) -> list[list[int]]:
    """The positions of each story's vectors, the largest story first.

    Chance likenesses grow with the number of documents, or of those that they were picked `among`.
    """
    if not vectors:
        return []
    least = max(0.04, 0.03 * math.log10(max(len(vectors), among)))
    largest, *others = sorted(group(vectors, least), key=len, reverse=True)
    if not others or 3 * len(largest) < 2 * len(vectors) or len(largest) < FEWEST:
        return [largest, *others]
    index = VectorIndex(vectors)
    means = sum((index.scores(vectors[i]) for i in largest), np.zeros(len(vectors))) / len(largest)
    strays = [g for g in others if len(g) < FEWEST and means[g].mean() >= STRAY * UNIT]
    merged = sorted(largest + [i for stray in strays for i in stray])
    return [merged, *(g for g in others if g not in strays)]


def group(vectors: Sequence[bytes], least: float) -> list[list[int]]:
    """Merge while two groups have a mean cosine of `least`. Ties go to the earlier position."""
    groups = _Groups(vectors)
    done: list[list[int]] = []
    chain: list[int] = []
    while groups.members:
        chain = chain or [next(iter(groups.members))]
        means = groups.means(chain[-1])
        nearest = int(means.argmax())
        if means[nearest] < least * UNIT:  # no later merge can bring another group nearer
            done.append(groups.close(chain.pop()))
        elif len(chain) > 1 and (means[chain[-2]] == means[nearest] or nearest in chain):
            groups.merge(chain.pop(), chain.pop())
        else:
            chain.append(nearest)
    return sorted(done)


def centrality(vectors: Sequence[bytes]) -> list[int]:
    """Each vector's total score with them all."""
    entries, owners = joined(vectors)
    _, terms = np.unique(entries["term"], return_inverse=True)
    products = np.bincount(terms, entries["weight"])[terms] * entries["weight"]
    return [int(total) for total in np.bincount(owners, products, len(vectors))]


class _Groups:
    """The groups that can still grow, each named by one of its members."""

    def __init__(self, vectors: Sequence[bytes]) -> None:
        self.members = OrderedDict((i, [i]) for i in range(len(vectors)))
        self._vectors = vectors
        self._index = VectorIndex(vectors)
        self._labels = np.arange(len(vectors))
        self._sizes = np.ones(len(vectors))  # infinite for a name that is out of use
        self._scores: OrderedDict[int, np.ndarray] = OrderedDict()

    def means(self, name: int) -> np.ndarray:
        """Its mean score with every other group. Sums of whole numbers keep this symmetric."""
        scores = self._take(name)
        self._keep(name, scores)
        sums = np.bincount(self._labels, scores, len(scores))
        means: np.ndarray = sums / (self._sizes * self._sizes[name])
        means[name] = 0
        return means

    def merge(self, a: int, b: int) -> None:
        self._keep(a, self._take(a) + self._take(b))
        joining = self.close(b)
        self.members[a] += joining
        self._labels[joining] = a
        self._sizes[a] += len(joining)

    def close(self, name: int) -> list[int]:
        self._sizes[name] = np.inf
        self._scores.pop(name, None)
        return sorted(self.members.pop(name))

    def _take(self, name: int) -> np.ndarray:
        """Its total score with each document."""
        if name in self._scores:
            return self._scores.pop(name)
        rows = (self._index.scores(self._vectors[i]) for i in self.members[name])
        return sum(rows, np.zeros(len(self._vectors)))

    def _keep(self, name: int, scores: np.ndarray) -> None:
        self._scores[name] = scores
        if len(self._scores) * len(scores) > KEPT_SCORES:
            self._scores.popitem(last=False)
