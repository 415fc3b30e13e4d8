"""How much the sentences of unread documents add to the documents that have been read."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from semkg.graph import ranking
from semkg.graph.store import Store
from semkg.model import Entry, Event, Report, Sentence, Token
from semkg.similarity import documents, neighbours, wordnet, words
from semkg.syntax import Tree

MOST_READ = 100  # documents to compare with
SAME_EVENT = 0.4  # the weight of a SIMILAR edge between two reports of it, if their verbs agree
SAME_VERB = 0.6  # Lin similarity
SAME_FIGURE = 0.35  # the weight at which a later report's figure overtakes an earlier one's
LEAST, PLENTY = 0.35, 0.6  # the novelty of a sentence that is worth telling, and of one wholly new

_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}


@dataclass(frozen=True, slots=True, eq=False)
class _Statement:
    """A sentence, as far as it tells old from new."""

    sentence: Sentence
    date: datetime.date | None
    stems: frozenset[str]
    figures: frozenset[str]


# An event of an unread sentence, the weight of its edge, and the read event at the other end.
_Match = tuple[Event, float, _Statement, Event]


def interest(
    store: Store, reports: Sequence[Report], read: Sequence[Entry]
) -> dict[str, list[float]]:
    known = store.reports(_nearest(reports, read))
    ours = {report.entry.key: _statements(report) for report in reports}
    theirs = [statement for report in known for statement in _statements(report)]
    events = [
        (s, e) for found in (*ours.values(), theirs) for s in found for e in s.sentence.events
    ]
    unread = sum(report.entry.events for report in reports)
    matches = defaultdict(list)
    for a, b, weight in ranking.similar_events(store, [r.entry for r in (*reports, *known)]):
        if min(a, b) < unread <= max(a, b):
            statement, event = events[min(a, b)]
            matches[statement].append((event, weight, *events[max(a, b)]))
    holding = defaultdict(list)
    for statement in theirs:
        for stem in statement.stems:
            holding[stem].append(statement)

    def closest(statement: _Statement) -> list[_Statement]:
        """By words alone, for only each document's nearest have edges to it."""
        shared = Counter(other for stem in sorted(statement.stems) for other in holding[stem])
        return [other for other, n in shared.most_common(5) if 2 * n >= len(statement.stems)]

    return {
        key: [_novelty(s, matches[s], closest(s)) for s in found] for key, found in ours.items()
    }


def with_updates(
    store: Store, reports: Sequence[Report], interest: Mapping[str, Sequence[float]]
) -> dict[str, list[float]]:
    """A later figure has the interest of the one that it updates, though its words may differ.

    So "the number of dead rose to 26" bears on the "death toll" that "rose to 11".
    """
    found = {key: list(values) for key, values in interest.items()}
    events = [(r.entry, s, event) for r in reports for s in r.sentences for event in s.events]
    for a, b, _ in ranking.similar_events(store, [r.entry for r in reports], SAME_FIGURE):
        for (old, said, event), (new, says, update) in permutations((events[a], events[b])):
            later = old.date and new.date and old.date < new.date
            alike = event.predicate.lemma == update.predicate.lemma != "say"
            if later and alike and _counts(said, event) and _counts(says, update):
                own = found[new.key][says.index]
                found[new.key][says.index] = max(own, interest[old.key][said.index])
    return found


def _counts(sentence: Sentence, event: Event) -> bool:
    """Whether it gives a figure. A heading may join it to another matter, so does not count."""
    tokens = tuple(t for a in event.arguments for t in sentence.tokens[a.first : a.stop])
    return sentence.kind != "heading" and bool(_figures(tokens))


def _nearest(reports: Sequence[Report], read: Sequence[Entry]) -> list[Entry]:
    """Each unread document's nearest read one, then each one's second nearest, and so on."""
    index = documents.VectorIndex([entry.vector for entry in read])
    places: dict[int, int] = {}
    for scores in (index.scores(report.entry.vector) for report in reports):
        for place, i in enumerate((-scores).argsort(kind="stable")[:MOST_READ].tolist()):
            if scores[i] >= neighbours.LEAST / 2:
                places[i] = min(place, places.get(i, place))
    return [read[i] for i in sorted(sorted(places, key=lambda i: (places[i], i))[:MOST_READ])]


def _statements(report: Report) -> list[_Statement]:
    return [
        _Statement(s, report.entry.date, frozenset(words.content_stems(s.text)), _figures(s.tokens))
        for s in report.sentences
    ]


def _figures(tokens: Sequence[Token]) -> frozenset[str]:
    counts = (t for t in tokens if t.pos == "NUM" and t.label not in ("DATE", "TIME"))
    spelled = (token.text.lower().replace(",", "") for token in counts)
    return frozenset(_DIGITS.get(number, number) for number in spelled if number != "one")


def _novelty(ours: _Statement, matches: Sequence[_Match], closest: Sequence[_Statement]) -> float:
    """A changed figure or a reversal is news. Else it is the share of new events and words."""
    if any(other.sentence.text == ours.sentence.text for other in closest):
        return 0.0
    similar = [other for _, weight, other, _ in matches if weight >= SAME_FIGURE] + list(closest)
    counting = [other for other in similar if other.figures]
    if counting and ours.figures.difference(*(other.figures for other in counting)):
        overtaken = any(ours.date and other.date and other.date > ours.date for other in counting)
        return 0.0 if overtaken else 1.0
    same = [
        (event, other)
        for event, weight, theirs, other in matches
        if weight >= SAME_EVENT and _alike(ours.sentence, event, theirs.sentence, other)
    ]
    told = {event for event, other in same if not _overturns(event, other)}
    if any(event not in told for event, _ in same):
        return 1.0
    unseen = len(ours.stems.difference(*(o.stems for o in similar))) / max(len(ours.stems), 1)
    novelty = (_untold(ours.sentence, told) * unseen) ** 0.5
    return round(min(novelty / PLENTY, 1), 6) if novelty >= LEAST else 0.0


def _alike(ours: Sentence, a: Event, theirs: Sentence, b: Event) -> bool:
    """An edge alone is not enough, since sharing a name can make one."""
    if wordnet.lin(a.predicate.lemma, b.predicate.lemma, "v") < SAME_VERB:
        return False
    things = {
        words.stem(token.text.lower())
        for argument in a.arguments
        for token in ours.tokens[argument.first : argument.stop]
        if token.pos == "NOUN"
    }
    return not things or not things.isdisjoint(words.stems(theirs.text))


def _overturns(event: Event, earlier: Event) -> bool:
    """Whether it says the opposite, or tells as a fact what was only possible or planned."""
    return event.negated != earlier.negated or bool(earlier.modality and not event.modality)


def _untold(sentence: Sentence, told: set[Event]) -> float:
    """The share of its events, in which the main one counts as much as all the rest."""
    events = [event for event in sentence.events if event.predicate.lemma != "say"]
    if not events:
        return 0.5
    tree = Tree(sentence.tokens)
    main = min(events, key=lambda event: len(list(tree.ancestors(event.predicate.token))))
    return ((main not in told) + sum(event not in told for event in events) / len(events)) / 2
