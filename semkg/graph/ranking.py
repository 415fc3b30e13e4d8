"""PageRank and communities, from GDS, for stored events and for edge lists that a method builds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from semkg.errors import Unavailable
from semkg.graph import background, projections
from semkg.graph.database import Database, Row, Transaction
from semkg.graph.store import Run, Store
from semkg.model import Entry, digest

DAMPING = 0.7
CLOSE = 0.45  # with weaker edges too, a community is a topic and no longer one event
Edge = tuple[int, int, float]


@dataclass(frozen=True, slots=True)
class Ranking:
    """Events are numbered from 0, document after document and each document's in order."""

    ranks: list[float]  # they sum to 1
    communities: list[int]  # numbered from 1, in the order of their total rank


def rank_events(
    store: Store, entries: Sequence[Entry], interest: Mapping[str, Sequence[float]] | None = None
) -> Ranking:
    """Personalised PageRank and Leiden over the SIMILAR edges among some documents' events.

    The prior leans to early sentences, and syndicated copies share one vote. `interest` multiplies
    it: for a document's key, a positive factor for each of its events.
    """
    size = sum(entry.events for entry in entries)
    if not size:
        return Ranking([], [])
    copies = Counter(entry.original for entry in entries)
    documents = [(e.key, 1 / copies[e.original], (interest or {}).get(e.key)) for e in entries]
    shape = {"documents": documents, "offsets": _offsets(entries, first=1), "close": CLOSE}

    def project(run: Run, graph: str) -> list[str] | None:
        rows = run("ranking/project_events", collection=store.name, graph=graph, **shape)
        return rows[0]["types"] if rows else None

    def alone(transaction: Transaction, graph: str) -> Ranking:
        run = transaction.run
        if (types := project(run, graph)) is None:  # a writer has just removed them all
            return Ranking([0.0] * size, [1] * size)
        return _ranking(_page_rank(run, graph, size, DAMPING), _leiden(run, graph, size, types))

    def shared(graph: str, types: list[str]) -> Ranking:
        run = store.database.run
        labels = background.begin(lambda: _leiden(run, graph, size, types))
        return _ranking(_page_rank(run, graph, size, DAMPING), labels.result())

    with suppress(Unavailable):  # another client has made or dropped it meanwhile
        for kept in store.run("ranking/kept", digest=digest(repr(shape))):
            if kept["types"]:
                return shared(kept["graph"], kept["types"])
            try:
                if (types := project(store.database.run, kept["graph"])) is not None:
                    return shared(kept["graph"], types)
            finally:
                projections.evict(store.database)
    return projections.once(store.database, alone)


def rank_and_link(
    store: Store,
    entries: Sequence[Entry],
    interest: Mapping[str, Sequence[float]] | None = None,
    least: float = 0.0,
) -> tuple[Ranking, list[Edge]]:
    """`rank_events` and `similar_events`, at the same time."""
    edges = background.begin(lambda: similar_events(store, entries, least))
    return rank_events(store, entries, interest), edges.result()


def rank_edges(database: Database, size: int, edges: Iterable[Edge], damping: float) -> list[float]:
    """Weighted PageRank of nodes 0 to `size` - 1 over undirected edges. The ranks sum to 1."""
    if not size:
        return []
    prior = [(0, node, 1.0) for node in range(1, size + 1)]
    links = [(a + 1, b + 1, float(weight)) for a, b, weight in edges]

    def work(transaction: Transaction, graph: str) -> list[float]:
        undirected = ["SIMILAR"] if links else []
        transaction.run(
            "ranking/project_edges", graph=graph, edges=prior + links, undirected=undirected
        )
        ranks: list[float] = _page_rank(transaction.run, graph, size, damping).tolist()
        return ranks

    return projections.once(database, work)


def similar_events(store: Store, entries: Sequence[Entry], least: float = 0.0) -> list[Edge]:
    """The SIMILAR edges among some documents' events, numbered as in a `Ranking`."""
    (found,) = store.run("ranking/edges", offsets=_offsets(entries, first=0), least=least)
    size = sum(entry.events for entry in entries)
    return sorted((a, b, weight) for a, b, weight in found["edges"] if max(a, b) < size)


def _offsets(entries: Sequence[Entry], first: int) -> dict[str, int]:
    starts = accumulate((entry.events for entry in entries), initial=first)
    return {entry.key: start for entry, start in zip(entries, starts, strict=False)}


def _page_rank(run: Run, graph: str, size: int, damping: float) -> np.ndarray:
    ranks = np.zeros(size)
    found = run("ranking/page_rank", graph=graph, damping=damping, tolerance=1e-8 / size)
    _fill(ranks, found[0], "scores")
    ranks /= ranks.sum()
    return ranks.round(12)


def _leiden(run: Run, graph: str, size: int, types: Sequence[str]) -> np.ndarray:
    labels = -np.arange(1.0, size + 1)  # each on its own: Leiden refuses a graph of no edges
    if "CLOSE" in types:
        _fill(labels, run("ranking/leiden", graph=graph)[0], "communities")
    return labels


def _fill(values: np.ndarray, row: Row, column: str) -> None:
    nodes = np.array(row["nodes"]) - 1
    ours = (nodes >= 0) & (nodes < len(values))
    values[nodes[ours]] = np.array(row[column])[ours]


def _ranking(ranks: np.ndarray, labels: np.ndarray) -> Ranking:
    _, firsts, groups = np.unique(labels, return_index=True, return_inverse=True)
    order = np.lexsort((firsts, -np.bincount(groups, ranks)))
    return Ranking(ranks.tolist(), (np.argsort(order)[groups] + 1).tolist())
