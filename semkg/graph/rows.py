"""An analysis as the rows that cypher/documents/create.cypher stores, and its parse read back."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

import msgspec

from semkg.model import Analysis, Argument, Entity, Event, Sentence, digest
from semkg.similarity import documents, events, words

Parse = tuple[tuple[Sentence, ...], tuple[Entity, ...]]

_parses = msgspec.msgpack.Decoder(Parse)


@dataclass(frozen=True, slots=True)
class Packed:
    """A document that is ready to store. Making one needs no database."""

    key: str
    fingerprint: str
    row: dict[str, Any]
    links: list[events.Link]  # among its own events


def pack(analysis: Analysis, version: str, lean: bool = False) -> Packed:
    """For a `lean` store, the events have no rows and no links."""
    document, sentences = analysis.document, analysis.sentences
    texts = [sentence.text for sentence in sentences]
    profile = events.profile(analysis)
    properties: dict[str, Any] = {
        "key": document.key,
        "id": document.id,
        "name": document.name,
        "title": document.title,
        "source": document.source,
        "date": document.date,
        "origin": document.origin,
        "text": document.text,
        "hash": document.hash,
        "fingerprint": document.fingerprint,
        "analysis": version,
        "read": False,
        "events": sum(len(sentence.events) for sentence in sentences),
        "parse": zlib.compress(msgspec.msgpack.encode((sentences, analysis.entities)), 1),
        "vector": documents.vector([document.title or "", *texts]),
        "shingles": documents.shingles(s.text for s in sentences if s.kind != "heading"),
        "stems": _stems(sentences),
        "profile": profile,
    }
    named = [entity for entity in analysis.entities if entity.kind != "THING"]
    row: dict[str, Any] = {
        "properties": properties,
        "mentions": _mentions(named, sentences),
        "sentences": [],
    }
    if lean:
        properties["positions"] = [at for at, s in _placed(sentences) for _ in s.events]
        return Packed(document.key, document.fingerprint, row, [])
    row["sentences"] = _sentence_rows(sentences, {e.key: i for i, e in enumerate(named)})
    return Packed(document.key, document.fingerprint, row, events.Events(profile).links_within())


def unpack(parse: bytes) -> Parse:
    found: Parse = _parses.decode(zlib.decompress(parse))
    return found


def _stems(sentences: Iterable[Sentence]) -> str:
    """Of every word and lemma, each between spaces. Searches read these, and not the events."""
    forms = {form for s in sentences for token in s.tokens for form in (token.text, token.lemma)}
    return f" {' '.join(sorted(set(words.stems(' '.join(forms)))))} "


def _mentions(named: list[Entity], sentences: Iterable[Sentence]) -> list[dict[str, Any]]:
    spellings: dict[str | None, list[str]] = {}
    for sentence in sentences:
        for m in sentence.mentions:
            spelling = sentence.words(m.first, m.stop) if m.form == "name" else ""
            spellings.setdefault(m.entity, []).append(spelling)
    return [
        {
            "key": entity.key if len(entity.key) < 500 else digest(entity.key),  # to fit an index
            "properties": {
                "name": entity.name,
                "kind": entity.kind,
                "count": len(spellings.get(entity.key, ())),
                "aliases": sorted(set(spellings.get(entity.key, ())) - {""}),
            },
        }
        for entity in named
    ]


def _placed(sentences: Iterable[Sentence]) -> Iterator[tuple[int, Sentence]]:
    """Each with its position, in which headings do not count."""
    position = 0
    for sentence in sentences:
        yield position, sentence
        position += sentence.kind != "heading"


def _sentence_rows(sentences: Iterable[Sentence], named: Mapping[str, int]) -> list[dict[str, Any]]:
    numbers = count()
    return [
        {
            "index": sentence.index,
            "kind": sentence.kind,
            "text": sentence.text,
            "start": sentence.start,
            "end": sentence.end,
            "events": [
                _event(sentence, event, named) | {"position": position, "index": next(numbers)}
                for event in sentence.events
            ],
        }
        for position, sentence in _placed(sentences)
    ]


def _event(sentence: Sentence, event: Event, named: Mapping[str, int]) -> dict[str, Any]:
    return {
        "text": sentence.clause(event),
        "lemma": event.predicate.lemma,
        "negated": event.negated,
        "modality": event.modality,
        "condition": event.condition,
        "speaker": event.speaker,
        "date": event.date,
        "arguments": [_argument(sentence, argument, named) for argument in event.arguments],
    }


def _argument(sentence: Sentence, argument: Argument, named: Mapping[str, int]) -> dict[str, Any]:
    heads: dict[int, bool] = {}
    for m in sentence.mentions:
        if m.entity and m.entity in named and argument.first <= m.head < argument.stop:
            place = named[m.entity]
            heads[place] = heads.get(place, False) or m.first <= argument.head < m.stop
    return {
        "role": argument.role,
        "text": sentence.words(argument.first, argument.stop),
        "lemma": sentence.tokens[argument.head].lemma.lower(),
        "start": argument.start,
        "end": argument.end,
        "entities": list(heads.items()),
    }
