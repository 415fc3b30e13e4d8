"""Choosing documents by their source and date, and by the words that they hold."""

import datetime
from collections.abc import Iterable, Sequence

from semkg.errors import InvalidInput, NothingFound
from semkg.graph.store import Store
from semkg.model import Entry

Day = datetime.date | str | None


def select(
    entries: Sequence[Entry], source: str | None, since: Day, until: Day
) -> tuple[list[Entry], list[str]]:
    """The documents that pass, and a note on those left out for having no date."""
    first, last = _day("since", since), _day("until", until)
    if first and last and first > last:
        raise InvalidInput(f"since ({first}) is after until ({last}). Swap them.")
    chosen = list(entries) if source is None else _from_source(entries, source)
    if not (first or last):
        return chosen, []
    undated = sum(entry.date is None for entry in chosen)
    notes = [f"Left out {counted(undated, 'undated document')}."] if undated else []
    return [e for e in chosen if e.date and (first or e.date) <= e.date <= (last or e.date)], notes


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


def _from_source(entries: Sequence[Entry], source: str) -> list[Entry]:
    """By its whole name, in any case."""
    wanted = source.casefold().split()
    chosen = [e for e in entries if e.source and e.source.casefold().split() == wanted]
    if not chosen:
        known = sorted({entry.source for entry in entries if entry.source})
        hint = f"Their sources include: {', '.join(known[:20])}" if known else "None has a source"
        raise NothingFound(f"No document is from {source!r}. {hint}.")
    return chosen


def _day(name: str, value: Day) -> datetime.date | None:
    if isinstance(value, datetime.datetime):
        return value.date()
    if value is None or isinstance(value, datetime.date):
        return value
    try:
        return datetime.date.fromisoformat(value)
    except (TypeError, ValueError):
        raise InvalidInput(f"{name} is {value!r}. Give a date like 2026-03-02.") from None
