"""The routes that take documents in, or change a collection."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response, UploadFile

from semkg import briefing, once, reading
from semkg.collection import Collection, summarize
from semkg.errors import InvalidInput, LimitExceeded
from semkg.graph.database import Database
from semkg.model import Document, Skipped
from semkg.service import answers, shapes
from semkg.service.context import Opened, Shared, Work
from semkg.service.jobs import Jobs
from semkg.summary import Options
from semkg.updating import Changes

router = APIRouter()

Given = Iterable[Document | Skipped]
Documents = Annotated[list[shapes.NewDocument], Body(min_length=1)]
_ADDED: dict[str, Any] = {
    "response_model": shapes.ChangesAnswer,
    "responses": {202: {"model": shapes.JobState, "description": "Begun, with wait=false"}},
}


@router.post("/collections/{collection}/documents", **_ADDED)
async def add_documents(
    opened: Opened, jobs: Work, documents: Documents, query: Annotated[shapes.Adding, Query()]
) -> Response:
    """Store what is new or changed. The first add makes the collection."""
    given = [each.document() for each in documents]
    return await _adding(jobs, partial(_add, opened, given), query.wait)


@router.post("/collections/{collection}/files", **_ADDED)
async def add_files(
    opened: Opened,
    jobs: Work,
    files: list[UploadFile],
    query: Annotated[shapes.UploadQuery, Query()],
) -> Response:
    """Store the documents in files of any format that `semkg add` reads."""
    given = await _uploaded(files, query.keywords(reading.ReadOptions))
    return await _adding(jobs, partial(_add, opened, given), query.wait)


@router.get("/jobs/{job}", response_model=shapes.JobState)
async def job(job: str, jobs: Work) -> Response:
    """How far an add has come, and at the end its result."""
    return answers.value(jobs.find(job).state())


@router.delete("/collections/{collection}/documents", response_model=shapes.ChangesAnswer)
def remove_documents(opened: Opened, document: Annotated[list[str], Query()]) -> Response:
    """Remove documents by name. If one is unknown, none goes."""
    opened.require(document)  # `remove` would take any other name for a path on this machine
    return answers.value(opened.remove(document))


@router.delete(
    "/collections/{collection}/documents/{document:path}", response_model=shapes.ChangesAnswer
)
def remove_document(opened: Opened, document: str) -> Response:
    """Remove one document."""
    return remove_documents(opened, [document])


@router.delete("/collections/{collection}", status_code=204)
def drop(opened: Opened, _: Annotated[shapes.Strict, Query()]) -> None:
    """Delete the collection with all its documents."""
    opened.drop()


@router.post("/summary", **answers.SUMMARY)
async def summarize_documents(
    database: Shared,
    jobs: Work,
    documents: Documents,
    query: Annotated[shapes.SummaryQuery, Query()],
) -> Response:
    """Summarize documents without keeping them."""
    return await _once(database, jobs, [each.document() for each in documents], query)


@router.post("/summary/files", **answers.SUMMARY)
async def summarize_files(
    database: Shared,
    jobs: Work,
    files: list[UploadFile],
    query: Annotated[shapes.OneOffQuery, Query()],
) -> Response:
    """Summarize files without keeping them."""
    options = query.keywords(reading.ReadOptions) | {"source": None}  # here it is a filter
    return await _once(database, jobs, await _uploaded(files, options), query)


async def _adding(jobs: Jobs, add: Callable[[], Changes], wait: bool) -> Response:
    if wait:
        return answers.value(await jobs.run(add))
    started = jobs.start(add)
    return answers.value(started.state(), 202, {"Location": f"/jobs/{started.id}"})


def _add(opened: Collection, given: Given) -> Changes:
    changes = opened.add(given)
    if changes.added or changes.replaced or changes.unchanged:
        return changes
    large = all(s.reason.startswith("it is over the limit") for s in changes.skipped)
    raise (LimitExceeded if large else InvalidInput)(
        f"Nothing could be added.{once.reasons(changes)}"
    )


async def _once(database: Database, jobs: Jobs, given: Given, query: Any) -> Response:
    write = briefing.brief_once if query.format == "html" else summarize
    found = await jobs.run(partial(write, given, database=database, **query.keywords(Options)))
    return answers.summary(found, query.format)


async def _uploaded(files: list[UploadFile], options: dict[str, Any]) -> Given:
    """A file is known by the last part of its name. The job's thread does the decoding."""
    chosen = reading.ReadOptions(**options)
    held = [(PureWindowsPath(file.filename or "").name, await file.read()) for file in files]

    def documents() -> Iterator[Document | Skipped]:
        for name, data in held:
            yield from reading.read_bytes(name, data, chosen)

    return documents()
