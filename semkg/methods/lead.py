"""The baseline of DUC: the start of the most recent document."""

import datetime

from semkg.methods import Task
from semkg.methods.material import usable
from semkg.realise.clauses.whole import whole
from semkg.summary import SummarySentence


def write(task: Task) -> list[SummarySentence]:
    """Whole sentences, from the first that fits until one does not.

    An older document stands in only when no sentence of the newer ones fits.
    """
    chosen: list[SummarySentence] = []
    room = task.budget.room
    for report in sorted(
        task.reports, key=lambda report: report.entry.date or datetime.date.min, reverse=True
    ):
        for sentence in usable(task, report):
            written = whole(report, sentence)
            if (cost := task.budget.cost(written.text)) <= room:
                room -= cost
                chosen.append(written)
            elif chosen:
                break
        if chosen:
            break
    return chosen
