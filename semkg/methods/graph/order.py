"""The main event first, then the order of events."""

import datetime
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from semkg.realise.flaws import Flaw, risk
from semkg.realise.reader import Reader
from semkg.realise.wordings import Wording
from semkg.relations.claims import Story

# What each of these is worth in an opening.
MAIN_EVENT, GIST, LEAD, EARLY, RECALLED = 1.5, 3.0, 1.5, 1.0, 3.5
CONTENDERS = 1.2  # how far below the best an opening may be, whatever it would let the rest cover
SIDE_MATTER = 1.0  # the price of opening with background, or with one party's denial
JUMP, QUEUE = 0.5, 0.2  # the price of going ahead of each earlier day's sentence, and of any other
BACKGROUND = 365  # days before the first report
UNDATED = 1.0  # the price of an opening whose date was cut


def openings(
    story: Story, wordings: Sequence[Wording], shares: Mapping[str, float], length: float
) -> list[float]:
    """What each gains by standing first, in a summary of `length` times 100 words.

    The best is an early lead that says what the story is about, on an event that ranks high and
    whose day later reports recall.
    """
    highest, recalled = max(story.standing, default=1), _recalled(story)
    dates = sorted({claim.date for claim in story.claims if claim.date})
    early = {date: 1 - i / len(dates) for i, date in enumerate(dates)}
    gists = np.array([sum(shares.get(stem, 0) ** 2 for stem in w.content) for w in wordings])
    found = []
    for wording, gist in zip(wordings, gists / (gists.max() or 1), strict=True):
        claim = wording.claim
        value, happened = GIST * gist + LEAD / (1 + claim.position), claim.date
        if claim.main is not None:
            date = claim.event(claim.main).date
            value += (
                MAIN_EVENT * (story.standing[claim.main] / highest)
                + RECALLED * recalled.get(date, 0) * gist**0.5
            )
            happened = date if date in early else happened
            background = date and dates and (dates[0] - date).days > BACKGROUND
            value -= SIDE_MATTER * bool(background or _is_reaction(story, claim.main))
        value += EARLY * early[happened] if happened else 0
        value -= UNDATED * any(time.first in wording.dropped for time in claim.sentence.times)
        found.append(value - wording.price(()) / 2)
    least = max(found) - CONTENDERS * min(length, 1)
    return [value if value >= least else -math.inf for value in found]


def _is_reaction(story: Story, number: int) -> bool:
    event = story.event(number)
    return event.negated and event.speaker is not None


def _recalled(story: Story) -> dict[datetime.date | None, float]:
    """For each day, the share of the reports of later days that name it."""
    naming = defaultdict(set)
    for claim in story.claims:
        for time in claim.sentence.times:
            if time.unit == "day" and time.date and claim.date and time.date < claim.date:
                naming[time.date].add(claim.report.entry.key)
    dates = [report.entry.date for report in story.reports if report.entry.date]
    return {
        day: len(keys) / (1 + sum(date > day for date in dates)) for day, keys in naming.items()
    }


def ordered(opening: Wording, others: Sequence[Wording]) -> list[Wording]:
    """By day, except that a sentence stands near those that tell the reader what it refers to."""
    found, reader = [opening], Reader().after(opening)
    highest = {
        w.claim.report.entry.key: w.claim.position
        for w in sorted(others, key=lambda w: -w.claim.position)
    }
    highest[opening.claim.report.entry.key] = -1

    def place(wording: Wording) -> tuple[datetime.date, int, str, int]:
        """Within a day, one document at a time: first the one that is told from nearest its top."""
        entry = wording.claim.report.entry
        return day(wording), highest[entry.key], entry.hash, wording.claim.position

    waiting = sorted(others, key=place)
    while waiting:
        days, regrets = [day(wording) for wording in waiting], []
        for i, wording in enumerate(waiting):
            needs = {flaw.need for flaw in wording.flaws if flaw.need}
            coming = (needs & other.gives for other in waiting if other is not wording)
            later = wording.price((needs & reader.lasting).union(*coming))
            regrets.append(
                wording.price(reader.known) - later + JUMP * days.index(days[i]) + QUEUE * i
            )
        found.append(waiting.pop(regrets.index(min(regrets))))
        reader = reader.after(found[-1])
    return found


def flaws(wordings: Sequence[Wording]) -> Iterator[list[Flaw]]:
    """For each, those that it has in this order."""
    reader, days = Reader(), [day(wording) for wording in wordings]
    for i, wording in enumerate(wordings):
        found = [flaw for flaw in wording.flaws if flaw.need not in reader.known]
        if wording.claim.position < 2 and days[i] < min(days[0], days[i - 1]):
            found.append(risk(None, "order, back to an older lead"))
        yield found
        reader = reader.after(wording)


def day(wording: Wording) -> datetime.date:
    """Of the event if it had happened, else of the report. Undated reports come last."""
    claim = wording.claim
    date = None if claim.main is None else claim.event(claim.main).date
    return min(date or claim.date, claim.date) if claim.date else datetime.date.max
