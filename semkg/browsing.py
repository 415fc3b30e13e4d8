"""The part of the facade that a reader needs to check a summary: documents, and the graph."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from semkg import checks
from semkg.graph.store import Store
from semkg.model import Document, Report
from semkg.queries import documents
from semkg.queries.excerpt import Excerpt, excerpt
from semkg.summarizing.scope import Scope
from semkg.summary import Options, Summary

# Once a graph has this many of either, no further story joins it, unless the summary tells it.
RANKED_DOCUMENTS, RANKED_STORIES = 200, 8


class Browsing(ABC):
    """What a `Collection` shows of itself."""

    @abstractmethod
    def _settled(self) -> Store: ...

    def document(self, name: str) -> Document:
        """A stored document, by the name that outputs show. A path means nothing here."""
        store = self._settled()
        for found in store.documents(_keys(store, [name])):
            return replace(found, id=name, origin=None)
        raise documents.missing(name)

    def require(self, names: Sequence[str]) -> None:
        """Raise `NothingFound` unless each is the name of a stored document."""
        _keys(self._settled(), names)

    def graph(
        self,
        limit: int = 60,
        expand: Sequence[str] = (),
        summary: Summary | None = None,
        **options: Any,
    ) -> Excerpt:
        """The top events of the main stories, with their ranks, communities and SIMILAR edges.

        `expand` holds the ids of events whose closest neighbours join them. The events of a
        `summary` are included and marked. Keywords choose the documents, as for `summarize`.
        """
        checks.count("limit", limit)
        scope = Scope(self._settled(), Options(**options))
        reports: list[Report] = []
        interest: dict[str, Sequence[float]] = {}
        cited = {s.sources[0].document for s in summary.sentences} if summary else set()
        for number, story in enumerate(scope.stories):
            room = not reports or (number < RANKED_STORIES and len(reports) < RANKED_DOCUMENTS)
            told = any(entry.name in cited for entry in story.entries)
            if (room or told) and (task := scope.task(story)):
                reports += task.reports
                interest |= task.interest or {}
        if not reports:
            raise scope.nothing()
        notes = list(scope.notes)
        if len(reports) < len(scope.entries):
            notes.append(
                f"From the main stories: {len(reports):,} of {len(scope.entries):,} documents."
            )
        found = excerpt(scope.store, reports, interest, limit, expand, summary)
        return replace(found, notes=tuple(notes))


def _keys(store: Store, names: Sequence[str]) -> list[str]:
    keys = {entry.name: entry.key for entry in documents.meant(store, names)}
    try:
        return [keys[name] for name in names]
    except KeyError as unknown:
        raise documents.missing(unknown.args[0]) from None
