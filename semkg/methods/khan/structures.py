"""Steps 1 and 2: predicate-argument structures, and the words by which they are compared."""

from collections.abc import Iterator
from dataclasses import dataclass

from semkg.model import Argument, Event, Report, Sentence
from semkg.similarity.words import STOP_WORDS

CORE = ("A0", "A1", "A2")
ADJUNCTS = ("TMP", "LOC")


@dataclass(frozen=True, slots=True)
class Structure:
    """The complete events of one sentence. With several it is a composite structure."""

    report: Report
    sentence: Sentence
    events: tuple[Event, ...]

    def terms(self, role: str) -> list[str]:
        """The verbs for "V", the nouns of a core role, or the phrases of a time or a place."""
        if role == "V":
            found = [event.predicate.lemma for event in self.events]
        else:
            arguments = (a for event in self.events for a in event.arguments if a.role == role)
            found = [term for argument in arguments for term in self._terms(argument)]
        return sorted({term for term in found if term and term not in STOP_WORDS})

    def _terms(self, argument: Argument) -> Iterator[str]:
        tokens = self.sentence.tokens[argument.first : argument.stop]
        if argument.role in CORE:
            yield from (token.lemma.lower() for token in tokens if token.tag[:2] == "NN")
        else:
            words = (token.text.lower() for token in tokens if token.pos != "PUNCT")
            yield " ".join(word for word in words if word not in STOP_WORDS)


def structure(report: Report, sentence: Sentence) -> Structure | None:
    """Only a predicate with two or more arguments counts."""
    complete = tuple(
        event
        for event in sentence.events
        if sum(argument.role in CORE + ADJUNCTS for argument in event.arguments) >= 2
    )
    return Structure(report, sentence, complete) if complete else None
