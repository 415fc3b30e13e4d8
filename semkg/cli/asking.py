"""The commands that print a table."""

from typing import Annotated, Any

import typer

import semkg
from semkg.cli import output
from semkg.cli.options import Format, Limit, Name, Paths, gathered, reading

app = typer.Typer()


@app.command()
def documents(collection: Name = "default", form: Format = "table") -> None:
    """List a collection's documents."""
    with semkg.Collection(collection) as opened:
        output.table(opened.documents(), form, "The collection has no documents.")


@app.command()
def collections(form: Format = "table") -> None:
    """List the collections."""
    output.table(semkg.collections(), form, "There are no collections. `semkg add` makes one.")


@app.command()
def clusters(collection: Name = "default", limit: Limit = 20, form: Format = "table") -> None:
    """List the communities of events, each with its rank, representative and members."""
    with semkg.Collection(collection) as opened:
        frame = opened.clusters(limit or None)
    if form == "table":
        frame["members"] = frame["members"].map(lambda all_: all_[1:3] + ["..."] * (len(all_) > 3))
    output.table(frame, form, "The collection has no events.")


@app.command()
@gathered("read", reading)
def extract(paths: Paths, read: dict[str, Any], form: Format = "table") -> None:
    """List the events of a file. This needs no database."""
    from semkg import extraction

    frame, skipped = extraction.event_table(paths, semkg.ReadOptions(**read))
    if form == "table":
        frame = frame.drop(columns=["document", "start", "end"])
        frame["arguments"] = frame["arguments"].map(
            lambda arguments: [f"{a['role']}: {a['text']}" for a in arguments]
        )
    output.table(frame, form, None if skipped else "There are no events there.")
    output.finish(skipped)


@app.command()
def cypher(
    query: Annotated[str, typer.Argument(help="A statement that only reads.")],
    parameters: Annotated[
        list[str] | None,
        typer.Option(
            "--param", "-p", metavar="NAME=VALUE", help="NAME=text, or NAME:=JSON for other types."
        ),
    ] = None,
    timeout: Annotated[float, typer.Option(help="The time limit, in seconds.")] = 30,
    collection: Name = "default",
    form: Format = "table",
) -> None:
    """Query the whole database, read-only. $collection holds the collection's name."""
    values = dict(map(_parameter, parameters or ()))
    with semkg.Collection(collection) as opened:
        output.table(opened.cypher(query, values, timeout), form, nothing=None)


def _parameter(text: str) -> tuple[str, Any]:
    import json

    name, equals, value = text.partition("=")
    if not equals:
        raise typer.BadParameter(f"{text!r} has no value. Write NAME=text or NAME:=JSON.")
    try:
        return (name[:-1], json.loads(value)) if name.endswith(":") else (name, value)
    except ValueError:
        raise typer.BadParameter(f"{value!r} is not JSON. For text, write NAME=text.") from None
