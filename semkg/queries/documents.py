"""Listing a collection's documents, and finding the ones that a user names."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from semkg.errors import InvalidInput, NothingFound
from semkg.graph.store import Store
from semkg.model import Document, Entry
from semkg.reading import folders

COLUMNS = ("document", "date", "source", "title", "events", "copy_of", "read")


def listing(entries: Sequence[Entry]) -> list[tuple[Any, ...]]:
    copied = {entry.key: entry.name for entry in entries}
    return [
        (
            e.name,
            e.date,
            e.source,
            e.title,
            e.events,
            copied[e.original] if e.original != e.key else None,
            e.read,
        )
        for e in sorted(entries, key=lambda e: (e.date or datetime.date.max, e.name))
    ]


def meant(store: Store, shown: Iterable[str], origins: Iterable[str] = ()) -> list[Entry]:
    """At least the documents that outputs call so, and those from some files."""
    (row,) = store.read("documents/meant", text="\n".join(shown), origins=list(origins))
    return store.catalogue(row["names"])


def find(store: Store, wanted: Sequence[str | Path | Document]) -> list[Entry]:
    """By the name that outputs show, or by the path of a file, which means all of its documents."""
    names = [item.name if isinstance(item, Document) else str(item) for item in wanted]
    origins = {name: folders.identify(Path(name))[1] for name in names if "\0" not in name}
    entries = meant(store, names, origins.values())
    by_name, by_key = {e.name: e for e in entries}, {e.key: e for e in entries}
    found: dict[str, Entry] = {}
    for item, name in zip(wanted, names, strict=True):
        if isinstance(item, Document):
            matches = [by_key[item.key]] if item.key in by_key else []
        elif isinstance(item, str) and item in by_name:
            matches = [by_name[item]]
        else:
            origin = origins.get(name)
            matches = [entry for entry in entries if origin and entry.origin == origin]
        if not matches:
            raise _unknown(store.catalogue(), name)
        found |= {entry.key: entry for entry in matches}
    return list(found.values())


def copies(store: Store, of: Sequence[Entry]) -> set[str]:
    """The keys of the other documents that have the same text as one `of` these, or most of it."""
    keys, hashes = [entry.key for entry in of], [entry.hash for entry in of]
    rows = store.read("documents/copies", keys=keys, hashes=hashes)
    return {row["key"] for row in rows}.difference(keys)


def missing(name: str) -> NothingFound:
    return NothingFound(f"There is no document {name!r}. `semkg documents` lists them.")


def _unknown(entries: Sequence[Entry], name: str) -> InvalidInput | NothingFound:
    longer = sorted(e.name for e in entries if e.name.endswith((f"/{name}", f"#{name}")))
    if longer:
        return InvalidInput(f"{name!r} is ambiguous. Name one of: {', '.join(longer[:10])}.")
    return missing(name)
