"""Words that point back to something that the summary may not have said."""

from collections.abc import Collection, Iterator

from semkg.realise.cast import Cast
from semkg.realise.flaws import GRAVE, SERIOUS, SLIGHT, Flaw
from semkg.realise.scenes import scene
from semkg.relations.claims import Claim
from semkg.similarity import words
from semkg.syntax import SUBJECTS, Tree

_POINTERS = frozenset("this that these those such".split())
# Each implies something said before.
_COMPARING = frozenset(
    "other another same similar latter others both either further additional second third fourth "
    "remaining earlier previous".split()
)
_BACKWARD = frozenset(
    "here there then later instead thus therefore too again otherwise elsewhere "
    "afterward "
    "afterwards likewise similarly subsequently nonetheless nevertheless however".split()
)
# A reader takes these for granted.
_UNIQUE = frozenset(
    "world government police public economy nation country state internet weather environment "
    "military army press media future past time way end rest day night morning year week month "
    "weekend century sea ground air sky sun earth north south east west toll authority law death "
    "population coast capital atmosphere planet universe moon body brain market".split()
)
# These sum up something said before.
_VAGUE = frozenset(
    "decision move incident case issue problem situation matter plan proposal report study idea "
    "announcement statement comment remark action measure change result finding deal agreement "
    "question answer reason event effort process project program programme group man woman two "
    "pair couple figure number claim allegation charge ruling bill meeting letter news".split()
)


def flaws(claim: Claim, cast: Cast) -> list[Flaw]:
    """Those of the whole sentence. Pronouns depend on what is cut: see `loose_pronouns`."""
    found = list(_strangers(claim, cast))
    for i, token in enumerate(claim.sentence.tokens):
        counted = token.tag == "NNPS" and claim.tree.children(i, "nummod")  # "the two Libyans"
        if counted or (token.pos == "NOUN" and token.label not in ("DATE", "TIME")):
            found += _definite(claim, cast, i)
        leans = claim.position > 0 or i == 0 or token.text == "here"  # a lead has nothing before it
        if leans and token.text.lower() in _LEANING:
            found += _LEANING[token.text.lower()](claim, i)
    first = claim.tree[0]
    headless = first.dep in SUBJECTS and first.pos in ("NUM", "ADJ", "DET")
    if headless and not claim.tree.children(0, "prep"):
        found.append(Flaw(0, SERIOUS, "leaning"))  # "Most were children."
    return found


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
            bound = any(_could_be(tree, i, mention.head) for i in before)
        if not bound:
            yield Flaw(mention.head, GRAVE, "pointing")
        elif not mention.entity and tree[mention.head].tag == "PRP":
            yield Flaw(
                mention.head, SERIOUS if tree[mention.head].dep == "dobj" else SLIGHT, "pointing"
            )


def _could_be(tree: Tree, noun: int, pronoun: int) -> bool:
    token, word = tree[noun], tree[pronoun].text.lower()
    if token.pos not in ("NOUN", "PROPN") or token.dep == "compound" or token.label == "DATE":
        return False
    if word.startswith("the"):
        return token.tag.endswith("S") or bool(tree.children(noun, "conj"))
    if word.startswith("it"):
        return token.label != "PERSON" and not token.tag.endswith("S")
    return token.label == "PERSON" or (token.dep in SUBJECTS and not token.tag.endswith("S"))


def _definite(claim: Claim, cast: Cast, noun: int) -> Iterator[Flaw]:
    """ "The memo", "this kingdom" and "her request" need an earlier mention."""
    tree, token = claim.tree, claim.tree[noun]
    determiners = [tree[i].text.lower() for i in tree.children(noun, "det", "predet", "amod")]
    stem, need = words.stem(token.text.lower()), cast.noun(claim, token.text)
    owned = token.dep in SUBJECTS and any(tree[i].tag == "PRP$" for i in tree.children(noun))
    pointing = not _POINTERS.isdisjoint(determiners)
    if not (pointing or owned or "the" in determiners) or token.dep == "appos":
        return
    if any(words.stem(earlier.text.lower()) == stem for earlier in tree.tokens[:noun]):
        return
    if pointing:
        yield Flaw(noun, SERIOUS, "pointing", need)
        yield Flaw(noun, SERIOUS, "pointing")
    elif owned:
        yield Flaw(noun, SERIOUS * cast.was_used(claim, stem) / 2, "dangling", need)
    elif claim.position and token.lemma not in _UNIQUE:
        yield from _dangling(claim, noun, need, cast.was_used(claim, stem))


def _dangling(claim: Claim, noun: int, need: str, used: bool) -> Iterator[Flaw]:
    """The price is highest for a subject, and for a noun that its document has `used` before."""
    tree, token = claim.tree, claim.tree[noun]
    vague, subject = token.lemma in _VAGUE, token.dep in (*SUBJECTS, "poss")
    central = subject or token.head == claim.verb
    if _is_anchored(tree, noun, vague or (subject and used)):
        if subject and used:  # "The statement by the ministry" is still one that it has told of
            yield Flaw(noun, SERIOUS if vague else SLIGHT, "dangling", need)
    elif vague or used:
        yield Flaw(noun, SERIOUS * (1 + central), "dangling", need)
        yield Flaw(noun, SLIGHT * vague, "dangling")  # it may still be another one
        yield Flaw(noun, SERIOUS * subject, "dangling", scene(claim))
    else:
        yield Flaw(noun, SERIOUS if subject else SLIGHT * (1 + central) / 2, "dangling", need)


def _is_anchored(tree: Tree, noun: int, vague: bool) -> bool:
    """Whether the phrase itself says which one it means."""
    for i in tree.children(noun):
        token = tree[i]
        aside = token.dep != "appos" and tree[tree.span(i).start - 1].text == ","
        if token.dep in ("relcl", "acl", "appos", "prep") and i > noun and not aside:
            return True
        named = i < noun and token.pos == "PROPN"
        if token.tag == "JJS" or (named and not vague):
            return True
    return False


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
        yield Flaw(i, SERIOUS * 1.5 if early else SLIGHT, "leaning")


def _backward(claim: Claim, i: int) -> Iterator[Flaw]:
    """ "They met there", "until then". "Here" is the dateline's place, which no summary has."""
    tree, token = claim.tree, claim.tree[i]
    word, head = token.text.lower(), tree[token.head]
    if word == "here" or (word == "then" and i < claim.verb and head.pos == "ADP"):
        yield Flaw(i, GRAVE, "leaning")
    elif token.dep == "advmod" and head.pos in ("VERB", "AUX", "NOUN"):
        placed = any(t.label in ("GPE", "LOC", "DATE") for t in tree.tokens[:i])
        on_top = token.head in (tree.root, claim.verb) or word == "there"
        yield Flaw(i, SERIOUS if on_top and not placed else SLIGHT, "leaning")


def _strangers(claim: Claim, cast: Cast) -> Iterator[Flaw]:
    """A bare surname, an acronym that its document spelled out, or someone of no stated role."""
    tree = claim.tree
    for mention in claim.sentence.mentions:
        entity, key, head = (
            cast.entity(claim, mention),
            cast.key(claim, mention),
            tree[mention.head],
        )
        if not entity:
            yield from [Flaw(mention.head, GRAVE, "stranger")] if mention.form == "name" else ()
            continue
        person = entity.kind == "PERSON"
        short = mention.stop - mention.first == 1 and head.text.lower() != entity.key
        acronym = head.text.isupper() and "." not in head.text
        if mention.form == "name" and short and (person or acronym):
            yield Flaw(mention.head, SERIOUS, "stranger", key)
        unknown = person and entity.introduction == entity.name and not cast.is_famous(key)
        if unknown and head.dep in SUBJECTS and not tree.children(mention.head, "appos", "prep"):
            yield Flaw(mention.head, SERIOUS, "unknown", key)


_LEANING = {
    **dict.fromkeys(_POINTERS, _pointing),
    **dict.fromkeys(_COMPARING, _comparing),
    **dict.fromkeys(_BACKWARD, _backward),
}
