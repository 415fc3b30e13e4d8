"""What keeps a sentence from being a whole statement in the summary's own voice."""

import re
from collections.abc import Iterator

from semkg.realise.flaws import GRAVE, LAST_RESORT, NEVER, SERIOUS, SLIGHT, Flaw
from semkg.relations.claims import SAYING, Claim
from semkg.syntax import FINITE, SUBJECTS

PROSE = 20  # tokens, from which a sentence with no main verb was more likely misparsed
_WRITER = frozenset("i me my mine myself we us our ours you your yours".split())
_DEBRIS = re.compile(r"[!@{}]|\.\.\.|://")
_DESK_NOTE = re.compile(
    r"^(The following|Following (is|are)|Here (is|are))\b|\bthe following( for\b|[.:])"
    r"|\b(stories|articles|photos|graphics)(,| and) (stories|articles|photos|graphics)\b"
)
_BUTTONS = ("WATCH", "CLOSE", "READ", "SEE", "RELATED", "MORE", "VIDEO", "PHOTOS", "SHARE")
_GOING_ON = ("add", "continue", "reply", "agree")


def flaws(claim: Claim) -> Iterator[Flaw]:
    for rule in (_fragment, _roughness, _quotation, _opinion):
        yield from rule(claim)


def is_personal(claim: Claim) -> bool:
    """Whether the writer says "I" or "my"."""
    tokens = zip(claim.sentence.tokens, claim.quoted, strict=True)
    return any(token.text in ("I", "my", "My", "me") and not inside for token, inside in tokens)


def _fragment(claim: Claim) -> Iterator[Flaw]:
    """ "Dam bursts", "Who knew?", "because it rained"."""
    tree, sentence, text = claim.tree, claim.sentence, claim.sentence.text
    verbs = (tree.root, *tree.children(tree.root, "aux", "auxpass"))
    mistagged = tree[tree.root].tag == "VBN" and tree.children(tree.root, "dobj", "ccomp", "xcomp")
    finite = any(tree[i].tag in FINITE for i in verbs) or mistagged
    stated = finite and tree.children(tree.root, *SUBJECTS) and "?" not in text
    ended = text.rstrip("\"')]").endswith((".", "!")) and not text.endswith("...")
    begun = not tree[0].text.islower() and (text[0].isalnum() or text[0] in '"$')
    balanced = text.count("(") == text.count(")")
    prose = len(tree) > PROSE and ended and begun and "?" not in text
    misparsed = prose and any(token.tag in FINITE for token in tree.tokens)
    if (
        sentence.kind == "heading"
        or text.isupper()
        or not balanced
        or not (stated or misparsed)
        or (sentence.kind == "item" and not begun)
    ):
        yield Flaw(None, LAST_RESORT, "form")
    elif not stated:
        yield Flaw(None, SERIOUS, "form")
    elif not (begun and (ended or sentence.kind == "item")) or tree.children(tree.root, "mark"):
        yield Flaw(None, GRAVE, "form")


def _roughness(claim: Claim) -> Iterator[Flaw]:
    """ "GOVERNMENT experts ...", "March 2: the dam bursts", "It broke, I sent it back"."""
    tree = claim.tree
    if len(tree[0].text) > 4 and tree[0].text.isupper() and tree[0].pos != "PROPN":
        yield Flaw(0, SERIOUS, "form")
    if tree[0].text in _BUTTONS or "|" in claim.sentence.text:
        yield Flaw(None, LAST_RESORT, "form")  # "WATCH Heavy snow fell"
    clauses = tree.children(tree.root, "ccomp")
    spliced = any(i < tree.root and tree[i].tag in FINITE for i in clauses)
    if spliced and not any(event.speaker for event in claim.sentence.events):
        yield Flaw(None, SERIOUS, "form")
    if _DESK_NOTE.search(claim.sentence.text):
        yield Flaw(None, LAST_RESORT, "form")
    if tree[tree.root].lemma in _GOING_ON and not tree.children(tree.root, "dobj", "xcomp", "prep"):
        yield Flaw(None, SERIOUS, "leaning")
    for i, token in enumerate(tree.tokens):
        if (
            token.text in (":", "—")
            and i < len(tree) // 3
            and not any(t.tag in FINITE for t in tree.tokens[:i])
        ):
            yield Flaw(i, GRAVE, "form")
        elif token.text in (":", ";"):
            yield Flaw(i, SLIGHT, "form")
        elif _DEBRIS.search(token.text):
            yield Flaw(i, SERIOUS, "form")


def _quotation(claim: Claim) -> Iterator[Flaw]:
    """Someone's words never pass for the summary's own."""
    tree, sentence, inside = claim.tree, claim.sentence, claim.quoted
    if sentence.quoted or inside[-1]:
        yield Flaw(None, NEVER, "quotation")
    elif inside[tree.root] or inside[claim.verb]:
        framed = any(not inside[event.predicate.token] for event in sentence.events)
        yield Flaw(None, SERIOUS if framed else NEVER, "quotation")


def _opinion(claim: Claim) -> Iterator[Flaw]:
    """ "We think so." "It is time to act." "The dam should be rebuilt." Who says that?"""
    tree = claim.tree
    for i, token in enumerate(tree.tokens):
        if token.text.lower() in _WRITER and token.pos == "PRON" and token.text != "US":
            yield Flaw(i, SLIGHT if claim.quoted[i] else GRAVE, "writer")
    if claim.main is None or any(t.lemma in SAYING or t.text == "according" for t in tree.tokens):
        return
    event = claim.event(claim.main)
    if tree[0].text == "It" and tree[claim.verb].lemma == "be":
        yield Flaw(None, SERIOUS, "opinion")
    if event.modality in ("would", "should") and not event.condition:
        yield Flaw(None, SERIOUS, "opinion")
