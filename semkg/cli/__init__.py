"""The command line: it parses arguments, calls the facade and prints what comes back."""

import signal
import sys

import typer

from semkg import progress
from semkg.cli import asking, db, keeping, output, summaries
from semkg.cli.watching import Bars
from semkg.errors import Error

app = typer.Typer(
    help="Follow a story across many documents: an event graph, and summaries with sources.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (summaries, keeping, asking):
    app.add_typer(group.app)
app.add_typer(db.app, name="db")


def main() -> None:
    """The one place where errors become exit statuses."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up, as for Ctrl-C
    try:
        with Bars() as bars, progress.listening(bars.report):
            app(prog_name="semkg")
    except (Error, OSError) as error:
        output.warn(str(error))
        sys.exit(1)
