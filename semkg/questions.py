"""The half of the facade that asks a collection questions."""

import datetime
import sys
from collections.abc import Mapping
from typing import Any

lazy import pandas as pd

from semkg import checks, summarizing, updating
from semkg.checks import Day
from semkg.graph import background, bridge, readonly, scratch
from semkg.graph.store import Store
from semkg.queries import clusters, documents, entities, events, names, stories
from semkg.queries.filters import Filter
from semkg.queries.tables import table
from semkg.summary import Options, Summary
lazy from semkg.queries import timeline


class Questions:
    """What can be asked of a `Collection`."""

    name: str
    _store: Store

    def summarize(self, **options: Any) -> Summary:
        """Keywords are those of `Options`: `words`, `method`, `about` and so on."""
        chosen, store = Options(**options), self._settled()
        with background.joined():
            background.begin(lambda: scratch.sweep(store.database))
            return summarizing.summarize(store, chosen)

    def documents(self) -> pd.DataFrame:
        return table(documents.COLUMNS, documents.listing(self._settled().catalogue()))

    def clusters(self, limit: int | None = None) -> pd.DataFrame:
        """The communities of events, the best-ranked first."""
        limit = checks.count("limit", limit)
        return table(clusters.COLUMNS, clusters.clusters(self._settled(), limit))

    def events(
        self,
        *,
        subject: str | None = None,
        verb: str | None = None,
        object: str | None = None,
        place: str | None = None,
        entity: str | None = None,
        speaker: str | None = None,
        text: str | None = None,
        source: str | None = None,
        since: Day = None,
        until: Day = None,
        limit: int | None = None,
    ) -> pd.DataFrame:
        """The events that pass every filter, from the latest document back.

        `verb` includes its synonyms, and the dates are the documents'. `attrs["notes"]` says what
        was left out.
        """
        wanted = events.Wanted(subject, verb, object, place, entity, speaker, text)
        found, notes = events.search(self._settled(), wanted, Filter(source, since, until))
        return table(events.COLUMNS, events.rows(found, checks.count("limit", limit)), notes)

    def entities(
        self, name: str | None = None, *, kind: str | None = None, limit: int | None = None
    ) -> pd.DataFrame:
        """The entities, the most widely mentioned first.

        With a `name`, one row that also lists whom it `appears_with` and its `events`. `limit`
        then bounds both lists, and `kind` the first.
        """
        store, limit = self._settled(), checks.count("limit", limit)
        if name is None:
            return table(entities.COLUMNS, entities.listing(store, kind, limit))
        return table(entities.PROFILE, [entities.profile(store, name, kind, limit)])

    def merge_entities(self, name: str, into: str, *, undo: bool = False) -> None:
        """Treat two names as one entity from now on, or with `undo` no longer."""
        (names.unmerge if undo else names.merge)(self._settled(), name, into)

    def merges(self) -> pd.DataFrame:
        """The rules that `merge_entities` has stored."""
        return table(("name", "into"), names.rules(self._settled().run))

    def stories(self, limit: int | None = None) -> pd.DataFrame:
        """The groups of documents on one subject, the largest first."""
        limit = checks.count("limit", limit)
        return table(stories.COLUMNS, stories.listing(self._settled(), limit))

    def timeline(
        self,
        *,
        about: str | None = None,
        entity: str | None = None,
        story: int | None = None,
        source: str | None = None,
        since: datetime.date | None = None,
        until: datetime.date | None = None,
        new: bool = False,
        verbatim: bool = False,
        limit: int | None = 20,
    ) -> pd.DataFrame:
        """The main events by the day on which they happened. The options are a summary's."""
        options = Options(
            about=about,
            entity=entity,
            story=story,
            source=source,
            since=since,
            until=until,
            new=new,
            verbatim=verbatim,
        )
        most = checks.count("limit", limit) or sys.maxsize
        task, notes = summarizing.chronicle(self._settled(), options)
        return table(timeline.COLUMNS, timeline.lines(task, most), notes)

    def to_py2neo(self) -> Any:
        """The events, their arguments and the SIMILAR edges, as a py2neo `Subgraph`."""
        return bridge.subgraph(self._settled())

    def cypher(
        self, query: str, parameters: Mapping[str, Any] | None = None, timeout: float = 30
    ) -> pd.DataFrame:
        """Run a query that only reads, on the whole database. `$collection` is this one's name."""
        updating.settle(self._store)
        given = {"collection": self.name, **(parameters or {})}
        return table(*readonly.query(self._store.database, query, given, timeout))

    def _settled(self) -> Store:
        if not updating.settle(self._store):
            raise self._store.missing()
        return self._store
