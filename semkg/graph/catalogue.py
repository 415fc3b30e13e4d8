"""The list of a collection's documents: their short names, and which are copies of which."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from semkg.model import Document, Entry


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
    named, originals = names(rows), _originals(rows)
    dates = {r.key: datetime.date.fromisoformat(r.date) for r in rows if r.date}
    return [
        Entry(
            r.key,
            named[r.key],
            r.hash,
            dates.get(r.key),
            r.title,
            r.source,
            r.origin,
            originals[r.key],
            r.read,
            r.events,
            r.vector,
            dates.get(originals[r.key]),
        )
        for r in sorted(rows, key=_order)
    ]


def _order(row: Listed) -> tuple[str, ...]:
    return row.hash, row.date or "", row.title or "", row.source or "", row.key


def names(rows: Sequence[Listed | Document]) -> dict[str, str]:
    """Each id, with as much of its file's path as tells it from the same id elsewhere."""
    sharing = defaultdict(list)
    for row in {row.key: row for row in rows}.values():
        sharing[row.id or row.hash[:12]].append(row)
    found: dict[str, str] = {}
    for name, group in sharing.items():
        qualified, depth = [name] * len(group), 0
        while len(set(qualified)) < len(group):
            depth += 1
            qualified = [_qualified(name, row, depth) for row in group]
        found.update(zip((row.key for row in group), qualified, strict=True))
    uses = Counter(found.values())  # an id may itself look like a path
    return {key: f"{name}#{key[:8]}" if uses[name] > 1 else name for key, name in found.items()}


def _qualified(name: str, row: Listed | Document, depth: int) -> str:
    if not row.origin:
        return name
    path = PurePath(row.origin)  # its first part is the root, or an imported folder's label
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
    for row in sorted(rows, key=lambda r: (r.date or "never", _order(r))):
        pending = [row.key]
        for key in pending:
            if key not in originals:
                originals[key] = row.key
                pending += copies.get(key, ())
    return originals
