"""`semkg serve`."""

from typing import Annotated

import typer

from semkg.cli import output
lazy from semkg.service import running
lazy from semkg.service.settings import Settings

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8765,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines connect.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A host name that clients may use. Repeatable."),
    ] = None,
    max_megabytes: Annotated[int, typer.Option(min=1, help="The largest request.")] = 100,
) -> None:
    """Serve the HTTP API, and a page on which to read a story and check it.

    Requests need the token in SEMKG_TOKEN, or else a random one that is part of the printed link.
    """
    if not host.strip():
        raise typer.BadParameter("--host is empty. Give an address, or leave it out.")
    settings = Settings(host, port, tuple(allow_host or ()), max_megabytes * 1_000_000)
    if not settings.private:
        output.warn("Other machines can connect, over plain HTTP. Put a TLS proxy in front.")
    running.serve(settings, lambda link: output.show(f"Serving at {link}"), output.warn)
