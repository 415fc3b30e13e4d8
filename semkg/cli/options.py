"""Options that several commands share, each declared once."""

import datetime
import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from semkg.errors import InvalidInput

Command = Callable[..., Any]
TableFormat = Literal["table", "json", "csv"]

Name = Annotated[str, typer.Option("--collection", "-c", metavar="NAME", help="The collection.")]
Format = Annotated[TableFormat, typer.Option("--format", help="How to print the table.")]
Limit = Annotated[int, typer.Option(min=0, help="The most rows to print; 0 for all.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Parse on the Dask cluster at this address.")
]
Paths = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATH...", readable=False, help="Files, folders, globs, or - for standard input."
    ),
]


def day(text: str) -> Any:
    """An option whose value is a date."""
    return typer.Option(parser=_date, metavar="YYYY-MM-DD", help=text)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date like 2026-03-02.") from None


About = Annotated[str | None, typer.Option(help="Only what bears on this topic.")]
Entity = Annotated[str | None, typer.Option(help="Only what bears on this name.")]
Story = Annotated[int | None, typer.Option(min=1, help="Only this one of `semkg stories`.")]
Source = Annotated[str | None, typer.Option(help="Only documents from this source.")]
Since = Annotated[datetime.date | None, day("Only documents of this day or later.")]
Until = Annotated[datetime.date | None, day("Only documents of this day or earlier.")]
New = Annotated[bool, typer.Option("--new", help="Only what unread documents add.")]
Verbatim = Annotated[bool, typer.Option("--verbatim", help="Whole source sentences.")]


def gathered(name: str, gather: Callable[..., Any]) -> Callable[[Command], Command]:
    """Give a command the options of `gather`, and what `gather` returns as its parameter `name`."""
    shared = inspect.signature(gather).parameters

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> Any:
            try:
                value = gather(**{option: given.pop(option) for option in shared})
            except InvalidInput as error:
                raise typer.BadParameter(str(error)) from None
            return command(**given, **{name: value})

        own = [p for p in inspect.signature(command).parameters.values() if p.name != name]
        merged = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared.values())]
        vars(run)["__signature__"] = inspect.Signature(merged)
        run.__annotations__ = {p.name: p.annotation for p in merged}
        return run

    return decorate


def _column(holding: str) -> Any:
    return typer.Option(metavar="NAME", help=f"In a table, the column with the {holding}.")


def reading(
    date: Annotated[datetime.date | None, day("The date of every document that is read.")] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="How to read a date like 03/04/2026.")
    ] = None,
    text_column: Annotated[str | None, _column("text")] = None,
    title_column: Annotated[str | None, _column("title")] = None,
    date_column: Annotated[str | None, _column("date")] = None,
    source_column: Annotated[str | None, _column("source")] = None,
    id_column: Annotated[str | None, _column("id")] = None,
) -> dict[str, Any]:
    return dict(locals())


@gathered("read", reading)
def parsing(read: dict[str, Any], scheduler: Scheduler = None) -> dict[str, Any]:
    return read | {"scheduler": scheduler}
