"""Tokens in context as vectors, from the pipeline's own weights, and sooner than thinc gives them.

A word's vector out of context is worked out once and remembered. In the layers after that, a
column is a token, so that every step runs along whole rows.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

Floats = NDArray[np.float32]

_MOST_REMEMBERED = 25_000


class Encoder:
    """Stands in for a `MultiHashEmbed` and a `MaxoutWindowEncoder` with a window of one."""

    def __init__(self, model: Any) -> None:
        nodes = list(model.walk(order="dfs_pre"))
        maxouts, norms, tables, (features,) = (
            [node for node in nodes if node.name == name]
            for name in ("maxout", "layernorm", "hashembed", "extract_features")
        )
        self._columns, self._tables = features.attrs["columns"], tables
        self._mix, *self._windows = map(_Layer, maxouts, norms, strict=True)
        self._known: dict[tuple[int, ...], bytes] = {}

    def encode(self, docs: Sequence[Doc]) -> Floats:
        """A row for each token of each text."""
        words = self._embed(np.concatenate([doc.to_array(self._columns) for doc in docs]))
        # Empty columns keep the texts apart, as they did in training.
        gap, width = len(self._windows), words.shape[1]
        gaps = np.repeat(np.arange(1, len(docs) + 1) * gap, list(map(len, docs)))
        places = np.arange(len(words)) + gaps
        padded = np.zeros((places[-1] + 1 + gap, width), np.float32)
        padded[places] = words
        window = np.zeros((3 * width + 1, len(padded)), np.float32)
        before, own, after = np.split(window[:-1], 3)
        own[:], window[-1] = padded.T, 1
        for layer in self._windows:
            before[:, 1:], after[:, :-1] = own[:, :-1], own[:, 1:]
            own += layer(window)
        vectors: Floats = np.ascontiguousarray(own.T)[places]
        return vectors

    def _embed(self, features: NDArray[np.uint64]) -> Floats:
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {}
        known, keys = self._known, list(map(tuple, features.tolist()))
        if new := [key for key in dict.fromkeys(keys) if key not in known]:
            columns = np.array(new, np.uint64).T.copy()
            parts = [table.predict(ids) for table, ids in zip(self._tables, columns, strict=True)]
            inputs = np.hstack([*parts, np.ones((len(new), 1), np.float32)])
            # One product for each word, so that its rounding never depends on the words beside it.
            known.update(zip(new, map(bytes, self._mix(inputs[:, :, None])), strict=True))
        return np.frombuffer(b"".join(map(known.__getitem__, keys)), "f").reshape(len(keys), -1)


class _Layer:
    """A maxout layer, whose bias is the last column of its weights, and a layer normalisation."""

    def __init__(self, maxout: Any, norm: Any) -> None:
        weights = np.dstack([maxout.get_param("W"), maxout.get_param("b")])
        self._width, self._pieces, inputs = weights.shape
        self._weights = weights.swapaxes(0, 1).reshape(-1, inputs)
        self._scale, self._shift = (norm.get_param(name)[:, None] for name in "Gb")
        self._mean = np.full((1, self._width), 1 / self._width, np.float32)

    def __call__(self, inputs: Floats) -> Floats:
        """A column for each column of a matrix, or of each in a stack of matrices."""
        shape = (*inputs.shape[:-2], self._pieces, self._width, -1)
        best: Floats = (self._weights @ inputs).reshape(shape).max(axis=-3)
        best -= self._mean @ best
        best *= (self._mean @ np.square(best) + 1e-8) ** -0.5
        best *= self._scale
        best += self._shift
        return best
