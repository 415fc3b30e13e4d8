"""The commands that print a table."""

import json
from typing import Annotated, Any

import typer
lazy import pandas as pd

import semkg
from semkg.cli import output
from semkg.cli.options import (
    About,
    Entity,
    Format,
    Limit,
    Name,
    New,
    Paths,
    Since,
    Source,
    Story,
    TableFormat,
    Until,
    Verbatim,
    gathered,
    reading,
)
lazy from semkg import extraction

app = typer.Typer()

EVENT_COLUMNS = ["date", "event", "speaker", "source", "document"]  # those that fit a terminal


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
        frame = opened.clusters(limit + 1 if limit else None)
    if form == "table":
        frame["members"] = frame["members"].map(lambda all_: all_[1:3] + ["..."] * (len(all_) > 3))
    _page(frame, limit, form, "The collection has no events.")


def _words(text: str) -> Any:
    return typer.Option(metavar="TEXT", help=text)


def _event_filters(
    subject: Annotated[str | None, _words("Who or what acts.")] = None,
    verb: Annotated[str | None, _words("The verb, or one of its synonyms.")] = None,
    object: Annotated[str | None, _words("Who or what is acted on, or what is said.")] = None,
    place: Annotated[str | None, _words("Where it happens.")] = None,
    entity: Annotated[str | None, _words("A name that takes any part, or speaks.")] = None,
    speaker: Annotated[str | None, _words("Who says so.")] = None,
    text: Annotated[str | None, _words("Words anywhere in the event.")] = None,
    source: Source = None,
    since: Since = None,
    until: Until = None,
) -> dict[str, Any]:
    return dict(locals())


@app.command()
@gathered("wanted", _event_filters)
def events(
    wanted: dict[str, Any], collection: Name = "default", limit: Limit = 50, form: Format = "table"
) -> None:
    """List events, the latest first. One that is not told as a fact is marked: [denied]."""
    with semkg.Collection(collection) as opened:
        frame = opened.events(**wanted, limit=limit + 1 if limit else None)
    _page(frame[EVENT_COLUMNS] if form == "table" else frame, limit, form, "No event matches.")


@app.command()
def entities(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME | merge [NAME INTO]]", show_default=False),
    ] = None,
    kind: Annotated[str | None, typer.Option(help="Only PERSON, ORG, PLACE or OTHER.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="With merge: delete the rule.")] = False,
    collection: Name = "default",
    limit: Limit = 30,
    form: Format = "table",
) -> None:
    """List the names, or show one with its events and whom it appears with.

    `entities merge NAME INTO` joins two names from now on, and `entities merge` lists those rules.
    """
    with semkg.Collection(collection) as opened:
        match names or [], undo:
            case ["merge", name, into], _:
                opened.merge_entities(name, into, undo=undo)
                output.warn(f"{'Parted' if undo else 'Joined'} {name!r} and {into!r}.")
            case ["merge"], False:
                output.table(opened.merges(), form, "No names have been merged.")
            case [], False:
                frame = opened.entities(kind=kind, limit=limit + 1 if limit else None)
                _page(frame, limit, form, "No entity was found.")
            case [name], False:
                _profile(opened.entities(name, kind=kind, limit=limit or None), form)
            case _:
                raise typer.BadParameter(
                    'Write `entities "FULL NAME"`, or `entities merge "NAME" "INTO" [--undo]`.'
                )


def _profile(frame: pd.DataFrame, form: TableFormat) -> None:
    companions, found = frame["appears_with"].iloc[0], frame["events"].iloc[0]
    if form == "csv":
        frame["appears_with"] = [[companion["entity"] for companion in companions]]
        frame["events"] = [[event["event"] for event in found]]
    output.table(frame.drop(columns=["appears_with", "events"]) if form == "table" else frame, form)
    for title, rows, columns in (
        ("Appears with", companions, None),
        ("Events", found, EVENT_COLUMNS),
    ):
        if rows and form == "table":
            output.show(f"\n{title}:")
            output.table(pd.DataFrame(rows, columns=columns), form)


@app.command()
def stories(collection: Name = "default", limit: Limit = 20, form: Format = "table") -> None:
    """List the stories, the largest first. `summarize --story N` summarizes one."""
    with semkg.Collection(collection) as opened:
        frame = opened.stories(limit + 1 if limit else None)
    shown = frame.drop(columns="members") if form == "table" else frame
    _page(shown, limit, form, "The collection has no documents.")


def _scope(
    about: About = None,
    entity: Entity = None,
    story: Story = None,
    source: Source = None,
    since: Since = None,
    until: Until = None,
    new: New = False,
    verbatim: Verbatim = False,
) -> dict[str, Any]:
    return dict(locals())


@app.command()
@gathered("scope", _scope)
def timeline(
    scope: dict[str, Any], collection: Name = "default", limit: Limit = 20, form: Format = "table"
) -> None:
    """List a story's main events by the day on which they happened, each with its sources."""
    with semkg.Collection(collection) as opened:
        _page(opened.timeline(**scope, limit=limit or None), 0, form, "No past event was found.")


def _page(frame: pd.DataFrame, limit: int, form: TableFormat, nothing: str) -> None:
    """Print up to `limit` rows, and say whether there are more."""
    for note in frame.attrs["notes"]:
        output.warn(note)
    output.table(frame.head(limit or len(frame)), form, nothing)
    if 0 < limit < len(frame):
        output.warn(f"Only the first {limit} are shown. `--limit 0` shows all.")


@app.command()
@gathered("read", reading)
def extract(paths: Paths, read: dict[str, Any], form: Format = "table") -> None:
    """List the events of a file. This needs no database."""
    frame, skipped = extraction.event_table(paths, semkg.ReadOptions(**read))
    if form == "table":
        alone = frame["document"].nunique() <= 1
        frame = frame.drop(columns=["start", "end", *["document"] * alone])
    if form != "json":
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
    name, equals, value = text.partition("=")
    if not equals:
        raise typer.BadParameter(f"{text!r} has no value. Write NAME=text or NAME:=JSON.")
    try:
        return (name[:-1], json.loads(value)) if name.endswith(":") else (name, value)
    except ValueError:
        raise typer.BadParameter(f"{value!r} is not JSON. For text, write NAME=text.") from None
