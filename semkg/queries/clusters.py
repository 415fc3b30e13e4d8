"""The communities of a collection's events: each gathers the reports of one event."""

from collections import defaultdict
from typing import Any

from semkg.graph import ranking
from semkg.graph.store import Store

COLUMNS = ("community", "rank", "events", "documents", "representative", "document", "members")


def clusters(store: Store, limit: int | None) -> list[tuple[Any, ...]]:
    """The best-ranked first. `documents` counts independent ones, and `members` are by rank."""
    entries = store.catalogue()
    found = ranking.rank_events(store, entries)
    events = [(entry, i) for entry in entries for i in range(entry.events)]
    members = defaultdict(list)
    for number in sorted(range(len(events)), key=lambda number: -found.ranks[number]):
        if limit is None or found.communities[number] <= limit:
            members[found.communities[number]].append(number)
    wanted = [(events[n][0].key, events[n][1]) for group in members.values() for n in group]
    (fetched,) = store.run("ranking/event_texts", events=wanted)
    texts = {(key, i): text for key, i, text in fetched["texts"]}
    rows = []
    for community, group in sorted(members.items()):
        words = [texts.get((events[n][0].key, events[n][1]), "") for n in group]
        rank = round(sum(found.ranks[n] for n in group), 6)
        documents = len({events[n][0].original for n in group})
        rows.append(
            (community, rank, len(group), documents, words[0], events[group[0]][0].name, words)
        )
    return rows
