"""The one facade: all that Python callers, the command line and the service can do."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from semkg import inputs, summarizing, updating
from semkg.errors import InvalidInput, NothingFound
from semkg.graph import scratch
from semkg.graph.database import Database
from semkg.graph.store import Store
from semkg.model import Document
from semkg.queries import documents
from semkg.queries.tables import table
from semkg.questions import Questions
from semkg.reading import ReadOptions
from semkg.summary import Options, Summary
from semkg.updating import Changes

if TYPE_CHECKING:
    import pandas as pd

DEFAULT = "default"
_NAME = re.compile(r"\w(?:[\w .-]{0,98}\w)?")


class Collection(Questions):
    """A named set of documents in the database, created by the first `add`.

    Use it in a `with` block, or `close` it. A `database` that is given stays open.
    """

    def __init__(self, name: str = DEFAULT, database: Database | None = None) -> None:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise InvalidInput(
                f"{name!r} cannot name a collection. Use up to 100 letters and digits, with "
                "spaces, dots, hyphens or underscores between them."
            )
        self.name = name
        self._owns_database = database is None
        self._store = Store(database or Database(), name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._owns_database:
            self._store.database.close()

    def add(self, documents: inputs.Inputs, **reading: Any) -> Changes:
        """Store what is new or changed. A `Path` is a file or folder, and a `str` is text.

        Keywords are those of `ReadOptions`, such as `date` and `source`.
        """
        return updating.add(self._store, inputs.documents(documents, ReadOptions(**reading)))

    def remove(self, *names: str | Path | Document | Iterable[str | Path | Document]) -> Changes:
        """Remove documents by name or by their file's path. If one is unknown, none goes."""
        flat = [n for g in names for n in ([g] if isinstance(g, str | Path | Document) else g)]
        found = documents.find(self._settled().catalogue(), flat)
        updating.remove(self._store, [entry.key for entry in found])
        return Changes(removed=[entry.name for entry in found])

    def drop(self) -> None:
        """Delete the collection with all its documents."""
        if not self._store.state(analysis=""):
            raise self._missing()
        self._store.drop()


def collections(database: Database | None = None) -> "pd.DataFrame":
    """Every collection, with its size and dates."""
    with _opened(database) as opened:
        rows = opened.run("collections/list")
    columns = ("name", "documents", "events", "first", "last")
    return table(columns, ([row[column] for column in columns] for row in rows))


def summarize(
    documents: inputs.Inputs,
    *,
    reading: ReadOptions | None = None,
    database: Database | None = None,
    **options: Any,
) -> Summary:
    """Summarize documents without keeping them. Keywords are those of `Options`."""
    chosen = Options(**options)
    items = inputs.documents(documents, reading or ReadOptions())
    with _opened(database) as opened, scratch.scratch(opened) as store:
        scratch.sweep(opened)
        changes = updating.add(store, items)
        if not changes.added:
            reasons = "".join(f" Skipped {s.name}: {s.reason}." for s in changes.skipped[:5])
            raise NothingFound(f"There are no documents to summarize.{reasons}")
        return replace(summarizing.summarize(store, chosen), skipped=tuple(changes.skipped))


@contextmanager
def _opened(database: Database | None) -> Iterator[Database]:
    if database:
        yield database
    else:
        with Database() as own:
            yield own
