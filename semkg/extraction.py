"""The events of a text, without the database."""

from collections.abc import Iterator
from typing import Any

lazy import pandas as pd

from semkg import inputs, language
from semkg.errors import InvalidInput
from semkg.graph import catalogue
from semkg.model import Analysis, Document, Event, Skipped
from semkg.queries.tables import table
from semkg.reading import ReadOptions

_STANCE = ("negated", "modality", "condition", "speaker", "date")


def _analyses(given: inputs.Inputs, reading: ReadOptions) -> Iterator[Analysis | Skipped]:
    for item in inputs.documents(given, reading):
        yield from language.analyse([item]) if isinstance(item, Document) else [item]


def extract(document: inputs.Input) -> list[Event]:
    """An event for every main verb of one document. Its offsets point into the text given."""
    results = list(_analyses(document, ReadOptions()))
    if len(results) > 1:
        raise InvalidInput(f"That is {len(results)} documents. Extract from one at a time.")
    for result in results:
        if isinstance(result, Analysis):
            return [event for sentence in result.sentences for event in sentence.events]
        if not isinstance(document, str | Document):
            raise InvalidInput(f"Cannot use {result.name}: {result.reason}.")
    return []


def event_table(given: inputs.Inputs, reading: ReadOptions) -> tuple[pd.DataFrame, list[Skipped]]:
    """The events of any number of documents, one a row, and the documents that were skipped."""
    results = list(_analyses(given, reading))
    analyses = [result for result in results if isinstance(result, Analysis)]
    names = catalogue.names([analysis.document for analysis in analyses])
    rows = (
        _row(names[analysis.document.key], event)
        for analysis in analyses
        for sentence in analysis.sentences
        for event in sentence.events
    )
    columns = ("document", "verb", "start", "end", "arguments", *_STANCE)
    return table(columns, rows), [result for result in results if isinstance(result, Skipped)]


def _row(document: str, event: Event) -> tuple[Any, ...]:
    verb = event.predicate
    arguments = [
        {"role": a.role, "text": a.text, "start": a.start, "end": a.end} for a in event.arguments
    ]
    stance = (getattr(event, name) for name in _STANCE)
    return (document, verb.lemma, verb.start, verb.end, arguments, *stance)
