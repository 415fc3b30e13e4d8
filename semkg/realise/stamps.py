"""The day of the report, on a sentence that has no date and would be read under another's.

After "Troops entered the city on June 3", a plain "They moved back their barricades" is taken to be
of that night. If it was written days later, it gets "(reported June 8)".
"""

import datetime
from collections.abc import Collection, Iterator

from semkg.realise.dates import MONTHS
from semkg.realise.slots import Slot
from semkg.relations.claims import Claim, Story

PREFIX = "day "
MOMENT = 4  # days that read as one moment of a story
MONTHS_APART = 120  # days, from which a story is told by the month


class Stamps:
    def __init__(self, story: Story) -> None:
        self._days = sorted({claim.date for claim in story.claims if claim.date})
        self._span = (self._days[-1] - self._days[0]).days if self._days else 0

    def slots(self, claim: Claim, dropped: Collection[int]) -> Iterator[Slot]:
        """In place of the full stop."""
        date, tree = claim.date, claim.tree
        timeless = tree[tree.root].tag in ("VBZ", "VBP") and tree[tree.root].lemma == "be"
        needed = self._span > MOMENT and not timeless and not _own_dates(claim, dropped)
        if date and needed and tree[-1].text == ".":
            detail = date.year if self._span > MONTHS_APART else date.day
            stamp = f" (reported {MONTHS[date.month - 1]} {detail})."
            yield Slot(len(tree) - 1, len(tree), f"{PREFIX}{date}", stamp, ".")

    def moments(self, claim: Claim, dropped: Collection[int]) -> Iterator[str]:
        """The days of reports that may follow this claim without a stamp."""
        for date in _own_dates(claim, dropped)[:1] or [claim.date]:
            near = (day for day in self._days if date and abs((day - date).days) <= MOMENT)
            yield from (f"{PREFIX}{day}" for day in near)


def _own_dates(claim: Claim, dropped: Collection[int]) -> list[datetime.date | None]:
    return [time.date for time in claim.sentence.times if time.date and time.first not in dropped]
