"""What requests and answers hold. The options are those of the facade, and are not listed again."""

import dataclasses
import datetime
from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, create_model

from semkg.briefing import SCOPE
from semkg.errors import LimitExceeded
from semkg.model import Document
from semkg.queries.events import Wanted
from semkg.reading import ReadOptions, limits
from semkg.summary import Options, Summary
from semkg.updating import Changes

MOST = 1_000_000  # of any count


def _date(value: object) -> datetime.date | None:
    """Pydantic alone would take "86400" for a count of seconds."""
    if value is None:
        return None
    try:
        return datetime.datetime.fromisoformat(value if isinstance(value, str) else "").date()
    except ValueError:
        raise ValueError(f"{value!r:.60} is not a date like 2026-03-02") from None


Day = Annotated[datetime.date | None, BeforeValidator(_date)]
Text = Annotated[str, Field(max_length=4000)]
EventId = Annotated[str, Field(max_length=40)]
Count = Annotated[int, Field(ge=1, le=MOST)]
Limit = Annotated[int, Field(ge=0, le=MOST, description="The most rows; 0 for all.")]
_BOUNDED: dict[object, object] = {
    datetime.date | None: Day,
    str | None: Text | None,
    int | None: Count | None,
}


class Strict(BaseModel):
    """A misspelt field is refused. Ignoring it would give a wrong answer."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def keywords(self, of: type) -> dict[str, Any]:
        """The values that were given for the fields of a dataclass."""
        names = {field.name for field in dataclasses.fields(of)} & self.model_fields_set
        return {name: getattr(self, name) for name in names}


def _fields(of: type, only: Collection[str] = (), without: Collection[str] = ()) -> Any:
    """A model with the fields of a dataclass."""
    chosen: dict[str, Any] = {
        f.name: (
            _BOUNDED.get(f.type, f.type),
            ... if f.default is dataclasses.MISSING else f.default,
        )
        for f in dataclasses.fields(of)
        if f.name not in without and (not only or f.name in only)
    }
    return create_model(of.__name__, __base__=Strict, **chosen)


_Summarizing = _fields(Options, without=["mark_read"])
_Scope = _fields(Options, SCOPE)
_Dated = _fields(Options, ["source", "since", "until"])


class NewDocument(Strict):
    text: str
    id: Text | StrictInt | None = Field(None, description="It replaces a document of that id.")
    date: Day = None
    title: Text | None = None
    source: Text | None = None

    def document(self) -> Document:
        if len(self.text) > (most := limits.MAX_DOCUMENT_CHARACTERS):
            raise LimitExceeded(f"A text is over the limit of {most:,} characters. Split it.")
        name = None if self.id is None else str(self.id)
        return Document(self.text, name, self.date, self.title, self.source)


class Adding(Strict):
    wait: bool = Field(True, description="If false, answer 202 at once, with a job to ask about.")


class Table(Strict):
    format: Literal["json", "csv"] = "json"


class Page(Table):
    limit: Limit = 50


class _Lines(Table):
    limit: Limit = 20


class EntityQuery(Page):
    name: Text | None = Field(None, description="One entity, with its events and companions.")
    kind: Text | None = None


class _Rendered(Strict):
    format: Literal["json", "text", "markdown", "html"] = "json"


class _Expanding(Strict):
    limit: Annotated[int, Field(ge=1, le=500, description="How many top events.")] = 60
    expand: Annotated[list[EventId], Field(max_length=100, description="The ids of events.")] = []
    summary: bool = Field(False, description="Include and mark the events of the summary.")


class _Sized(Strict):
    width: Annotated[int, Field(ge=0, le=10_000)] = 800  # in pixels


def _joined(name: str, *parts: type) -> Any:
    return create_model(name, __base__=parts)


# Type checkers cannot follow models that are made at run time, so to them these are `Any`.
SummaryQuery: Any = _joined("SummaryQuery", _Summarizing, _Rendered)
MarkingQuery: Any = _joined("MarkingQuery", _fields(Options), _Rendered)
UploadQuery: Any = _joined("UploadQuery", _fields(ReadOptions), Adding)
OneOffQuery: Any = _joined("OneOffQuery", SummaryQuery, _fields(ReadOptions, without=["source"]))
EventQuery: Any = _joined("EventQuery", _fields(Wanted), _Dated, Page)
TimelineQuery: Any = _joined("TimelineQuery", _Scope, _Lines)
GraphQuery: Any = _joined("GraphQuery", _Summarizing, _Expanding)
DrawingQuery: Any = _joined("DrawingQuery", GraphQuery, _Sized)


@dataclass(frozen=True, slots=True)
class Failure:
    detail: str


@dataclass(frozen=True, slots=True)
class Unused:
    """A file, row or document that could not be used."""

    name: str
    reason: str


@dataclass(frozen=True, slots=True)
class JobState:
    id: str
    state: Literal["running", "done", "failed"]
    stage: str | None = None  # "Parsing"
    done: int = 0
    total: int | None = None
    result: dict[str, Any] | None = None  # what the request would have answered
    status: int | None = None  # with `detail`, how it would have failed
    detail: str | None = None


def _answer(of: type, **more: Any) -> Any:
    """For the OpenAPI document: a dataclass as `rendering.plain.data` gives it."""
    fields: dict[str, Any] = {f.name: f.type for f in dataclasses.fields(of)}
    fields["skipped"] = list[Unused]
    return create_model(of.__name__, **more | fields)


SummaryAnswer: Any = _answer(Summary, text=str)
ChangesAnswer: Any = _answer(Changes)
Rows = list[dict[str, Any]]
