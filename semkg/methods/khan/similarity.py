"""Step 3: the similarity of every pair of structures, from 0 to 6."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from semkg.methods.khan.structures import ADJUNCTS, CORE, Structure, terms
from semkg.similarity import wordnet


def similarities(structures: Sequence[Structure]) -> np.ndarray:
    """Two composite structures are as similar as their closest events. The diagonal is 0."""
    if not structures:
        return np.zeros((0, 0))
    events = [(found.sentence, event) for found in structures for event in found.events]
    total = np.zeros((len(events), len(events)), dtype=np.float32)
    for role in ("V", *CORE, *ADJUNCTS):
        total += _of_role([terms(sentence, event, role) for sentence, event in events], role)
    starts = np.cumsum([0, *(len(found.events) for found in structures[:-1])])
    closest = np.maximum.reduceat(np.maximum.reduceat(total, starts, axis=0), starts, axis=1)
    np.fill_diagonal(closest, 0)
    return closest.astype(float).round(5)


def _of_role(fillers: Sequence[Sequence[str]], role: str) -> np.ndarray:
    """Lin's measure for verbs and nouns, and edit distance for times and places."""
    vocabulary = sorted({term for own in fillers for term in own})
    number = {term: i for i, term in enumerate(vocabulary)}
    if role in ADJUNCTS:
        alike = cdist(vocabulary, vocabulary, scorer=Levenshtein.normalized_similarity)
    else:
        alike = wordnet.lin_matrix(vocabulary, "v" if role == "V" else "n")
    return _mean_best_match([[number[term] for term in own] for own in fillers], alike)


def _mean_best_match(lists: Sequence[list[int]], alike: np.ndarray) -> np.ndarray:
    """Each term's best match in the other list, averaged both ways. An empty list scores 0."""
    filled = [(i, own) for i, own in enumerate(lists) if own]
    best = np.zeros((len(alike), len(lists)), dtype=np.float32)
    for i, own in filled:
        best[:, i] = alike[own].max(axis=0)
    one_way = np.zeros((len(lists), len(lists)), dtype=np.float32)
    for i, own in filled:
        one_way[i] = best[own].mean(axis=0)
    return (one_way + one_way.T) / 2
