"""The command line: it parses arguments, calls the facade and prints what comes back."""

import io
import os
import signal
import sys
from typing import Annotated

import typer

from semkg import __version__, progress
from semkg.cli import asking, db, evaluate, keeping, lean, output, serve, summaries
from semkg.cli.watching import Bars
from semkg.errors import Error, WrongUsage

app = typer.Typer(
    help="Follow a story across many documents: an event graph, and summaries with sources.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (summaries, keeping, asking, evaluate, serve):
    app.add_typer(group.app)
app.add_typer(db.app, name="db")


def _show_version(asked: bool) -> None:
    if asked:
        output.show(f"semkg {__version__}")
        raise typer.Exit


@app.callback()
def _before(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    """The one place where errors become exit statuses."""
    lean.apply()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up, as for Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):  # files and pipes get UTF-8 in any locale
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        with Bars() as bars, progress.listening(bars.report):
            try:
                app(prog_name="semkg")
            finally:
                _flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # the reader has seen enough
        sys.exit(1)
    except (Error, OSError) as error:
        output.warn(str(error))
        sys.exit(2 if isinstance(error, WrongUsage) else 1)


def _flush() -> None:
    """Fail here, and not again as Python exits, if the output cannot be written."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
