"""Making a collection mirror a folder."""

import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path, PurePath

from semkg import reading, updating
from semkg.errors import InvalidInput, NothingFound
from semkg.graph.store import Store
from semkg.model import Entry
from semkg.reading import folders
from semkg.updating import Changes, Intake
from semkg.workers.pool import Workers


def sync(
    store: Store, folder: Path, options: reading.ReadOptions, dry_run: bool, scheduler: str | None
) -> Changes:
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on long names)
        raise InvalidInput(f"{str(folder)!r} is not a folder. Check the path. Nothing was changed.")
    with ExitStack() as stack:
        workers = stack.enter_context(Workers(None if dry_run else scheduler))
        intake = Intake(store, workers, dry_run)
        if not dry_run:
            updating.warm_up(store.database, workers, reading.read([folder.resolve()], options))
            stack.enter_context(updating.writing(store))
        before = {entry.key for entry in store.catalogue()}
        intake.take(reading.read([folder.resolve()], options))  # listed after `before`
        if not intake.given and not intake.unread:
            raise NothingFound(f"There are no documents in {str(folder)!r}. Nothing was removed.")
        before |= {document.key for document in intake.moved.values()}
        # What another writer has stored since the folder was listed is not ours to remove.
        entries = [entry for entry in store.catalogue() if entry.key in before]
        gone = _gone(entries, PurePath(folders.identify(folder)[1]), intake)
        if gone and not dry_run:
            store.remove([entry.key for entry in gone])
    return replace(intake.changes(), removed=sorted(entry.name for entry in gone))


def _gone(entries: list[Entry], root: PurePath, intake: Intake) -> list[Entry]:
    """Those whose file has left the folder, or was read in full and no longer holds them."""
    failed = {PurePath(item.origin) for item in intake.unread if item.origin}
    gone = []
    for entry in entries if intake.given else ():
        now = intake.moved.get(entry.key, entry)  # a dry run has left it under its imported key
        if not now.origin or now.key in intake.given:
            continue
        path = PurePath(now.origin)
        ours = root in path.parents and failed.isdisjoint((path, *path.parents))
        if ours and (now.origin in intake.origins or _vanished(now.origin)):
            gone.append(entry)
    return gone


def _vanished(origin: str) -> bool:
    """A file that is there but was not read, such as a hidden one, keeps its documents."""
    try:
        return Path(origin).is_dir() or os.path.realpath(origin, strict=True) != origin
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
