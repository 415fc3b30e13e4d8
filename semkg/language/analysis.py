"""The stages that one document passes through."""

from dataclasses import replace

from semkg.language import english, events, layout, references, sentences, times
from semkg.model import Analysis, Document, Skipped


def analyse_one(document: Document) -> Analysis | Skipped:
    if english.is_foreign(document.text):
        return Skipped(document.name, "it is not in English", document.origin)
    segments = layout.segments(document)
    if not segments:
        return Skipped(document.name, "it holds no sentences", document.origin)
    resolved, entities = references.resolve(sentences.parse(segments))
    body = next((sentence.start for sentence in resolved if sentence.kind != "heading"), 0)
    today = document.date and times.written_on(document.text[:body], document.date)
    dated = [replace(s, times=times.find(s, today)) for s in resolved]
    return Analysis(document, events.with_events(dated, entities), tuple(entities))
