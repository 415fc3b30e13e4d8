"""The default method: the best-ranked report of each community of events."""

from semkg.graph import ranking
from semkg.methods import Task
from semkg.realise.sources import cite
from semkg.summary import SummarySentence


def write(task: Task) -> list[SummarySentence]:
    found = ranking.rank_events(task.store, [report.entry for report in task.reports])
    events = [(r, s) for r in task.reports for s in r.sentences for _ in s.events]
    room, told, chosen = task.budget.room, set(), {}
    for i in sorted(range(len(events)), key=lambda i: -found.ranks[i]):
        (report, sentence), community = events[i], found.communities[i]
        cost = task.budget.cost(sentence.text)
        fresh = community not in told and sentence.text not in chosen
        told.add(community)
        if fresh and sentence.kind != "heading" and cost <= room:
            room -= cost
            chosen[sentence.text] = SummarySentence(
                sentence.text, (cite(report, sentence),), rank=found.ranks[i], community=community
            )
    return list(chosen.values())
