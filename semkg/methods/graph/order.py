"""The main event first, then the order of events."""

import datetime
from collections.abc import Sequence

from semkg.realise.wordings import Wording


def ordered(opening: Wording, others: Sequence[Wording]) -> list[Wording]:
    """A sentence waits for those that tell the reader what it refers to."""
    found, known = [opening], set(opening.gives)
    waiting = sorted(others, key=lambda wording: _place(wording, opening))
    while waiting:
        coming = [set().union(*(o.gives for o in waiting if o is not w)) for w in waiting]
        relief = [w.price(known) - w.price(known | c) for w, c in zip(waiting, coming, strict=True)]
        found.append(waiting.pop(next((i for i, r in enumerate(relief) if r < 0.5), 0)))
        known |= found[-1].gives
    return found


def _place(wording: Wording, opening: Wording) -> tuple[datetime.date, bool, str, int]:
    claim, undated = wording.claim, datetime.date.max
    event = None if claim.main is None else claim.event(claim.main)
    date = min((event and event.date) or undated, claim.date or undated)
    if not claim.date:
        date = undated
    return date, claim.report is not opening.claim.report, claim.report.entry.hash, claim.position
