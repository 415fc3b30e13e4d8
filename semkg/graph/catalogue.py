"""The list of a collection's documents: their short names, and which are copies of which."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from semkg.model import Entry


class Listed(NamedTuple):
    """A row of cypher/documents/catalogue.cypher."""

    key: str
    id: str | None
    hash: str
    date: str | None
    title: str | None
    source: str | None
    origin: str | None
    read: bool
    events: int
    vector: bytes
    copies: list[str]


def entries(rows: Sequence[Listed]) -> list[Entry]:
    """In the order of the texts' hashes, which is the same however they were added."""
    names, originals = _names(rows), _originals(rows)
    return [
        Entry(
            r.key,
            names[r.key],
            r.hash,
            datetime.date.fromisoformat(r.date) if r.date else None,
            r.title,
            r.source,
            r.origin,
            originals[r.key],
            r.read,
            r.events,
            r.vector,
        )
        for r in sorted(rows, key=lambda r: (r.hash, r.date or "", r.title or "", r.key))
    ]


def _names(rows: Sequence[Listed]) -> dict[str, str]:
    """Each id, with as much of its file's path as tells it from the same id elsewhere."""
    sharing = defaultdict(list)
    for row in rows:
        sharing[row.id or row.hash[:12]].append(row)
    names = {}
    for name, group in sharing.items():
        qualified, depth = [name] * len(group), 0
        while len(set(qualified)) < len(group):
            depth += 1
            qualified = [_qualified(name, row, depth) for row in group]
        names.update(zip((row.key for row in group), qualified, strict=True))
    return names


def _qualified(name: str, row: Listed, depth: int) -> str:
    if not row.origin:
        return name
    path = PurePath(row.origin)
    if depth > len(path.parts):
        return f"{name}#{row.key[:8]}"
    tail = "/".join(path.parts[1:][-depth:])
    return tail if path.name == name else f"{tail}#{name}"


def _originals(rows: Sequence[Listed]) -> dict[str, str]:
    """For each document, the earliest of those that a chain of copies joins it to."""
    copies = defaultdict(list)
    for row in rows:
        for other in row.copies:
            copies[row.key].append(other)
            copies[other].append(row.key)
    originals: dict[str, str] = {}
    for row in sorted(rows, key=lambda r: (r.date or "never", r.hash, r.key)):
        pending = [row.key]
        for key in pending:
            if key not in originals:
                originals[key] = row.key
                pending += copies.get(key, ())
    return originals
