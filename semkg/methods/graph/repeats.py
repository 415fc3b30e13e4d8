"""Which wordings would tell the reader the same thing twice."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

import numpy as np

from semkg.realise.wordings import Editor, Wording
from semkg.relations import agreement
from semkg.relations.claims import SAYING, Story

SHARED_WORDS = 0.55  # of the shorter wording's content words
OVERLAP = 6.0  # the price of sharing words, beyond the fifth that any two sentences may share
ECHO = 1.5  # the price of a side clause that repeats an event


def prices(editor: Editor, wordings: Sequence[Wording]) -> np.ndarray:
    """For each pair, the price of having both. It is infinite where they may not stand together."""
    story = editor.story
    mains = [[] if w.claim.main is None else [w.claim.main] for w in wordings]
    told = [_told(w) for w in wordings]
    sizes = np.array([max(len(w.content), 1) for w in wordings])
    overlap = _shared([w.content for w in wordings]) / np.minimum.outer(sizes, sizes)
    echoes = _shared([_alike(story, events) for events in told], told)
    echoes += _shared(
        [_alike(story, events) for events in told], mains
    )  # news that is no longer new
    fates = [list(_fates(editor, w, events)) for w, events in zip(wordings, told, strict=True)]
    echoes = np.maximum(echoes, _shared(fates))
    same = _shared([_alike(story, events) for events in mains], mains)
    same += _shared([[story.communities[n] for n in events] for events in mains])
    same += _shared([_happening(editor, w) for w in wordings]) + (overlap > SHARED_WORDS)
    same += _shared(fates, [_fates(editor, *pair) for pair in zip(wordings, mains, strict=True)])
    for pair in _reversed(editor, wordings):
        same[pair] = echoes[pair] = overlap[pair] = 0
    same += _shared([[w.claim] for w in wordings])
    days = [editor.latest or w.claim.date for w in wordings]  # a timeline gives a figure once a day
    same += _shared(
        [[(s, day) for s in editor.series_in(w)] for w, day in zip(wordings, days, strict=True)]
    )
    found = ECHO * np.minimum(np.maximum(echoes, echoes.T), 2)
    return np.where(same + same.T > 0, np.inf, found + OVERLAP * np.maximum(overlap - 0.2, 0))


def _told(wording: Wording) -> list[int]:
    claim = wording.claim
    verbs = ((number, claim.event(number).predicate) for number in claim.events)
    return [n for n, v in verbs if v.token not in wording.dropped and v.lemma not in SAYING]


def _alike(story: Story, events: Sequence[int]) -> list[int]:
    """Those events, and the linked ones that a reader would take for them."""
    return [*events] + [
        other
        for number in events
        for other, weight in story.links[number].items()
        if weight >= agreement.SAME
        or story.event(number).predicate.lemma == story.event(other).predicate.lemma
    ]


def _fates(editor: Editor, wording: Wording, numbers: Sequence[int]) -> Iterator[str | None]:
    """The named things that something is done to: a bridge is not destroyed, then swept away."""
    claim = wording.claim
    events = (claim.event(number) for number in numbers)
    patients = {a.head for event in events for a in event.arguments if a.role == "A1"}
    for mention in claim.sentence.mentions:
        entity, dep = editor.cast.entity(claim, mention), claim.tree[mention.head].dep
        done_to = mention.head in patients and dep in ("dobj", "nsubjpass")
        if done_to and entity and entity.kind not in ("PERSON", "THING", "ORG"):
            yield editor.cast.key(claim, mention)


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
