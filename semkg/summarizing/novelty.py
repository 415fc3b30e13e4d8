"""How much the sentences of unread documents add to the documents that have been read."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from semkg.graph import ranking
from semkg.graph.store import Store
from semkg.model import Entry, Event, Report, Sentence
from semkg.similarity import documents, neighbours, wordnet, words

MOST_READ = 100  # documents to compare with
SAME_EVENT = 0.4  # the weight of a SIMILAR edge between two reports of it, if their verbs agree
SAME_VERB = 0.6  # Lin similarity
SAME_FIGURE = 0.35  # the weight at which a later report's figure overtakes an earlier one's
LEAST = 0.35  # the novelty of a sentence that is worth telling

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
        _Statement(s, report.entry.date, frozenset(words.content_stems(s.text)), _figures(s))
        for s in report.sentences
    ]


def _figures(sentence: Sentence) -> frozenset[str]:
    counts = (t for t in sentence.tokens if t.pos == "NUM" and t.label not in ("DATE", "TIME"))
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
        (event, _stance(event) == _stance(other))
        for event, weight, _, other in matches
        if weight >= SAME_EVENT and _same_verb(event, other)
    ]
    told = {event for event, agrees in same if agrees}
    if any(event not in told for event, _ in same):
        return 1.0
    events = _main_events(ours.sentence)
    untold = sum(event not in told for event in events) / len(events) if events else 0.5
    unseen = len(ours.stems.difference(*(o.stems for o in similar))) / max(len(ours.stems), 1)
    novelty = (untold * unseen) ** 0.5
    return round(novelty, 6) if novelty >= LEAST else 0.0


def _same_verb(a: Event, b: Event) -> bool:
    return wordnet.lin(a.predicate.lemma, b.predicate.lemma, "v") >= SAME_VERB


def _stance(event: Event) -> tuple[bool, bool]:
    return event.negated, event.modality is None


def _main_events(sentence: Sentence) -> list[Event]:
    """Without "said", which is as old as its speaker whatever is said."""
    return [event for event in sentence.events if event.predicate.lemma != "say"]
