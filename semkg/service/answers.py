"""Values as responses, in the shapes that the command line prints."""

import json
from typing import Any

from fastapi import Response
lazy import pandas as pd

from semkg.briefing import Briefing
from semkg.queries.tables import records
from semkg.rendering import html, plain, summaries, tables
from semkg.service import shapes
from semkg.summary import Summary


def _documented(model: Any, *other_types: str) -> dict[str, Any]:
    content: dict[str, Any] = {name: {} for name in other_types}
    return {"response_model": model, "responses": {200: {"content": content}}}


# What a route says in the OpenAPI document.
SUMMARY = _documented(shapes.SummaryAnswer, "text/plain", "text/markdown", "text/html")
TABLE = _documented(shapes.Rows, "text/csv")


def value(found: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(plain.json(found), status, headers, "application/json")


def table(frame: pd.DataFrame, format: str) -> Response:
    """An array has no place for notes on what was left out, so they go in a header."""
    notes = frame.attrs.get("notes")
    headers = {"Semkg-Notes": json.dumps(notes)} if notes else None
    if format == "csv":
        return Response(tables.csv(list(frame.columns), records(frame)), 200, headers, "text/csv")
    return value(records(frame), 200, headers)


def summary(found: Summary | Briefing, format: str) -> Response:
    if isinstance(found, Briefing):
        policy = {"Content-Security-Policy": html.policy()}
        return Response(html.report(found), 200, policy, "text/html")
    if format == "markdown":
        return Response(summaries.markdown(found), media_type="text/markdown")
    return Response(found.text, media_type="text/plain") if format == "text" else value(found)
