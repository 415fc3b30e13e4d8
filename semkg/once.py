"""Documents that are stored for one question, and then dropped."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from typing import Any

from semkg import inputs, updating
from semkg.errors import NothingFound, Unavailable
from semkg.graph import scratch
from semkg.graph.database import Database, opened
from semkg.graph.store import Store
from semkg.model import Document, Skipped
from semkg.reading import ReadOptions
from semkg.summary import Options
from semkg.updating import Changes
from semkg.workers.pool import Workers


@contextmanager
def stored(
    database: Database,
    items: Iterable[Document | Skipped],
    scheduler: str | None = None,
    lean: bool = True,
) -> Iterator[tuple[Store, Changes]]:
    """A scratch collection of the documents. It fails at the end if any went missing."""
    with ExitStack() as stack:
        workers = stack.enter_context(Workers(scheduler))
        database.launch()
        items = workers.warm_up(items)
        scratch.sweep(database)
        store = stack.enter_context(scratch.scratch(database, lean))
        changes = updating.add(store, items, workers)
        yield store, changes
        # While a server restarts, the mark is down and another process may sweep.
        state = store.state(analysis="")
        if (state.documents if state else 0) != len(changes.added):
            raise Unavailable("The database restarted meanwhile. Run the command again.")


@contextmanager
def to_summarize(
    documents: inputs.Inputs,
    reading: ReadOptions,
    database: Database | None,
    scheduler: str | None,
    lean: bool = True,
) -> Iterator[tuple[Store, tuple[Skipped, ...]]]:
    """A caller's documents, of which one at least must be usable, and those that were skipped."""
    items = inputs.documents(documents, reading)
    with (
        opened(database) as used,
        stored(used, items, scheduler, lean) as (store, changes),
    ):
        if not changes.added:
            raise NothingFound(f"There are no documents to summarize.{reasons(changes)}")
        yield store, tuple(changes.skipped)


def parted(keywords: Mapping[str, Any]) -> tuple[ReadOptions, dict[str, Any]]:
    """How to read, and what to ask. Both are checked before anything is parsed."""
    reading = {field.name for field in fields(ReadOptions)} - {"source"}
    asked = {name: value for name, value in keywords.items() if name not in reading}
    Options(**asked)
    return ReadOptions(**{name: keywords[name] for name in reading & keywords.keys()}), asked


def reasons(changes: Changes) -> str:
    """Why the first few of the skipped documents could not be used."""
    return "".join(f" Skipped {s.name}: {s.reason}." for s in changes.skipped[:5])
