"""Which other reports affirm an event, and which deny it."""

from collections.abc import Iterator

from semkg.model import Event
from semkg.relations.claims import Claim, Story
from semkg.relations.figures import figures
from semkg.similarity.words import STOP_WORDS

SAME = 0.45  # the weight from which two events are one, if nothing else tells them apart
SAME_VERB = 0.5  # and from which one can contradict the other

_OPEN = ("rumoured", "hypothetical", "asked", "feared", "may")


def agreeing(story: Story, number: int) -> list[Claim]:
    """The best claim of each other document that reports the same."""
    ours = story.event(number)
    found: dict[str, Claim] = {}
    for other in _alike(story, number, SAME):
        theirs, claim = story.event(other), story.owners[other]
        same = _affirms(ours) == _affirms(theirs) and bool(ours.modality) == bool(theirs.modality)
        if same and not _figures_differ(story, number, other):
            found.setdefault(claim.report.entry.key, claim)
    return list(found.values())


def contradicting(story: Story, number: int) -> list[Claim]:
    """The claims of other documents that deny what this event affirms, or the reverse."""
    ours = story.event(number)
    found = (
        story.owners[other]
        for other in _alike(story, number, SAME_VERB)
        if {_affirms(ours), _affirms(theirs := story.event(other))} == {True, False}
        and ours.predicate.lemma == theirs.predicate.lemma
        and _have_same_parties(parties(story, number), parties(story, other))
    )
    return list(dict.fromkeys(found))


def parties(story: Story, number: int) -> tuple[str, str]:
    """Who did it and to whom, or "". "A sued B" and "B sued A" differ in nothing else."""
    tokens = story.owners[number].sentence.tokens
    heads = {a.role: tokens[a.head].lemma.lower() for a in story.event(number).arguments}
    return heads.get("A0", ""), heads.get("A1", "")


def _are_reversed(ours: tuple[str, str], theirs: tuple[str, str]) -> bool:
    return all(ours) and ours != theirs and ours == theirs[::-1]


def _alike(story: Story, number: int, least: float) -> Iterator[int]:
    """The events of other documents that may be this one, the likeliest first."""
    ours, report = story.event(number), story.owners[number].report
    for other, weight in sorted(story.links[number].items(), key=lambda link: -link[1]):
        claim, date = story.owners[other], story.event(other).date
        apart = ours.date and date and abs((ours.date - date).days) > 1
        elsewhere = claim.report is not report and claim.sentence.kind != "heading"
        if weight >= least and elsewhere and not apart:
            if not _are_reversed(parties(story, number), parties(story, other)):
                yield other


def _affirms(event: Event) -> bool | None:
    """None if it leaves the matter open."""
    if event.modality in _OPEN or event.condition:
        return None
    return event.negated == (event.modality == "denied")


def _have_same_parties(ours: tuple[str, str], theirs: tuple[str, str]) -> bool:
    """Those that both name. "It" and "he" could be anyone."""
    named = [(a, b) for a, b in zip(ours, theirs, strict=True) if a and b]
    known = [(a, b) for a, b in named if not {a, b} & STOP_WORDS]
    return bool(known) and all(a == b for a, b in known)


def _figures_differ(story: Story, a: int, b: int) -> bool:
    ours, theirs = (list(figures(story.owners[number])) for number in (a, b))
    kinds = {(f.harm, f.unit) for f in ours} & {(f.harm, f.unit) for f in theirs}
    shared = {(f.harm, f.unit) for f in ours for g in theirs if f.value == g.value}
    return bool(kinds - shared)
