"""The flaws of a sentence that is taken from its day."""

from collections.abc import Iterator
from itertools import islice

from semkg.realise import stamps
from semkg.realise.flaws import GRAVE, SERIOUS, SLIGHT, Flaw, risk
from semkg.relations import staleness
from semkg.relations.claims import Claim, Story
from semkg.relations.figures import figures
from semkg.syntax import Tree

YEAR = 365

_PRICES = {"day": 2 * SERIOUS, "week": SERIOUS, "month": SERIOUS, "year": SLIGHT}
_RECENT = frozenset("ago recently recent lately nowadays today weekend".split())
_OPEN = frozenset("if whether likely may could suspected possible expect schedule".split())
_DURATIONS = ("hour", "minute", "second")
_NEAR = frozenset("this last past next coming".split())
_SHORT_SPANS = frozenset(
    """today hour day week month weekend morning night spring summer autumn fall winter
    season""".split()
)


def times(claim: Claim) -> Iterator[Flaw]:
    """ "Monday" and "three weeks ago", where no date takes their place."""
    if not claim.date:
        return
    tree, seen = claim.tree, set[int]()
    for time in claim.sentence.times:
        seen.update(range(time.first, time.stop))
        if time.relative:
            yield Flaw(time.first, _PRICES[time.unit], "time")
    for i, token in enumerate(tree.tokens):
        word = token.text.lower()
        if i not in seen and (word in _RECENT or (word in _NEAR and token.label == "DATE")):
            short = any(t.lemma in _SHORT_SPANS for t in tree.tokens[max(i - 1, 0) : i + 3])
            yield risk(i, "time, near") if short else Flaw(i, SLIGHT / 2, "time")
    if not any(time.unit == "day" for time in claim.sentence.times):
        hours = (i for i in range(len(tree)) if _is_hour(tree, i))
        yield from (risk(i, "time, hour of no day") for i in islice(hours, 1))


def _is_hour(tree: Tree, i: int) -> bool:
    """ "At 3 p.m.", "overnight", "later in the day"."""
    token = tree[i]
    if token.lemma == "day":
        return i > 0 and tree[i - 1].text in ("the", "following", "that", "same")
    clock = token.label == "TIME" and token.pos == "NOUN" and token.lemma not in _DURATIONS
    return clock or token.lemma in ("overnight", "midweek")


def stale(story: Story, claim: Claim) -> Iterator[Flaw]:
    """Forecasts and states of affairs from before the last report."""
    grown = _grown(story, claim)
    tree = claim.tree
    for verb, overtaken in staleness.forecasts(story, claim):
        central = claim.verb in (verb, tree[verb].head)
        if overtaken or (central and staleness.age(story, claim) > YEAR):
            yield Flaw(verb, GRAVE * 2 if central else SERIOUS * 2, "stale")
        else:
            yield Flaw(verb, (1 + grown) * SLIGHT * (1 if central else 0.25), "stale")
    for time in claim.sentence.times:
        if claim.date and time.date and story.last and claim.date < time.date <= story.last:
            yield risk(time.first, "stale, its day has come")
    hedges = (i for i, token in enumerate(tree.tokens) if token.lemma in _OPEN and grown)
    yield from (risk(i, "stale question", size=grown) for i in islice(hedges, 1))
    for token in staleness.passing(story, claim):
        yield Flaw(token, (1 + grown) * SLIGHT, "stale")
    old = figures(claim) if grown else ()
    yield from (risk(f.head, "stale figure", size=grown) for f in islice(old, 1))


def _grown(story: Story, claim: Claim) -> float:
    """From 0 on the story's last day to 1."""
    return min(staleness.age(story, claim) / stamps.MOMENT, 1)
