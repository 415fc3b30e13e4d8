"""Who and what a collection names, and for one entity its events and companions."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from semkg.errors import WrongUsage
from semkg.graph.store import Store
from semkg.queries import events, filters, names
from semkg.queries.names import Named

COLUMNS = ("entity", "kind", "documents", "mentions", "aliases")
PROFILE = (*COLUMNS, "appears_with", "events")
COMPANION = ("entity", "kind", "sentences", "documents")
KINDS = ("PERSON", "ORG", "PLACE", "OTHER")


def listing(store: Store, kind: str | None, limit: int | None) -> list[tuple[Any, ...]]:
    return [_row(named) for named in names.commonest(store, limit, _of_kind(kind))]


def profile(store: Store, name: str, kind: str | None, limit: int | None) -> tuple[Any, ...]:
    """Its companions are those named in the sentences that state its events."""
    named = names.find(store, name)
    documents = filters.dated(store, named.mentions)
    found = [stated for stated in events.stated_in(store, documents) if stated.involves(named)]
    shared = defaultdict(set)
    for stated in found:
        for key in (m.entity for m in stated.sentence.mentions if m.entity):
            if key not in named.keys and stated.known[key].kind != "THING":
                shared[key].add((stated.entry.key, stated.sentence.index))
    companions = []
    for other in filter(_of_kind(kind), names.directory(store, shared)):
        if places := {place for key in other.keys for place in shared.get(key, ())}:
            companions.append((other.name, other.kind, len(places), len({d for d, _ in places})))
    companions.sort(key=lambda companion: -companion[2])
    return (
        *_row(named),
        [dict(zip(COMPANION, row, strict=True)) for row in companions[:limit]],
        [dict(zip(events.COLUMNS, row, strict=True)) for row in events.rows(found, limit)],
    )


def _of_kind(kind: str | None) -> Callable[[Named], bool]:
    if kind is not None and kind.upper() not in KINDS:
        raise WrongUsage(f"There is no kind {kind!r}. Choose from {', '.join(KINDS)}.")
    return lambda named: kind is None or named.kind == kind.upper()


def _row(named: Named) -> tuple[Any, ...]:
    aliases = sorted(named.aliases - {named.name})
    return named.name, named.kind, len(named.mentions), named.mentions.total(), aliases
