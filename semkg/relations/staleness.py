"""What later reports have overtaken: forecasts, and states of affairs."""

from collections.abc import Iterator

from semkg.relations.claims import Claim, Story

_AHEAD = ("will", "planned", "expected", "would", "may", "feared")
_PASSING = frozenset(
    "still now currently yet remain continue far latest ongoing preliminary upcoming".split()
)


def age(story: Story, claim: Claim) -> int:
    """In days, when the last report appeared."""
    return (story.last - claim.date).days if story.last and claim.date else 0


def forecasts(story: Story, claim: Claim) -> Iterator[tuple[int, bool]]:
    """The verbs of an older claim that look ahead, and whether the outcome is known to be in."""
    for number in claim.events if age(story, claim) else ():
        event = claim.event(number)
        if event.modality in _AHEAD and not _looks_back(claim, event.predicate.token):
            due = (
                event.date and claim.date and story.last and claim.date <= event.date <= story.last
            )
            yield event.predicate.token, bool(due) or _is_settled(story, claim, number)


def passing(story: Story, claim: Claim) -> Iterator[int]:
    """The tokens of an older claim that speak of its own day: "are searching", "still"."""
    tree = claim.tree
    for i, token in enumerate(tree.tokens) if age(story, claim) else ():
        helpers = [tree[j].tag for j in tree.children(i, "aux")] if token.tag == "VBG" else []
        if (
            token.lemma in _PASSING
            or {"VBZ", "VBP"} & {*helpers}
            or (i == claim.verb and "VBD" in helpers)
        ):
            yield i


def _looks_back(claim: Claim, verb: int) -> bool:
    """ "may have caused" is a doubt about the past."""
    tree = claim.tree
    perfect = any(tree[i].lemma == "have" for i in tree.children(verb, "aux"))
    return perfect or tree[verb].tag == "VBD"


def _is_settled(story: Story, claim: Claim, number: int) -> bool:
    """A later report says that it happened, or that it will not."""
    ours = claim.event(number)
    for other in story.links[number]:
        theirs, date = story.event(other), story.owners[other].date
        later = date and claim.date and date > claim.date
        changed = not theirs.modality or theirs.negated != ours.negated
        if later and changed and theirs.predicate.lemma == ours.predicate.lemma:
            return True
    return False
