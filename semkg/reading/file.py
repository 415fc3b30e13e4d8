"""What every format's reader is given."""

import datetime
import io
from dataclasses import dataclass
from typing import BinaryIO, Literal

from semkg.errors import InvalidInput

DateOrder = Literal["dmy", "mdy"]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """`date` and `source` override what files say. The columns are found by name unless given."""

    date: datetime.date | None = None
    source: str | None = None
    text_column: str | None = None
    title_column: str | None = None
    date_column: str | None = None
    source_column: str | None = None
    id_column: str | None = None
    date_order: DateOrder | None = None  # how to read 03/04/2026

    def __post_init__(self) -> None:
        if self.date_order not in (None, "dmy", "mdy"):
            raise InvalidInput(f"Unknown date order {self.date_order!r}. Use dmy or mdy.")


@dataclass(frozen=True, slots=True)
class File:
    """An open file or upload. Standard input has the name ""."""

    name: str
    stream: BinaryIO
    origin: str | None
    options: ReadOptions

    def bytes(self, size: int = -1) -> bytes:
        self.stream.seek(0)
        return self.stream.read(size)

    def text(self) -> str:
        from charset_normalizer import from_bytes

        match = from_bytes(self.bytes(), cp_isolation=_ENCODINGS).best()
        if match is None:
            raise InvalidInput("it is not text")
        return str(match)
