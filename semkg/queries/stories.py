"""A collection's stories, and the documents that best stand for one."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from semkg.graph.store import Store
from semkg.model import Entry
from semkg.similarity import stories

COLUMNS = ("story", "headline", "documents", "independent", "first", "last", "members")


def find(entries: Sequence[Entry], among: int = 0) -> list[list[Entry]]:
    """The story with most independent documents first. Copies stay with their originals."""
    families = _families(entries)
    found = stories.stories([family[0].vector for family in families], among)
    return [[entry for i in story for entry in families[i]] for story in found]


def independent(entries: Iterable[Entry]) -> int:
    return len({entry.original for entry in entries})


def by_centrality(entries: Sequence[Entry]) -> list[Entry]:
    """The most typical first, and copies last."""
    families = _families(entries)
    totals = stories.centrality([family[0].vector for family in families])
    families = [families[i] for i in sorted(range(len(families)), key=lambda i: -totals[i])]
    return [family[0] for family in families] + [e for family in families for e in family[1:]]


def listing(store: Store, limit: int | None) -> list[tuple[Any, ...]]:
    """The headline is that of the most typical document, which is the first of `members`."""
    found = [by_centrality(story) for story in find(store.catalogue())[:limit]]
    untitled = [story[0].key for story in found if not story[0].title]
    openings = {row["key"]: row["text"] for row in store.run("queries/openings", keys=untitled)}
    rows = []
    for number, story in enumerate(found, 1):
        dates = [entry.date for entry in story if entry.date]
        headline = story[0].title or openings.get(story[0].key)
        span = min(dates, default=None), max(dates, default=None)
        rows.append(
            (number, headline, len(story), independent(story), *span, [e.name for e in story])
        )
    return rows


def _families(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Each document with its copies, the earliest first."""
    families = defaultdict(list)
    for entry in entries:
        families[entry.original].append(entry)
    return [sorted(f, key=lambda e: e.date or datetime.date.max) for f in families.values()]
