"""PageRank and communities, from GDS, for stored events and for edge lists that a method builds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import numpy as np

from semkg import progress
from semkg.errors import Unavailable
from semkg.graph import background, linking, projections
from semkg.graph.database import Database, Row, Transaction
from semkg.graph.store import Run, Store, batches
from semkg.model import Entry, Report, digest

DAMPING = 0.7
CLOSE = 0.45  # with weaker edges too, a community is a topic and no longer one event
INDIFFERENCE = 0.02  # the prior of an event of no interest, against 1 for the most
FETCHED_EVENTS = 30_000  # the edges of more are projected where they lie
Edge = tuple[int, int, float]
Interest = Mapping[str, Sequence[float]]

_EDGE = np.dtype([("source", "i8"), ("target", "i8"), ("weight", "f8")])


@dataclass(frozen=True, slots=True)
class Ranking:
    """Events are numbered from 0, document after document and each document's in order."""

    ranks: list[float]  # they sum to 1
    communities: list[int]  # numbered from 1, in the order of their total rank


def rank_events(store: Store, entries: Sequence[Entry]) -> Ranking:
    """Personalised PageRank and Leiden over the SIMILAR edges among some documents' events.

    The prior leans to early sentences, and syndicated copies share one vote.
    """
    votes = _votes(entries, {})
    if (size := len(votes)) <= FETCHED_EVENTS or store.lean:
        return rank_and_link(store, entries, least=np.inf)[0]
    progress.report("Ranking")
    prior = votes / (1 + _positions(store, entries, size))
    if not prior.any():
        return _unranked(size)

    def work(transaction: Transaction, graph: str) -> Ranking:
        run = partial(transaction.run, collection=store.name, offsets=_offsets(entries))
        (found,) = run("ranking/project_stored", graph=graph, prior=prior.tolist(), close=CLOSE)
        types = ["CLOSE"] * ((found["strongest"] or 0) >= CLOSE)
        return _ranked_together(store.database, graph, size, types)

    return projections.once(store.database, work)


def rank_and_link(
    store: Store, entries: Sequence[Entry], interest: Interest | None = None, least: float = 0.0
) -> tuple[Ranking, list[Edge]]:
    """`rank_events` and `similar_events`, for little more than the cost of one.

    `interest` multiplies the prior: for a document's key, a positive factor for each of its events.
    """
    votes = _votes(entries, interest or {})
    size, database = len(votes), store.database
    if not size:
        return Ranking([], []), []
    wanted = digest(votes.tobytes().hex(), repr(_offsets(entries)), repr(CLOSE))
    kept = next(iter(store.run("ranking/kept", digest=wanted)), None)
    if kept and kept["types"]:
        strong = background.begin(lambda: similar_events(store, entries, least))
        with suppress(Unavailable):  # another client has dropped it meanwhile
            return _ranked_together(database, kept["graph"], size, kept["types"]), strong.result()

    positions = background.begin(lambda: _positions(store, entries, size))
    edges = _edges(store, entries, 0.0)
    prior, links = votes / (1 + positions.result()), edges[edges["weight"] >= least].tolist()
    if not prior.any():
        return _unranked(size), links
    if kept:
        try:
            with suppress(Unavailable):  # another client has made or dropped it meanwhile
                types = _project(database.run, kept["graph"], prior, edges, CLOSE)
                return _ranked_together(database, kept["graph"], size, types), links
        finally:
            projections.evict(database)

    def alone(transaction: Transaction, graph: str) -> Ranking:
        run = transaction.run
        types = _project(run, graph, prior, edges, CLOSE)
        return _ranking(_page_rank(run, graph, size, DAMPING), _leiden(run, graph, size, types))

    return projections.once(database, alone), links


def event_interest(reports: Sequence[Report], by_sentence: Interest | None) -> Interest:
    """From the interest of each sentence, the factors that `rank_and_link` takes."""
    if not by_sentence:
        return {}
    return {
        report.entry.key: [
            INDIFFERENCE + by_sentence[report.entry.key][i]
            for i, sentence in enumerate(report.sentences)
            for _ in sentence.events
        ]
        for report in reports
    }


def rank_edges(database: Database, size: int, edges: Iterable[Edge], damping: float) -> list[float]:
    """Weighted PageRank of nodes 0 to `size` - 1 over undirected edges. The ranks sum to 1."""
    if not size:
        return []
    links = np.array(list(edges), _EDGE)

    def work(transaction: Transaction, graph: str) -> list[float]:
        _project(transaction.run, graph, np.ones(size), links, close=np.inf)
        ranks: list[float] = _page_rank(transaction.run, graph, size, damping).tolist()
        return ranks

    return projections.once(database, work)


def similar_events(store: Store, entries: Sequence[Entry], least: float = 0.0) -> list[Edge]:
    """The SIMILAR edges among some documents' events, numbered as in a `Ranking`."""
    return [] if least == np.inf else _edges(store, entries, least).tolist()


def stream_edges(store: Store, entries: Sequence[Entry]) -> Iterator[Edge]:
    """`similar_events` of a stored collection, a few documents' at a time."""
    for some in batches(entries):
        yield from _edges(store, entries, 0.0, some).tolist()


def _unranked(size: int) -> Ranking:
    """For events that a writer has just removed."""
    return Ranking([0.0] * size, [1] * size)


def _offsets(entries: Sequence[Entry]) -> dict[str, int]:
    starts = accumulate((entry.events for entry in entries), initial=0)
    return {entry.key: start for entry, start in zip(entries, starts, strict=False)}


def _votes(entries: Sequence[Entry], interest: Interest) -> np.ndarray:
    copies = Counter(entry.original for entry in entries)
    factors = [x for e in entries for x in interest.get(e.key) or [1.0] * e.events]
    shares = np.array([1 / copies[entry.original] for entry in entries])
    votes: np.ndarray = shares.repeat([entry.events for entry in entries]) * factors
    return votes


def _positions(store: Store, entries: Sequence[Entry], size: int) -> np.ndarray:
    """Of each event's sentence. It is infinite for an event that has gone."""
    positions = np.full(size, np.inf)
    statement = "documents/positions" if store.lean else "ranking/positions"
    (found,) = store.run(statement, offsets=_offsets(entries))
    _fill(positions, found, "positions", first=0)
    return positions


def _edges(
    store: Store, entries: Sequence[Entry], least: float, sources: Sequence[Entry] = ()
) -> np.ndarray:
    if store.lean:
        found = linking.unstored_edges(store, _offsets(entries), least)
    else:
        keys = [entry.key for entry in sources or entries]
        (found,) = store.run("ranking/edges", keys=keys, offsets=_offsets(entries), least=least)
    edges = np.empty(len(found["weights"]), _EDGE)
    for field in ("source", "target", "weight"):
        edges[field] = found[f"{field}s"]
    edges = edges[np.maximum(edges["source"], edges["target"]) < sum(e.events for e in entries)]
    ordered: np.ndarray = edges.take(np.lexsort((edges["target"], edges["source"])))
    return ordered


def _project(run: Run, graph: str, prior: np.ndarray, edges: np.ndarray, close: float) -> list[str]:
    """The types of its undirected edges. Node 0 is added, with the prior as its edges.

    GDS orders nodes as they first appear, so the prior goes first and Leiden repeats exactly.
    """
    strong = edges["weight"] >= close
    types = ["CLOSE"] * bool(strong.any()) + ["SIMILAR"] * (not strong.all())
    run(
        "ranking/project",
        graph=graph,
        sources=[0] * len(prior) + (edges["source"] + 1).tolist(),
        targets=[*range(1, len(prior) + 1), *(edges["target"] + 1).tolist()],
        weights=prior.tolist() + edges["weight"].tolist(),
        close=close,
        undirected=types,
    )
    return types


def _ranked_together(database: Database, graph: str, size: int, types: Sequence[str]) -> Ranking:
    labels = background.begin(lambda: _leiden(database.run, graph, size, types))
    return _ranking(_page_rank(database.run, graph, size, DAMPING), labels.result())


def _page_rank(run: Run, graph: str, size: int, damping: float) -> np.ndarray:
    ranks = np.zeros(size)
    threads = 1 if size <= FETCHED_EVENTS else 4  # the most that the open GDS allows
    found = run(
        "ranking/page_rank", graph=graph, damping=damping, tolerance=1e-8 / size, threads=threads
    )
    _fill(ranks, found[0], "scores")
    ranks /= ranks.sum()
    return ranks.round(12)


def _leiden(run: Run, graph: str, size: int, types: Sequence[str]) -> np.ndarray:
    labels = -np.arange(1.0, size + 1)  # each on its own: Leiden refuses a graph of no edges
    if "CLOSE" in types:
        _fill(labels, run("ranking/leiden", graph=graph)[0], "communities")
    return labels


def _fill(values: np.ndarray, row: Row, column: str, first: int = 1) -> None:
    nodes = np.array(row["nodes"], int) - first
    ours = (nodes >= 0) & (nodes < len(values))
    values[nodes[ours]] = np.array(row[column])[ours]


def _ranking(ranks: np.ndarray, labels: np.ndarray) -> Ranking:
    _, firsts, groups = np.unique(labels, return_index=True, return_inverse=True)
    order = np.lexsort((firsts, -np.bincount(groups, ranks)))
    return Ranking(ranks.tolist(), (np.argsort(order)[groups] + 1).tolist())
