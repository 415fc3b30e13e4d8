"""Brings RELATED and SIMILAR edges up to date with the stored documents.

A document waits first to be related, then to be linked. Each step is a transaction that takes its
documents off the waiting list, so any process can finish what another began.
"""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

from semkg import progress
from semkg.graph.database import Row
from semkg.graph.store import BATCH, Run, Store, batches
from semkg.similarity import documents, neighbours
from semkg.similarity.events import Events, Link

KEPT_PROFILES = 10_000
OPEN_BYTES = 12_000_000  # of compressed profiles, which take many times that once opened
PAIRS = 100  # in one statement


# A document is its key and fingerprint. A pair is in the direction of its RELATED edge.
_End = tuple[str, str]
_Pair = tuple[_End, _End]


def link(store: Store) -> None:
    waiting, done = store.write(_relate), 0
    with closing(_Linker(store.lean)) as linker:
        while taken := store.write(linker.link_some):
            done += taken
            progress.report("Linking", done, max(waiting, done))
            if taken < BATCH:
                break


def unstored_edges(store: Store, offsets: Mapping[str, int], least: float) -> Row:
    """What ranking/edges would give, had a lean store kept its SIMILAR edges.

    A summary reads the edges of a few stories only. Storing and deleting them all took longer.
    """
    rows = store.run("linking/among", keys=list(offsets))
    events = {row["key"]: Events(row["profile"]) for row in rows}
    pairs = [(a, a, events[a].links_within()) for a in events] + [
        (row["key"], b, events[row["key"]].links_to(events[b]))
        for row in rows
        for b in row["related"]
        if b in events
    ]
    found = [
        (offsets[a] + i, offsets[b] + j, weight)
        for a, b, links in pairs
        for i, j, weight, _ in links
        if weight >= least
    ]
    columns = ("sources", "targets", "weights")
    return {column: [edge[at] for edge in found] for at, column in enumerate(columns)}


def _relate(run: Run) -> int:
    (stored,) = run("linking/vectors")
    keys, waiting = stored["keys"], set(stored["waiting"])
    if not waiting:
        return 0
    stale = [i for i, key in enumerate(keys) if key in waiting]
    changed = neighbours.update(stored["vectors"], stored["floors"], stored["twins"], stale)
    lists = [
        {
            "key": keys[i],
            "floor": found.floor,
            "twin": found.twin,
            "nearest": [keys[j] for j in found.scores],
            "weights": [min(score / documents.UNIT, 1.0) for score in found.scores.values()],
            "outgoing": [i < j for j in found.scores],
        }
        for i, found in changed.items()
    ]
    run("linking/set_neighbours", lists=lists)
    run("linking/unrelate", keys=[keys[i] for i in changed])
    return len(changed)


class _Linker:
    """Links the events of related pairs, keeping recent documents' profiles at hand.

    A thread compares pairs a batch ahead, while the server stores and commits the last links.
    """

    def __init__(self, lean: bool) -> None:
        self._lean, self._thread = lean, ThreadPoolExecutor(1)
        self._profiles: OrderedDict[_End, tuple[bytes, bytes]] = OrderedDict()  # with shingles
        self._open: dict[bytes, Events] = {}  # by profile
        self._opened = 0  # bytes
        self._links: dict[_Pair, Future[list[Link]]] = {}

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def link_some(self, run: Run) -> int:
        rows = run("linking/waiting", limit=2 * BATCH)
        taken, pairs, coming = rows[:BATCH], _pairs(rows[:BATCH]), _pairs(rows)
        self._fetch(run, {end for pair in coming for end in pair})
        if not self._lean:
            self._links = {pair: self._links.get(pair) or self._compare(*pair) for pair in coming}
            for some in batches(pairs, PAIRS):
                links = [(a[0], b[0], self._links[a, b].result()) for a, b in some]
                run("linking/link_events", pairs=links)
        shingles = {end: self._profiles[end][1] for pair in pairs for end in pair}
        copies = [(a[0], b[0]) for a, b in pairs if documents.are_copies(shingles[a], shingles[b])]
        run("linking/take", keys=[row["key"] for row in taken])
        run("linking/mark_copies", pairs=copies)
        while len(self._profiles) > KEPT_PROFILES:
            self._profiles.popitem(last=False)
        return len(taken)

    def _compare(self, a: _End, b: _End) -> Future[list[Link]]:
        ours, theirs = self._profiles[a][0], self._profiles[b][0]
        return self._thread.submit(lambda: self._events(ours).links_to(self._events(theirs)))

    def _events(self, profile: bytes) -> Events:
        if profile not in self._open:
            if self._opened > OPEN_BYTES:
                self._open, self._opened = {}, 0
            self._open[profile] = Events(profile)
            self._opened += len(profile)
        return self._open[profile]

    def _fetch(self, run: Run, wanted: Iterable[_End]) -> None:
        missing = {end[0]: end for end in wanted if end not in self._profiles}
        for row in run("linking/profiles", keys=list(missing)):
            self._profiles[missing[row["key"]]] = row["profile"], row["shingles"]


def _pairs(rows: Iterable[Row]) -> list[_Pair]:
    """Each once, in order."""
    return list(dict.fromkeys((tuple(a), tuple(b)) for row in rows for a, b in row["pairs"]))
