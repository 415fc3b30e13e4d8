"""Who and what a story's reports mention, and the keys by which a reader comes to know them."""

from collections import defaultdict

from semkg.model import Entity, Mention, Report
from semkg.relations.claims import Claim, Story
from semkg.similarity import words

TOPIC_SHARE = 0.4  # of the documents, for a word or name to be what the story is about
FAMOUS_SHARE = 0.7
OPENING = 6  # sentences, in which a document says what it is about


class Cast:
    def __init__(self, story: Story) -> None:
        self._entities = {r.entry.key: {e.key: e for e in r.entities} for r in story.reports}
        self._families: dict[str, dict[str, tuple[Report, Entity]]] = defaultdict(dict)
        self._shares: dict[str, float] = defaultdict(float)  # of documents, by key or stem
        for report in story.reports:
            for entity in report.entities:
                self._shares[_own_key(entity)] += story.votes[report.entry.key]
                if entity.kind == "PERSON" and " " in entity.key:
                    self._families[_surname(entity)].setdefault(_own_key(entity), (report, entity))
        self._first_use: dict[str, dict[str, int]] = defaultdict(dict)
        for claim in story.claims:
            if claim.sentence.kind != "heading":
                used = self._first_use[claim.report.entry.key]
                for stem in claim.stems:
                    used.setdefault(stem, claim.position)
        for key, used in self._first_use.items():
            for stem in (stem for stem, position in used.items() if position < OPENING):
                self._shares[stem] += story.votes[key]

    def entity(self, claim: Claim, mention: Mention) -> Entity | None:
        return self._entities[claim.report.entry.key].get(mention.entity or "")

    def fullest(self, claim: Claim, entity: Entity) -> tuple[Report, Entity]:
        """Where a document gives only a surname: the story's one well-known bearer of it."""
        bearers = self._families.get(entity.key, {}) if entity.kind == "PERSON" else {}
        if len(bearers) == 1 and self.is_topic(next(iter(bearers))):
            return next(iter(bearers.values()))
        return claim.report, entity

    def key(self, claim: Claim, mention: Mention) -> str | None:
        """What the reader knows once this mention has been read."""
        entity = self.entity(claim, mention)
        if entity and entity.kind == "THING":
            return self.noun(claim, entity.name)
        return _own_key(self.fullest(claim, entity)[1]) if entity else None

    def noun(self, claim: Claim, noun: str) -> str:
        """ "The report" of one document is not that of another, unless the story is about it."""
        stem = words.stem(noun.rpartition(" ")[2].lower())
        return f"noun {stem}" if self.is_topic(stem) else f"noun {stem} {claim.report.entry.hash}"

    def is_topic(self, stem_or_key: str | None) -> bool:
        return self._shares.get(stem_or_key or "", 0) >= TOPIC_SHARE

    def is_famous(self, key: str | None) -> bool:
        """Whether the story is so much about someone that the name needs no role."""
        return self._shares.get(key or "", 0) >= FAMOUS_SHARE

    def was_used(self, claim: Claim, stem: str) -> bool:
        """Whether an earlier sentence of its document has the word."""
        return self._first_use[claim.report.entry.key].get(stem, claim.position) < claim.position

    def namesakes(self, entity: Entity) -> frozenset[str]:
        """The keys of the other people with this one's surname."""
        family = self._families.get(_surname(entity), ()) if entity.kind == "PERSON" else ()
        return frozenset(family) - {_own_key(entity)}


def _surname(entity: Entity) -> str:
    return entity.key.rpartition(" ")[2]


def _own_key(entity: Entity) -> str:
    """One report's middle name does not make another person."""
    parts = entity.key.split()
    middle = entity.kind == "PERSON" and len(parts) > 2
    return f"name {parts[0]} {parts[-1]}" if middle else f"name {entity.key}"
