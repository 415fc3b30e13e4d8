"""Dates in place of "Monday" and "last year", which mean nothing away from their document."""

import datetime
from collections.abc import Iterator

from semkg.model import Time
from semkg.realise.slots import Slot
from semkg.relations.claims import Claim
from semkg.syntax import Tree

MONTHS = (
    "January February March April May June July August September October November December"
).split()
_PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")
_TAKE_A_DATE = frozenset(
    "on in of for from since until till by through before after to during between and or".split()
)


def slots(claim: Claim) -> Iterator[Slot]:
    """A date has its year only where the summary's last date was of another year."""
    for time in claim.sentence.times:
        if time.relative and time.date and (slot := _slot(claim.tree, time, time.date)):
            yield slot


def year(date: datetime.date) -> str:
    """What a reader knows once a date of that year has been given."""
    return f"year {date.year}"


def _slot(tree: Tree, time: Time, date: datetime.date) -> Slot | None:
    first, stop, month = time.first, time.stop, MONTHS[date.month - 1]
    words = [token.text.lower() for token in tree.tokens[first:stop]]
    before = tree[first - 1].text.lower() if first else ""
    after = tree[stop] if stop < len(tree) else tree[stop - 1]
    head = next((i for i in range(first, stop) if not first <= tree[i].head < stop), first)
    if time.unit == "month" and len(words) == 1:
        return None  # "in October" is read against the dates around it
    short = {"day": f"{month} {date.day}", "month": month, "year": str(date.year)}.get(time.unit)
    short = short or f"{month} {date.day}"
    modifies = tree[head].dep in ("compound", "nmod", "amod") and after.text not in _PARTS_OF_DAY
    if after.tag == "POS":  # "Monday's flood" is "the March 2 flood"
        article = "" if before == "the" else "the "
        stop, frame = stop + 1, article + "{}"
        short = month if time.unit == "week" else short
    elif modifies or any(word[:3].title() in (m[:3] for m in MONTHS) for word in words[:2]):
        frame = "{}"
    else:
        if after.text in _PARTS_OF_DAY:
            stop += 1
        frame = _frame(time, date, before)
        short = month if time.unit == "week" and "week" not in frame else short
    if time.unit == "year" or modifies or after.tag == "POS":
        text = frame.format(short)
        return Slot(first, stop, "", text, text)
    following = tree[stop].text if stop < len(tree) else "."
    by_day = short[-1].isdigit()
    comma = "," if by_day and following not in ",.;:)" else ""
    full = f"{short}{',' * by_day} {date.year}{comma}"
    return Slot(first, stop, year(date), frame.format(full), frame.format(short))


def _frame(time: Time, date: datetime.date, before: str) -> str:
    """The words around a date that stands where an adverb stood."""
    within_month = (date + datetime.timedelta(days=6)).month == date.month
    bare = before in _TAKE_A_DATE
    if time.unit == "week" and (bare or not within_month):
        return "the week of {}" if bare else "in the week of {}"
    return "{}" if bare else "on {}" if time.unit == "day" else "in {}"
