"""One collection's documents in the database. Every change is whole or absent."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from semkg.errors import Unavailable
from semkg.graph import catalogue, rows
from semkg.graph.database import Database, Row, Transaction
from semkg.model import Document, Entry, Report

T = TypeVar("T")
Run = Callable[..., list[Row]]  # runs a statement on the collection

FORMAT = 1
BATCH = 100  # documents that one transaction reads or deletes


@dataclass(frozen=True, slots=True)
class State:
    revision: int  # grows with every change
    unlinked: int
    outdated: list[str]  # the keys of documents that another version analysed


class Store:
    def __init__(self, database: Database, name: str) -> None:
        self.database = database
        self.name = name

    def run(self, statement: str, /, **parameters: Any) -> list[Row]:
        return self.database.run(statement, collection=self.name, **parameters)

    def write(self, work: Callable[[Run], T]) -> T:
        """Do `work` in one transaction, as the only writer. It is given a way to run statements."""

        def locked(transaction: Transaction) -> T:
            def run(statement: str, /, **parameters: Any) -> list[Row]:
                return transaction.run(statement, collection=self.name, **parameters)

            (found,) = run("collections/lock", format=FORMAT, user=self.database.user)
            self._require_format(found["format"])
            return work(run)

        return self.database.transact(locked)

    def state(self, analysis: str) -> State | None:
        """None if there is no such collection."""
        for row in self.run("collections/state", analysis=analysis):
            self._require_format(row.pop("format"))
            return State(**row)
        return None

    def fingerprints(self, keys: Sequence[str]) -> dict[str, str]:
        return {r["key"]: r["fingerprint"] for r in self.run("documents/fingerprints", keys=keys)}

    def put(self, documents: Sequence[rows.Packed], renew: bool = False) -> None:
        """Store documents in place of those with their keys. They then wait to be linked.

        To `renew` is to store a new analysis only of those that are still there, unchanged.
        """

        def work(run: Run) -> None:
            latest = {document.key: document for document in documents}
            stored = run("documents/fingerprints", keys=list(latest))
            same = [r for r in stored if r["fingerprint"] == latest[r["key"]].fingerprint]
            if renew:
                latest = {row["key"]: latest[row["key"]] for row in same}
            for row in same:
                latest[row["key"]].row["properties"]["read"] = row["read"]
            _delete(run, [row["key"] for row in stored if row["key"] in latest])
            run("documents/create", documents=[d.row for d in latest.values()])
            entities = {m["key"] for d in latest.values() for m in d.row["mentions"]}
            run("documents/refresh_entities", keys=list(entities))
            run("linking/link_events", pairs=[(k, k, d.links) for k, d in latest.items()])

        self.write(work)

    def remove(self, keys: Sequence[str]) -> None:
        """Their neighbours then wait to be linked."""
        for batch in batches(keys):
            self.write(partial(_delete, keys=batch))

    def drop(self) -> None:
        def step(run: Run) -> bool:
            keys = [row["key"] for row in run("collections/some_documents", limit=BATCH)]
            _delete(run, keys)
            if len(keys) < BATCH:
                run("collections/delete")
            return len(keys) < BATCH

        while not self.write(step):
            pass

    def catalogue(self) -> list[Entry]:
        (found,) = self.run("documents/catalogue")
        return catalogue.entries([catalogue.Listed(*row) for row in found["rows"]])

    def documents(self, keys: Sequence[str]) -> Iterator[Document]:
        """As they were given, in the order of the keys."""
        for batch in batches(keys):
            yield from (Document(**row) for row in self.run("documents/texts", keys=batch))

    def reports(self, entries: Sequence[Entry]) -> list[Report]:
        """The analyses of those documents that nobody has removed or replaced meanwhile."""
        found = {
            (row["key"], row["hash"]): (
                row["text"],
                *rows.unpack(row["sentences"], row["entities"]),
            )
            for row in self.run("documents/parses", keys=[entry.key for entry in entries])
        }
        return [Report(e, *found[e.key, e.hash]) for e in entries if (e.key, e.hash) in found]

    def _require_format(self, found: int) -> None:
        if found > FORMAT:
            raise Unavailable(
                f"The collection {self.name!r} has format {found}, and this semkg reads up to "
                f"format {FORMAT}. Upgrade semkg to open it. Nothing was changed."
            )


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[i : i + BATCH] for i in range(0, len(items), BATCH))


def _delete(run: Run, keys: Sequence[str]) -> None:
    if not keys:
        return
    entities = {key for row in run("documents/delete", keys=keys) for key in row["entities"]}
    run("documents/refresh_entities", keys=list(entities))
