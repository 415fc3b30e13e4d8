"""Words that point back to something that the summary may not have said."""

from collections.abc import Collection, Iterator

from semkg.realise import scenes
from semkg.realise.flaws import GRAVE, SERIOUS, SLIGHT, Flaw, risk
from semkg.realise.phrases import POINTERS
from semkg.relations.claims import Claim
from semkg.syntax import SUBJECTS, Tree

# Each implies something said before.
_COMPARING = frozenset(
    "other another same similar latter others both either further additional second third fourth "
    "remaining earlier previous separate equally each".split()
)
_BACKWARD = frozenset(
    """here there then later instead thus therefore too again otherwise elsewhere nearby afterward
    afterwards likewise similarly subsequently nonetheless nevertheless however""".split()
)
_ANSWERING = frozenset(
    "respond reply object agree disagree concur counter echo answer response remark example".split()
)


def flaws(claim: Claim) -> Iterator[Flaw]:
    """Those of the whole sentence. Pronouns depend on what is cut: see `loose_pronouns`."""
    tree = claim.tree
    for i, token in enumerate(tree.tokens):
        # A lead has nothing before it to lean on, except by its first word or by "here".
        here = token.text == "here" and not claim.quoted[i]
        leans = here or (token.text != "here" and (claim.position > 0 or i == 0))
        if leans and token.text.lower() in _LEANING:
            yield from _LEANING[token.text.lower()](claim, i)
        elif leans and token.lemma in _ANSWERING and not tree.children(i, "xcomp"):
            yield risk(i, "leaning answer", scenes.previous(claim))
        elif leans and _is_headless(tree, i):
            yield Flaw(i, SERIOUS, "leaning", scenes.previous(claim))
    opening = [token.lemma for token in tree.tokens[:3]]
    if claim.position and ((opening[0] == "one" and tree[0].dep == "nummod") or "away" in opening):
        yield Flaw(0, SERIOUS, "leaning", scenes.previous(claim))  # "One reason", "Miles away"


def _is_headless(tree: Tree, i: int) -> bool:
    """ "Most were children", "the two who fled", "all three"."""
    token = tree[i]
    if token.pos == "NUM" and token.label in ("CARDINAL", "") and tree.children(i, "det", "predet"):
        return token.dep != "nummod" and token.lemma != "one" and not tree.children(i, "prep")
    first = i == 0 and token.dep in SUBJECTS and token.pos in ("NUM", "ADJ", "DET")
    return first and not tree.children(0, "prep")


def loose_pronouns(
    claim: Claim, dropped: Collection[int], named: Collection[int]
) -> Iterator[Flaw]:
    """Those with nothing to point to in the sentence. The `named` tokens are replaced by names."""
    tree, mentions = claim.tree, [m for m in claim.sentence.mentions if m.head not in dropped]
    for mention in mentions:
        if mention.form != "pronoun" or mention.head in named:
            continue
        others = [m for m in mentions if m.form != "pronoun" or m.head in named]
        if mention.entity:
            bound = any(m.entity == mention.entity for m in others)
        else:
            before = (i for i in range(mention.head) if i not in dropped)
            speaker = tree[mention.head].head == tree.root != claim.verb  # "It is safe, he says"
            bound = not speaker and any(_could_be(tree, i, mention.head) for i in before)
        if not bound:
            yield Flaw(mention.head, SERIOUS / 2, "pointing")
            yield Flaw(mention.head, 2 * GRAVE, "pointing", scenes.previous(claim))
        elif not mention.entity and tree[mention.head].tag == "PRP":
            yield Flaw(mention.head, SLIGHT * (tree[mention.head].dep == "dobj"), "pointing")


def _could_be(tree: Tree, noun: int, pronoun: int) -> bool:
    token, word = tree[noun], tree[pronoun].text.lower()
    if token.pos not in ("NOUN", "PROPN") or token.dep == "compound" or token.label == "DATE":
        return False
    if word.startswith("the"):
        return token.tag.endswith("S") or bool(tree.children(noun, "conj"))
    if word.startswith("it"):
        return token.label != "PERSON" and not token.tag.endswith("S")
    return token.label == "PERSON" or (token.dep in SUBJECTS and not token.tag.endswith("S"))


def _pointing(claim: Claim, i: int) -> Iterator[Flaw]:
    """ "That was wrong", "that day". "That kingdom" is a definite phrase."""
    token = claim.tree[i]
    if token.tag == "DT" and token.dep != "det":
        yield Flaw(i, GRAVE if i < claim.verb else SERIOUS, "pointing")
    elif token.dep == "det" and claim.tree[token.head].label == "DATE" and token.lemma != "this":
        yield Flaw(i, SERIOUS, "pointing")


def _comparing(claim: Claim, i: int) -> Iterator[Flaw]:
    """ "Another team left", but not "nurses and other staff" or "the same day as the vote"."""
    tree, token, early = claim.tree, claim.tree[i], i < claim.verb
    joined = tree[token.head].dep == "conj" or token.dep in ("conj", "preconj")
    completed = any(t.text in ("than", "as") for t in tree.tokens[i : i + 5])
    if not (joined or completed or (token.lemma == "both" and not early)):
        yield risk(i, "leaning comparison", scenes.previous(claim))
        yield Flaw(i, SERIOUS * early, "leaning", scenes.previous(claim))


def _backward(claim: Claim, i: int) -> Iterator[Flaw]:
    """ "They met there", "until then". "Here" is the dateline's place, which no summary has."""
    tree, token = claim.tree, claim.tree[i]
    word, head = token.text.lower(), tree[token.head]
    if word == "here" or (word == "then" and i < claim.verb and head.pos == "ADP"):
        yield Flaw(i, GRAVE, "leaning")
    elif token.dep == "advmod" and head.pos in ("VERB", "AUX", "NOUN"):
        placed = any(t.label in ("GPE", "LOC", "DATE") for t in tree.tokens[:i])
        on_top = token.head in (tree.root, claim.verb) or word == "there"
        yield Flaw(
            i, SERIOUS if on_top and not placed else SLIGHT, "leaning", scenes.previous(claim)
        )


_LEANING = {
    **dict.fromkeys(POINTERS, _pointing),
    **dict.fromkeys(_COMPARING, _comparing),
    **dict.fromkeys(_BACKWARD, _backward),
}
