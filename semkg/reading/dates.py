"""Dates as people and programs write them. A time's zone never moves its date."""

import contextlib
import datetime
import re

from semkg.errors import InvalidInput
from semkg.reading.file import DateOrder

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_DAY = r"\d\d?(?!\d)(?:st|nd|rd|th)?"
_YEAR = r"(?:1[5-9]|20)\d\d(?!\d)"
_ANY_YEAR = rf"(?:{_YEAR}|\d\d(?![\d:]))"
_CLOCK = r"(?:\d\d:\d\d:\d\d (?:[a-z]{3,4} |[+-]\d{4} )?)?"  # "Mon Mar 02 10:15:00 GMT 2026"
_GAP = r"[ ,/_.-]{0,3}"

_SPELLINGS = {
    "iso": rf"{_YEAR}(?P<a>[-/._ ]) ?\d\d?(?P=a) ?\d\d?(?!\d)",
    "packed": r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d(?=(?:\d{4}|\d{6})?(?!\d))",
    "numeric": rf"\d\d?(?P<b>[-/._]) ?\d\d?(?P=b) ?{_ANY_YEAR}",
    "day_first": rf"{_DAY}{_GAP}(?:of )?{_MONTH}(?!{_GAP}{_DAY}{_GAP}{_YEAR}){_GAP}{_ANY_YEAR}",
    "month_first": rf"(?<![a-z]){_MONTH}{_GAP}{_DAY}{_GAP}{_CLOCK}{_YEAR}",
    "year_first": rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
}
DATE = re.compile(
    r"(?<!\d)(?:" + "|".join(f"(?P<{name}>{rule})" for name, rule in _SPELLINGS.items()) + ")",
    re.IGNORECASE | re.ASCII,
)

# What names no day, yet is no mistake: "2026", "2026-03", "March 2026", "n/a", "2 days ago".
_VAGUE = re.compile(
    rf"\D*(?:\d\d?\D*)?|\d{{4}}(?:[-/]\d\d?)?|\d\d?/\d{{4}}|{_MONTH} \d{{4}}|0000-00-00.*"
    r"|\d\d?:[\d:]+\D*",
    re.IGNORECASE,
)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)


class AmbiguousDate(InvalidInput):
    """A date that could have its day or its month first."""


def parse(value: str, order: DateOrder | None) -> datetime.date | None:
    """The date in a field that is meant to hold one, or None if it names no day."""
    value = " ".join(value[:200].split())
    with contextlib.suppress(ValueError):
        if match := DATE.search(value):
            return _read(match, order)
        if re.fullmatch(r"[1-7]\d{4}(?:[.,]\d+)?", value, re.ASCII):
            return _SPREADSHEET_EPOCH + datetime.timedelta(int(value[:5]))
        if count := re.fullmatch(r"(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?", value, re.ASCII):
            return _UNIX_EPOCH + datetime.timedelta(seconds=int(count[1]))
        if _VAGUE.fullmatch(value):
            return None
    raise InvalidInput(f"{value!r} is not a date; write it as 2026-03-04, or give --date")


def find(text: str, order: DateOrder | None) -> datetime.date | None:
    """The first date in a text that need not hold one."""
    for match in DATE.finditer(" ".join(text.split())):
        with contextlib.suppress(ValueError):
            return _read(match, order)
    return None


def in_name(name: str, order: DateOrder | None) -> datetime.date | None:
    """The date in a file's name. It needs its whole year: "notes-1.2.10" has none."""
    match = next((m for m in DATE.finditer(name) if re.search(r"\d{4}|[A-Za-z]", m[0])), None)
    return find(match[0], order) if match else None


def order_shown(value: str) -> DateOrder | None:
    """The order that a date proves: "dmy" for 25/03/2026, None for 03/04/2026."""
    match = DATE.search(value[:200])
    if not match or not match["numeric"]:
        return None
    first, second, _ = map(int, re.findall(r"\d+", match[0]))
    return "dmy" if 31 >= first > 12 >= second else "mdy" if 31 >= second > 12 >= first else None


def _read(match: re.Match[str], order: DateOrder | None) -> datetime.date:
    text = match[0]
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if match["packed"]:
        return datetime.date.fromisoformat(text)
    if match["iso"]:
        return datetime.date(*numbers)
    if match["numeric"]:
        day, month, year = numbers
        order = order_shown(text) or order
        if order is None and day != month and 0 < day <= 12 and 0 < month <= 12:
            raise AmbiguousDate(
                f"the date {text!r} could have its day or its month first; "
                "give --date-order dmy or --date-order mdy"
            )
        day, month = (month, day) if order == "mdy" else (day, month)
    else:
        year, day = (numbers[0], numbers[1]) if match["year_first"] else (numbers[-1], numbers[0])
        name = re.findall(_MONTH, text.lower())[0][:3]
        month = "jan feb mar apr may jun jul aug sep oct nov dec".split().index(name) + 1
    if year < 100:
        year += 1900 if year >= 69 else 2000  # as POSIX reads two digits
    return datetime.date(year, month, day)
