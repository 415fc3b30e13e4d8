"""The commands that change a collection."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

import semkg
from semkg.cli import output
from semkg.cli.options import Name, Paths, gathered, reading

if TYPE_CHECKING:
    from semkg.updating import Changes

app = typer.Typer()

Source = Annotated[str | None, typer.Option(help="The source of every document that is read.")]


@app.command()
@gathered("read", reading)
def add(
    paths: Paths, read: dict[str, Any], collection: Name = "default", source: Source = None
) -> None:
    """Store documents. It is safe to repeat: only what is new or changed is parsed."""
    with semkg.Collection(collection) as opened:
        _report(opened.add(paths, source=source, **read))


@app.command()
def remove(
    documents: Annotated[
        list[str],
        typer.Argument(
            metavar="DOCUMENT...", help="Names from `semkg documents`, or files' paths."
        ),
    ],
    collection: Name = "default",
) -> None:
    """Remove documents, with their events."""
    with semkg.Collection(collection) as opened:
        _report(opened.remove(documents))


@app.command()
def drop(
    collection: Name = "default",
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete a collection with all its documents."""
    with semkg.Collection(collection) as opened:
        if not yes:
            question = f"Delete {collection!r} with its {len(opened.documents())} documents?"
            typer.confirm(question, abort=True, err=True)
        opened.drop()
    output.show(f"Dropped {collection!r}.")


def _report(changes: "Changes") -> None:
    kinds = ("added", "replaced", "unchanged", "removed", "skipped", "undated")
    counts = [f"{len(names)} {kind}" for kind in kinds if (names := getattr(changes, kind))]
    if not counts:
        raise semkg.NothingFound("There are no documents there.")
    output.show(", ".join(counts) + ".")
    output.finish(changes.skipped)
