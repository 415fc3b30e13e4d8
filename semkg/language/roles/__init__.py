"""Semantic roles from a linear classifier over the parse. scripts/fit_roles.py fits it."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from semkg.language.roles import features
from semkg.language.roles.candidates import Candidate, Finder, verbs
from semkg.model import Argument, Sentence
from semkg.syntax import Tree

WEIGHTS = Path(__file__).with_name("weights.npz")


def label(sentence: Sentence, tree: Tree) -> dict[int, tuple[Argument, ...]]:
    """Each main verb's arguments, in the order of the sentence."""
    chosen: dict[int, list[Argument]] = {verb: [] for verb in verbs(tree)}
    if not chosen:
        return {}
    finder = Finder(tree)
    candidates = [candidate for verb in chosen for candidate in finder.candidates(verb)]
    for (verb, head, first, stop, _), role in _likeliest_first(candidates):
        if not any(_clashes(taken, role, first, stop) for taken in chosen[verb]):
            start, end = tree[first].start, tree[stop - 1].end
            text = sentence.words(first, stop)
            chosen[verb].append(Argument(role, text, start, end, first, stop, head))
    return {verb: tuple(sorted(found, key=lambda a: a.first)) for verb, found in chosen.items()}


def _clashes(taken: Argument, role: str, first: int, stop: int) -> bool:
    """A verb's arguments never overlap, and it has each numbered role once."""
    return (taken.first < stop and first < taken.stop) or (role == taken.role and role[0] == "A")


def _likeliest_first(candidates: Sequence[Candidate]) -> list[tuple[Candidate, str]]:
    """Each pairing of a candidate and a role that scores higher than no role at all."""
    scores = _weights().take(features.rows(candidates), axis=0).sum(axis=1, dtype=np.int32)
    margins = scores - scores[:, :1]
    which, roles = np.nonzero(margins > 0)
    order = np.argsort(-scores[which, roles], kind="stable")
    pairs = zip(which[order].tolist(), roles[order].tolist(), strict=True)
    return [(candidates[i], features.ROLES[role]) for i, role in pairs]


@functools.cache
def _weights() -> NDArray[np.int8]:
    table = np.zeros((2**features.BITS, len(features.ROLES)), dtype=np.int8)
    with np.load(WEIGHTS) as stored:
        table[np.cumsum(stored["gaps"])] = stored["weights"].T
    return table
