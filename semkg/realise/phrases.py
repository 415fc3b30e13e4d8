"""Phrases and names that take for granted that the reader knows what they refer to."""

from collections.abc import Iterator

from semkg.realise import scenes
from semkg.realise.cast import Cast
from semkg.realise.flaws import GRAVE, SERIOUS, Flaw, risk
from semkg.relations.claims import Claim, places
from semkg.similarity import words
from semkg.syntax import SUBJECTS, Tree

POINTERS = frozenset("this that these those such".split())
# A reader takes these for granted.
_UNIQUE = frozenset(
    """world police public economy internet weather environment press media future past time way end
    rest day night morning year week month weekend century sea ground air sky sun earth north south
    east west toll death population atmosphere planet universe moon body brain market""".split()
)
# These are clear once the place is.
_LOCAL = frozenset(
    """government nation country state city town county region province island capital coast
    military army authority neighborhood neighbourhood area republic administration""".split()
)
# These sum up something said before.
_VAGUE = frozenset(
    """decision move incident case issue problem situation matter plan proposal report study idea
    announcement statement comment remark action measure change result finding deal agreement
    question answer reason event effort process project program programme group man woman two pair
    couple figure number claim allegation charge ruling bill meeting letter news law research order
    reaction response document panel violence""".split()
)
_NEEDS_NO_INTRODUCTION = ("GPE", "LOC", "DATE", "TIME", "NORP", "LANGUAGE")


def flaws(claim: Claim, cast: Cast) -> Iterator[Flaw]:
    yield from _strangers(claim, cast)
    for i, token in enumerate(claim.sentence.tokens):
        counted = token.tag == "NNPS" and claim.tree.children(i, "nummod")  # "the two Libyans"
        if counted or (token.pos == "NOUN" and token.label not in ("DATE", "TIME")):
            yield from _definite(claim, cast, i)
        elif token.pos == "PROPN":
            yield from _lone_name(claim, cast, i)


def _definite(claim: Claim, cast: Cast, noun: int) -> Iterator[Flaw]:
    """ "The memo", "this kingdom" and "Ruiz's request" need an earlier mention."""
    tree, token = claim.tree, claim.tree[noun]
    before = [tree[i].text.lower() for i in tree.children(noun, "det", "predet", "amod")]
    pointing = not POINTERS.isdisjoint(before)
    owned = token.lemma in _VAGUE and tree.children(noun, "poss")
    if not (pointing or owned or "the" in before) or token.dep == "appos":
        return
    stem = words.stem(token.text.lower())
    if any(words.stem(earlier.text.lower()) == stem for earlier in tree.tokens[:noun]):
        return
    told = cast.noun(token.text)
    if pointing:
        yield Flaw(noun, SERIOUS, "pointing", scenes.within(claim, told))
        yield Flaw(noun, SERIOUS, "pointing", scenes.previous(claim))
    elif token.lemma not in _UNIQUE:
        shape = "anchored" if _is_anchored(tree, noun) else "bare"
        yield from _dangling(claim, cast, noun, shape)


def _dangling(claim: Claim, cast: Cast, noun: int, shape: str) -> Iterator[Flaw]:
    """A noun may be untold, or told of another scene: "the crash" after some other crash."""
    token = claim.tree[noun]
    told, subject = cast.noun(token.text), token.dep in (*SUBJECTS, "poss")
    told_here = scenes.within(claim, told)
    if token.lemma in _LOCAL and shape == "bare":
        unplaced = subject or not places(claim.sentence)
        yield risk(noun, "dangling place", scenes.within(claim, scenes.PLACE), unplaced)
        return
    if cast.was_used(claim, token.text):
        yield risk(noun, f"dangling {shape}, used above", told)
        yield risk(noun, f"dangling {shape}, of another scene", told_here)
    elif shape == "bare" and (claim.position or (subject and token.lemma in _VAGUE)):
        yield risk(noun, "dangling bare, new", told)
    if shape == "bare":
        yield risk(
            noun,
            "dangling bare subject",
            told_here,
            subject and (claim.position > 0 or token.lemma in _VAGUE),
        )
        yield risk(noun, "dangling bare, vague", told_here, token.lemma in _VAGUE)


def _is_anchored(tree: Tree, noun: int) -> bool:
    """Whether the phrase itself says which one it means."""
    for i in tree.children(noun):
        token = tree[i]
        aside = token.dep != "appos" and tree[tree.span(i).start - 1].text == ","
        if token.dep in ("relcl", "acl", "appos", "prep") and i > noun and not aside:
            return True
        if token.tag == "JJS" or (i < noun and token.pos == "PROPN"):
            return True
    return False


def _lone_name(claim: Claim, cast: Cast, i: int) -> Iterator[Flaw]:
    """ "Quist" alone, which its document explained further up."""
    tree, token = claim.tree, claim.tree[i]
    if token.label in _NEEDS_NO_INTRODUCTION or not token.text.isalpha():
        return
    joined = token.dep in ("compound", "appos") or tree.children(i, "compound", "appos")
    if not (joined or token.text.isupper() or cast.is_topic(words.stem(token.text.lower()))):
        yield risk(i, "stranger, one word", cast.noun(token.text), cast.was_used(claim, token.text))


def _strangers(claim: Claim, cast: Cast) -> Iterator[Flaw]:
    """A bare surname, an acronym that its document spelled out, or someone of no stated role."""
    tree = claim.tree
    for mention in claim.sentence.mentions:
        entity, key = cast.entity(claim, mention), cast.key(claim, mention)
        head = tree[mention.head]
        if not entity:
            if mention.form == "name" and mention.stop - mention.first == 1:
                yield Flaw(mention.head, GRAVE, "stranger")
            continue
        person = entity.kind == "PERSON"
        short = mention.stop - mention.first == 1 and head.text.lower() != entity.key
        acronym = head.text.isupper() and "." not in head.text
        if mention.form == "name" and short and (person or acronym):
            yield Flaw(mention.head, SERIOUS, "stranger", key)
        if mention.form == "name" and short and cast.is_confusable(claim, entity):
            yield Flaw(mention.head, SERIOUS / 2, "unknown bearer")
        if person and not tree.children(mention.head, "appos", "prep"):
            fullest = cast.fullest(claim, entity)[1]
            if " " not in fullest.introduction:
                yield risk(mention.head, "unknown surname", key)
                yield Flaw(mention.head, SERIOUS * (not cast.is_topic(key)), "unknown surname", key)
            elif fullest.introduction == fullest.name and not cast.is_famous(key):
                yield risk(mention.head, "unknown role", key)
