"""Chosen wordings as a paragraph: references set, clauses merged, sources cited."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from semkg.realise import merging
from semkg.realise.draft import Swap, finished, phrase
from semkg.realise.reader import Reader
from semkg.realise.sources import cite, cite_name
from semkg.realise.wordings import Editor, Wording
from semkg.relations import agreement
from semkg.summary import Source, SummarySentence

LONGEST_MERGED = 40  # words


@dataclass(frozen=True)
class Line:
    """One sentence of the summary, and each wording in it with the words that were swapped."""

    text: str
    parts: tuple[tuple[Wording, list[Swap]], ...]


def lines(editor: Editor, wordings: Sequence[Wording]) -> list[Line]:
    """In the order given."""
    written: list[Line] = []
    reader = Reader()
    for wording in wordings:
        text, swaps = wording.put(reader.known)
        line = Line(disputed(editor, wording, text), ((wording, swaps),))
        merged = _merged(editor, written[-1], line) if written and line.text == text else None
        written[len(written) - bool(merged) :] = [merged or line]
        reader = reader.after(wording)
    return written


def disputed(editor: Editor, wording: Wording, text: str) -> str:
    """With a word on any main figure for which other sources of the same day give another."""
    rivals = [f for f in editor.rivals_of(wording) if f.total or f.claim.position < 3]
    if not rivals or editor.verbatim:
        return text
    other = f"{rivals[0].text} {rivals[0].harm or ''}".strip()
    return f"{text.removesuffix('.')} (disputed: another report says {other})."


def sourced(editor: Editor, line: Line) -> SummarySentence:
    story = editor.story
    own, named, agreeing, differing = (list[Source]() for _ in range(4))
    counts = []
    for wording, swaps in line.parts:
        claim = wording.claim
        changed = [s for s in swaps if s.text != claim.sentence.words(s.first, s.stop)]
        replaced = (s for s in changed if claim.tree[s.first].text != ".")  # a stamp cuts nothing
        gone = wording.dropped.union(*(range(s.first, s.stop) for s in replaced))
        kept = set(range(len(claim.sentence.tokens))) - gone
        own.append(cite(claim.report, claim.sentence, kept=kept))
        used = {swap.first for swap in changed}
        named += [s for slot in wording.slots if slot.first in used for s in cite_name(slot)]
        others = [] if claim.main is None else agreement.agreeing(story, claim.main)
        agreeing += [cite(c.report, c.sentence, "agreement") for c in others]
        counts.append(len({c.report.entry.original for c in (claim, *others)}))
        differing += _differing(editor, wording)
    main = line.parts[0][0].claim.main
    passages = {(s.document, s.start): s for s in reversed([*own, *named, *agreeing])}
    return SummarySentence(
        line.text,
        tuple(s for s in (*own, *named, *agreeing) if passages[s.document, s.start] is s),
        min(counts),
        None if main is None else story.ranks[main],
        None if main is None else story.communities[main],
        tuple(dict.fromkeys(differing)),
    )


def _merged(editor: Editor, first: Line, second: Line) -> Line | None:
    (a, _), (b, swaps) = first.parts[0], second.parts[0]
    if editor.verbatim or len(first.parts) > 1 or not first.text.endswith("."):
        return None
    ours, theirs = (merging.opening(w.claim.sentence, w.claim.tree, w.dropped) for w in (a, b))
    if not (ours and theirs and merging.can_merge(ours, theirs)) or first.text.endswith(")."):
        return None
    named = any(m.entity == ours.subject and m.form == "name" for m in b.claim.sentence.mentions)
    if not named and a.claim.report is not b.claim.report:
        return None  # the key of a thing means nothing in another document
    dropped = b.dropped | set(range(theirs.verb))
    swaps = [swap for swap in swaps if swap.first >= theirs.verb]
    stop = a.claim.tree[-1].text == "." and not a.claim.tree[-2].text.endswith(".")
    clauses = [first.text.removesuffix("." * stop), phrase(b.claim.sentence, dropped, swaps)]
    text = finished(merging.joined("", clauses).lstrip())
    if len(text.split()) > LONGEST_MERGED:
        return None
    return Line(text, (*first.parts, (replace(b, dropped=dropped), swaps)))


def _differing(editor: Editor, wording: Wording) -> list[Source]:
    claim, found = wording.claim, []
    for series in editor.series_in(wording):
        found += [cite(f.claim.report, f.claim.sentence, "update") for f in series.earlier]
    rivals = editor.rivals_of(wording)
    found += [cite(f.claim.report, f.claim.sentence, "contradiction") for f in rivals]
    for number in claim.events:
        if claim.event(number).predicate.token not in wording.dropped:
            others = agreement.contradicting(editor.story, number)
            found += [cite(c.report, c.sentence, "contradiction") for c in others]
    return found
