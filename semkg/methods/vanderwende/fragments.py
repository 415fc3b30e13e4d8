"""Steps 6 and 7: fragments about events and entities, clustered and put in order."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from semkg.methods.vanderwende.triples import Occurrence, Triple
from semkg.model import Event, Report, Sentence
from semkg.realise.cast import Cast
from semkg.realise.clauses.forms import Clause, claim_of, clauses
from semkg.realise.clauses.naming import identity, is_clear
from semkg.similarity.words import stem

_KEY_ROLES = ("A0", "A1", "A2", "A3", "A4", "TMP", "LOC")


@dataclass(frozen=True, slots=True)
class Form:
    """A sentence with its logical form."""

    report: Report
    sentence: Sentence
    occurrences: Sequence[Occurrence]

    def triples(self, heads: Collection[int]) -> list[Triple]:
        return [triple for triple, token in self.occurrences if token in heads]


def event_fragments(
    cast: Cast, forms: Sequence[Form], important: Mapping[Triple, float]
) -> Iterator[Clause]:
    """One clause for each event, the most important first.

    Fragments whose verbs share a triple tell one event. The one with most arguments is kept, and
    of equals the one nearest the start of its document.
    """
    clusters: dict[Triple, list[tuple[Form, Event]]] = {triple: [] for triple in important}
    for form in forms:
        events = {event.predicate.token: event for event in form.sentence.events}
        for triple, token in form.occurrences:
            if triple in clusters and token in events:
                clusters[triple].append((form, events[token]))
    told: set[Triple] = set()
    for number, (triple, members) in enumerate((c for c in clusters.items() if c[1]), 1):
        members.sort(key=lambda member: (-_arguments(member[1]), member[0].sentence.index))
        stated = (
            (form, event, clause)
            for form, event in members
            for clause in clauses(form.report, form.sentence, [event.predicate.token])
            if is_clear(cast, clause)
        )
        for form, event, clause in islice(stated, triple not in told):
            if told.isdisjoint(form.triples({event.predicate.token})):
                told.update(form.triples(clause.tokens))
                yield replace(clause, rank=important[triple], community=number)


def _arguments(event: Event) -> int:
    return sum(argument.role in _KEY_ROLES for argument in event.arguments)


def entity_fragments(
    cast: Cast, forms: Sequence[Form], important: Mapping[Triple, float]
) -> list[str]:
    """The keys of those whose introduction, "Mayor Ana Ruiz", holds an important triple.

    The most important come first.
    """
    found = []
    for form in forms:
        claim, tokens = claim_of(form.report, form.sentence), form.sentence.tokens
        for mention in (m for m in form.sentence.mentions if m.form == "name"):
            if not ((entity := cast.entity(claim, mention)) and (key := cast.key(claim, mention))):
                continue
            inside = {i for i, t in enumerate(tokens) if entity.start <= t.start < entity.end}
            if score := sum(important.get(triple, 0) for triple in form.triples(inside)):
                found.append((score, key))
    return list(dict.fromkeys(key for _, key in sorted(found, key=lambda item: -item[0])))


def in_order(cast: Cast, chosen: Sequence[Clause]) -> list[Clause]:
    """Clauses about one entity together, and "arrested" before "the arrest"."""
    groups: dict[str, list[Clause]] = {}
    for clause in chosen:
        groups.setdefault(_topic(cast, clause), []).append(clause)
    ordered: list[Clause] = []
    for clause in (clause for group in groups.values() for clause in group):
        verbs = _stems(clause, "VERB")
        earlier = (i for i, other in enumerate(ordered) if verbs & _stems(other, "NOUN"))
        ordered.insert(next(earlier, len(ordered)), clause)
    return ordered


def _topic(cast: Cast, clause: Clause) -> str:
    for mention in clause.sentence.mentions:
        if mention.head == clause.head and (key := identity(cast, clause.claim, mention)):
            return key
    return clause.sentence.tokens[clause.head].lemma.lower()


def _stems(clause: Clause, pos: str) -> set[str]:
    """Of its verbs, or of its nouns that refer back with "the"."""
    tokens, kept = clause.sentence.tokens, clause.tokens
    if pos == "NOUN":
        kept = {tokens[i].head for i in kept if tokens[i].lemma == "the"}
    return {stem(tokens[i].lemma.lower()) for i in kept if tokens[i].pos == pos}
