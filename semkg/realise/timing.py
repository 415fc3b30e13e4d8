"""The flaws of a sentence that is taken from its day."""

from collections.abc import Iterator

from semkg.realise.flaws import GRAVE, SERIOUS, SLIGHT, Flaw
from semkg.relations import staleness
from semkg.relations.claims import Claim, Story

LONG_AGO = 14  # days, after which "has asked" no longer holds
YEAR = 365

_PRICES = {"day": 2 * SERIOUS, "week": SERIOUS, "month": SERIOUS, "year": SLIGHT}
_RECENT = frozenset("ago recently recent lately nowadays today weekend".split())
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
            yield Flaw(i, SERIOUS if short else SLIGHT, "time")


def stale(story: Story, claim: Claim) -> Iterator[Flaw]:
    """Forecasts and states of affairs from before the last report."""
    grown = min(staleness.age(story, claim), 4) / 4  # from 0 on the last day to 1
    tree = claim.tree
    for verb, overtaken in staleness.forecasts(story, claim):
        central = claim.verb in (verb, tree[verb].head)
        if overtaken or (central and staleness.age(story, claim) > YEAR):
            yield Flaw(verb, GRAVE * 2 if central else SERIOUS * 2, "stale")
        else:
            yield Flaw(verb, (1 + grown) * (SERIOUS / 2 if verb == claim.verb else SLIGHT), "stale")
    for token in staleness.passing(story, claim):
        yield Flaw(token, (1 + grown) * SERIOUS / 2, "stale")
    if tree[claim.verb].tag in ("VBZ", "VBP"):
        dated = staleness.age(story, claim) > LONG_AGO and tree[claim.verb].lemma != "be"
        yield Flaw(None, SLIGHT * (grown + dated), "stale")
    helpers = (tree[i] for verb in (tree.root, claim.verb) for i in tree.children(verb, "aux"))
    if staleness.age(story, claim) > LONG_AGO and any(t.text in ("has", "have") for t in helpers):
        yield Flaw(None, SLIGHT, "stale")
