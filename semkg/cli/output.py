"""Printing: results to standard output, and everything else to standard error."""

import sys
from collections.abc import Sequence

import typer
lazy import pandas as pd

from semkg.cli.options import TableFormat
from semkg.cli.watching import Bars
from semkg.errors import NothingFound
lazy from semkg.model import Skipped
lazy from semkg.queries.tables import records
lazy from semkg.rendering import plain, tables


def show(text: str, err: bool = False) -> None:
    Bars.clear()
    typer.echo(plain.printable(text), err=err)


def warn(text: str) -> None:
    show(text, err=True)


def table(frame: pd.DataFrame, form: TableFormat, nothing: str | None = "Nothing found.") -> None:
    """Print a table. Having no rows is a failure, unless `nothing` is None."""
    columns, rows = list(frame.columns), records(frame)
    if form == "json":
        show(plain.json(rows))
    elif form == "csv":
        show(tables.csv(columns, rows))
    elif rows or not nothing:
        show(tables.aligned(columns, rows, wrap=sys.stdout.isatty()))
    if nothing and not rows:
        raise NothingFound(nothing)


def finish(skipped: Sequence[Skipped]) -> None:
    """Name what was skipped. The command was then done only in part."""
    for item in skipped:
        warn(f"Skipped {item.name}: {item.reason.rstrip('.')}.")
    if skipped:
        raise typer.Exit(1)
