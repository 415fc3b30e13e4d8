"""Finding events. The documents' stems narrow the search, and the stored parses decide."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from semkg import checks
from semkg.graph.store import Store, batches
from semkg.model import Argument, Entity, Entry, Event, Report, Sentence
from semkg.queries import filters, names, verbs
from semkg.similarity import words

COLUMNS = (
    *("date", "event", "speaker", "source", "document", "verb", "subject", "object", "place"),
    *("negated", "modality", "condition", "happened", "sentence", "start", "end"),
)

LISTED, FETCHED = 200, 20  # documents at a time

_PLAIN_WORD = re.compile(r"""["'“‘(]*[^\W_]+(?:['’.-][^\W_]+)*["'”’).,;:?!]*""")


@dataclass(frozen=True, slots=True)
class Wanted:
    """What an event must have. Text is found by its words, in any order, case and inflection."""

    subject: str | None = None
    verb: str | None = None
    object: str | None = None
    place: str | None = None
    entity: str | None = None
    speaker: str | None = None
    text: str | None = None


@dataclass(frozen=True, slots=True)
class _Part:
    """Some of an event's words, with the entities that they refer to."""

    text: str
    entities: Sequence[Entity]


@dataclass(frozen=True, slots=True)
class _Phrase:
    """What a user asked for in one part. An entity that it names matches under any name."""

    stems: frozenset[str]
    literals: Sequence[str]  # such as "C++", which must stand there as typed
    keys: frozenset[str]
    documents: frozenset[str]  # those that mention the entity

    def could_be_in(self, document: str, held: set[str]) -> bool:
        return self.stems <= held or document in self.documents

    def is_in(self, part: _Part) -> bool:
        if any(entity.key in self.keys for entity in part.entities):
            return True
        text = " ".join([part.text, *(entity.name for entity in part.entities)]).lower()
        return all(piece in text for piece in self.literals) and self.stems <= set(
            words.stems(text)
        )


@dataclass(frozen=True, slots=True)
class Stated:
    """An event where a document states it."""

    entry: Entry
    sentence: Sentence
    event: Event
    known: dict[str, Entity]  # the document's entities, by key

    def part(self, name: str) -> _Part:
        if name == "speaker":
            return _Part(self.event.speaker or "", self._speakers())
        if name == "text":
            return _Part(self.sentence.clause(self.event), self._entities(self.event.arguments))
        subjects = self._subjects()
        if name == "place":  # the parser takes many a town for a person, so any name may be one
            where = [a for a in self.event.arguments if a.role in ("LOC", "DIR")]
            others = self._entities(a for a in self.event.arguments if a not in subjects)
            places = [entity for entity in self._entities(subjects) if entity.kind == "PLACE"]
            return _Part(self._words(where), [e for e in others if e.kind != "THING"] + places)
        objects = [a for a in self.event.arguments if a.role in ("A1", "A2") and a not in subjects]
        chosen = subjects if name == "subject" else objects
        return _Part(self._words(chosen), self._entities(chosen))

    def involves(self, named: names.Named) -> bool:
        taking_part = self._entities(self.event.arguments) + self._speakers()
        return any(entity.key in named.keys for entity in taking_part)

    def row(self) -> tuple[Any, ...]:
        entry, event, sentence = self.entry, self.event, self.sentence
        parts = (self.part(name).text or None for name in ("subject", "object", "place"))
        return (
            *(entry.date, statement(sentence, event), event.speaker, entry.source, entry.name),
            *(event.predicate.lemma, *parts, event.negated, event.modality, event.condition),
            *(event.date, sentence.text, sentence.start, sentence.end),
        )

    def _subjects(self) -> list[Argument]:
        """Who acts, even in the passive. Else the subject of an active verb: "the dam failed"."""
        arguments, verb = self.event.arguments, self.event.predicate.token
        if agents := [argument for argument in arguments if argument.role == "A0"]:
            return agents
        below = {t.dep for t in self.sentence.tokens if t.head == verb}
        passive = self.sentence.tokens[verb].tag == "VBN" and (
            "auxpass" in below or "aux" not in below
        )
        return [] if passive else [a for a in arguments if a.role == "A1" and a.head < verb]

    def _speakers(self) -> list[Entity]:
        return [entity for entity in self.known.values() if entity.name == self.event.speaker]

    def _entities(self, arguments: Iterable[Argument]) -> list[Entity]:
        mentions = self.sentence.mentions
        keys = (m.entity for a in arguments for m in mentions if a.first <= m.head < a.stop)
        return [self.known[key] for key in keys if key and key in self.known]

    def _words(self, arguments: Iterable[Argument]) -> str:
        return "; ".join(self.sentence.words(a.first, a.stop) for a in arguments)


def statement(sentence: Sentence, event: Event) -> str:
    """The clause, marked unless it is told as a fact: "[denied] the dam had cracked"."""
    marks = event.modality, "negated" * event.negated, event.condition
    marked = ", ".join(mark for mark in marks if mark)
    return f"[{marked}] " * bool(marked) + sentence.clause(event)


def search(
    store: Store, wanted: Wanted, passing: filters.Filter
) -> tuple[Iterator[Stated], list[str]]:
    """The latest first, fetched only as far as the caller reads; and notes on what was left out."""
    given = {
        name: text
        for name in ("subject", "object", "place", "speaker", "text")
        if (text := getattr(wanted, name)) is not None
    }
    for name, text in {**given, "verb": wanted.verb, "entity": wanted.entity}.items():
        checks.text(name, text)
    phrases = {name: _phrase(store, text) for name, text in given.items()}
    named = names.find(store, wanted.entity) if wanted.entity else None
    lemmas = verbs.lemmas(store, wanted.verb) if wanted.verb else None
    keys = _candidates(store, list(phrases.values()), lemmas)
    if named:
        keys = {key for key in named.mentions if keys is None or key in keys}
    documents, notes = passing.apply(store, filters.dated(store, keys))
    found = (
        stated
        for stated in stated_in(store, documents)
        if (lemmas is None or stated.event.predicate.lemma.lower() in lemmas)
        and (named is None or stated.involves(named))
        and all(phrase.is_in(stated.part(name)) for name, phrase in phrases.items())
    )
    return found, notes


def stated_in(store: Store, documents: Sequence[filters.Dated]) -> Iterator[Stated]:
    """A few documents often fill the first page, so they are fetched a few at a time."""
    for page in batches(documents, LISTED):
        entries = {entry.key: entry for entry in store.catalogue([each.name for each in page])}
        for batch in batches((entries[d.key] for d in page if d.key in entries), FETCHED):
            for report in store.reports(batch):
                yield from _stated(report)


def rows(found: Iterable[Stated], limit: int | None) -> list[tuple[Any, ...]]:
    return [stated.row() for stated in islice(found, limit)]


def _stated(report: Report) -> Iterator[Stated]:
    known = {entity.key: entity for entity in report.entities}
    return (Stated(report.entry, s, event, known) for s in report.sentences for event in s.events)


def _phrase(store: Store, text: str) -> _Phrase:
    literals = [piece for piece in text.lower().split() if not _PLAIN_WORD.fullmatch(piece)]
    stems = words.content_stems(text) or words.stems(text)
    found = [] if literals else names.matches(store, text)
    keys, documents = (found[0].keys, found[0].mentions) if len(found) == 1 else ((), ())
    return _Phrase(frozenset(stems), literals, frozenset(keys), frozenset(documents))


def _candidates(
    store: Store, phrases: Sequence[_Phrase], lemmas: set[str] | None
) -> set[str] | None:
    """The keys of the documents that could hold a match. None if any could."""
    verb_stems = {stem for lemma in lemmas or () for stem in words.stems(lemma)[:1]}
    stems = verb_stems.union(*(phrase.stems for phrase in phrases))
    if not stems:
        return None
    found = filters.holding(store, stems)

    def could_match(key: str) -> bool:
        held = found.get(key, set())
        has_verb = lemmas is None or not held.isdisjoint(verb_stems)
        return has_verb and all(phrase.could_be_in(key, held) for phrase in phrases)

    return set(filter(could_match, set(found).union(*(phrase.documents for phrase in phrases))))
