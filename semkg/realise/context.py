"""What keeps a sentence from standing alone: its form, its voice, and words that point back."""

from collections.abc import Collection, Iterator

from semkg.realise.cast import Cast
from semkg.realise.flaws import GRAVE, LAST_RESORT, NEVER, SERIOUS, SLIGHT, Flaw
from semkg.relations.claims import SAYING, Claim
from semkg.similarity import words
from semkg.syntax import Tree

_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_FINITE = ("VBD", "VBZ", "VBP", "MD")
_WRITER = frozenset("i me my mine myself we us our ours you your yours".split())
_POINTERS = frozenset("this that these those such".split())
# Each implies something said before.
_COMPARING = frozenset(
    "other another same similar latter former both either further additional second third fourth "
    "remaining earlier previous".split()
)
_BACKWARD = frozenset(
    "there then later earlier instead thus therefore too again otherwise elsewhere afterward "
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
    inside = claim.quoted
    found = [*_form(claim), *_voice(claim, inside)]
    for i, token in enumerate(claim.sentence.tokens):
        if token.pos == "NOUN" and token.label not in ("DATE", "TIME"):
            found += _definite(claim, cast, i)
        found += _leaning(claim, i)
    return [*found, *_strangers(claim, cast)]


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
            yield Flaw(mention.head, SLIGHT, "pointing")


def is_personal(claim: Claim) -> bool:
    """Whether the writer says "I" or "my"."""
    tokens = zip(claim.sentence.tokens, claim.quoted, strict=True)
    return any(token.text in ("I", "my", "My", "me") and not inside for token, inside in tokens)


def _could_be(tree: Tree, noun: int, pronoun: int) -> bool:
    token, word = tree[noun], tree[pronoun].text.lower()
    if token.pos not in ("NOUN", "PROPN") or token.dep == "compound" or token.label == "DATE":
        return False
    if word.startswith("the"):
        return token.tag.endswith("S") or bool(tree.children(noun, "conj"))
    if word.startswith("it"):
        return token.label != "PERSON" and not token.tag.endswith("S")
    return token.label == "PERSON" or (token.dep in _SUBJECTS and not token.tag.endswith("S"))


def _form(claim: Claim) -> Iterator[Flaw]:
    """A summary is made of whole statements."""
    tree, sentence, text = claim.tree, claim.sentence, claim.sentence.text
    verbs = (tree.root, *tree.children(tree.root, "aux", "auxpass"))
    finite = any(tree[i].tag in _FINITE for i in verbs)
    subject = tree.children(tree.root, *_SUBJECTS)
    ended = text.rstrip("\"')]").endswith((".", "!")) and not text.endswith("...")
    if sentence.kind == "heading" or not subject or text.isupper() or "?" in text:
        yield Flaw(None, LAST_RESORT, "form")
    elif not (finite or tree[tree.root].tag == "VBN") or text.count("(") != text.count(")"):
        yield Flaw(None, LAST_RESORT, "form")
    elif not (ended or sentence.kind == "item") or tree[0].text.islower():
        yield Flaw(None, GRAVE, "form")
    elif tree.children(tree.root, "mark") or not (text[0].isalnum() or text[0] in '"$'):
        yield Flaw(None, GRAVE, "form")
    if len(tree[0].text) > 4 and tree[0].text.isupper() and tree[0].pos != "PROPN":
        yield Flaw(0, SERIOUS, "form")
    if tree[tree.root].lemma in ("add", "continue", "reply", "agree") and tree.children(
        tree.root, "ccomp"
    ):
        yield Flaw(None, SERIOUS, "leaning")
    if any(i < tree.root and tree[i].tag in _FINITE for i in tree.children(tree.root, "ccomp")):
        if not any(event.speaker for event in sentence.events):
            yield Flaw(None, SERIOUS, "form")  # two sentences run together
    for i, token in enumerate(tree.tokens):
        if token.text in (":", ";", "...", "!", "|") or "://" in token.text or "@" in token.text:
            yield Flaw(i, SLIGHT if token.text in ":;" and i > 5 else SERIOUS, "form")


def _voice(claim: Claim, inside: list[bool]) -> Iterator[Flaw]:
    """Someone's words never pass for the summary's own."""
    tree, sentence = claim.tree, claim.sentence
    if sentence.quoted or inside[-1]:
        yield Flaw(None, NEVER, "quotation")
    elif inside[tree.root] or inside[claim.verb]:
        framed = any(not inside[e.predicate.token] for e in sentence.events)
        yield Flaw(None, SERIOUS if framed else NEVER, "quotation")
    for i, token in enumerate(tree.tokens):
        if token.text.lower() in _WRITER and token.pos == "PRON" and token.text != "US":
            yield Flaw(i, SLIGHT if inside[i] else GRAVE, "writer")
    spoken = any(t.lemma in SAYING or t.text == "according" for t in tree.tokens)
    if claim.main is not None and not spoken:
        event = claim.event(claim.main)
        if tree[0].text == "It" and tree[claim.verb].lemma == "be":
            yield Flaw(None, SERIOUS, "opinion")  # "It is time to ..."
        if event.modality in ("would", "should") and not event.condition:
            yield Flaw(
                None, SERIOUS, "opinion"
            )  # what someone went on to say, or the writer's view


def _definite(claim: Claim, cast: Cast, noun: int) -> Iterator[Flaw]:
    """ "The memo" and "this kingdom" need an earlier mention."""
    tree, token = claim.tree, claim.tree[noun]
    determiners = [tree[i].text.lower() for i in tree.children(noun, "det", "predet", "amod")]
    points = not _POINTERS.isdisjoint(determiners)
    stem = words.stem(token.text.lower())
    if not (points or "the" in determiners) or token.dep == "appos":
        return
    if any(words.stem(earlier.text.lower()) == stem for earlier in tree.tokens[:noun]):
        return
    need = cast.noun(claim, token.text)
    if points:
        yield Flaw(noun, SERIOUS, "pointing", need)
        yield Flaw(noun, SERIOUS, "pointing")
        return
    vague, used = token.lemma in _VAGUE, cast.was_used(claim, stem)
    if claim.position == 0 or token.lemma in _UNIQUE:
        return
    subject = token.dep in (*_SUBJECTS, "poss")
    central = subject or token.head == claim.verb
    if _is_anchored(tree, noun, vague):
        if subject and used:  # "The statement by the ministry" is still one that it has told of
            yield Flaw(noun, SERIOUS if vague else SLIGHT, "dangling", need)
    elif vague or used:
        yield Flaw(noun, SERIOUS * (1 + central), "dangling", need)
        yield Flaw(noun, SLIGHT * (subject + vague), "dangling")  # it may still be another one
    else:
        yield Flaw(noun, SERIOUS if subject else SLIGHT * (1 + central) / 2, "dangling", need)


def _is_anchored(tree: Tree, noun: int, vague: bool) -> bool:
    """Whether the phrase itself says which one it means."""
    for i in tree.children(noun):
        token = tree[i]
        aside = token.dep != "appos" and tree[tree.span(i).start - 1].text == ","
        if token.dep in ("relcl", "acl", "appos", "prep") and i > noun and not aside:
            return True
        named = i < noun and token.pos in ("PROPN", "NUM")
        if token.tag == "JJS" or (named and not vague):
            return True
    return False


def _leaning(claim: Claim, i: int) -> Iterator[Flaw]:
    """ "That was wrong", "another 15", "they met there"."""
    tree, token = claim.tree, claim.tree[i]
    word, head = token.text.lower(), claim.tree[token.head]
    if claim.position == 0 and word != "here" and i:
        return
    early = i < claim.verb
    if word in _POINTERS and token.tag == "DT" and token.dep != "det":
        yield Flaw(i, GRAVE if early else SERIOUS, "pointing")
    elif word in _POINTERS and token.dep == "det" and head.label == "DATE" and word != "this":
        yield Flaw(i, SERIOUS, "pointing")
    elif (word in _COMPARING and word != "former") or word == "others":
        joined = (
            head.dep == "conj" or token.dep in ("conj", "preconj") or word == "both" and not early
        )
        if not joined and not any(t.text in ("than", "as") for t in tree.tokens[i : i + 5]):
            yield Flaw(i, SERIOUS * 1.5 if early else SLIGHT, "leaning")
    elif word == "here" or (word == "then" and early and head.pos == "ADP"):
        yield Flaw(i, GRAVE, "leaning")
    elif word in _BACKWARD and token.dep == "advmod" and head.pos in ("VERB", "AUX", "NOUN"):
        placed = any(t.label in ("GPE", "LOC", "DATE") for t in tree.tokens[:i])
        on_top = token.head in (tree.root, claim.verb) or word == "there"
        yield Flaw(i, SERIOUS if on_top and not placed else SLIGHT, "leaning")
    elif token.dep in _SUBJECTS and token.pos in ("NUM", "ADJ", "DET") and i == 0:
        if not tree.children(i, "prep"):
            yield Flaw(i, SERIOUS, "leaning")  # "Most were children."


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
        unknown = person and entity.introduction == entity.name and not cast.is_topic(key)
        if unknown and head.dep in _SUBJECTS and not tree.children(mention.head, "appos", "prep"):
            yield Flaw(mention.head, SERIOUS, "unknown", key)
