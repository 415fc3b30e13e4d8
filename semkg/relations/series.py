"""Figures that change from report to report: which is current, and whether it is disputed."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from semkg.model import Event
from semkg.relations.claims import Story, places
from semkg.relations.figures import Figure, figures

_CHANGING = frozenset(
    "rise raise increase climb grow reach fall drop lower cut reduce revise double stand".split()
)
PART = 1 / 3  # a later count below this share of the toll counts only some of the victims
HISTORY = datetime.timedelta(days=60)  # a figure dated further before its report is only recalled


@dataclass(frozen=True, eq=False)
class Series:
    """The figures that reports give for one quantity."""

    figures: list[Figure]
    steps: list[Figure]  # each report's own figure, without the parts of it, in order
    current: Figure  # the latest, not the largest
    rivals: list[Figure]  # of the same day, from other sources, and not true if it is

    def is_current(self, figure: Figure) -> bool:
        return figure.value == self.current.value

    def against(self, figure: Figure) -> list[Figure]:
        if self.is_current(figure):
            return self.rivals
        return [self.current] if figure in self.rivals else []

    @property
    def earlier(self) -> list[Figure]:
        """One figure for each value that the current one has overtaken."""
        overtaken = (f for f in self.steps if not self.is_current(f) and f not in self.rivals)
        return list({figure.value: figure for figure in overtaken}.values())


def find(story: Story) -> list[Series]:
    groups: dict[tuple[str | None, str], list[list[Figure]]] = defaultdict(list)
    found = [f for c in story.claims if c.sentence.kind != "heading" for f in figures(c)]
    for figure in sorted(filter(_is_stated, found), key=lambda f: (_day(f), f.claim.position)):
        alike = groups[figure.harm, figure.unit]
        group = next((g for g in alike if _continues(story, g, figure)), None)
        if group is None:
            alike.append([figure])
        else:
            group.append(figure)
    shared = (g for alike in groups.values() for g in alike if len(_sources(g)) > 1)
    return [_series(story, group) for group in shared]


def _event(figure: Figure) -> Event | None:
    number = figure.event
    return None if number is None else figure.claim.event(number)


def _day(figure: Figure) -> datetime.date:
    return figure.claim.date or datetime.date.min


def _sources(group: Sequence[Figure]) -> set[str]:
    return {figure.claim.report.entry.key for figure in group}


def _is_stated(figure: Figure) -> bool:
    """Not negated or recalled from long before, and no toll that is only feared or possible."""
    event, claim = _event(figure), figure.claim
    if event:
        modal = any(claim.tree[i].tag == "MD" for i in claim.tree.children(event.predicate.token))
        if event.negated or (figure.harm and (modal or event.modality not in (None, "believed"))):
            return False
    years = (t.date for t in claim.sentence.times if t.date and t.unit == "year")
    dates = [*years, *([event.date] if event and event.date else [])]
    return not any(claim.date and claim.date - date > HISTORY for date in dates)


def _continues(story: Story, group: Sequence[Figure], figure: Figure) -> bool:
    if figure.harm:
        return _same_incident(group[0], figure)
    ours = figure.claim.report.entry.key
    return any(
        _same_quantity(story, f, figure) for f in group[-20:] if f.claim.report.entry.key != ours
    )


def _same_incident(first: Figure, other: Figure) -> bool:
    """Two counts of casualties are of one incident unless their days or places differ."""
    a, b = _event(first), _event(other)
    dated = a and b and a.date and b.date and abs((a.date - b.date).days) > 1
    if dated and not (first.total or other.total or _is_running(other)):
        return False
    away = _elsewhere(first, other), _elsewhere(other, first)
    return not (all(away) or (away[1] and not other.total and bool(places(first.claim.sentence))))


def _is_running(figure: Figure) -> bool:
    """ "counted 26 dead on Friday" dates the count, and "killed 26 on Friday" the deaths."""
    event = _event(figure)
    return not event or event.predicate.lemma not in ("kill", "die", "injure", "wound", "drown")


def _elsewhere(figure: Figure, other: Figure) -> bool:
    """Whether its sentence names places, and the other's document none of them."""
    named = places(figure.claim.sentence)
    return bool(named) and not any(place in other.claim.report.text for place in named)


def _same_quantity(story: Story, a: Figure, b: Figure) -> bool:
    """Two linked events of one party that say the same of it, or that it has changed."""
    i, j = a.event, b.event
    if i is None or j is None:
        return False
    verbs = {story.event(i).predicate.lemma, story.event(j).predicate.lemma}
    weight = story.links[i].get(j, 0)
    close = weight > 0 or story.communities[i] == story.communities[j]
    if not close or _are_of_others(a, b) or max(a.value, b.value) > 20 * min(a.value, b.value):
        return False
    shared = _nouns(a) & _nouns(b)
    if verbs & _CHANGING:
        return bool(shared) and (_goal(a) or _goal(b) or a.value == b.value)
    return len(verbs) == 1 and weight >= 0.55 and (a.value == b.value or _role(a) == _role(b))


def _are_of_others(a: Figure, b: Figure) -> bool:
    """ "Labour won five seats" does not update "the Greens won two seats"."""
    ours, theirs = _names(a), _names(b)
    return bool(ours - theirs and theirs - ours)


def _names(figure: Figure) -> set[str]:
    return {word for word in _clause(figure, "PROPN") if not word.endswith(("day", "."))}


def _nouns(figure: Figure) -> set[str]:
    return _clause(figure, "NOUN") - {figure.unit}


def _clause(figure: Figure, pos: str) -> set[str]:
    event, tokens = _event(figure), figure.claim.sentence.tokens
    spans = (tokens[a.first : a.stop] for a in event.arguments if a.role != "TMP") if event else ()
    return {token.lemma.lower() for span in spans for token in span if token.pos == pos}


def _role(figure: Figure) -> str | None:
    event = _event(figure)
    arguments = event.arguments if event else ()
    return next((a.role for a in arguments if a.first <= figure.head < a.stop), None)


def _goal(figure: Figure) -> bool:
    """ "rose to 40" is a level, and "rose 40" is a change."""
    return figure.first > 0 and figure.claim.tree[figure.first - 1].text in ("to", "at")


def _series(story: Story, group: list[Figure]) -> Series:
    # A report's own figure is its toll or its largest. The rest are parts of it.
    own: dict[str, Figure] = {}
    for figure in sorted(group, key=lambda f: (f.corrected, f.total, f.value)):
        own[figure.claim.report.entry.key] = figure
    whole: list[Figure] = []
    for figure in sorted(own.values(), key=lambda f: (_day(f), -f.value)):
        shrunk = whole and figure.harm in ("dead", "injured")
        if not (shrunk and not figure.total and figure.value < PART * whole[-1].value):
            whole.append(figure)
    latest = [figure for figure in whole if _day(figure) == _day(whole[-1])]
    current = _current(latest, {f.value for f in whole if f not in latest})
    rivals = [f for f in latest if not current.corrected and _disputes(story, f, current)]
    # The parts of the current figure are not overtaken by it.
    fresh = {f.claim.report.entry.key for f in latest if f.value == current.value}
    kept = [
        f
        for f in group
        if f in whole
        or f.value == current.value
        or (_day(f) <= _day(current) and f.claim.report.entry.key not in fresh)
    ]
    return Series(kept, whole, current, rivals)


def _current(latest: Sequence[Figure], earlier: set[float]) -> Figure:
    """Of one day's figures: a correction, else a new one that none outbids and most give."""
    corrections = [figure for figure in latest if figure.corrected]
    fresh = corrections or [figure for figure in latest if figure.value not in earlier] or latest
    standing = [f for f in fresh if not any(g.value > f.value and f.allows(g) for g in fresh)]
    backing = Counter(
        value for value, _ in {(f.value, f.claim.report.entry.original) for f in fresh}
    )
    return max(standing, key=lambda f: (backing[f.value], f.value, -f.claim.position))


def _disputes(story: Story, a: Figure, b: Figure) -> bool:
    """Both cannot be true, and their sentences are alike enough to be of one count."""
    if a.allows(b) or a.claim.report.entry.original == b.claim.report.entry.original:
        return False
    if a.harm == "missing":
        return False  # that count moves both ways within a day
    part, whole = sorted((a, b), key=lambda figure: figure.value)
    covered = {place for s in whole.claim.report.sentences[:5] for place in places(s)}
    if len(covered) > 3 and set(places(part.claim.sentence)) != set(places(whole.claim.sentence)):
        return False  # one town's count, and that of a region
    linked = any(n in b.claim.events for event in a.claim.events for n in story.links[event])
    return linked or a.total or b.total
