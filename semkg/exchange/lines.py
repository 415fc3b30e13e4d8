"""semkg's own export: JSON Lines with a header, then one document a line.

It holds what cannot be derived again. Importing analyses the texts, so it suits any later version.
"""

import datetime
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Annotated, Literal

import msgspec

from semkg import origins, updating
from semkg.errors import InvalidInput, Unavailable
from semkg.graph.store import Store
from semkg.model import Document
from semkg.reading.limits import MAX_DOCUMENT_CHARACTERS
from semkg.workers.pool import Workers

FORMAT = 1
START = b'{"semkg": "export"'
_MOST_LINE_BYTES = 16 * MAX_DOCUMENT_CHARACTERS  # an escaped character takes up to twelve


class _Version(msgspec.Struct):
    semkg: Literal["export"]
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Header(_Version):
    collection: str
    documents: int
    merges: list[str] = []


class _File(msgspec.Struct):
    folder: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{24}\Z")]
    path: Annotated[str, msgspec.Meta(pattern=r"[^/.]|\.\.\.")]


class _Line(msgspec.Struct, kw_only=True):
    id: str | None = None
    date: datetime.date | None = None
    title: str | None = None
    source: str | None = None
    file: _File | None = None
    read: bool = False
    text: str


@dataclass(frozen=True, slots=True)
class Export:
    documents: list[Document]
    read: list[bool]
    merges: list[str]


def write(store: Store) -> tuple[int, Iterator[str]]:
    """The number of documents, and the file's lines. Equal collections give equal files."""
    found = store.read("collections/export")
    if not found:
        raise store.missing()
    rows = found[0]["documents"]
    files = origins.portable({row["origin"] for row in rows if row["origin"]})
    for row in rows:
        origin = row.pop("origin")
        row["file"] = _File(*files[origin]) if origin else None
    header = _Header("export", FORMAT, store.name, len(rows), found[0]["merges"])
    lines = sorted(_encode(_Line(**row)) for row in rows)
    return len(rows), iter([_encode(header), *lines])


def _encode(value: msgspec.Struct) -> str:
    return json.dumps(msgspec.to_builtins(value)) + "\n"  # ASCII, so safe on a terminal too


def read(stream: IO[bytes], name: str) -> Export:
    """The whole file, checked before anything is stored."""
    raw = iter(lambda: stream.readline(_MOST_LINE_BYTES), b"")
    numbered = ((number, line) for number, line in enumerate(raw, 1) if line.strip())
    number, first = next(numbered, (1, b""))
    first = first.removeprefix(b"\xef\xbb\xbf")
    try:
        version = msgspec.json.decode(first, type=_Version).format
    except msgspec.DecodeError, ValueError, RecursionError:
        raise InvalidInput(
            f"{name} is not a file that `semkg export` wrote. For other files, use `semkg add`."
        ) from None
    if version > FORMAT:
        raise Unavailable(
            f"{name} has format {version}, and this semkg reads up to format {FORMAT}. "
            "Upgrade semkg to import it. Nothing was changed."
        )
    header = _decode(first, _Header, name, number)
    lines = [_decode(line, _Line, name, number) for number, line in numbered]
    documents = [_document(line) for line in lines]
    distinct = len({document.key for document in documents})
    if not len(lines) == distinct == header.documents:
        raise _damaged(name, f"it should hold {header.documents} documents, each once")
    return Export(documents, [line.read for line in lines], header.merges)


def store_export(store: Store, export: Export, workers: Workers) -> updating.Changes:
    """Add its documents, read marks and merge rules to those of a collection."""
    intake = updating.Intake(store, workers)
    updating.warm_up(store.database, workers, export.documents)
    with updating.writing(store):
        documents = origins.as_stored(export.documents, store.catalogue())
        intake.take(documents)
        read = [d.key for d, marked in zip(documents, export.read, strict=True) if marked]
        store.write(
            lambda run: run("collections/import", merges=export.merges, read=read), create=True
        )
    return intake.changes()


def _document(line: _Line) -> Document:
    origin = origins.imported(line.file.folder, line.file.path) if line.file else None
    return Document(line.text, line.id, line.date, line.title, line.source, origin)


def _decode[T](line: bytes, kind: type[T], name: str, number: int) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise _damaged(name, f"line {number}: {error}") from None


def _damaged(name: str, cause: str) -> InvalidInput:
    return InvalidInput(
        f"{name} is damaged or cut short ({cause}). Copy or export it again. Nothing was changed."
    )
