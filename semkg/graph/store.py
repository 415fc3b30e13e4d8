"""One collection's documents in the database. Every change is whole or absent."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from semkg.errors import NothingFound, Unavailable
from semkg.graph import catalogue, projections, rows
from semkg.graph.catalogue import Listed
from semkg.graph.database import Database, Row, Transaction
from semkg.model import Document, Entry, Report

Run = Callable[..., list[Row]]  # runs a statement on the collection

FORMAT = 1
BATCH = 100  # documents that one transaction reads or deletes
DELETED_EVENTS = 10_000  # in one transaction, which the server holds in memory


@dataclass(frozen=True, slots=True)
class State:
    revision: int  # the statement groups by it, and so gives no row without a collection
    documents: int
    unlinked: int  # waiting to be related or linked
    removed: int  # marked, but not yet deleted
    imported: int  # from files that have not been found on this machine
    outdated: list[str]  # the keys of documents that another version analysed


class Store:
    """A `lean` one serves only summaries. It has no nodes for sentences, events or arguments."""

    def __init__(self, database: Database, name: str, lean: bool = False) -> None:
        self.database = database
        self.name = name
        self.lean = lean

    def run(self, statement: str, /, **parameters: Any) -> list[Row]:
        return self.database.run(statement, collection=self.name, **parameters)

    def read(self, statement: str, /, **parameters: Any) -> list[Row]:
        """Like `run`, but between two writes. Neo4j alone would let it see half of a commit."""
        return self._locked(lambda run: run(statement, **parameters), step=0, create=False)

    def write[T](self, work: Callable[[Run], T], create: bool = False) -> T:
        """Do `work` in one transaction, as the only writer. It is given a way to run statements."""
        return self._locked(work, step=1, create=create)

    def _locked[T](self, work: Callable[[Run], T], step: int, create: bool) -> T:
        def locked(transaction: Transaction) -> T:
            def run(statement: str, /, **parameters: Any) -> list[Row]:
                return transaction.run(statement, collection=self.name, **parameters)

            found = run("collections/lock", step=step)
            while (found[0]["format"] is None) if found else create:  # dropped while we waited
                if create:
                    run("collections/create", format=FORMAT, user=self.database.user)
                found = run("collections/lock", step=step)
            for row in found:
                require_format(self.name, row["format"])
            return work(run)

        return self.database.transact(locked)

    def state(self, analysis: str) -> State | None:
        """None if there is no such collection. `analysis` decides only which are `outdated`."""
        for row in self.read("collections/state", analysis=analysis):
            return State(**row)
        return None

    def size(self) -> int:
        """Its documents, even those that are marked as removed."""
        return int(self.run("queries/size")[0]["documents"])

    def missing(self) -> NothingFound:
        return NothingFound(
            f"There is no collection {self.name!r}. `semkg add` makes it, and `semkg collections` "
            "lists those that there are."
        )

    def fingerprints(self, keys: Sequence[str]) -> dict[str, str]:
        return {r["key"]: r["fingerprint"] for r in self.read("documents/fingerprints", keys=keys)}

    def put(self, documents: Sequence[rows.Packed], instead_of: Sequence[str] = ()) -> None:
        """Store documents in place of those with their keys. They then wait to be linked.

        With `instead_of`, each is a new analysis or a new identity for the stored document of that
        key. It keeps the read mark, and is dropped if that document has changed or gone meanwhile.
        """

        def work(run: Run) -> None:
            keys = [document.key for document in documents]
            found = run("documents/fingerprints", keys=[*keys, *instead_of])
            stored = {row["key"]: row for row in found}
            fresh, old = [], set[str]()
            for document, key in zip(documents, instead_of or keys, strict=True):
                row, properties = stored.get(key, {}), document.row["properties"]
                same = row.get("fingerprint") == document.fingerprint
                done = same and key == document.key and row["analysis"] == properties["analysis"]
                if not done and (same or not instead_of):
                    properties["read"] = same and row["read"]
                    fresh.append(document)
                    old |= {key, document.key} & stored.keys()
            _delete(run, sorted(old))
            _create(run, fresh)

        self.write(work, create=not instead_of)

    def remove(self, keys: Sequence[str]) -> None:
        """All of them or none, though it may take several steps. Their neighbours then wait."""
        self.write(lambda run: run("documents/mark_removed", keys=keys))
        self.finish_removing()

    def finish_removing(self) -> None:
        while self.write(partial(_delete_some, any=False)):
            pass

    def drop(self, after_step: Callable[[], None] = lambda: None) -> None:
        def step(run: Run) -> bool:
            if not (more := _delete_some(run, any=True)):
                run("collections/delete")
            return more

        # Creating waits for a first write that is still being committed.
        while self.write(step, create=True):
            after_step()
        projections.evict(self.database)

    def catalogue(self, plain: list[str] | None = None) -> list[Entry]:
        """Every document, or those that have one of these `Document.name`s."""
        return catalogue.entries(self._listed(plain))

    def names(self, plain: Iterable[str]) -> dict[str, str]:
        """By key, what outputs call the documents that have one of these `Document.name`s."""
        return catalogue.names(self._listed(sorted(set(plain))))

    def _listed(self, names: list[str] | None) -> list[Listed]:
        (found,) = self.read("documents/catalogue", names=names)
        return [Listed(*row) for row in found["rows"]]

    def documents(self, keys: Sequence[str]) -> Iterator[Document]:
        """As they were given, in the order of the keys."""
        for batch in batches(keys):
            yield from (Document(**row) for row in self.read("documents/texts", keys=batch))

    def reports(self, entries: Sequence[Entry]) -> list[Report]:
        """The analyses of those documents that nobody has removed or replaced meanwhile."""
        found = {
            (row["key"], row["hash"]): (row["text"], *rows.unpack(row["parse"]))
            for row in self.read("documents/parses", keys=[entry.key for entry in entries])
        }
        return [Report(e, *found[e.key, e.hash]) for e in entries if (e.key, e.hash) in found]


def require_format(name: str, found: int | None) -> None:
    if found and found > FORMAT:
        raise Unavailable(
            f"The collection {name!r} has format {found}, and this semkg reads up to "
            f"format {FORMAT}. Upgrade semkg to open it. Nothing was changed."
        )


def batches[T](
    items: Iterable[T], count: int = BATCH, size: Callable[[T], int] = lambda _: 0, most: int = 1
) -> Iterator[list[T]]:
    """Lists that end at `count` items, or as soon as their sizes add up to `most`."""
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if len(batch) == count or total >= most:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def _create(run: Run, documents: Sequence[rows.Packed]) -> None:
    if not documents:
        return
    run("documents/create", documents=[d.row for d in documents])
    mentions = [(m["key"], m["properties"]) for d in documents for m in d.row["mentions"]]
    votes = {(key, mention["name"], mention["kind"]) for key, mention in mentions}
    run("documents/refresh_entities", changes=list(votes))
    run("linking/link_events", pairs=[(d.key, d.key, d.links) for d in documents])


def _delete_some(run: Run, any: bool) -> bool:
    """Whether more may be left."""
    found = run("collections/some_documents", any=any, limit=BATCH)
    batch = next(batches(found, BATCH, lambda row: row["events"], DELETED_EVENTS), [])
    _delete(run, [row["key"] for row in batch])
    return len(batch) < len(found) or len(found) == BATCH


def _delete(run: Run, keys: Sequence[str]) -> None:
    if not keys:
        return
    entities = {key for row in run("documents/delete", keys=keys) for key in row["entities"]}
    run("documents/refresh_entities", changes=[[key] for key in entities])
