"""What a reader knows at some point of a paragraph."""

from typing import NamedTuple

from semkg.realise import dates
from semkg.realise.wordings import Wording


class Reader(NamedTuple):
    """Names stay known. A day, a year or a scene holds only until the summary moves on."""

    known: frozenset[str] = frozenset()
    lasting: frozenset[str] = frozenset()

    def after(self, wording: Wording) -> Reader:
        claim = wording.claim
        own = [time.date for time in claim.sentence.times if time.date]
        years = {dates.year(date) for date in (*own, claim.date) if date}
        known = self.lasting.union(wording.gives, () if own else years & self.known)
        if len(years) > 1:  # the reader could take either
            known -= years
        return Reader(known, self.lasting | wording.lasting)
