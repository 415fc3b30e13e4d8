"""Who and what a story's reports mention, and the keys by which a reader comes to know them."""

import math
from collections import defaultdict

from semkg.model import Entity, Mention, Report, Token
from semkg.relations.claims import Claim, Story
from semkg.similarity import words

TOPIC_SHARE = 0.4  # of the documents, for a word or name to be what the story is about
FAMOUS_SHARE = 0.7  # of the documents, for a name to need no role
OPENING = 6  # sentences, in which a document says what it is about


def is_name(token: Token) -> bool:
    return token.pos == "PROPN" and token.label != "DATE"


class Cast:
    def __init__(self, story: Story) -> None:
        self._entities = {r.entry.key: {e.key: e for e in r.entities} for r in story.reports}
        self._uses: dict[str, dict[str, int]] = {}
        self._families: dict[str, dict[str, tuple[Report, Entity]]] = defaultdict(dict)
        self._shares: dict[str, float] = defaultdict(float)  # of documents, by key or stem
        for report in story.reports:
            for entity in report.entities:
                self._shares[_own_key(entity)] += story.votes[report.entry.key]
                if entity.kind == "PERSON" and " " in entity.key:
                    self._families[_surname(entity)].setdefault(_own_key(entity), (report, entity))
        openings = {
            (claim.report.entry.key, stem): None
            for claim in story.claims
            if claim.position < OPENING and claim.sentence.kind != "heading"
            for stem in claim.stems
        }
        for key, stem in openings:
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
            noun = self.noun(entity.name)
            return noun if self.is_topic(noun[5:]) else f"{noun} in {claim.report.entry.hash}"
        return _own_key(self.fullest(claim, entity)[1]) if entity else None

    def noun(self, noun: str) -> str:
        """What the reader knows once a noun has been read."""
        return f"noun {words.stem(noun.rpartition(' ')[2].lower())}"

    def is_topic(self, stem_or_key: str | None) -> bool:
        return self._shares.get(stem_or_key or "", 0) >= TOPIC_SHARE

    def is_famous(self, key: str | None) -> bool:
        """Whether the story is so much about someone that the name needs no role."""
        return self._shares.get(key or "", 0) >= FAMOUS_SHARE

    def was_used(self, claim: Claim, word: str) -> bool:
        """Whether an earlier sentence of the claim's document has it."""
        key = claim.report.entry.key
        if key not in self._uses:
            self._uses[key] = _first_uses(claim.report)
        return self._uses[key].get(words.stem(word.lower()), math.inf) < claim.sentence.index

    def namesakes(self, entity: Entity) -> frozenset[str]:
        """The keys of the other people with this one's surname."""
        family = self._families.get(_surname(entity), ()) if entity.kind == "PERSON" else ()
        return frozenset(family) - {_own_key(entity)}

    def is_confusable(self, claim: Claim, entity: Entity) -> bool:
        """Whether its own document names another with that surname."""
        others = self.namesakes(entity)
        return bool(others) and any(_own_key(e) in others for e in claim.report.entities)


def _first_uses(report: Report) -> dict[str, int]:
    first = {
        token.text: sentence.index
        for sentence in reversed(report.sentences)
        if sentence.kind != "heading"
        for token in sentence.tokens
        if token.pos in ("NOUN", "PROPN", "VERB")
    }
    return {
        words.stem(w.lower()): first[w] for w in sorted(first, key=first.__getitem__, reverse=True)
    }


def _surname(entity: Entity) -> str:
    return entity.key.rpartition(" ")[2]


def _own_key(entity: Entity) -> str:
    """One report's middle name does not make another person."""
    parts = entity.key.split()
    middle = entity.kind == "PERSON" and len(parts) > 2
    return f"name {parts[0]} {parts[-1]}" if middle else f"name {entity.key}"
