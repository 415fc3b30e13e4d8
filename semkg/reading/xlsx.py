"""Excel workbooks: one article a row, on every visible sheet."""

import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from semkg.errors import InvalidInput, LimitExceeded
from semkg.model import Skipped
from semkg.reading import limits, tables
from semkg.reading.file import Article, File

_PROSE = 100  # characters in a cell


def read(file: File) -> Iterator[Article | Skipped]:
    # It warns of styles and extensions that it would not save again.
    warnings.filterwarnings("ignore", module=r"openpyxl\.")
    book = openpyxl.load_workbook(file.stream, read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    notes, used = [], False
    for sheet in sheets:
        label = f"sheet {sheet.title!r}" if len(sheets) > 1 else ""
        try:
            for article in tables.articles(file, _rows(sheet, label), separated=False):
                used = True
                yield article
        except LimitExceeded:
            raise
        except InvalidInput as error:
            # A sheet of notes or figures beside the table is no loss. One with prose may be.
            if any(len(cell) > _PROSE for _, cells in _rows(sheet, label) for cell in cells):
                yield file.skip(str(error), label)
            else:
                notes.append(file.skip(str(error), label))
    if not used:
        yield from notes


def _rows(sheet: Any, label: str) -> Iterator[tables.Row]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the table short
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        limits.check(number, limits.MAX_ROWS, "rows")
        yield f"{label} row {number}".strip(), [_text(value) for value in row]


def _text(value: object) -> str:
    return "" if value is None else unescape(str(value)).replace("\r\n", "\n").strip()
