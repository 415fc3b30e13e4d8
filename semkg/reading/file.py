"""What every format's reader is given, and what it gives back."""

import codecs
import datetime
import io
import math
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import BinaryIO, Literal, TextIO

lazy from charset_normalizer import from_bytes

from semkg import checks
from semkg.errors import InvalidInput, WrongUsage
from semkg.model import Skipped
from semkg.reading import limits

DateOrder = Literal["dmy", "mdy"]

_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252"]  # by preference; the first two need a BOM
_UTF_8_LETTER = re.compile(rb"\xc3[\xa0-\xbf]|\xe2\x80[\x90-\xa6]")  # "Ã©" or "â€™" if misread
NOT_TEXT = "it is a binary file, or text that is not in UTF-8, UTF-16 or Windows-1252"
_MIXED = "it mixes UTF-8 with another encoding; save it again as UTF-8"
_BLOCK = 1 << 20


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
        object.__setattr__(self, "date", checks.day("date", self.date))
        if self.source != "":  # as an empty field of a form gives it
            checks.text("source", self.source)
        if self.date_order not in (None, "dmy", "mdy"):
            raise WrongUsage(f"Unknown date order {self.date_order!r}. Use dmy or mdy.")


@dataclass(frozen=True, slots=True)
class Article:
    """A text, and what its file says of it, as written there."""

    text: str
    title: str = ""
    date: str = ""
    source: str = ""
    id: str = ""
    place: str = ""  # "row 3" in a file of many; "" if the article is the whole file


def numbered(articles: list[Article]) -> list[Article]:
    """Each with its place, unless one alone is the whole file."""
    if len(articles) == 1:
        return articles
    return [replace(article, place=f"article {n}") for n, article in enumerate(articles, 1)]


@dataclass(frozen=True)
class File:
    """An open file or upload. Standard input has the name ""."""

    name: str
    stream: BinaryIO
    origin: str | None
    options: ReadOptions

    @cached_property
    def size(self) -> int:
        return self.stream.seek(0, io.SEEK_END)

    @cached_property
    def encoding(self) -> str:
        """Judged by the first block that is not plain ASCII, since any other would fit all."""
        self.stream.seek(0)
        block = self.stream.read(_BLOCK)
        while block.isascii() and (later := self.stream.read(_BLOCK)):
            block = later
        for _ in range(1000):  # do not stop in the middle of a character
            if block[-1:].isascii():
                break
            block += self.stream.read(4)
        encoding = encoding_of(block)
        rest = codecs.iterdecode(iter(partial(self.stream.read, _BLOCK), b""), "utf_8")
        try:
            deque(rest if encoding == "utf_8_sig" else (), maxlen=0)
        except UnicodeDecodeError:
            raise InvalidInput(_MIXED) from None
        return encoding

    def start(self, size: int) -> bytes:
        self.stream.seek(0)
        return self.stream.read(size)

    def data(self) -> bytes:
        limits.check(self.size, limits.MAX_WHOLE_BYTES, "bytes")
        return self.start(self.size)

    def text(self) -> str:
        return self.data().decode(self.encoding, "replace")

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """The text as a stream, with every line end as a line feed."""
        encoding = self.encoding
        self.stream.seek(0)
        text = io.TextIOWrapper(self.stream, encoding, "replace")
        try:
            yield text
        finally:
            if not text.closed:
                text.detach()

    def skip(self, reason: str, place: str = "") -> Skipped:
        name = self.name or "standard input"
        return Skipped(f"{name}, {place}" if place else name, reason, self.origin)


def encoding_of(data: bytes) -> str:
    # Left to rank them itself, the library takes UTF-8 with many symbols for another encoding.
    matches = from_bytes(
        data, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    if not matches:
        raise InvalidInput(NOT_TEXT)
    encoding = min((match.encoding for match in matches), key=_ENCODINGS.index)
    if encoding == "cp1252" and _UTF_8_LETTER.search(data):
        raise InvalidInput(_MIXED)
    return "utf_8_sig" if encoding == "utf_8" else encoding
