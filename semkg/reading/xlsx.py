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


def read(file: File) -> Iterator[Article | Skipped]:
    # It warns of styles and extensions that it would not save again.
    warnings.filterwarnings("ignore", module=r"openpyxl\.")
    book = openpyxl.load_workbook(file.stream, read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        label = f"sheet {sheet.title!r}" if len(sheets) > 1 else ""
        try:
            yield from tables.articles(file, _rows(sheet, label), separated=False)
        except LimitExceeded:
            raise
        except InvalidInput as error:
            yield file.skip(str(error), label)


def _rows(sheet: Any, label: str) -> Iterator[tables.Row]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the table short
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        limits.check(number, limits.MAX_ROWS, "rows")
        yield f"{label} row {number}".strip(), [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unescape(str(value)).replace("\r\n", "\n").strip()
