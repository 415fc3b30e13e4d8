"""Keeping a stored collection current: parse what is new, store it, link it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from semkg import language, progress
from semkg.graph import linking, rows
from semkg.graph.store import State, Store
from semkg.model import Analysis, Document, Skipped

T = TypeVar("T")

LOOK_UP = 200  # documents whose fingerprints one statement fetches
STORE = 25  # documents a transaction


@dataclass(frozen=True, slots=True)
class Changes:
    """What a command did, by the documents' names."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    undated: list[str] = field(default_factory=list)  # among those added or replaced


def add(store: Store, documents: Iterable[Document | Skipped]) -> Changes:
    changes, known = Changes(), dict[str, str]()
    with store.database.presence(_writing(store)):
        for batch in _batched(language.analyse(_changed(store, documents, known, changes)), STORE):
            analyses = [item for item in batch if isinstance(item, Analysis)]
            changes.skipped.extend(item for item in batch if isinstance(item, Skipped))
            if analyses:
                store.put([rows.pack(analysis, language.version()) for analysis in analyses])
            for document in (analysis.document for analysis in analyses):
                (changes.replaced if document.key in known else changes.added).append(document.name)
                known[document.key] = document.fingerprint
                if not document.date:
                    changes.undated.append(document.name)
            progress.report("Parsing", len(changes.added) + len(changes.replaced))
        settle(store, wait=True)
    return changes


def remove(store: Store, keys: list[str]) -> None:
    with store.database.presence(_writing(store)):
        store.remove(keys)
        settle(store, wait=True)


def settle(store: Store, wait: bool = False) -> State | None:
    """Finish what an interrupted command or an older version left. None if there is no collection.

    A reader does not `wait`: it leaves the linking to a writer that is still at work.
    """
    state = store.state(language.version())
    if state and state.outdated:
        _analyse_again(store, state.outdated)
    elif not (state and state.unlinked):
        return state
    if wait or _writing(store) not in store.database.presences():
        linking.link(store)
    return store.state(language.version())


def _changed(
    store: Store, items: Iterable[Document | Skipped], known: dict[str, str], changes: Changes
) -> Iterator[Document]:
    """Those that differ from what is stored, whose fingerprints are gathered in `known`."""
    seen: dict[str, str] = {}
    for batch in _batched(items, LOOK_UP):
        changes.skipped.extend(item for item in batch if isinstance(item, Skipped))
        documents = [item for item in batch if isinstance(item, Document)]
        known |= store.fingerprints([document.key for document in documents])
        for document in documents:
            key, fingerprint = document.key, document.fingerprint
            if key in seen and seen[key] != fingerprint and document.id:
                reason = "another document that was given with it has the same id"
                changes.skipped.append(Skipped(document.name, reason, document.origin))
            elif key in seen or known.get(key) == fingerprint:
                changes.unchanged.append(document.name)
            else:
                yield document
            seen.setdefault(key, fingerprint)


def _analyse_again(store: Store, keys: list[str]) -> None:
    done = 0
    for documents in _batched(store.documents(keys), STORE):
        # A document that this version would have skipped is kept, without events.
        analyses = [
            result if isinstance(result, Analysis) else Analysis(document, (), ())
            for document, result in zip(documents, language.analyse(documents), strict=True)
        ]
        store.put([rows.pack(analysis, language.version()) for analysis in analyses], renew=True)
        done += len(documents)
        progress.report("Analysing again", done, len(keys))


def _writing(store: Store) -> str:
    return f"writing {store.name}"


def _batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    iterator = iter(items)
    return iter(lambda: list(islice(iterator, size)), [])
