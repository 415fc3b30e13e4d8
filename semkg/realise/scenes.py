"""What a sentence takes for granted from its document: the place, the case, the day.

No rule can see those, so they are priced by how likely they are to be missed. A scene is shared by
the documents that tell of one incident.
"""

import math
from collections.abc import Collection, Iterator

from semkg.model import Entry
from semkg.realise.cast import Cast, is_name
from semkg.realise.flaws import SERIOUS, Flaw, risk
from semkg.relations import agreement
from semkg.relations.claims import Claim, Story, places
from semkg.similarity import documents, words

PASSING = "after"  # begins the keys that hold for the next sentence alone
PLACE = "place"
_OWN = f"{PASSING} any"
SAME_SCENE = 0.5  # the cosine from which two documents share a scene
NEAR_SCENE = 0.3  # the same, unless their dates are more than NEAR apart
NEAR = 14  # days
SHORT = 20  # words, below which a sentence leaves more unsaid
ANECDOTE = 1.0  # the price of a lead that reads as the opening of a feature


def within(claim: Claim, key: str) -> str:
    """What a reader knows who met a thing in this claim's scene, and not just in some other."""
    return _within(claim.report.entry.hash, key)


def previous(claim: Claim) -> str:
    """What holds if the summary's last sentence is the one before this claim in its document."""
    return within(claim, f"{PASSING} {claim.sentence.index - 1}")


class Scenes:
    def __init__(self, story: Story, cast: Cast) -> None:
        self._story, self._cast = story, cast
        entries = [report.entry for report in story.reports]
        index = documents.VectorIndex([entry.vector for entry in entries])
        self._sharing = {
            entry.hash: [
                other.hash
                for other, score in zip(entries, index.scores(entry.vector), strict=True)
                if other is entry or score >= _least_cosine(entry, other) * documents.UNIT
            ]
            for entry in entries
        }

    def set_by(self, claim: Claim, dropped: Collection[int], nouns: Collection[str]) -> list[str]:
        """What a reader of this claim, with those nouns, knows of its scene."""
        keys = [*nouns, PASSING, *[PLACE] * bool(places(claim.sentence, dropped))]
        found = [_within(scene, key) for scene in self.sharing(claim) for key in keys]
        return [*found, within(claim, f"{PASSING} {claim.sentence.index}"), within(claim, _OWN)]

    def sharing(self, claim: Claim) -> list[str]:
        """The hashes of the documents of its scene."""
        return self._sharing[claim.report.entry.hash]

    def flaws(self, claim: Claim) -> Iterator[Flaw]:
        """They weigh less if other reports say the same, or it is about the story's people."""
        cast = self._cast
        several, shared = 1 - 1 / self._story.independent, self._is_shared(claim)
        early = (m for m in claim.sentence.mentions if m.head < claim.verb and m.entity)
        ours = any(cast.is_topic(cast.key(claim, mention)) for mention in early)
        if claim.position:
            depth = math.log1p(claim.position) / (1 + shared) / (1 + ours)
            nameless = not any(map(is_name, claim.sentence.tokens[: claim.verb]))
            yield risk(None, "depth", previous(claim), depth)
            yield risk(None, "depth, short", previous(claim), max(1 - len(claim.stems) / SHORT, 0))
            yield risk(None, "depth, new scene", within(claim, PASSING), several / (1 + ours))
            yield risk(None, "depth, new scene, no name", within(claim, PASSING), nameless)
            yield risk(None, "depth, new document", within(claim, _OWN), several / (1 + shared))
            yield risk(None, "depth, new document, no name", within(claim, _OWN), nameless)
        else:
            unplaced = not (ours or places(claim.sentence))
            yield risk(None, "lead, new scene, no place", within(claim, PASSING), unplaced)
        topics = {s for s in words.content_stems(claim.sentence.text) if cast.is_topic(s)}
        if len(topics) < 2 and not shared:
            yield Flaw(None, SERIOUS * several / (1 + len(topics)), "aside")
        reported = claim.sentence.times or any(event.speaker for event in claim.sentence.events)
        if claim.position == 0 and claim.date and not (shared or ours or reported):
            yield Flaw(None, ANECDOTE * several, "aside")  # the opening of a feature
        if claim.date != claim.report.entry.date:
            yield Flaw(None, 0.01, "reprint")  # of equals, cite the original

    def _is_shared(self, claim: Claim) -> bool:
        story = self._story
        links = story.links[claim.main].items() if claim.main is not None else ()
        others = (story.owners[n].report.entry for n, weight in links if weight >= agreement.SAME)
        return any(entry.original != claim.report.entry.original for entry in others)


def _within(scene: str, key: str) -> str:
    return f"{key} in {scene}"


def _least_cosine(a: Entry, b: Entry) -> float:
    apart = a.date and b.date and abs((a.date - b.date).days) > NEAR
    return SAME_SCENE if apart else NEAR_SCENE
