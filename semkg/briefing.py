"""A summary with the timeline of the same documents: what a report file holds."""

from dataclasses import dataclass, replace
from typing import Any

from semkg import inputs, once
from semkg.errors import NothingFound
from semkg.graph.database import Database
from semkg.graph.store import Store
from semkg.queries.tables import records
from semkg.questions import Questions
from semkg.summary import Summary

SCOPE = ("about", "entity", "story", "source", "since", "until", "new", "verbatim")


@dataclass(frozen=True, slots=True)
class Briefing:
    summary: Summary
    timeline: list[dict[str, Any]]
    timeline_notes: list[str]
    documents: list[dict[str, Any]]  # the rows of `Collection.documents`


def brief(asked: Questions, **options: Any) -> Briefing:
    """Keywords are those of `Options`. The timeline comes first, for a summary may `mark_read`."""
    try:
        frame = asked.timeline(**{name: options[name] for name in SCOPE if name in options})
        timeline, notes = records(frame), frame.attrs["notes"]
    except NothingFound:
        timeline, notes = [], []
    documents = records(asked.documents())
    return Briefing(asked.summarize(**options), timeline, notes, documents)


def brief_once(
    documents: inputs.Inputs,
    *,
    database: Database | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Briefing:
    """The same of documents that are not kept."""
    reading, asked = once.parted(options)
    with once.to_summarize(documents, reading, database, scheduler, lean=False) as (store, skipped):
        found = brief(_Passing(store), **asked)
    return replace(found, summary=replace(found.summary, skipped=skipped))


class _Passing(Questions):
    def __init__(self, store: Store) -> None:
        self.name, self._store = store.name, store
