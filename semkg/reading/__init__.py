"""Files, folders and uploads become documents."""

import io
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, cast

from semkg.model import Document, Skipped
from semkg.reading import folders, formats
from semkg.reading.file import File, ReadOptions
from semkg.reading.limits import MAX_FILE_BYTES, MEGABYTE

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
        return
    try:
        if path == folders.STDIN:
            yield from _read_pipe(sys.stdin.buffer, options)
            return
        with path.open("rb") as stream:
            if stream.seekable():
                name, origin = folders.identify(path)
                yield from formats.read(File(name, stream, origin, options))
            else:
                yield from _read_pipe(stream, options)
    except OSError as error:
        yield folders.unreadable(path, error)


def _read_pipe(pipe: BinaryIO, options: ReadOptions) -> Iterator[Document | Skipped]:
    """Readers go through a file more than once, so a long stream is kept on disk meanwhile."""
    with tempfile.SpooledTemporaryFile(10 * MEGABYTE) as copy:
        while copy.tell() <= MAX_FILE_BYTES and (block := pipe.read(MEGABYTE)):
            copy.write(block)
        yield from formats.read(File("", cast(BinaryIO, copy), None, options))
