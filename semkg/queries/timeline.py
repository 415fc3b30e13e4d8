"""A story's main events by the day on which they happened, one line each."""

import datetime
from collections.abc import Iterator
from typing import Any

import numpy as np

from semkg.methods import Task
from semkg.methods.graph import interest_in, ranked_story, repeats
from semkg.realise import paragraph
from semkg.realise.flaws import GRAVE
from semkg.realise.wordings import Editor, Wording
from semkg.relations.claims import Claim
from semkg.relations.series import Series

COLUMNS = ("date", "dated_by", "event", "reports", "sources", "updates", "contradicted_by")
CANDIDATES = 8  # claims for each line


def lines(task: Task, limit: int) -> list[tuple[Any, ...]]:
    """Where no report says when an event happened, it has the date of its first report."""
    story = ranked_story(task)
    editor, interest = Editor(story, task.options.verbatim, latest=False), interest_in(task, story)

    def weight(claim: Claim) -> float:
        main = claim.main or 0
        found = claim.rank + story.standing[main] / 4
        found *= 2 if claim.event(main).date else 1
        return float(found * (interest[claim] if interest else 1))

    claims = sorted(filter(_has_happened, story.claims), key=weight, reverse=True)
    best = (_plainest(editor, claim) for claim in claims[: CANDIDATES * limit] if weight(claim))
    wordings = [wording for wording in best if wording]
    wordings.sort(key=lambda w: -weight(w.claim) / (1 + w.price(())))
    prices, chosen = repeats.prices(editor, wordings), list[int]()
    for i in range(len(wordings)):
        if len(chosen) < limit and np.isfinite(prices[i, chosen]).all():
            chosen.append(i)
    rows = [_row(editor, wordings[i]) for i in chosen]
    return sorted(rows, key=lambda row: row[0] or datetime.date.max)


def _has_happened(claim: Claim) -> bool:
    if claim.main is None or claim.sentence.kind == "heading":
        return False
    tree = claim.tree
    verbs = (tree.root, *tree.children(tree.root, "aux", "auxpass"))
    past = any(tree[i].tag == "VBD" or (i != tree.root and tree[i].lemma == "have") for i in verbs)
    return past and claim.event(claim.main).modality not in ("will", "would", "expected", "may")


def _plainest(editor: Editor, claim: Claim) -> Wording | None:
    sound = (w for w in editor.wordings(claim) if w.price(()) < GRAVE and not _is_rival(editor, w))
    return min(sound, key=lambda wording: wording.price(()), default=None)


def _is_rival(editor: Editor, wording: Wording) -> bool:
    """A dispute is told once, by the line with the current figure."""
    rivals = (figure for series in editor.series_in(wording) for figure in series.rivals)
    return any(figure.claim is wording.claim for figure in rivals)


def _row(editor: Editor, wording: Wording) -> tuple[Any, ...]:
    claim = wording.claim
    (line,) = paragraph.lines(editor, [wording])
    sentence = paragraph.sourced(editor, line)
    happened = next(_days(claim), None)
    updates = [_history(series) for series in editor.series_in(wording) if series.earlier]
    # An earlier report of the same event may give a figure that this line replaces.
    others = () if updates and claim.date else (source.date for source in sentence.sources)
    reported = min(filter(None, (claim.date, *others)), default=None)
    return (
        happened or reported,
        "event" if happened else "report" if reported else None,
        sentence.text,
        sentence.reports,
        list(dict.fromkeys(source.document for source in sentence.sources)),
        updates,
        list(
            dict.fromkeys(s.document for s in sentence.differing if s.relation == "contradiction")
        ),
    )


def _days(claim: Claim) -> Iterator[datetime.date]:
    """The day of the main event, else of its telling."""
    days = {time.date for time in claim.sentence.times if time.unit == "day"}
    for verb in (claim.verb, claim.tree.root):
        for event in claim.sentence.events:
            if event.predicate.token == verb and event.date and event.date in days:
                yield event.date


def _history(series: Series) -> str:
    """ "dead: at least four, then 11, then 26"."""
    values = ", then ".join(figure.text for figure in (*series.earlier, series.current))
    return f"{series.current.harm or series.current.unit}: {values}"
