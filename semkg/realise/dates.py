"""Dates in place of "Monday" and "last year", which mean nothing away from their document."""

import datetime
from collections.abc import Iterator

from semkg.model import Time
from semkg.realise.slots import Slot
from semkg.relations.claims import Claim
from semkg.syntax import Tree

PREFIX = "year "
MONTHS = (
    "January February March April May June July August September October November December"
).split()
_PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")
_TAKE_A_DATE = frozenset(
    """on in of for from since until till by through before after to during between and or as than
    around about""".split()
)


def slots(claim: Claim) -> Iterator[Slot]:
    """A date has its year only where the summary's last date was of another year."""
    for time in claim.sentence.times:
        if time.relative and time.date and is_shown(claim, time):
            yield _slot(claim.tree, time, time.date)


def is_shown(claim: Claim, time: Time) -> bool:
    """No date can stand for "this week's flood", nor well for "Monday's devastating flood"."""
    after = [token.tag for token in claim.sentence.tokens[time.stop : time.stop + 2]]
    if not time.relative or after[:1] != ["POS"] or time.unit == "year":
        return True
    return time.unit != "week" and after[-1][0] == "N"


def year(date: datetime.date) -> str:
    """What a reader knows once a date of that year has been given."""
    return f"{PREFIX}{date.year}"


def _slot(tree: Tree, time: Time, date: datetime.date) -> Slot:
    first, stop = time.first, time.stop
    after = tree[min(stop, len(tree) - 1)]
    head = next((i for i in range(first, stop) if not first <= tree[i].head < stop), first)
    before = tree[first - 1].text.lower() if first else ""
    if before in ("early", "late") and first > 1 and tree[first - 2].text.lower() in _TAKE_A_DATE:
        before = "on"  # "by late Monday"
    ahead = tree[first].text.lower() in ("next", "coming")
    unit = "month" if time.unit == "week" and not ahead and _is_in_one_month(date) else time.unit
    month = MONTHS[date.month - 1]
    short = {"year": str(date.year), "month": month}.get(unit, f"{month} {date.day}")
    if after.tag == "POS":  # "Monday's flood" is "the March 2 flood"
        text = short if before == "the" else f"the {short}"
        return Slot(first, stop + 1, "", text, text)
    if after.text in _PARTS_OF_DAY:  # early in the afternoon is not early in the day
        stop += 1
        first -= first > 0 and tree[first - 1].text.lower() in ("early", "late")
    elif _modifies(tree, head, first, stop):
        return Slot(first, stop, "", short, short)
    frame = "the week of {}" if unit == "week" else "{}"
    if first and tree[first - 1].lemma == "spend":
        frame = f"the {after.text} of {frame}" if after.text in _PARTS_OF_DAY else frame
    elif _stands_as_adverb(tree, head, before):
        frame = f"{'on' if unit == 'day' else 'in'} {frame}"
    if unit == "year":
        return Slot(first, stop, "", frame.format(short), frame.format(short))
    full = f"{short} {date.year}"
    if unit != "month":
        closed = stop == len(tree) or tree[stop].text in (",", ".", ";", ":", ")")
        full = f"{short}, {date.year}{'' if closed else ','}"
        short = full if not closed and tree[stop].text[0].isdigit() else short
    return Slot(first, stop, year(date), frame.format(full), frame.format(short))


def _modifies(tree: Tree, head: int, first: int, stop: int) -> bool:
    """ "a Monday flight", but not "released Monday photographs" or "said Monday 28 towns"."""
    if tree[head].dep not in ("compound", "nmod", "amod") or tree[head].head < stop:
        return False
    return tree[stop].pos != "NUM" and not (first and tree[first - 1].tag == "VBD")


def _stands_as_adverb(tree: Tree, head: int, before: str) -> bool:
    """ "fell Monday" and "early Monday" need a preposition. "since Monday" has one."""
    if before in _TAKE_A_DATE or tree[head].dep in ("nsubj", "nsubjpass"):
        return False
    return not (tree[head].text in MONTHS and before in ("early", "late", "mid", "-"))


def _is_in_one_month(monday: datetime.date) -> bool:
    return (monday + datetime.timedelta(days=4)).month == monday.month
