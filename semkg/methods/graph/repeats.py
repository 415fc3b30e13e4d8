"""Which wordings would tell the reader the same thing twice."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from semkg.realise.wordings import Editor, Wording
from semkg.relations import agreement
from semkg.relations.claims import SAYING

SHARED_WORDS = 0.55  # of the shorter wording's content words
OVERLAP = 6.0  # the price of sharing words, beyond the fifth that any two sentences may share
ECHO = 1.5  # the price of a side clause that repeats an event


def prices(editor: Editor, wordings: Sequence[Wording]) -> np.ndarray:
    """For each pair, the price of having both. It is infinite where they may not stand together."""
    story = editor.story
    mains = [[] if w.claim.main is None else [w.claim.main] for w in wordings]
    told = [_told(w) for w in wordings]
    alike = [
        [m for n in events for m in (n, *story.links[n]) if _is_same(editor, n, m)]
        for events in told
    ]
    communities = _shared([[story.communities[n] for n in events] for events in mains])
    content = [w.content for w in wordings]
    sizes = np.array([max(len(stems), 1) for stems in content])
    overlap = _shared(content) / np.minimum.outer(sizes, sizes)
    echoes, restated = _shared(alike, told), _shared(alike, mains)
    repeats = (
        (_shared([_happening(editor, w) for w in wordings]) > 0)
        | (communities > 0)
        | (overlap > SHARED_WORDS)
        | (restated + restated.T > 0)
    )
    for i, j in _reversed(editor, wordings):
        repeats[i, j] = echoes[i, j] = False
        overlap[i, j] = 0
    figures = [
        [(series, editor.latest or w.claim.date) for series in editor.series_in(w)]
        for w in wordings
    ]
    repeats |= (_shared([[w.claim] for w in wordings]) > 0) | (_shared(figures) > 0)
    found = ECHO * np.minimum(np.maximum(echoes, echoes.T), 2) + OVERLAP * np.maximum(
        overlap - 0.2, 0
    )
    return np.where(repeats, np.inf, found)


def _told(wording: Wording) -> list[int]:
    claim = wording.claim
    verbs = ((number, claim.event(number).predicate) for number in claim.events)
    return [n for n, v in verbs if v.token not in wording.dropped and v.lemma not in SAYING]


def _happening(editor: Editor, wording: Wording) -> list[tuple[Hashable, ...]]:
    """ "The dam burst" and "the dam gave way", on one day, are one event whatever WordNet says."""
    claim, tree = wording.claim, wording.claim.tree
    if claim.main is None or tree[claim.verb].tag != "VBD":
        return []
    event, subject = claim.event(claim.main), tree.child(claim.verb, "nsubj")
    mention = next((m for m in claim.sentence.mentions if m.head == subject), None)
    entity = mention and editor.cast.entity(claim, mention)
    objects = [
        i for i in tree.children(claim.verb, "dobj", "ccomp", "xcomp") if len(tree.span(i)) > 1
    ]
    if (
        not (mention and entity)
        or entity.kind == "PERSON"
        or objects
        or tree[claim.verb].lemma == "be"
    ):
        return []
    return [(editor.cast.key(claim, mention), event.date or claim.date, event.negated)]


def _is_same(editor: Editor, a: int, b: int) -> bool:
    story = editor.story
    weight = story.links[a].get(b, 1)
    same_verb = story.event(a).predicate.lemma == story.event(b).predicate.lemma
    return weight >= agreement.SAME or same_verb


def _reversed(editor: Editor, wordings: Sequence[Wording]) -> Iterable[tuple[int, int]]:
    by_parties: dict[tuple[str, str], list[int]] = {}
    for i, wording in enumerate(wordings):
        if wording.claim.main is not None:
            by_parties.setdefault(agreement.parties(editor.story, wording.claim.main), []).append(i)
    for (agent, patient), ours in by_parties.items():
        if agent and patient and agent != patient:
            yield from ((i, j) for i in ours for j in by_parties.get((patient, agent), ()))


def _shared(
    rows: Sequence[Iterable[Hashable]], columns: Sequence[Iterable[Hashable]] | None = None
) -> np.ndarray:
    """How many items each of `rows` has in common with each of `columns`, or of `rows`."""
    numbers: dict[Hashable, int] = {}
    cells = [
        [
            (i, numbers.setdefault(item, len(numbers)))
            for i, items in enumerate(side)
            for item in items
        ]
        for side in (rows, columns or rows)
    ]
    matrices = np.zeros((2, len(rows), len(numbers)), np.float32)
    for matrix, marked in zip(matrices, cells, strict=True):
        if marked:
            matrix[tuple(zip(*marked, strict=True))] = 1
    counts: np.ndarray = matrices[0] @ matrices[1].T
    return counts
