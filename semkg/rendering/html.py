"""HTML: the report file, and the parts of the served page. Templates escape every value."""

import base64
import datetime
import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
from markupsafe import Markup

from semkg.queries.filters import counted
from semkg.rendering import summaries
from semkg.rendering.plain import printable

if TYPE_CHECKING:
    from semkg.briefing import Briefing

FOLDER = Path(__file__).parent / "templates"
STYLE = FOLDER / "report.css"

_LINE_END = re.compile(r"\r\n?|[\v\f\x85]")
_ADVICE = re.compile(r"(?<=\. )(?:[^.`]*`semkg [^`]*`[^.]*\.\s*)+$")


def report(briefing: Briefing) -> str:
    """One file with no script, which loads nothing."""
    return render("report", briefing=briefing, style=Markup(_style()), policy=policy())


def policy() -> str:
    """The Content-Security-Policy of a report: its own style sheet, and nothing else."""
    digest = base64.b64encode(hashlib.sha256(_style().encode()).digest()).decode()
    return f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"


def render(template: str, /, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(values)


@cache
def _style() -> str:
    return STYLE.read_text(encoding="utf-8")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"day": _day, "counted": counted, "for_readers": _for_readers}
    environment.filters |= {"by_name": _by_name, "seal": seal}
    environment.globals |= {"numbered": summaries.numbered, "pieces": summaries.pieces}
    return environment


def seal(text: str) -> str:
    """Tells whether a passage still stands where a summary found it."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _shown(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(_LINE_END.sub("\n", value))
    return "" if value is None else value


def _day(date: datetime.date | None) -> str:
    return f"{date.day} {date:%b} {date.year}" if date else "Undated"


def _for_readers(note: str) -> str:
    """Without the closing advice on which command to run."""
    return _ADVICE.sub("", note).strip()


def _by_name(documents: Iterable[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {row["document"]: row for row in documents}
