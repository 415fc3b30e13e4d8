"""Choosing documents by their source and date, and by the words that they hold."""

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from semkg import checks
from semkg.checks import Day
from semkg.errors import NothingFound, WrongUsage
from semkg.graph.store import Store
from semkg.model import Entry


class Dated(NamedTuple):
    """As much of a document as a filter needs."""

    key: str
    name: str  # as `Document.name`
    date: datetime.date | None
    source: str | None


@dataclass(frozen=True, slots=True)
class Filter:
    """Which documents to use, by their own source and date."""

    source: str | None = None  # its whole name, in any case
    since: Day = None
    until: Day = None

    def apply[D: (Dated, Entry)](
        self, store: Store, entries: Sequence[D]
    ) -> tuple[list[D], list[str]]:
        """Those that pass, and a note on those left out for having no date."""
        first, last = checks.day("since", self.since), checks.day("until", self.until)
        if first and last and first > last:
            raise WrongUsage(f"since ({first}) is after until ({last}). Swap them.")
        chosen = [entry for entry in entries if self._has_source(entry)]
        if self.source is not None and not chosen:
            self._require_source(dated(store, None))
        if not (first or last):
            return chosen, []
        undated = sum(entry.date is None for entry in chosen)
        notes = [f"Left out {counted(undated, 'undated document')}."] if undated else []
        passing = [e for e in chosen if e.date and (first or e.date) <= e.date <= (last or e.date)]
        return passing, notes

    def _has_source(self, entry: Dated | Entry) -> bool:
        if self.source is None:
            return True
        return (entry.source or "").casefold().split() == self.source.casefold().split()

    def _require_source(self, entries: Sequence[Dated]) -> None:
        if not any(map(self._has_source, entries)):
            known = ", ".join(sorted({entry.source for entry in entries if entry.source})[:20])
            hint = f"The sources include: {known}" if known else "None has a source"
            raise NothingFound(f"No document is from {self.source!r}. {hint}.")


def listed(store: Store, keys: Collection[str] | None) -> list[Entry]:
    """The catalogue's entries for some documents, or all, without fetching the others."""
    if keys is None:
        return store.catalogue()
    if not keys:
        return []
    (row,) = store.run("queries/names", keys=list(keys))
    return [entry for entry in store.catalogue(row["names"]) if entry.key in keys]


def dated(store: Store, keys: Iterable[str] | None) -> list[Dated]:
    """Some documents or all, the latest first, for a small part of the catalogue's cost."""
    (row,) = store.run("queries/dated", keys=None if keys is None else dict.fromkeys(keys, True))
    return [
        Dated(key, name, date and datetime.date.fromisoformat(date), source)
        for key, name, date, source in row["documents"]
    ]


def holding(store: Store, stems: Iterable[str]) -> dict[str, set[str]]:
    """For each document that holds any of the stems, those that it holds."""
    wanted = sorted(set(stems))
    (row,) = store.run("queries/search", stems=[f" {stem} " for stem in wanted])
    return {key: {wanted[i] for i in held} for key, held in row["found"]}


def latest_first(entries: Iterable[Entry]) -> list[Entry]:
    """The undated come last."""
    return sorted(entries, key=lambda entry: entry.date or datetime.date.min, reverse=True)


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
