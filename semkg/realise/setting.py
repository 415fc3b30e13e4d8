"""The flaws of a sentence that is taken from its place and its day."""

import math
from collections.abc import Iterator

from semkg.realise.cast import Cast
from semkg.realise.flaws import GRAVE, SERIOUS, SLIGHT, Flaw
from semkg.relations import agreement, staleness
from semkg.relations.claims import Claim, Story
from semkg.similarity import words

DEPTH = 0.6  # the price of a sentence's depth in its document, for each factor of e
SCENE = 3  # the sentences in which a document sets its scene

_RECENT = frozenset("ago recently recent lately nowadays".split())
_NEAR = frozenset("this last past next coming".split())
_SHORT_SPANS = frozenset(
    "hour day week month weekend morning night spring summer autumn fall winter season".split()
)


def scene(claim: Claim) -> str:
    """What a reader knows who has read the top of this claim's document."""
    return f"scene {claim.report.entry.hash}"


def depth(story: Story, cast: Cast, claim: Claim) -> Iterator[Flaw]:
    """The deeper a sentence stands, the more it takes for granted that no rule can see.

    That matters less if other reports say the same, or if it is about the story's own people.
    """
    several = 1 - 1 / story.independent
    price = DEPTH * math.log1p(claim.position) * several
    if _is_shared(story, claim):
        price /= 2
    early = (m for m in claim.sentence.mentions if m.head < claim.verb and m.form == "name")
    if any(cast.is_topic(cast.key(claim, mention)) for mention in early):
        price /= 1.5
    yield Flaw(None, price / 2, "depth")
    yield Flaw(None, price / 2, "depth", scene(claim))
    topics = {s for s in words.content_stems(claim.sentence.text) if cast.is_topic(s)}
    if len(topics) < 2:
        yield Flaw(None, SERIOUS * several / (1 + len(topics)), "depth", scene(claim))
    if claim.date != claim.report.entry.date:
        yield Flaw(None, 0.01, "reprint")  # of equals, cite the original


def times(claim: Claim) -> Iterator[Flaw]:
    """ "Monday" and "three weeks ago", where no date takes their place."""
    if not claim.date:
        return
    tree, seen = claim.tree, set[int]()
    for time in claim.sentence.times:
        seen.update(range(time.first, time.stop))
        if time.relative:
            yield Flaw(time.first, SERIOUS if time.unit != "year" else SLIGHT, "time")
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
        if overtaken:
            yield Flaw(verb, GRAVE * 2 if central else SERIOUS * 2, "stale")
        else:
            yield Flaw(verb, (1 + grown) * (SERIOUS if verb == claim.verb else SLIGHT) / 2, "stale")
    for token in staleness.passing(story, claim):
        yield Flaw(token, (1 + grown) * SERIOUS / 2, "stale")
    if tree[claim.verb].tag in ("VBZ", "VBP"):
        yield Flaw(None, grown * SLIGHT, "stale")


def _is_shared(story: Story, claim: Claim) -> bool:
    links = story.links[claim.main].items() if claim.main is not None else ()
    others = (story.owners[n].report.entry for n, weight in links if weight >= agreement.SAME)
    return any(entry.original != claim.report.entry.original for entry in others)
