"""`semkg db`: the local server. Other commands start it themselves."""

from typing import Annotated

import typer

lazy from semkg.runtime.endpoint import external
lazy from semkg.runtime.server import LocalServer

app = typer.Typer(help="Start, stop or inspect the local Neo4j server.", no_args_is_help=True)


@app.command()
def start(
    keep: Annotated[
        bool, typer.Option("--keep", help="Stay up until `semkg db stop`, even when idle.")
    ] = False,
) -> None:
    """Start the local server, downloading it first if need be."""
    LocalServer().start(keep=keep)
    status()


@app.command()
def stop() -> None:
    """Stop the local server. Its data is kept."""
    LocalServer().stop()
    status()


@app.command()
def status(
    password: Annotated[
        bool, typer.Option("--password", help="Also print the password, for Neo4j's own tools.")
    ] = False,
) -> None:
    """Say whether the local server runs, and how to connect to it."""
    now = LocalServer().status()
    rows: dict[str, object] = {"State": now.state, "Folder": now.folder}
    if now.endpoint:
        rows |= {"URI": now.endpoint.uri, "User": now.endpoint.user}
        if password:
            rows["Password"] = now.endpoint.password
        rows["Process"] = now.pid
        rows["Stops"] = (
            f"after {now.idle_seconds:.0f} s without use"
            if now.idle_seconds
            else "at `semkg db stop`"
        )
    for name, value in rows.items():
        typer.echo(f"{name + ':':<10}{value}")
    if external():
        typer.echo("SEMKG_NEO4J_URI is set, so other commands use that server instead.", err=True)
