"""The sentences that a published method may use."""

from collections.abc import Iterator

from semkg.methods import Task
from semkg.model import Report, Sentence


def usable(task: Task, report: Report) -> Iterator[Sentence]:
    """Neither a heading nor a sentence without bearing on what was asked."""
    interest = None if task.interest is None else task.interest.get(report.entry.key)
    for place, sentence in enumerate(report.sentences):
        if sentence.kind != "heading" and (interest is None or interest[place] > 0):
            yield sentence
