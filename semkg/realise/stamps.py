"""The day of the report, on a sentence that has no date and would be read under another's.

After "Troops entered the city on June 3", a plain "They hold the bridge" is taken to be of that
night. If it was written days later, it gets "(reported June 8)".
"""

import datetime
import math
from collections.abc import Collection, Iterator

from semkg.realise import dates
from semkg.realise.flaws import Flaw, risk
from semkg.realise.slots import Slot
from semkg.relations import staleness
from semkg.relations.claims import Claim, Story

PREFIX = "day "
KIND = "undated"
MOMENT = 4  # days that read as one moment of a story
RECENT = 14  # days for which a present tense still holds
MONTHS_APART = 120  # days, from which a story is told by the month
WORTH_IT = 0.6  # the price of risks from which a stamp is worth its words
_FROM_NOW = ("ago", "this", "last", "next", "recent", "past")


class Stamps:
    def __init__(self, story: Story, shown: bool) -> None:
        self._story, self._shown = story, shown
        self._days = sorted({claim.date for claim in story.claims if claim.date})
        self._span = (self._days[-1] - self._days[0]).days if self._days else 0

    def weigh(self, claim: Claim, dropped: Collection[int]) -> tuple[list[Slot], list[Flaw]]:
        """A stamp in place of the full stop if it is worth its words, and the risks without one."""
        date, tree = claim.date, claim.tree
        if not date or self._span <= MOMENT or _own_dates(claim, dropped):
            return [], []
        key, by_month = f"{PREFIX}{date}", self._span > MONTHS_APART
        past = not (_is_present(claim, claim.verb) or _is_present(claim, tree.root))
        passing = bool([*staleness.passing(self._story, claim)]) or any(
            token.label == "DATE" and token.lemma in _FROM_NOW for token in tree.tokens
        )
        passing |= not (past or _is_lasting(claim)) and staleness.age(self._story, claim) > RECENT
        risks = [
            risk(None, f"{KIND}, past", key, past),
            risk(None, f"{KIND}, months apart", key, by_month),
            risk(None, f"{KIND}, old", key, math.log1p(staleness.age(self._story, claim)) / 4),
            Flaw(None, WORTH_IT * passing, KIND, key),
        ]
        if sum(f.price for f in risks) < WORTH_IT or not self._shown or tree[-1].text != ".":
            return [], risks
        short = f"{dates.MONTHS[date.month - 1]} {date.year if by_month else date.day}"
        full = short if by_month else f"{short}, {date.year}"
        partly = dates.year(date), f" (reported {short})."
        stamp = Slot(len(tree) - 1, len(tree), key, f" (reported {full}).", ".", partly=partly)
        return [stamp], [flaw._replace(price=0) for flaw in risks]

    def moments(self, claim: Claim, dropped: Collection[int]) -> Iterator[str]:
        """The days of reports that may follow this claim without a stamp."""
        date = next(iter(_own_dates(claim, dropped)), claim.date)
        near = (day for day in self._days if date and abs((day - date).days) <= MOMENT)
        return (f"{PREFIX}{day}" for day in near)


def _is_present(claim: Claim, verb: int) -> bool:
    tree = claim.tree
    return tree[min([verb, *tree.children(verb, "aux", "auxpass")])].tag in ("VBZ", "VBP", "MD")


def _is_lasting(claim: Claim) -> bool:
    """Of a present tense: "it lies on a plain", but not "she says" or "it is sure to close"."""
    tree, verb = claim.tree, claim.verb
    plain = verb == tree.root and not tree.children(verb, "aux", "ccomp", "xcomp", "acomp")
    return plain and not any(token.lemma in ("new", "now") for token in tree.tokens)


def _own_dates(claim: Claim, dropped: Collection[int]) -> list[datetime.date]:
    """In "is charged with a theft in 1998", the year does not date the sentence."""
    kept = (time for time in claim.sentence.times if time.first not in dropped)
    found = [time.date for time in kept if time.date and dates.is_shown(claim, time)]
    if claim.date and _is_present(claim, claim.tree.root):
        return [date for date in found if (claim.date - date).days <= RECENT]
    return found
