"""Which wordings go badly together: they say one thing twice, or seem to be of one thing."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

import numpy as np

from semkg.methods.graph import order
from semkg.realise.flaws import risk
from semkg.realise.wordings import Editor, Wording
from semkg.relations import agreement
from semkg.relations.claims import SAYING, Story

SHARED_WORDS = 0.65  # of the shorter wording's content words
ANY_TWO = 0.2  # the share of words that any two sentences of a story may have in common


def prices(editor: Editor, wordings: Sequence[Wording]) -> np.ndarray:
    """Of each row's wording after each column's. It is infinite where both may not stand."""
    barred, risks = compare(editor, wordings)
    found = sum(risk(None, kind).price * sizes for kind, sizes in risks.items())
    return np.where(barred, np.inf, found)


def compare(
    editor: Editor, wordings: Sequence[Wording]
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """For each pair, whether they say the same, and the size of each risk that they seem to."""
    story = editor.story
    mains = [[] if w.claim.main is None else [w.claim.main] for w in wordings]
    told = [_told(w) for w in wordings]
    sizes = np.array([max(len(w.content), 1) for w in wordings])
    overlap = _shared([w.content for w in wordings]) / np.minimum.outer(sizes, sizes)
    fates = [list(_fates(editor, w, events)) for w, events in zip(wordings, told, strict=True)]
    same = _shared([_alike(story, events) for events in mains], mains)
    same += _shared([[story.communities[n] for n in events] for events in mains])
    same += _shared([_happening(editor, w) for w in wordings]) + (overlap > SHARED_WORDS)
    same += _shared(fates, [_fates(editor, *pair) for pair in zip(wordings, mains, strict=True)])
    for pair in _reversed(editor, wordings):
        same[pair] = overlap[pair] = 0
    same += _shared([[w.claim] for w in wordings])
    days = [editor.latest or w.claim.date for w in wordings]  # a timeline gives a figure once a day
    same += _shared(
        [[(s, day) for s in editor.series_in(w)] for w, day in zip(wordings, days, strict=True)]
    )
    details = _shared([[s for s in w.content if not editor.cast.is_topic(s)] for w in wordings])
    return same + same.T > 0, {
        "repeated words": np.maximum(overlap - ANY_TWO, 0),
        "repeated details": np.maximum(details - 1, 0) * (overlap > 0),
        **_borrowed(editor, wordings),
    }


def _borrowed(editor: Editor, wordings: Sequence[Wording]) -> dict[str, np.ndarray]:
    """After another document's fire, "the fire" is taken for that one. Rows follow columns."""
    needs = [{f.need for f in w.flaws if f.kind.endswith("used above")} for w in wordings]
    needed = set[str | None]().union(*needs)
    borrowed = _shared(needs, [w.gives & needed for w in wordings]) > 0
    documents = [[w.claim.report.entry.hash] for w in wordings]
    borrowed &= _shared(documents) == 0
    scene = _shared(documents, [editor.scenes.sharing(w.claim) for w in wordings]) > 0
    days = np.array([order.day(w).toordinal() for w in wordings])
    near = scene & (abs(days[:, None] - days) <= 1)
    return {"borrowed noun": borrowed & ~near}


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
