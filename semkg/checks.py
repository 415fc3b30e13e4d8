"""Checks of the values that callers give as options. Each lets None pass."""

import datetime
import sys

from semkg.errors import WrongUsage

Day = datetime.date | str | None


def day(name: str, value: Day) -> datetime.date | None:
    """From a date, a time of day or text like "2026-03-02"."""
    if value is None:
        return None
    try:
        return datetime.date.fromisoformat(
            value.isoformat()[:10] if isinstance(value, datetime.date) else value
        )
    except TypeError, ValueError:
        raise WrongUsage(f"{name} is {value!r}. Give a date like 2026-03-02.") from None


def count(name: str, value: int | None) -> int | None:
    if value is not None and (not isinstance(value, int) or isinstance(value, bool) or value < 1):
        raise WrongUsage(f"{name} is {value!r}. Give a whole number, 1 or more.")
    return value and min(value, sys.maxsize)


def text(name: str, value: str | None) -> None:
    if value is not None and not (isinstance(value, str) and value.strip()):
        raise WrongUsage(f"{name} is {value!r}. Give some text, or leave it out.")
