"""Semantic roles from a linear classifier over the parse. scripts/fit_roles.py fits it."""

import functools
from bisect import insort
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from semkg.language.roles import features
from semkg.language.roles.candidates import Candidate, Finder, is_plain_date, verbs
from semkg.model import Argument, Sentence
from semkg.syntax import Tree

Roles = dict[int, list[Argument]]

WEIGHTS = Path(__file__).with_name("weights.npz")
_BATCH = 64  # sentences
_FIRST = attrgetter("first")


def label(sentences: Sequence[Sentence], trees: Sequence[Tree]) -> Iterator[Roles]:
    """For each sentence, each main verb's arguments in order."""
    for at in range(0, len(trees), _BATCH):
        batch = list(zip(sentences[at : at + _BATCH], trees[at : at + _BATCH], strict=True))
        chosen: list[Roles] = [{verb: [] for verb in verbs(tree)} for _, tree in batch]
        owners, candidates = [], []
        for owner, (_, tree) in enumerate(batch):
            finder = Finder(tree)
            found = [candidate for verb in chosen[owner] for candidate in finder.candidates(verb)]
            candidates += found
            owners += [owner] * len(found)
        for i, role in _likeliest_first(candidates):
            sentence, tree = batch[owners[i]]
            verb, head, first, stop, _ = candidates[i]
            taken = chosen[owners[i]][verb]
            if not any(_clashes(other, role, first, stop) for other in taken):
                text, start, end = (
                    sentence.words(first, stop),
                    tree[first].start,
                    tree[stop - 1].end,
                )
                insort(taken, Argument(role, text, start, end, first, stop, head), key=_FIRST)
        yield from chosen


def _clashes(taken: Argument, role: str, first: int, stop: int) -> bool:
    """A verb's arguments never overlap, and it has each numbered role once."""
    return (taken.first < stop and first < taken.stop) or (role == taken.role and role[0] == "A")


def _likeliest_first(candidates: Sequence[Candidate]) -> list[tuple[int, str]]:
    """Each pairing of a candidate and a role that scores higher than no role at all."""
    scores = _weights().take(features.rows(candidates).T, axis=0).sum(axis=0, dtype=np.int16)
    dates = [i for i, candidate in enumerate(candidates) if is_plain_date(candidate)]
    scores[dates, features.ROLES.index("TMP")] = scores.max(initial=0) + 1
    margins = scores - scores[:, :1]
    which, roles = np.nonzero(margins > 0)
    order = np.argsort(-scores[which, roles], kind="stable")
    pairs = zip(which[order].tolist(), roles[order].tolist(), strict=True)
    return [(i, features.ROLES[role]) for i, role in pairs]


@functools.cache
def _weights() -> NDArray[np.int8]:
    table = np.zeros((2**features.BITS, len(features.ROLES)), dtype=np.int8)
    with np.load(WEIGHTS) as stored:
        table[np.cumsum(stored["gaps"])] = stored["weights"].T
    return table
