"""Listing a collection's documents, and finding the ones that a user names."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from semkg.errors import InvalidInput, NothingFound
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


def find(entries: Sequence[Entry], wanted: Iterable[str | Path | Document]) -> list[Entry]:
    """By the name that outputs show, or by the path of a file, which means all of its documents."""
    by_name, by_key = {e.name: e for e in entries}, {e.key: e for e in entries}
    found: dict[str, Entry] = {}
    for item in wanted:
        if isinstance(item, Document):
            matches = [by_key[item.key]] if item.key in by_key else []
        elif isinstance(item, str) and item in by_name:
            matches = [by_name[item]]
        else:
            origin = None if "\0" in str(item) else folders.identify(Path(item))[1]
            matches = [entry for entry in entries if origin and entry.origin == origin]
        if not matches:
            raise _unknown(entries, item.name if isinstance(item, Document) else str(item))
        found |= {entry.key: entry for entry in matches}
    return list(found.values())


def copies(entries: Sequence[Entry], of: Sequence[Entry]) -> set[str]:
    """The keys of the other documents that have the same text as one `of` these, or most of it."""
    alike = {mark for entry in of for mark in (entry.original, entry.hash)}
    return {e.key for e in entries if alike & {e.original, e.hash}} - {e.key for e in of}


def _unknown(entries: Sequence[Entry], name: str) -> InvalidInput | NothingFound:
    longer = sorted(e.name for e in entries if e.name.endswith((f"/{name}", f"#{name}")))
    if longer:
        return InvalidInput(f"{name!r} is ambiguous. Name one of: {', '.join(longer[:10])}.")
    return NothingFound(f"There is no document {name!r}. `semkg documents` lists them.")
