"""The routes that ask questions."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from semkg.briefing import brief
from semkg.collection import Collection, collections
from semkg.queries.events import Wanted
from semkg.queries.excerpt import Excerpt
from semkg.service import answers, shapes
from semkg.service.context import IN_TURN, Opened, Shared
from semkg.summary import Options

router = APIRouter(prefix="/collections")

Table = Annotated[shapes.Table, Query()]
Page = Annotated[shapes.Page, Query()]


@router.get("", **answers.TABLE)
def list_collections(database: Shared, query: Table) -> Response:
    """Every collection, with its size and dates."""
    return answers.table(collections(database), query.format)


@router.get("/{collection}/documents", **answers.TABLE)
def list_documents(opened: Opened, query: Table) -> Response:
    """The documents, without their texts."""
    return answers.table(opened.documents(), query.format)


@router.get("/{collection}/documents/{document:path}", response_model=shapes.NewDocument)
def get_document(opened: Opened, document: str) -> Response:
    """One document with its text, in which the offsets of sources count code points."""
    found = opened.document(document)
    return answers.value({name: getattr(found, name) for name in shapes.NewDocument.model_fields})


@router.get("/{collection}/summary", dependencies=IN_TURN, **answers.SUMMARY)
def summary(opened: Opened, query: Annotated[shapes.SummaryQuery, Query()]) -> Response:
    """A short summary in which every sentence has a source."""
    options = query.keywords(Options)
    found = brief(opened, **options) if query.format == "html" else opened.summarize(**options)
    return answers.summary(found, query.format)


@router.post("/{collection}/summary", dependencies=IN_TURN, **answers.SUMMARY)
def summary_and_mark(opened: Opened, query: Annotated[shapes.MarkingQuery, Query()]) -> Response:
    """The same, and with `mark_read` the documents in its scope are then marked as read."""
    return summary(opened, query)


@router.get("/{collection}/events", **answers.TABLE)
def events(opened: Opened, query: Annotated[shapes.EventQuery, Query()]) -> Response:
    """The events that pass every filter, from the latest document back."""
    return answers.table(opened.events(**filters(query), limit=query.limit or None), query.format)


@router.get("/{collection}/entities", **answers.TABLE)
def entities(opened: Opened, query: Annotated[shapes.EntityQuery, Query()]) -> Response:
    """The entities, the most widely mentioned first."""
    found = opened.entities(query.name, kind=query.kind, limit=query.limit or None)
    return answers.table(found, query.format)


@router.get("/{collection}/stories", **answers.TABLE)
def stories(opened: Opened, query: Page) -> Response:
    """The groups of documents on one subject, the largest first."""
    return answers.table(opened.stories(query.limit or None), query.format)


@router.get("/{collection}/clusters", dependencies=IN_TURN, **answers.TABLE)
def clusters(opened: Opened, query: Page) -> Response:
    """The communities of events, the best-ranked first."""
    return answers.table(opened.clusters(query.limit or None), query.format)


@router.get("/{collection}/timeline", dependencies=IN_TURN, **answers.TABLE)
def timeline(opened: Opened, query: Annotated[shapes.TimelineQuery, Query()]) -> Response:
    """The main events, by the date on which they happened."""
    found = opened.timeline(**query.keywords(Options), limit=query.limit or None)
    return answers.table(found, query.format)


@router.get("/{collection}/graph", dependencies=IN_TURN, response_model=Excerpt)
def graph(opened: Opened, query: Annotated[shapes.GraphQuery, Query()]) -> Response:
    """The top events with their ranks, communities, arguments, sources and edges."""
    return answers.value(excerpt(opened, query))


def excerpt(opened: Collection, query: Any) -> Excerpt:
    options = query.keywords(Options)
    marked = opened.summarize(**options) if query.summary else None
    return opened.graph(query.limit, query.expand, marked, **options)


def filters(query: shapes.Strict) -> dict[str, Any]:
    return query.keywords(Wanted) | query.keywords(Options)
