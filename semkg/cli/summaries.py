"""`semkg summarize` and `semkg explain`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import semkg
from semkg.cli import output
from semkg.cli.options import (
    About,
    Entity,
    New,
    Since,
    Source,
    Story,
    Until,
    Verbatim,
    gathered,
    parsing,
)
from semkg.summary import Method, Options, Summary
lazy from semkg import briefing
lazy from semkg.rendering import html, plain, summaries

app = typer.Typer()


OneOff = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH...]",
        readable=False,
        help="Files to summarize once, leaving nothing stored. Without them, the collection.",
    ),
]
Stored = Annotated[
    str | None, typer.Option("--collection", "-c", metavar="NAME", help="The collection.")
]


def _options(
    words: Annotated[int | None, typer.Option(help="The most words.  [default: 100]")] = None,
    bytes: Annotated[int | None, typer.Option(help="The most bytes, in place of words.")] = None,
    method: Annotated[Method, typer.Option(help="How to choose and write.")] = "graph",
    verbatim: Verbatim = False,
    about: About = None,
    entity: Entity = None,
    story: Story = None,
    source: Source = None,
    since: Since = None,
    until: Until = None,
    new: New = False,
    mark_read: Annotated[
        bool, typer.Option("--mark-read", help="Then mark the documents in scope as read.")
    ] = False,
    compression: Annotated[float, typer.Option(help="khan: the share of clusters.")] = 0.2,
    threshold: Annotated[float, typer.Option(help="khan: the similarity that links.")] = 0.5,
    pronouns: Annotated[bool, typer.Option(help="vanderwende: resolve pronouns.")] = True,
) -> dict[str, Any]:
    given = dict(locals())
    Options(**given)
    return given


@app.command()
@gathered("read", parsing)
@gathered("options", _options)
def summarize(
    options: dict[str, Any],
    read: dict[str, Any],
    paths: OneOff = None,
    collection: Stored = None,
    form: Annotated[
        Literal["text", "markdown", "json", "html"],
        typer.Option("--format", help="text is the prose alone; the others cite the sources."),
    ] = "text",
) -> None:
    """Write a short summary in which every sentence has a source."""
    renderers: dict[str, Callable[[Summary], str]] = {
        "text": str,
        "markdown": summaries.markdown,
        "json": plain.json,
    }
    if form == "html":
        found = _asked(paths, collection, options, read, briefing.brief_once, briefing.brief)
        _print(found.summary, lambda _: html.report(found))
    else:
        _print(_summary(paths, collection, options, read), renderers[form])


@app.command()
@gathered("read", parsing)
@gathered("options", _options)
def explain(
    options: dict[str, Any],
    read: dict[str, Any],
    paths: OneOff = None,
    collection: Stored = None,
    form: Annotated[
        Literal["text", "json"], typer.Option("--format", help="json is that of `summarize`.")
    ] = "text",
) -> None:
    """Show each sentence of a summary with its rank, community and sources, and what was cut."""
    summary = _summary(paths, collection, options, read)
    _print(summary, plain.json if form == "json" else summaries.explanation)


def _summary(
    paths: list[Path] | None, name: str | None, options: dict[str, Any], read: dict[str, Any]
) -> Summary:
    return _asked(paths, name, options, read, semkg.summarize, semkg.Collection.summarize)


def _asked[T](
    paths: list[Path] | None,
    name: str | None,
    options: dict[str, Any],
    read: dict[str, Any],
    of_paths: Callable[..., T],
    of_collection: Callable[..., T],
) -> T:
    if paths and name is not None:
        raise typer.BadParameter("Give paths or a collection, not both. `semkg add` stores files.")
    if paths:
        return of_paths(paths, **read, **options)
    if any(read.values()):
        raise typer.BadParameter(
            "--date, --scheduler and the column options are for paths that are read now."
        )
    with semkg.Collection("default" if name is None else name) as collection:
        return of_collection(collection, **options)


def _print(summary: Summary, render: Callable[[Summary], str]) -> None:
    output.show(render(summary))
    for note in summary.notes:
        output.warn(note)
    output.finish(summary.skipped)
