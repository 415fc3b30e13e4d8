"""Files, folders and uploads become documents."""

import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from semkg.model import Document, Skipped
from semkg.reading import folders, formats
from semkg.reading.file import File, ReadOptions
from semkg.reading.limits import MAX_FILE_BYTES

__all__ = ["ReadOptions", "read", "read_bytes"]

_DEFAULTS = ReadOptions()


def read(paths: Iterable[Path], options: ReadOptions = _DEFAULTS) -> Iterator[Document | Skipped]:
    """The documents in files, folders, globs and standard input (`-`), one at a time.

    A path that does not exist raises `InvalidInput` at once. A file or row that cannot be used
    gives a `Skipped`, and the rest goes on.
    """
    found = folders.walk(folders.expand(paths))
    return (item for path in found for item in _read_path(path, options))


def read_bytes(
    name: str, data: bytes, options: ReadOptions = _DEFAULTS
) -> Iterator[Document | Skipped]:
    """The documents in an upload called `name`."""
    return formats.read(File(name, io.BytesIO(data), None, options))


def _read_path(path: Path | Skipped, options: ReadOptions) -> Iterator[Document | Skipped]:
    if isinstance(path, Skipped):
        yield path
    elif path == folders.STDIN:
        yield from read_bytes("", sys.stdin.buffer.read(MAX_FILE_BYTES + 1), options)
    else:
        name, origin = folders.identify(path)
        try:
            with path.open("rb") as stream:
                seekable = (
                    stream if stream.seekable() else io.BytesIO(stream.read(MAX_FILE_BYTES + 1))
                )
                yield from formats.read(File(name, seekable, origin, options))
        except OSError as error:
            yield folders.unreadable(path, error)
