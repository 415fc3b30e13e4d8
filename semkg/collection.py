"""The one facade: all that Python callers, the command line and the service can do."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, Literal, Self

lazy import pandas as pd

from semkg import inputs, once, progress, summarizing, syncing, updating
from semkg.browsing import Browsing
from semkg.errors import InvalidInput, WrongUsage
from semkg.exchange import files, graphml, lines
from semkg.graph.database import Database, opened
from semkg.graph.store import Store, require_format
from semkg.model import Document
from semkg.queries import documents, filters
from semkg.queries.tables import table
from semkg.questions import Questions
from semkg.reading import ReadOptions
from semkg.summary import Options, Summary
from semkg.updating import Changes
from semkg.workers.pool import Workers

ExportFormat = Literal["jsonl", "graphml"]

DEFAULT = "default"
_NAME = re.compile(r"\w(?:[\w .-]{0,98}\w)?")


class Collection(Questions, Browsing):
    """A named set of documents in the database, created by the first `add`.

    Use it in a `with` block, or `close` it. A `database` that is given stays open.
    """

    def __init__(self, name: str = DEFAULT, database: Database | None = None) -> None:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise WrongUsage(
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

    def add(
        self, documents: inputs.Inputs, *, scheduler: str | None = None, **reading: Any
    ) -> Changes:
        """Store what is new or changed. A `Path` is a file or folder, and a `str` is text.

        `scheduler` is the address of a Dask cluster to parse on. Other keywords are those of
        `ReadOptions`, such as `date` and `source`.
        """
        items = inputs.documents(documents, ReadOptions(**reading))
        return updating.add(self._store, items, Workers(scheduler))

    def sync(
        self,
        folder: Path | str,
        *,
        dry_run: bool = False,
        scheduler: str | None = None,
        **reading: Any,
    ) -> Changes:
        """Add, replace and remove until the documents from a folder are those that it holds."""
        return syncing.sync(self._store, Path(folder), ReadOptions(**reading), dry_run, scheduler)

    def remove(self, *names: str | Path | Document | Iterable[str | Path | Document]) -> Changes:
        """Remove documents by name or by their file's path. If one is unknown, none goes."""
        flat = [n for g in names for n in ([g] if isinstance(g, str | Path | Document) else g)]
        found = documents.find(self._settled(), flat)
        copies = documents.copies(self._store, found)
        updating.remove(self._store, [entry.key for entry in found])
        left = [entry.name for entry in filters.listed(self._store, copies)]
        return Changes(removed=[entry.name for entry in found], copies=sorted(left))

    def export(self, to: Path | str | IO[str], format: ExportFormat | None = None) -> int:
        """Write the collection to a file or stream, and return the number of its documents.

        The format is "jsonl", which `import_` reads, unless the file's name ends in ".graphml".
        """
        path = Path(to) if isinstance(to, Path | str) else None
        format = format or ("graphml" if path and path.suffix.lower() == ".graphml" else "jsonl")
        if format == "graphml":
            start, (count, text) = graphml.START, graphml.write(self._settled())
        elif format == "jsonl":
            start, (count, text) = lines.START, lines.write(self._store)
        else:
            raise InvalidInput(f"There is no format {format!r}. Choose jsonl or graphml.")
        if isinstance(to, Path | str):
            files.save(Path(to), text, start)
        else:
            to.writelines(text)
        return count

    def import_(self, export: Path | str | IO[bytes], *, scheduler: str | None = None) -> Changes:
        """Add what an export holds. A damaged file changes nothing."""
        if isinstance(export, Path | str):
            try:
                with Path(export).open("rb") as stream:
                    content = lines.read(stream, repr(str(export)))
            except OSError as error:
                raise InvalidInput(
                    f"Cannot read {str(export)!r}: {error.strerror}. Check the path."
                ) from error
        else:
            content = lines.read(export, "The input")
        with Workers(scheduler) as workers:
            return lines.store_export(self._store, content, workers)

    def count(self) -> int:
        """The number of documents."""
        if not (state := self._store.state(analysis="")):
            raise self._store.missing()
        return state.documents - state.removed

    def drop(self) -> None:
        """Delete the collection with all its documents."""
        total, store = self.count(), self._store
        store.drop(lambda: progress.report("Deleting", max(total - store.size(), 0), total))


def collections(database: Database | None = None) -> pd.DataFrame:
    """Every collection, with its size and dates."""
    with opened(database) as used:
        rows = used.run("collections/list")
    for row in rows:
        require_format(row["name"], row["format"])
    columns = ("name", "documents", "events", "first", "last")
    return table(columns, ([row[column] for column in columns] for row in rows))


def summarize(
    documents: inputs.Inputs,
    *,
    database: Database | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Summary:
    """Summarize documents without keeping them.

    Keywords are those of `Options` and `ReadOptions`. `source` is a filter, as for a collection.
    """
    reading, asked = once.parted(options)
    with once.to_summarize(documents, reading, database, scheduler) as (store, skipped):
        return replace(summarizing.summarize(store, Options(**asked)), skipped=skipped)
