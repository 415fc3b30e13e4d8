"""Step 3: the similarity of every pair of structures, from 0 to 6."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from semkg.methods.khan.structures import ADJUNCTS, CORE, Structure
from semkg.similarity import wordnet


def similarities(structures: Sequence[Structure]) -> np.ndarray:
    """sim(V) + sim(A0) + sim(A1) + sim(A2) + sim(TMP) + sim(LOC), with 0 on the diagonal."""
    total = np.zeros((len(structures), len(structures)))
    for role in ("V", *CORE, *ADJUNCTS):
        terms = [structure.terms(role) for structure in structures]
        vocabulary = sorted({term for own in terms for term in own})
        number = {term: i for i, term in enumerate(vocabulary)}
        if role in ADJUNCTS:
            alike = cdist(vocabulary, vocabulary, scorer=Levenshtein.normalized_similarity)
        else:
            alike = lin_matrix(vocabulary, "v" if role == "V" else "n")
        total += _mean_best_match([[number[term] for term in own] for own in terms], alike)
    np.fill_diagonal(total, 0)
    return total.round(6)


def lin_matrix(words: Sequence[str], pos: wordnet.PartOfSpeech) -> np.ndarray:
    """`wordnet.lin` of every pair, worked out one common subsumer at a time."""
    below: dict[int, list[tuple[int, float]]] = {}
    for i, word in enumerate(words):
        for synset, information in wordnet._subsumers(word, pos).items():
            below.setdefault(synset, []).append((i, information))
    alike = np.eye(len(words), dtype=np.float32)
    for synset, members in below.items():
        if len(members) > 1 and (shared := wordnet._table().information[synset]):
            rows, own = (np.array(column) for column in zip(*members, strict=True))
            block = np.ix_(rows, rows)
            alike[block] = np.maximum(alike[block], 2 * shared / np.add.outer(own, own))
    return alike


def _mean_best_match(terms: Sequence[Sequence[int]], alike: np.ndarray) -> np.ndarray:
    """Each term's best match in the other list, averaged both ways. An empty list scores 0."""
    best = np.zeros((len(alike), len(terms)))
    for i, own in enumerate(terms):
        if own:
            best[:, i] = alike[own].max(axis=0)
    one_way = np.zeros((len(terms), len(terms)))
    for i, own in enumerate(terms):
        if own:
            one_way[i] = best[own].mean(axis=0)
    return (one_way + one_way.T) / 2
