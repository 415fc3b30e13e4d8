"""Referring to people and things: in full the first time, and briefly after that."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from semkg.model import Entity, Mention
from semkg.realise.cast import Cast
from semkg.realise.slots import Slot
from semkg.relations.claims import Claim
from semkg.similarity import words
from semkg.syntax import SUBJECTS, Tree

_MODIFYING = ("compound", "nmod", "amod", "appos")
_DESCRIBING = ("appos", "relcl", "acl", "prep")
_ARTICLES = ("the", "a", "an")
# The price of naming what a pronoun or description means, which grows with the risk of error.
_DOUBTS = {
    **dict.fromkeys("he him his she her".split(), 0.4),
    **dict.fromkeys("they them their".split(), 1.5),
    **dict.fromkeys("it its".split(), 2.5),
}
_DESCRIPTION_DOUBT = 0.5
_FIRMS = ("company", "firm", "airline", "carrier")
# A label that one sentence may quote, doubt or deny would stand in another as a fact.
_ACCUSING = frozenset(
    """criminal terrorist killer murderer rapist traitor fraudster liar thief spy dictator
    extremist racist assassin bomber mastermind""".split()
)


@dataclass(frozen=True)
class _Reference:
    claim: Claim
    mention: Mention
    entity: Entity
    dropped: Collection[int]

    @property
    def written(self) -> str:
        return self.claim.sentence.words(self.mention.first, self.mention.stop)

    @property
    def is_named_here(self) -> bool:
        """ "In her speech, Ruiz ..." explains itself."""
        mentions = (m for m in self.claim.sentence.mentions if m.head not in self.dropped)
        return any(m.entity == self.mention.entity and m.form == "name" for m in mentions)

    @property
    def has_rival(self) -> bool:
        """ "The reformer said he was ill": a name for "he" would read as another man."""
        tree, head = self.claim.tree, self.mention.head
        described = (m.head for m in self.claim.sentence.mentions if m.form == "description")
        nouns = [*described, *tree.children(tree.root, *SUBJECTS)]
        return any(
            tree[i].tag == "NN"
            and (i < head or tree[i].dep in SUBJECTS)
            and any(tree[j].lemma == "the" for j in tree.children(i, "det"))
            for i in nouns
        )

    @property
    def is_described(self) -> bool:
        """Whether words after the mention say more of it."""
        after = self.claim.tree.children(self.mention.head, *_DESCRIBING)
        return any(i >= self.mention.stop and i not in self.dropped for i in after)


def slots(claim: Claim, cast: Cast, dropped: Collection[int]) -> Iterator[Slot]:
    """One for the first mention that stays of each entity, where other words may have to serve."""
    seen: set[str | None] = set()
    for mention in claim.sentence.mentions:
        own, key = cast.entity(claim, mention), cast.key(claim, mention)
        if mention.head in dropped or not own or not key or mention.entity in seen:
            continue
        if "(" in own.introduction:  # a name that was run together with its acronym
            continue
        seen.add(mention.entity)
        report, entity = cast.fullest(claim, own)
        reference = _Reference(claim, mention, entity, dropped)
        if found := _RULES[mention.form](reference):
            fresh, known, doubt = found
            ending = known.removeprefix(_short(entity))  # a possessive
            distinct = entity.name + ending if ending != known else known
            place = (mention.first, mention.stop, key)
            cited = report, entity.start
            yield Slot(*place, fresh, known, cited, doubt, cast.namesakes(entity), distinct)


def is_complete(written: str, entity: Entity) -> bool:
    """Whether a mention has the first and the last word of the name."""
    parts = entity.key.split()
    ends = set(words.split(f"{parts[0]} {parts[-1]}"))
    return entity.name in written or ends <= set(words.split(written))


def _name(reference: _Reference) -> tuple[str, str, float] | None:
    tree, mention, entity = reference.claim.tree, reference.mention, reference.entity
    written, person = reference.written, entity.kind == "PERSON"
    complete, head = is_complete(written, entity), tree[mention.head].text
    if head.isupper() and not any(word[0] == head[0] for word in entity.name.split()):
        return None  # only the end of the name was recognised
    if not _is_free(tree, mention) or not (person or entity.kind == "ORG"):
        apposed = person and not complete and tree[mention.head].dep == "appos"
        return (entity.name, written, 0) if apposed and written == entity.short else None
    title = written.removesuffix(entity.short).strip() if person else ""
    if complete:
        titled = len(written.split()) > len(entity.name.split())
        fresh = written if titled or not person else _introduction(reference)
    elif (
        title != written and len(title) > 5 and title.split()[-1] not in entity.name
    ):  # "President Ruiz", but not "Ms. Ruiz"
        fresh = f"{title} {entity.name}"
    else:
        fresh = _introduction(reference)
    keeps = reference.is_described or (tree[mention.first].lemma == "the" and not person)
    return fresh, written if keeps else min(_short(entity), written, key=len), 0


def _pronoun(reference: _Reference) -> tuple[str, str, float] | None:
    tree, mention, entity = reference.claim.tree, reference.mention, reference.entity
    token = tree[mention.head]
    contracted = not token.space and tree[min(mention.stop, len(tree) - 1)].pos != "PUNCT"
    doubt = _DOUBTS.get(token.text.lower())
    unusable = contracted or token.dep in _MODIFYING  # the "He" of a Chinese name
    explained = reference.is_named_here or reference.has_rival
    if doubt is None or unusable or explained or entity.kind == "THING":
        return None
    fresh, known = _introduction(reference), _short(entity)
    if token.tag == "PRP$":
        fresh, known = (name + ("'" if name.endswith("s") else "'s") for name in (fresh, known))
    return fresh, known, doubt


def _description(reference: _Reference) -> tuple[str, str, float] | None:
    claim, mention, entity = reference.claim, reference.mention, reference.entity
    head, written = claim.tree[mention.head], reference.written
    own = claim.sentence.start <= entity.start < claim.sentence.end
    if own or reference.is_named_here or not _is_free(claim.tree, mention):
        return None
    if entity.kind != "THING":
        fits = head.lemma.lower() in (*words.split(entity.introduction), *_FIRMS)
        if not fits or claim.tree.children(mention.head, "prep", "appos"):
            return None
        clear = head.lemma.lower() in words.split(entity.name)  # "the dam" after "the Skellin Dam"
        return _introduction(reference), written if clear else _short(entity), _DESCRIPTION_DOUBT
    first = entity.introduction.split()
    fuller = len(first) > len(written.split()) + 1 and first[0] in _ARTICLES
    counted = any(character.isdigit() for character in entity.introduction)  # that may be stale
    added = set(words.content_stems(entity.introduction)) - set(words.stems(written))
    fits = head.dep in SUBJECTS and added.isdisjoint(claim.stems)
    if reference.is_described or counted or not (fuller and fits):
        return None
    return entity.introduction, written, _DESCRIPTION_DOUBT


def _introduction(reference: _Reference) -> str:
    """With the role, unless the sentence gives that itself or an apposition cannot stand there."""
    tree, mention, entity = reference.claim.tree, reference.mention, reference.entity
    role = set(words.content_stems(entity.introduction)) - set(words.stems(entity.name))
    gone = {*reference.dropped, *range(mention.first, mention.stop)}
    said = {words.stem(token.text.lower()) for i, token in enumerate(tree.tokens) if i not in gone}
    apposed = "," in entity.introduction and "," not in entity.name
    crowded = tree[mention.head].dep in ("poss", "conj") or tree.children(mention.head, "conj")
    garbled = entity.introduction.split()[0] in words.STOP_WORDS.difference(_ARTICLES)
    if (
        garbled
        or not _ACCUSING.isdisjoint(words.split(entity.introduction))
        or reference.is_described
        or (apposed and crowded)
        or 2 * len(role & said) >= len(role) > 0
    ):
        text = _bare(entity)
    else:
        text = entity.introduction + "," * apposed
    acronym = entity.kind == "ORG" and mention.form == "name" and tree[mention.head].text.isupper()
    lost = acronym and tree[mention.first].lemma == "the" and not text.lower().startswith("the ")
    return "the " * lost + text


def _short(entity: Entity) -> str:
    """Not an acronym, which the summary has not spelled out."""
    part = set(words.split(entity.short)) <= set(words.split(entity.introduction))
    return entity.short if part else _bare(entity)


def _bare(entity: Entity) -> str:
    """The name, with its "the"."""
    return f"the {entity.name}" if f"the {entity.name}" in entity.introduction else entity.name


def _is_free(tree: Tree, mention: Mention) -> bool:
    """Whether it is a whole noun phrase, which another can replace."""
    before = tree[mention.first - 1]
    outside = any(i < mention.first and tree[i].pos != "PUNCT" for i in tree.children(mention.head))
    glued = mention.first and not before.space and before.text != '"'
    glued = glued or any(t.tag == "HYPH" for t in tree.tokens[mention.stop : mention.stop + 1])
    return not (outside or glued) and tree[mention.head].dep not in _MODIFYING


_RULES = {"name": _name, "pronoun": _pronoun, "description": _description}
