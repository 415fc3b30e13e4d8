"""Each document's nearest documents, kept up to date without looking at every pair.

The result depends on the set of documents alone. A document that is nearly the same as one with a
smaller hash is a *twin*: it lists only the best such document and stands in nobody's list, so that
thirty copies do not crowd out the rest of their story.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from semkg.similarity.documents import UNIT, VectorIndex

NEAREST = 20
LEAST = round(0.05 * UNIT)
TWIN = round(0.9 * UNIT)


@dataclass(frozen=True, slots=True)
class Neighbours:
    scores: dict[int, int]  # by position
    floor: int  # a document that scores less cannot change this list
    twin: bool


def update(
    vectors: Sequence[bytes], floors: Sequence[int], twins: Sequence[bool], stale: Sequence[int]
) -> dict[int, Neighbours]:
    """The new lists of the `stale` documents, and of all whose lists they can change.

    Documents come in the order of their hashes, with the `floor` and `twin` of their last lists.
    Stale ones are new, and have a floor of 0, or were the neighbours of a removed one.
    """
    index = VectorIndex(vectors)
    floor, twin = np.array(floors), np.array(twins)
    touched = np.zeros(len(vectors), bool)
    touched[list(stale)] = True
    for i in stale:
        if not floor[i] and not touched.all():  # the others know an old one already
            touched |= index.scores(vectors[i]) >= floor
    for i in np.flatnonzero(touched).tolist():
        scores = index.scores(vectors[i])
        if twin[i] != (scores[:i] >= TWIN).any():
            twin[i] ^= True
            touched |= scores >= floor  # it has entered or left these lists
    return {i: _list(i, index.scores(vectors[i]), twin) for i in np.flatnonzero(touched).tolist()}


def _list(own: int, scores: np.ndarray, twin: np.ndarray) -> Neighbours:
    if twin[own]:
        best = int(scores[:own].argmax())
        return Neighbours({best: int(scores[best])}, TWIN, twin=True)
    scores[own] = 0
    eligible = np.flatnonzero((scores >= LEAST) & ~twin)
    nearest = eligible[np.argsort(-scores[eligible], kind="stable")[:NEAREST]].tolist()
    floor = min(int(scores[nearest[-1]]), TWIN) if len(nearest) == NEAREST else LEAST
    return Neighbours({i: int(scores[i]) for i in nearest}, floor, twin=False)
