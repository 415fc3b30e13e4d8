"""The commands that change a collection."""

import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import semkg
from semkg.cli import output
from semkg.cli.options import Name, Paths, Scheduler, gathered, parsing
lazy from semkg.updating import Changes

app = typer.Typer()

STREAM = Path("-")
NAMED = 5  # of the undated documents

Source = Annotated[str | None, typer.Option(help="The source of every document that is read.")]


@app.command()
@gathered("read", parsing)
def add(
    paths: Paths, read: dict[str, Any], collection: Name = "default", source: Source = None
) -> None:
    """Store documents. It is safe to repeat: only what is new or changed is parsed."""
    with semkg.Collection(collection) as opened:
        _report(opened.add(paths, source=source, **read))


@app.command()
@gathered("read", parsing)
def sync(
    folder: Annotated[Path, typer.Argument(readable=False, help="The folder to mirror.")],
    read: dict[str, Any],
    collection: Name = "default",
    source: Source = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Name what would change, and change nothing.")
    ] = False,
) -> None:
    """Add, replace and remove until the collection mirrors a folder.

    Only documents that came from that folder are removed.
    """
    with semkg.Collection(collection) as opened:
        changes = opened.sync(folder, dry_run=dry_run, source=source, **read)
    for verb, names in (("add", changes.added), ("replace", changes.replaced)) if dry_run else ():
        for name in names:
            output.show(f"Would {verb} {name}")
    for name in changes.removed:
        output.show(f"{'Would remove' if dry_run else 'Removed'} {name}")
    _report(changes, "Dry run: " if dry_run else "")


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
def export(
    file: Annotated[
        Path, typer.Argument(readable=False, help="The file to write, or - for standard output.")
    ] = STREAM,
    collection: Name = "default",
    form: Annotated[
        Literal["jsonl", "graphml"] | None,
        typer.Option("--format", help="By default jsonl, or graphml for a name that ends so."),
    ] = None,
) -> None:
    """Write a collection as JSON Lines for `semkg import`, or as GraphML for Gephi."""
    with semkg.Collection(collection) as opened:
        count = opened.export(sys.stdout if file == STREAM else file, form)
    if file != STREAM:
        output.show(f"Exported {_documents(count)} to {file.name}.")


@app.command("import")
def import_(
    file: Annotated[
        Path, typer.Argument(readable=False, help="An export, or - for standard input.")
    ],
    collection: Name = "default",
    scheduler: Scheduler = None,
) -> None:
    """Add the documents, read marks and merge rules of an export to a collection."""
    with semkg.Collection(collection) as opened:
        changes = opened.import_(sys.stdin.buffer if file == STREAM else file, scheduler=scheduler)
    _report(changes)


@app.command()
def drop(
    collection: Name = "default",
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete a collection with all its documents."""
    with semkg.Collection(collection) as opened:
        if not yes:
            question = f"Delete {collection!r} with its {_documents(opened.count())}?"
            typer.confirm(question, abort=True, err=True)
        opened.drop()
    output.show(f"Dropped {collection!r}.")


def _documents(count: int) -> str:
    return f"{count} document{'s' * (count != 1)}"


def _report(changes: Changes, prefix: str = "") -> None:
    kinds = ("added", "replaced", "unchanged", "removed", "skipped", "undated")
    counts = [f"{len(names)} {kind}" for kind in kinds if (names := getattr(changes, kind))]
    if not counts:
        raise semkg.NothingFound("There are no documents there.")
    output.show(prefix + ", ".join(counts) + ".")
    if changes.copies:
        output.show(f"Copies remain: {', '.join(changes.copies)}")
    if changes.undated:
        names = changes.undated[:NAMED] + ["..."] * (len(changes.undated) > NAMED)
        output.warn(f"No date, so left out by --since and --until: {', '.join(names)}")
    output.finish(changes.skipped)
