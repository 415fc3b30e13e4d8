"""Tables as CSV, and as aligned text for a terminal."""

import csv as csv_module
import io
import shutil
from collections.abc import Sequence
from typing import Any

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Table
lazy from rich.text import Text

from semkg.rendering.plain import data, printable

_FORMULA_STARTS = ("=", "+", "-", "@", "\t")
MOST_BOXED_ROWS = 2000  # past that, wrapping cells takes seconds and nobody reads them on a screen


def csv(columns: Sequence[str], rows: Sequence[dict[str, Any]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    out = io.StringIO()
    writer = csv_module.writer(out, lineterminator="\n")
    for row in (columns, *(row.values() for row in rows)):
        writer.writerow(value if isinstance(value, int | float) else _inert(value) for value in row)
    return out.getvalue().removesuffix("\n")


def aligned(columns: Sequence[str], rows: Sequence[dict[str, Any]], wrap: bool) -> str:
    """With `wrap`, fitted to the terminal. Without, one line a row, for other programs to read."""
    cells = [[" ".join(_cell(value).split()) for value in row.values()] for row in rows]
    header = [printable(column) for column in columns]
    if wrap and len(rows) <= MOST_BOXED_ROWS:
        return _wrapped(header, cells)
    widths = [min(max(map(len, column)), 60) for column in zip(header, *cells, strict=True)]
    padded = (map(str.ljust, row, widths, strict=True) for row in (header, *cells))
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _wrapped(header: list[str], cells: list[list[str]]) -> str:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in header:
        table.add_column(Text(column), overflow="fold")
    for row in cells:
        table.add_row(*map(Text, row))
    out = io.StringIO()
    Console(file=out, width=shutil.get_terminal_size().columns, color_system=None).print(table)
    return "\n".join(line.rstrip() for line in out.getvalue().splitlines())


def _inert(value: Any) -> str:
    text = _cell(value)
    return f"'{text}" if text.lstrip(" \n").startswith(_FORMULA_STARTS) else text


def _cell(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list() | tuple():
            return "; ".join(map(_cell, value))
    return printable(str(data(value)))
