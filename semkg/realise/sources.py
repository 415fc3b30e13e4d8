"""Citations."""

from collections.abc import Collection
from itertools import groupby

from semkg.model import Report, Sentence
from semkg.realise.slots import Slot
from semkg.summary import Relation, Source


def cite(
    report: Report,
    sentence: Sentence,
    relation: Relation = "wording",
    kept: Collection[int] | None = None,
) -> Source:
    """A sentence as a source. Its tokens outside `kept` are marked as cut."""
    runs = groupby(enumerate(sentence.tokens), lambda item: kept is None or item[0] in kept)
    dropped = [[token for _, token in run] for stays, run in runs if not stays]
    entry = report.entry
    return Source(
        entry.name,
        sentence.start,
        sentence.end,
        report.text[sentence.start : sentence.end],
        entry.date,
        entry.source,
        entry.title,
        relation,
        tuple((run[0].start, run[-1].end) for run in dropped),
    )


def cite_name(slot: Slot) -> list[Source]:
    """The sentence from which a fuller name was taken, if one was."""
    if not slot.cited:
        return []
    report, at = slot.cited
    return [cite(report, s, "name") for s in report.sentences if s.start <= at < s.end]
