"""Keeping a stored collection current: parse what is new, store it, link it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from semkg import language, origins, progress
from semkg.graph import linking, projections, rows
from semkg.graph.database import Database
from semkg.graph.store import Store, batches
from semkg.model import Analysis, Document, Skipped
from semkg.workers.pool import Workers

# Each is a count of documents and a count of characters, whichever is reached first.
READ_AHEAD = 20_000, 50_000_000  # within that, the total is known before parsing begins
STORE = 25, 250_000  # in one transaction
ANNOUNCED = 100  # documents whose parsing is worth a line in a log


@dataclass(frozen=True, slots=True)
class Changes:
    """What a command did, by the documents' names."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    undated: list[str] = field(default_factory=list)  # among those added or replaced
    copies: list[str] = field(default_factory=list)  # of removed documents, and still stored


class Intake:
    """Stores what is new or changed among some documents. A `dry_run` only tells which."""

    def __init__(self, store: Store, workers: Workers, dry_run: bool = False) -> None:
        self.given: dict[str, str] = {}  # the fingerprints of all that was taken in, by key
        self.origins: set[str | None] = set()  # of those
        self.unread: list[Skipped] = []  # what never became a document
        self.moved: dict[str, Document] = {}  # imported documents as they are known here, by key
        self._store, self._workers, self._dry_run = store, workers, dry_run
        self._skipped: list[Skipped] = []
        self._outcomes: dict[str, list[tuple[str, str]]] = defaultdict(list)  # keys and names
        self._parsed = 0

    def take(self, items: Iterable[Document | Skipped]) -> None:
        state = self._store.state(language.version())
        if state and not self._dry_run and (state.removed or (state.imported and state.outdated)):
            settle(self._store)
        count, most = READ_AHEAD
        for window in batches(self._readable(items), count, _length, most):
            known = self._store.fingerprints([document.key for document in window])
            if state and state.imported:
                known |= self._recognise(window)
            changed = list(self._changed(window, known))
            last = len(window) < count and sum(map(_length, window)) < most
            total = self._parsed + len(changed) if last else None
            for document in changed if self._dry_run else self._stored(changed, total):
                self._note("replaced" if document.key in known else "added", document)
                if not document.date:
                    self._note("undated", document)
        self._workers.close()

    def changes(self) -> Changes:
        names = self._store.names(name for found in self._outcomes.values() for _, name in found)
        named = {k: [names.get(*pair) for pair in found] for k, found in self._outcomes.items()}
        return Changes(**named, skipped=self._skipped)

    def _note(self, outcome: str, document: Document) -> None:
        self._outcomes[outcome].append((document.key, document.name))

    def _readable(self, items: Iterable[Document | Skipped]) -> Iterator[Document]:
        for done, item in enumerate(items, 1):
            if isinstance(item, Document):
                yield item
            else:
                self.unread.append(item)
                self._skipped.append(item)
            progress.report("Reading", done)

    def _recognise(self, documents: Sequence[Document]) -> dict[str, str]:
        """Give imported documents the identity of their files here. Their fingerprints, by key."""
        entries = self._store.catalogue()
        taken = {entry.key for entry in entries}
        imported = [e for e in entries if origins.is_imported(e.origin) and e.key not in self.moved]
        moves = origins.found_here(imported, documents)
        known = {}
        for batch in batches([entry for entry in imported if entry.key in moves], STORE[0]):
            reports = {} if self._dry_run else {r.entry.key: r for r in self._store.reports(batch)}
            packed = {}
            for document in self._store.documents([entry.key for entry in batch]):
                here = replace(document, origin=moves[document.key])
                if here.key in taken:
                    continue
                self.moved[document.key], known[here.key] = here, here.fingerprint
                if report := reports.get(document.key):
                    analysis = Analysis(here, report.sentences, report.entities)
                    packed[document.key] = rows.pack(analysis, language.version())
            if packed:
                self._store.put(list(packed.values()), instead_of=list(packed))
        return known

    def _changed(self, documents: list[Document], known: Mapping[str, str]) -> Iterator[Document]:
        for document in documents:
            key, fingerprint = document.key, document.fingerprint
            if key in self.given and self.given[key] != fingerprint and document.id:
                reason = "another document that was given with it has the same id"
                self._skipped.append(Skipped(document.name, reason, document.origin))
            elif key in self.given or known.get(key) == fingerprint:
                self._note("unchanged", document)
            else:
                yield document
            self.given.setdefault(key, fingerprint)
            self.origins.add(document.origin)

    def _stored(self, documents: list[Document], total: int | None) -> Iterator[Document]:
        if not self._parsed and len(documents) >= ANNOUNCED:
            progress.report("Parsing", 0, total)
        results = self._workers.prepare(documents, self._store.lean)
        for batch in batches(documents, STORE[0], _length, STORE[1]):
            usable, packed = [], []
            for document, result in zip(batch, results, strict=False):
                if isinstance(result, Skipped):
                    self._skipped.append(result)
                else:
                    usable.append(document)
                    packed.append(result)
                self._parsed += 1
                progress.report("Parsing", self._parsed, total)
            if packed:
                self._store.put(packed)
            yield from usable


def warm_up(
    database: Database, workers: Workers, items: Iterable[Document | Skipped]
) -> Iterable[Document | Skipped]:
    """If the local server has yet to start, load the parser for `items` meanwhile."""
    return workers.warm_up(items) if database.launch() else items


@contextmanager
def writing(store: Store, settled: bool = False) -> Iterator[None]:
    """Tell readers that a writer is at work, and link what it changed at the end.

    Unless the store has just been `settled`, it also finishes what others left.
    """
    with store.database.presence(_mark(store)):
        yield
        if settled:
            linking.link(store)
        else:
            settle(store, wait=True)
    projections.evict(store.database)


def add(
    store: Store, documents: Iterable[Document | Skipped], workers: Workers | None = None
) -> Changes:
    with workers or Workers() as workers:
        intake, documents = Intake(store, workers), warm_up(store.database, workers, documents)
        with writing(store):
            intake.take(documents)
    return intake.changes()


def remove(store: Store, keys: list[str]) -> None:
    with writing(store, settled=True):
        store.remove(keys)


def settle(store: Store, wait: bool = False) -> bool:
    """Finish what an interrupted command or an older version left. False without a collection.

    A reader does not `wait`: it leaves the linking to a writer that is still at work.
    """
    state = store.state(language.version())
    if not (state and (state.removed or state.outdated or state.unlinked)):
        return state is not None
    if state.removed:
        store.finish_removing()
    if state.outdated:
        with store.database.turn(f"analysing {store.name}"):
            if left := store.state(language.version()):  # by whoever had the turn before
                with Workers() as workers:
                    _analyse_again(store, left.outdated, workers)
    if wait or _mark(store) not in store.database.presences():
        linking.link(store)
    return True


def _analyse_again(store: Store, keys: list[str], workers: Workers) -> None:
    done = 0
    if len(keys) >= ANNOUNCED:
        progress.report("Analysing again", done, len(keys))
    for window in batches(store.documents(keys), READ_AHEAD[0], _length, READ_AHEAD[1]):
        results = workers.prepare(window)
        for documents in batches(window, STORE[0], _length, STORE[1]):
            # A document that this version would have skipped is kept, without events.
            packed = [
                rows.pack(Analysis(document, (), ()), language.version())
                if isinstance(result, Skipped)
                else result
                for document, result in zip(documents, results, strict=False)
            ]
            store.put(packed, instead_of=[document.key for document in documents])
            done += len(documents)
            progress.report("Analysing again", done, len(keys))


def _mark(store: Store) -> str:
    return f"writing {store.name}"


def _length(document: Document) -> int:
    return len(document.text)
