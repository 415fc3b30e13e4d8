"""Where documents came from, in a form that can leave this machine and be recognised on another.

An export tells a file by a label for its folder, which is a hash of the folder's path, and by its
name. An imported document has the origin "import:LABEL/NAME" until its file is found here.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from semkg.model import Document, Entry, digest

IMPORTED = "import:"


def is_imported(origin: str | None) -> bool:
    return bool(origin and origin.startswith(IMPORTED))


def portable(origins: Iterable[str]) -> dict[str, tuple[str, str]]:
    """For each origin its folder's label, and just enough of its path to tell the files apart."""
    parts = {origin: PurePath(origin).parts[1:] or (origin,) for origin in origins}
    depth, distinct = 1, len(set(parts.values()))
    while len({each[-depth:] for each in parts.values()}) < distinct:
        depth += 1
    return {o: (_label(_folder(o)), "/".join(each[-depth:])) for o, each in parts.items()}


def imported(label: str, path: str) -> str:
    return str(PurePath(f"{IMPORTED}{label}/{path}"))


def found_here(entries: Sequence[Entry], documents: Sequence[Document]) -> dict[str, str]:
    """By key, the origins here of those imported `entries` that `documents` give away."""
    folders, singles = _match(entries, documents)
    found = {entry.key: document.origin for entry, document in singles if document.origin}
    for entry in entries:
        if entry.origin and (folder := folders.get(_folder(entry.origin))):
            found[entry.key] = _within(folder, entry.origin)
    return found


def as_stored(documents: Sequence[Document], entries: Sequence[Entry]) -> list[Document]:
    """Imported `documents`, with the origins under which the collection already knows them."""
    matched, singles = _match(entries, documents)
    folders = {theirs: ours for ours, theirs in matched.items()}
    found = {document.key: entry.origin for entry, document in singles}
    for document in documents:
        if document.origin and (folder := folders.get(_folder(document.origin))):
            found[document.key] = _within(folder, document.origin)
    return [replace(d, origin=found.get(d.key, d.origin)) for d in documents]


def _match(
    entries: Sequence[Entry], documents: Sequence[Document]
) -> tuple[dict[str, str], list[tuple[Entry, Document]]]:
    """Stored folders with the given ones that are the same, and identical documents besides."""
    stored = defaultdict(list)
    for entry in entries:
        if entry.origin:
            stored[PurePath(entry.origin).name, entry.hash].append(entry)
    identical = [
        (entry, document)
        for document in documents
        for entry in stored.get((PurePath(document.origin or "").name, document.hash), ())
        if replace(document, origin=entry.origin).key == entry.key
    ]
    folders = _same_folders(entries, documents, identical)
    used, singles = {*folders, *folders.values()}, []
    for entry, document in identical:
        if used.isdisjoint((*_folders(entry, document), entry.key, document.key)):
            used |= {entry.key, document.key}
            singles.append((entry, document))
    return folders, singles


def _same_folders(
    entries: Sequence[Entry], documents: Sequence[Document], identical: list[tuple[Entry, Document]]
) -> dict[str, str]:
    """Two folders are one if they have one label. They are also one if they share a document, and
    most of the imported one's documents have a namesake in the other."""
    keys = {entry.key for entry in entries}
    sizes = Counter(_folder(entry.origin) for entry in entries if entry.origin)
    given = defaultdict(list)
    for document in documents:
        if document.origin:
            given[_folder(document.origin)].append((document, document.origin))
    labels = {_label(folder): folder for folder in sorted(sizes)}
    same = {labels[_label(folder)]: folder for folder in given if _label(folder) in labels}
    taken = set(same.values())
    shared = Counter(_folders(*pair) for pair in identical)
    for ours, theirs in sorted(shared, key=lambda p: (-shared[p], -_likeness(*p), p)):
        if ours not in same and theirs not in taken:
            moved = (replace(d, origin=_within(ours, origin)) for d, origin in given[theirs])
            size = len(given[theirs]) if is_imported(theirs) else sizes[ours]
            if sum(document.key in keys for document in moved) > size / 2:
                same[ours] = theirs
                taken.add(theirs)
    return same


def _likeness(a: str, b: str) -> bool:
    return PurePath(a).name == PurePath(b).name


def _folders(entry: Entry, document: Document) -> tuple[str, str]:
    return _folder(entry.origin or ""), _folder(document.origin or "")


def _folder(origin: str) -> str:
    return str(PurePath(origin).parent)


def _within(folder: str, origin: str) -> str:
    return str(PurePath(folder, PurePath(origin).name))


def _label(folder: str) -> str:
    if is_imported(folder):
        return PurePath(folder).parts[0].removeprefix(IMPORTED)
    return digest(folder)
