"""The half of the facade that asks a collection questions."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from semkg import summarizing, updating
from semkg.errors import NothingFound
from semkg.graph import readonly, scratch
from semkg.graph.store import Store
from semkg.queries import clusters, documents
from semkg.queries.tables import table
from semkg.summary import Options, Summary

if TYPE_CHECKING:
    import pandas as pd


class Questions:
    """What can be asked of a `Collection`."""

    name: str
    _store: Store

    def summarize(self, **options: Any) -> Summary:
        """Keywords are those of `Options`: `words`, `method`, `about` and so on."""
        chosen = Options(**options)
        scratch.sweep(self._store.database)
        return summarizing.summarize(self._settled(), chosen)

    def documents(self) -> "pd.DataFrame":
        return table(documents.COLUMNS, documents.listing(self._settled().catalogue()))

    def clusters(self, limit: int | None = None) -> "pd.DataFrame":
        """The communities of events, the best-ranked first."""
        return table(clusters.COLUMNS, clusters.clusters(self._settled(), limit))

    def cypher(
        self, query: str, parameters: Mapping[str, Any] | None = None, timeout: float = 30
    ) -> "pd.DataFrame":
        """Run a query that only reads, on the whole database. `$collection` is this one's name."""
        updating.settle(self._store)
        given = {"collection": self.name, **(parameters or {})}
        return table(*readonly.query(self._store.database, query, given, timeout))

    def _settled(self) -> Store:
        if not updating.settle(self._store):
            raise self._missing()
        return self._store

    def _missing(self) -> NothingFound:
        return NothingFound(
            f"There is no collection {self.name!r}. `semkg add` makes it, and `semkg collections` "
            "lists those that there are."
        )
