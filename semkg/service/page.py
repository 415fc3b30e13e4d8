"""The page, and the pieces of HTML that its script asks for. These are no stable interface."""

import datetime
from typing import Annotated, get_args

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, HTMLResponse

from semkg.errors import NothingFound
from semkg.queries.tables import records
from semkg.rendering import drawing, html, summaries
from semkg.service import answers, asking, shapes
from semkg.service.context import IN_TURN, Opened
from semkg.summary import WORDS, Method, Options

router = APIRouter(default_response_class=HTMLResponse)

AROUND = 5000  # characters on each side of a passage
MOST_SHOWN = 200_000  # characters of a document

Offset = Annotated[int, Query(ge=0)]


@router.get("/")
async def shell() -> str:
    return html.render("page/shell", methods=get_args(Method), words=WORDS, most=shapes.MOST)


@router.get("/static/report.css")
async def style() -> Response:
    return FileResponse(html.STYLE)


@router.get("/page/{collection}/summary", dependencies=IN_TURN)
def summary(opened: Opened, query: Annotated[shapes.SummaryQuery, Query()]) -> str:
    found = opened.summarize(**query.keywords(Options))
    return html.render("page/summary", summary=found, markdown=summaries.markdown(found))


@router.get("/page/{collection}/timeline", dependencies=IN_TURN)
def timeline(opened: Opened, query: Annotated[shapes.TimelineQuery, Query()]) -> str:
    frame = opened.timeline(**query.keywords(Options), limit=query.limit or None)
    found = {"rows": records(frame), "notes": frame.attrs["notes"], "limit": query.limit}
    return html.render("page/timeline", **found, documents=records(opened.documents()))


@router.get("/page/{collection}/events")
def events(opened: Opened, query: Annotated[shapes.EventQuery, Query()]) -> str:
    frame = opened.events(**asking.filters(query), limit=query.limit + 1)
    rows, more = records(frame)[: query.limit], len(frame) > query.limit
    return html.render("page/events", rows=rows, more=more, notes=frame.attrs["notes"])


@router.get("/page/{collection}/graph", dependencies=IN_TURN)
def graph(opened: Opened, query: Annotated[shapes.DrawingQuery, Query()]) -> str:
    found = asking.excerpt(opened, query)
    drawn = drawing.draw(found, max(2, query.width // drawing.WIDTH))
    return html.render("page/graph", excerpt=found, drawing=drawn, limit=query.limit)


@router.get("/page/{collection}/documents")
def documents(opened: Opened, query: Annotated[shapes.Page, Query()]) -> str:
    rows = records(opened.documents())
    rows.sort(key=lambda row: row["date"] or datetime.date.min, reverse=True)
    return html.render("page/documents", rows=rows[: query.limit], total=len(rows))


@router.get("/page/{collection}/document")
def document(opened: Opened, document: str) -> str:
    return html.render("page/document", document=opened.document(document), most=MOST_SHOWN)


@router.get("/page/{collection}/context")
def context(opened: Opened, document: str, start: Offset, end: Offset, seal: str = "") -> Response:
    """What stands around a passage. It is cut here, for a script counts characters otherwise."""
    text = opened.document(document).text
    if seal and seal != html.seal(text[start:end]):
        raise NothingFound("This document has changed since. Reload the page.")
    before = "… " * (start > AROUND) + text[max(start - AROUND, 0) : start]
    after = text[end : end + AROUND] + " …" * (len(text) > end + AROUND)
    return answers.value({"before": before, "after": after})
