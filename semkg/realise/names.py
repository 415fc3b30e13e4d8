"""Referring to people and things: in full the first time, and briefly after that."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from semkg.model import Entity, Mention
from semkg.realise.slots import Slot
from semkg.relations.claims import Claim, Story
from semkg.similarity import words
from semkg.syntax import Tree

TOPIC_SHARE = 0.4  # of the documents, for a noun to mean one thing throughout the story
_MODIFYING = ("compound", "nmod", "amod", "appos")
_DOUBT = {"he": 0.3, "they": 0.9, "it": 1.5, "description": 0.4}
_PRONOUNS = {
    **dict.fromkeys("he him his she her".split(), "he"),
    **dict.fromkeys("they them their".split(), "they"),
    **dict.fromkeys("it its".split(), "it"),
}


class Cast:
    """Who and what a story's reports mention."""

    def __init__(self, story: Story) -> None:
        self._entities = {r.entry.key: {e.key: e for e in r.entities} for r in story.reports}
        self._surnames: dict[str, set[str]] = defaultdict(set)
        for report in story.reports:
            for entity in report.entities:
                if entity.kind == "PERSON" and " " in entity.key:
                    self._surnames[entity.key.split()[-1]].add(self._identity(entity))
        self._first_use: dict[str, dict[str, int]] = defaultdict(dict)
        for claim in story.claims:
            if claim.sentence.kind != "heading":
                used = self._first_use[claim.report.entry.key]
                for stem in claim.stems:
                    used.setdefault(stem, claim.position)
        self._early: dict[str, float] = defaultdict(float)  # the votes of those that open with it
        for key, used in self._first_use.items():
            for stem in (stem for stem, position in used.items() if position < 6):
                self._early[stem] += story.votes[key]

    def entity(self, claim: Claim, mention: Mention) -> Entity | None:
        return self._entities[claim.report.entry.key].get(mention.entity or "")

    def key(self, claim: Claim, mention: Mention) -> str | None:
        """What the reader knows once this mention has been read."""
        entity = self.entity(claim, mention)
        if entity and entity.kind == "THING":
            return self.noun(claim, entity.name)
        return entity and self._identity(entity)

    def noun(self, claim: Claim, noun: str) -> str:
        """ "The report" of one document is not that of another, unless the story is about it."""
        stem = words.stem(noun.rpartition(" ")[2].lower())
        return f"noun {stem}" if self.is_topic(stem) else f"noun {stem} {claim.report.entry.hash}"

    def is_topic(self, stem: str) -> bool:
        return self._early.get(stem, 0) >= TOPIC_SHARE

    def was_used(self, claim: Claim, stem: str) -> bool:
        """Whether an earlier sentence of its document has the word."""
        return self._first_use[claim.report.entry.key].get(stem, claim.position) < claim.position

    def short(self, entity: Entity) -> str:
        """A surname that two people share tells the reader nothing, nor does a new acronym."""
        if entity.kind == "PERSON":
            shared = len(self._surnames[entity.key.split()[-1]]) > 1
            return entity.name if shared else entity.short
        part = set(words.split(entity.short)) <= set(words.split(entity.introduction))
        return entity.short if part else _bare(entity)

    @staticmethod
    def _identity(entity: Entity) -> str:
        parts = entity.key.split()
        middle = entity.kind == "PERSON" and len(parts) > 2
        return f"name {parts[0]} {parts[-1]}" if middle else f"name {entity.key}"


def slots(claim: Claim, cast: Cast, dropped: Collection[int]) -> Iterator[Slot]:
    """One for the first mention that stays of each entity, where other words may have to serve."""
    seen: set[str | None] = set()
    free = 0
    for mention in claim.sentence.mentions:
        entity, key = cast.entity(claim, mention), cast.key(claim, mention)
        if mention.head in dropped or not entity or not key or mention.entity in seen:
            continue
        seen.add(mention.entity)
        rule = {"name": _name, "pronoun": _pronoun, "description": _description}[mention.form]
        slot = rule(claim, cast, mention, entity, dropped) if mention.first >= free else None
        if slot:
            free = slot.stop
            yield slot._replace(key=key)


def _name(
    claim: Claim, cast: Cast, mention: Mention, entity: Entity, dropped: Collection[int]
) -> Slot | None:
    tree, written = claim.tree, claim.sentence.words(mention.first, mention.stop)
    key, said = entity.key.split(), set(words.split(written))
    complete = set(words.split(f"{key[0]} {key[-1]}")) <= said
    person = entity.kind == "PERSON"
    if not _is_free(tree, mention) or not (person or entity.kind == "ORG"):
        alone = person and not complete and tree[mention.head].dep == "appos"
        return _slot(mention, entity, entity.name, written) if alone else None
    described = any(
        i not in dropped for i in tree.children(mention.head, "appos", "relcl", "acl", "prep")
    )
    titled = len(said) > len(words.split(entity.name))
    if complete and (titled or described or not person):
        fresh = written
    else:
        fresh = _introduction(claim, mention, entity, dropped, plain=described)
    if fresh != written and not complete and person and _is_titled(written, entity):
        fresh = max(fresh, written.replace(entity.short, entity.name), key=len)
    return _slot(
        mention, entity, fresh, written if described else min(cast.short(entity), written, key=len)
    )


def _pronoun(
    claim: Claim, cast: Cast, mention: Mention, entity: Entity, dropped: Collection[int]
) -> Slot | None:
    tree, token = claim.tree, claim.tree[mention.head]
    kind = _PRONOUNS.get(token.text.lower())
    if not kind or not (token.space or tree[min(mention.stop, len(tree) - 1)].pos == "PUNCT"):
        return None
    if any(m.entity == mention.entity and m.form == "name" for m in claim.sentence.mentions):
        return None  # "In her speech, Ruiz ..."
    forms = [_introduction(claim, mention, entity, dropped), cast.short(entity)]
    if token.tag == "PRP$":
        if entity.kind == "THING":
            return None
        forms = [form + ("'" if form.endswith("s") else "'s") for form in forms]
    return _slot(mention, entity, *forms)._replace(doubt=_DOUBT[kind])


def _description(
    claim: Claim, cast: Cast, mention: Mention, entity: Entity, dropped: Collection[int]
) -> Slot | None:
    tree, written = claim.tree, claim.sentence.words(mention.first, mention.stop)
    own = claim.sentence.start <= entity.start < claim.sentence.end
    named = any(m.entity == mention.entity and m.form == "name" for m in claim.sentence.mentions)
    modified = any(i >= mention.stop and tree[i].dep != "case" for i in tree.children(mention.head))
    if own or named or not _is_free(tree, mention):
        return None
    if entity.kind == "THING":
        fuller = len(entity.introduction.split()) > mention.stop - mention.first
        if modified or not fuller or tree[mention.head].dep == "poss":
            return None
        fresh, known = entity.introduction, written
    else:
        fresh = _introduction(claim, mention, entity, dropped, plain=modified)
        clear = tree[mention.head].lemma.lower() in words.split(entity.name)
        known = written if clear else cast.short(entity)
    return _slot(mention, entity, fresh, known)._replace(doubt=_DOUBT["description"])


def _slot(mention: Mention, entity: Entity, fresh: str, known: str) -> Slot:
    return Slot(mention.first, mention.stop, "", fresh, known, (entity.start, entity.end))


def _introduction(
    claim: Claim, mention: Mention, entity: Entity, dropped: Collection[int], plain: bool = False
) -> str:
    """With the role, unless the sentence gives that itself or an apposition cannot stand there."""
    tree, text = claim.tree, entity.introduction
    if entity.kind == "THING":
        return text
    role = set(words.content_stems(text)) - set(words.stems(entity.name))
    elsewhere = (i for i in range(len(tree)) if not mention.first <= i < mention.stop)
    kept = {words.stem(tree[i].text.lower()) for i in elsewhere if i not in dropped}
    apposed = "," in text and "," not in entity.name
    crowded = (
        plain or tree[mention.head].dep in ("poss", "conj") or tree.children(mention.head, "conj")
    )
    if (role and 2 * len(role & kept) >= len(role)) or (apposed and crowded):
        return _bare(entity)
    return text + "," * apposed


def _bare(entity: Entity) -> str:
    """The name, with its "the"."""
    return f"the {entity.name}" if f"the {entity.name}" in entity.introduction else entity.name


def _is_titled(written: str, entity: Entity) -> bool:
    """ "President Ruiz", but not "Ms. Ruiz"."""
    title = written.removesuffix(entity.short).strip()
    return title != written and len(title.rstrip(".")) > 3


def _is_free(tree: Tree, mention: Mention) -> bool:
    """Whether it is a whole noun phrase, which another can replace."""
    outside = any(i < mention.first and tree[i].pos != "PUNCT" for i in tree.children(mention.head))
    glued = (
        mention.first and not tree[mention.first - 1].space and tree[mention.first - 1].text != '"'
    )
    return not (outside or glued) and tree[mention.head].dep not in _MODIFYING
