"""The one place where errors become HTTP statuses. Each answer is `{"detail": "the cause"}`."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from semkg.errors import Error, InvalidInput, LimitExceeded, NothingFound, Unavailable
from semkg.service.settings import Settings

NAMED = 5  # faults of one request


class Busy(Error):
    """Too much work is waiting: try again when some of it is done."""


_STATUSES = {LimitExceeded: 413, InvalidInput: 422, NothingFound: 404, Busy: 429, Unavailable: 503}


def status(error: BaseException) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)


def detail(error: BaseException) -> str:
    """The words of an unforeseen error may hold paths, so they stay in the log."""
    return str(error) if isinstance(error, Error) else "semkg failed. Its log has the cause."


def refusal(code: int, cause: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps({"detail": cause}), code, headers, "application/json")


def too_large(settings: Settings) -> str:
    return (
        f"The request is over the limit of {settings.max_bytes:,} bytes. Send less at a time, or "
        "start the service with a higher --max-megabytes."
    )


def explain(app: FastAPI, settings: Settings) -> None:
    @app.exception_handler(Exception)
    @app.exception_handler(Error)
    async def failed(_: Request, error: Exception) -> Response:
        return refusal(status(error), detail(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return refusal(422, " ".join(map(_fault, error.errors()[:NAMED])))

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        if error.status_code == 413:
            return refusal(413, too_large(settings))
        if error.detail.startswith("Too many files"):
            return refusal(413, error.detail)
        if error.status_code == 405:
            return refusal(405, error.detail, {"Allow": _allowed(request)})
        return refusal(error.status_code, error.detail, error.headers)


def _fault(fault: Mapping[str, Any]) -> str:
    place = ".".join(f"{part!s:.60}" for part in fault["loc"])
    if place == "body" and fault["type"] in ("list_type", "missing"):
        return "Send a JSON array of documents, with `Content-Type: application/json`."
    if place == "query.mark_read" and fault["type"] == "extra_forbidden":
        return "mark_read changes a collection, so it needs a POST to that collection's summary."
    message = "There is no such field" if fault["type"] == "extra_forbidden" else fault["msg"]
    return f"{place}: {message.removeprefix('Value error, ').rstrip('.')}."


def _allowed(request: Request) -> str:
    """The router names only the methods of the first route that has this path."""

    def served(method: str) -> bool:
        scope = {**request.scope, "method": method}
        return any(route.matches(scope)[0] == Match.FULL for route in request.app.routes)

    return ", ".join(filter(served, ("GET", "POST", "DELETE")))
