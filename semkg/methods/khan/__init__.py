"""A clustered semantic graph.

Khan, A., Salim, N., Reafee, W., Sukprasert, A. and Kumar, Y. J. (2015), "A Clustered Semantic
Graph Approach for Multi-Document Abstractive Summarization". docs/methods.md lists the departures.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.spatial.distance import squareform

from semkg.errors import LimitExceeded
from semkg.graph.ranking import rank_edges
from semkg.methods import Task
from semkg.methods.khan.similarity import similarities
from semkg.methods.khan.structures import Structure, structure
from semkg.methods.material import usable
from semkg.realise.clauses.forms import Clause, clauses
from semkg.realise.clauses.naming import cast_of
from semkg.realise.clauses.paragraph import Writer
from semkg.realise.clauses.whole import fitting, whole
from semkg.summary import SummarySentence

DAMPING = 0.85
MOST_EVENTS = 5_000
MOST_STRUCTURES = 1_500
_HIGHEST_SIMILARITY = 6


def write(task: Task) -> list[SummarySentence]:
    sentences = [(report, s) for report in task.reports for s in usable(task, report)]
    structures = [found for pair in sentences if (found := structure(*pair))]
    _require_size(structures)
    matrix = similarities(structures)
    ranks = rank(task, matrix)
    groups = cluster(matrix, task.options.compression)
    order = sorted(range(len(structures)), key=lambda i: -ranks[i])

    if not task.options.verbatim:
        writer = Writer(cast_of(task.reports), task.budget, merge=True)
        ranked = [(structures[i], ranks[i], groups[i]) for i in order]
        chosen = writer.fill(_representatives(writer, ranked))
        if chosen := chosen or writer.any_clause((s.report, s.sentence) for s, _, _ in ranked):
            return writer.sentences(chosen)

    extracts = [
        replace(whole(structures[i].report, structures[i].sentence, ranks[i]), community=groups[i])
        for i in order
    ]
    best = {s.community: s for s in reversed(extracts)}
    return fitting((s for s in extracts if best[s.community] is s), task.budget) or fitting(
        [*extracts, *(whole(*pair) for pair in sentences)], task.budget
    )


def _require_size(structures: Sequence[Structure]) -> None:
    events = sum(len(structure.events) for structure in structures)
    if events > MOST_EVENTS or len(structures) > MOST_STRUCTURES:
        raise LimitExceeded(
            f"The method khan compares all pairs, so it takes up to {MOST_EVENTS:,} events in "
            f"{MOST_STRUCTURES:,} sentences, and here are {events:,} in {len(structures):,}. "
            "Narrow the summary with --story, --about or --since, or use --method graph."
        )


def rank(task: Task, matrix: np.ndarray) -> list[float]:
    """Steps 4 and 5: weighted PageRank over the pairs above the threshold."""
    a, b = np.nonzero(np.triu(matrix > max(task.options.threshold, 0)))
    edges = zip(a.tolist(), b.tolist(), matrix[a, b].tolist(), strict=True)
    return rank_edges(task.store.database, len(matrix), edges, DAMPING)


def cluster(matrix: np.ndarray, compression: float) -> list[int]:
    """Step 6: average linkage down to a share of the structures. Clusters are numbered from 1."""
    if len(matrix) < 2:
        return [1] * len(matrix)
    merges = linkage(squareform(_HIGHEST_SIMILARITY - matrix, checks=False), "average")
    labels: list[int] = (
        cut_tree(merges, max(round(compression * len(matrix)), 1))[:, 0] + 1
    ).tolist()
    return labels


def _representatives(
    writer: Writer, ranked: Sequence[tuple[Structure, float, int]]
) -> Iterator[Clause]:
    """Steps 6 and 7: the clauses of each cluster's best structure that can stand alone."""
    told = set()
    for found, score, group in ranked:
        if group not in told:
            verbs = [event.predicate.token for event in found.events]
            for clause in filter(writer.admits, clauses(found.report, found.sentence, verbs)):
                told.add(group)
                yield replace(clause, rank=score, community=group)
