"""Brings RELATED and SIMILAR edges up to date with the stored documents.

A document waits first to be related, then to be linked. Each step is a transaction that takes its
documents off the waiting list, so any process can finish what another began.
"""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from semkg import progress
from semkg.graph.database import Row
from semkg.graph.store import BATCH, Run, Store, batches
from semkg.similarity import documents, neighbours
from semkg.similarity.events import Events, Link

KEPT_PROFILES = 10_000
OPEN_PROFILES = 500
PAIRS = 100  # in one statement


def link(store: Store) -> None:
    waiting, done, linker = store.write(_relate), 0, _Linker(store.lean)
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


def _link_events(run: Run, pairs: list[tuple[str, str]], profiles: dict[str, bytes]) -> None:
    """A thread compares the next pairs while the server stores the links of the last."""
    events = lru_cache(OPEN_PROFILES)(lambda key: Events(profiles[key]))

    def compare(some: list[tuple[str, str]]) -> list[tuple[str, str, list[Link]]]:
        return [(a, b, events(a).links_to(events(b))) for a, b in some]

    thread = ThreadPoolExecutor(1)
    try:
        for links in thread.map(compare, batches(pairs, PAIRS)):
            run("linking/link_events", pairs=links)
    finally:
        thread.shutdown(wait=False, cancel_futures=True)


class _Linker:
    """Links the events of related pairs, keeping recent documents' profiles at hand."""

    def __init__(self, lean: bool) -> None:
        self._lean = lean
        self._profiles: OrderedDict[str, tuple[bytes, bytes]] = OrderedDict()  # by fingerprint

    def link_some(self, run: Run) -> int:
        (found,) = run("linking/take_pairs", limit=BATCH)
        wanted = dict(end for pair in found["pairs"] for end in pair)
        self._fetch(run, wanted.items())
        profiles = {key: self._profiles[mark][0] for key, mark in wanted.items()}
        shingles = {key: self._profiles[mark][1] for key, mark in wanted.items()}
        while len(self._profiles) > KEPT_PROFILES:
            self._profiles.popitem(last=False)
        pairs = [(a, b) for (a, _), (b, _) in found["pairs"]]
        if not self._lean:
            _link_events(run, pairs, profiles)
        copies = [(a, b) for a, b in pairs if documents.are_copies(shingles[a], shingles[b])]
        run("linking/mark_copies", pairs=copies)
        return int(found["taken"])

    def _fetch(self, run: Run, wanted: Iterable[tuple[str, str]]) -> None:
        missing = {key: mark for key, mark in wanted if mark not in self._profiles}
        for row in run("linking/profiles", keys=list(missing)):
            self._profiles[missing[row["key"]]] = row["profile"], row["shingles"]
