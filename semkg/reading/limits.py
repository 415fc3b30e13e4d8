"""How much one file may hold."""

import itertools
import zipfile
from collections.abc import Iterable, Iterator
from typing import TextIO

from semkg.errors import LimitExceeded

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 1000 * MEGABYTE  # for formats that are read a row at a time
MAX_WHOLE_BYTES = 100 * MEGABYTE  # for formats that are read whole
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_DOCUMENT_CHARACTERS = 20_000_000
MAX_ROWS = 2**20  # as many as an Excel sheet
MAX_PAGES = 10_000


def check(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise LimitExceeded(f"it is over the limit of {limit:,} {unit}; split it")


def check_rows(rows: Iterable[object]) -> None:
    """Counts rows before any work is spent on them."""
    check(sum(1 for _ in itertools.islice(rows, MAX_ROWS + 1)), MAX_ROWS, "rows")


def check_unpacked(archive: zipfile.ZipFile) -> None:
    """Refuses an archive that is too large, or whose parts are not what its index says."""
    check(sum(part.file_size for part in archive.infolist()), MAX_UNPACKED_BYTES, "unpacked bytes")
    if archive.testzip():
        raise zipfile.BadZipFile("a part of it fails its checksum")


def lines(text: TextIO) -> Iterator[str]:
    """The lines of a stream, none of which is held whole if it is too long."""
    while line := text.readline(MAX_WHOLE_BYTES + 1):
        check(len(line), MAX_WHOLE_BYTES, "characters in a line")
        yield line
