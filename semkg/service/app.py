"""The application: its routes behind the guard."""

import asyncio
from pathlib import Path
from typing import Any

from fastapi import Depends, FastAPI, Response
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from semkg import __version__
from semkg.errors import Unavailable
from semkg.graph.database import Database
from semkg.service import asking, context, failures, keeping, page, shapes
from semkg.service.guard import Guard
from semkg.service.jobs import Jobs
from semkg.service.settings import Settings

MOST_FILES = 1000  # in one request

_FAILURES: dict[int | str, dict[str, Any]] = {
    code: {"model": shapes.Failure, "description": meaning}
    for code, meaning in {
        400: "The body cannot be parsed",
        401: "The token is missing or wrong",
        403: "The Host or Origin is another's",
        404: "There is no such thing, or nothing answers the question",
        413: "The request is past a limit",
        422: "An option or a document cannot be used",
        429: "Too many adds are waiting",
        503: "The database cannot be reached",
    }.items()
}


def create(settings: Settings, database: Database, jobs: Jobs) -> ASGIApp:
    app = FastAPI(
        title="semkg",
        summary="An event graph of many documents, and summaries with a source for every sentence.",
        version=__version__,
        docs_url=None,  # both viewers load their code from other hosts
        redoc_url=None,
        redirect_slashes=False,  # a client turns DELETE .../documents/.. into DELETE /NAME/
        max_body_size=settings.max_bytes,
        form_limits={"max_files": MOST_FILES},
        telemetry={"auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.database, app.state.jobs = database, jobs
    app.state.turns = asyncio.Semaphore(context.TURNS)
    failures.explain(app, settings)

    @app.get("/health", response_model=dict[str, str], responses={503: _FAILURES[503]})
    def health() -> Response | dict[str, str]:
        """Whether the database answers. This needs no token, so it does not say where that is."""
        try:
            database.run("database/ping")
        except Unavailable:
            return failures.refusal(503, "The database cannot be reached.")
        return {"status": "ok"}

    documented = [Depends(HTTPBearer(auto_error=False))]  # the guard does the checking
    for router in (keeping.router, asking.router):
        app.include_router(router, dependencies=documented, responses=_FAILURES)
    app.include_router(page.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    return Guard(app, settings)
