"""Which other reports affirm an event, and which deny it."""

from collections.abc import Iterator

from semkg.model import Event
from semkg.relations.claims import Claim, Story
from semkg.relations.figures import figures
from semkg.similarity import wordnet, words

SAME = 0.4  # the weight from which two events are one, if nothing else tells them apart
SYNONYMS = 0.7  # the Lin similarity from which two verbs may name one event

_OPEN = ("rumoured", "hypothetical", "asked", "feared", "may")


def agreeing(story: Story, number: int) -> list[Claim]:
    """The best claim of each other document that reports the same."""
    ours = story.event(number)
    found: dict[str, Claim] = {}
    for other in _elsewhere(story, number):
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
        for other in _elsewhere(story, number)
        if {_affirms(ours), _affirms(theirs := story.event(other))} == {True, False}
        and ours.predicate.lemma == theirs.predicate.lemma
        and _have_same_parties(parties(story, number), parties(story, other))
    )
    return list(dict.fromkeys(found))


def are_same(story: Story, a: int, b: int) -> bool:
    """Whether two linked events are one: the same is done to the same thing, on about one day."""
    ours, theirs, weight = story.event(a), story.event(b), story.links[a].get(b, 0)
    if weight < SAME or _are_reversed(parties(story, a), parties(story, b)):
        return False
    if ours.date and theirs.date and abs((ours.date - theirs.date).days) > 1:
        return False
    verbs = ours.predicate.lemma, theirs.predicate.lemma
    things = _patient(story, a), _patient(story, b)
    if things[0] and things[1] and things[0].isdisjoint(things[1]):
        return False
    return verbs[0] == verbs[1] or wordnet.lin(*verbs, "v") >= SYNONYMS


def parties(story: Story, number: int) -> tuple[str, str]:
    """Who did it and to whom, or "". "A sued B" and "B sued A" differ in nothing else."""
    tokens = story.owners[number].sentence.tokens
    heads = {a.role: tokens[a.head].lemma.lower() for a in story.event(number).arguments}
    return heads.get("A0", ""), heads.get("A1", "")


def _are_reversed(ours: tuple[str, str], theirs: tuple[str, str]) -> bool:
    return all(ours) and ours != theirs and ours == theirs[::-1]


def _elsewhere(story: Story, number: int) -> Iterator[int]:
    """The same event in other documents, the most alike first."""
    for other, _ in sorted(story.links[number].items(), key=lambda link: -link[1]):
        claim = story.owners[other]
        apart = claim.report is not story.owners[number].report
        if apart and claim.sentence.kind != "heading" and are_same(story, number, other):
            yield other


def _patient(story: Story, number: int) -> set[str]:
    """The words for what it happened to."""
    arguments = story.event(number).arguments
    return {stem for a in arguments if a.role == "A1" for stem in words.content_stems(a.text)}


def _affirms(event: Event) -> bool | None:
    """None if it leaves the matter open."""
    if event.modality in _OPEN or event.condition:
        return None
    return event.negated == (event.modality == "denied")


def _have_same_parties(ours: tuple[str, str], theirs: tuple[str, str]) -> bool:
    """Those that both name. "It" and "he" could be anyone."""
    named = [(a, b) for a, b in zip(ours, theirs, strict=True) if a and b]
    known = [(a, b) for a, b in named if not {a, b} & words.STOP_WORDS]
    return bool(known) and all(a == b for a, b in known)


def _figures_differ(story: Story, a: int, b: int) -> bool:
    ours, theirs = (list(figures(story.owners[number])) for number in (a, b))
    kinds = {(f.harm, f.unit) for f in ours} & {(f.harm, f.unit) for f in theirs}
    given = [{(f.harm, f.unit, f.value) for f in side} for side in (ours, theirs)]
    return bool(kinds - {(harm, unit) for harm, unit, _ in given[0] & given[1]})
