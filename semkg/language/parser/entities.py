"""Named entities from the pipeline's own weights, decoded with NumPy.

spaCy's decoder takes the interpreter's lock for every move that it checks, which costs a third of
all parsing time. This one makes the same greedy choices for a whole batch at once. A move is scored
from three tokens: the current one and, inside an entity, its first and the previous one.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from semkg.language.parser.encoder import Encoder


class Recognizer:
    """Stands in for an `EntityRecognizer` with a maxout layer and an output layer."""

    def __init__(self, component: Any) -> None:
        encoder, self._lower, self._upper = component.model.layers
        self._encoder, self._narrow = Encoder(encoder), encoder.layers[-1]
        moves = [component.moves.get_class_name(i) for i in range(component.moves.n_moves)]
        unseen = component.model.attrs["unseen_classes"]
        self._labels = [move[2:] for move in moves]
        self._outside = moves.index("O")
        self._begins, self._singles = (
            np.array([m[0] == kind and len(m) > 2 and i not in unseen for i, m in enumerate(moves)])
            for kind in "BU"
        )
        self._singles[self._outside] = True
        # For each move that begins an entity, the moves that continue and end it.
        self._inside, self._last = (
            np.array([moves.index(kind + m[1:]) if m[0] == "B" else 0 for m in moves])
            for kind in "IL"
        )

    def labels(self, docs: Sequence[Doc]) -> list[list[str]]:
        """For each token, the kind of entity that it is part of, or ""."""
        edges = np.cumsum([0, *map(len, docs)])
        # An entity never runs into the next sentence.
        final = np.append(
            np.concatenate([doc.to_array("SENT_START") for doc in docs])[1:] == 1, True
        )
        vectors = self._narrow.predict(self._encoder.encode(docs))
        parts = self._lower.predict(vectors)  # row 0 stands for "no token"
        scores = self._scores(parts[1:, 0] + parts[0, 1] + parts[0, 2])
        allowed = self._singles | (self._begins & ~final[:, None])
        moves = np.where(allowed, scores, -np.inf).argmax(axis=1)
        stops = self._stops(parts[1:], moves, final)
        found = [""] * len(moves)
        done = 0
        for first in np.flatnonzero(moves != self._outside).tolist():
            if first >= done:
                done = stops[first]
                found[first:done] = [self._labels[moves[first]]] * (done - first)
        return [found[start:stop] for start, stop in pairwise(edges.tolist())]

    def _stops(
        self, parts: NDArray[np.float32], moves: NDArray[np.intp], final: NDArray[np.bool_]
    ) -> list[int]:
        """Where the entity would stop that began at each token."""
        stops = np.arange(1, len(moves) + 1)
        firsts = np.flatnonzero(self._begins[moves])
        while len(firsts):
            at, rows = stops[firsts], np.arange(len(firsts))
            scores = self._scores(parts[at, 0] + parts[firsts, 1] + parts[at - 1, 2])
            stops[firsts] += 1
            inside, last = self._inside[moves[firsts]], self._last[moves[firsts]]
            firsts = firsts[(scores[rows, inside] >= scores[rows, last]) & ~final[at]]
        return list(stops.tolist())

    def _scores(self, summed: NDArray[np.float32]) -> NDArray[np.float32]:
        pieces = summed + self._lower.get_param("b")
        scores: NDArray[np.float32] = self._upper.predict(
            np.maximum(pieces[..., 0], pieces[..., 1])
        )
        return scores
