"""Steps 1 and 2: predicate-argument structures, and the words by which they are compared."""

from dataclasses import dataclass

from semkg.model import Event, Report, Sentence
from semkg.similarity.words import STOP_WORDS

CORE = ("A0", "A1", "A2")
ADJUNCTS = ("TMP", "LOC")
_STOP_WORDS = STOP_WORDS | {"say", "tell"}


@dataclass(frozen=True, slots=True)
class Structure:
    """The complete events of one sentence. With several it is a composite structure."""

    report: Report
    sentence: Sentence
    events: tuple[Event, ...]


def structure(report: Report, sentence: Sentence) -> Structure | None:
    """Only a predicate with two or more arguments counts."""
    complete = tuple(
        event
        for event in sentence.events
        if sum(argument.role in CORE + ADJUNCTS for argument in event.arguments) >= 2
    )
    return Structure(report, sentence, complete) if complete else None


def terms(sentence: Sentence, event: Event, role: str) -> list[str]:
    """The verb for "V", the nouns of a core role, or the phrases of a time or a place."""
    found = [event.predicate.lemma] if role == "V" else []
    for argument in (argument for argument in event.arguments if argument.role == role):
        tokens = sentence.tokens[argument.first : argument.stop]
        if role in CORE:
            found += [token.lemma.lower() for token in tokens if token.tag[:2] == "NN"]
        else:
            words = (token.text.lower() for token in tokens if token.pos != "PUNCT")
            found.append(" ".join(word for word in words if word not in _STOP_WORDS))
    return sorted({term for term in found if term} - _STOP_WORDS)
