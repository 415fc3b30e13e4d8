"""The default method. docs/summaries.md explains it.

PageRank and Leiden in GDS rank the events and gather the reports of each. Rank flows down to words.
The summary is the set of wordings that covers the most of that weight and is still sound.
"""

from semkg.graph import ranking
from semkg.methods import Task
from semkg.methods.graph.choice import choose
from semkg.realise import paragraph
from semkg.realise.wordings import Editor
from semkg.relations.claims import LINKED, Claim, Story
from semkg.summary import SummarySentence


def write(task: Task) -> list[SummarySentence]:
    editor = Editor(ranked_story(task), task.options.verbatim)
    lines = choose(editor, task.budget, interest_in(task, editor.story), task.options.new)
    return [paragraph.sourced(editor, line) for line in lines]


def ranked_story(task: Task) -> Story:
    return Story(task.reports, *(task.ranked.result() if task.ranked else ranks(task)))


def ranks(task: Task) -> tuple[ranking.Ranking, list[ranking.Edge]]:
    entries = [report.entry for report in task.reports]
    factors = ranking.event_interest(task.reports, task.interest)
    return ranking.rank_and_link(task.store, entries, factors, LINKED)


def interest_in(task: Task, story: Story) -> dict[Claim, float] | None:
    if not task.interest:
        return None
    return {c: task.interest[c.report.entry.key][c.sentence.index] for c in story.claims}
