"""What a sentence takes for granted from the top of its document: the place, the case, the day.

No rule can see those, so they are priced by how likely they are to be missed.
"""

import math
from collections.abc import Collection, Iterator

from semkg.model import Entry
from semkg.realise.cast import Cast
from semkg.realise.flaws import SERIOUS, Flaw
from semkg.relations import agreement
from semkg.relations.claims import Claim, Story, places
from semkg.similarity import documents, words

TOP = 3  # the sentences in which a document sets its scene
SAME_SCENE = 0.4  # the cosine from which two documents have one scene
DEPTH = 0.2  # the price of a sentence's depth, for each factor of e
UNSET = 1.2  # the same, while its scene has not been set
LOOK_BACK = 6  # sentences
ANECDOTE = 1.0


def scene(claim: Claim) -> str:
    """What a reader knows who has read the top of this claim's document, or of one like it."""
    return _key(claim.report.entry)


def implied_places(claim: Claim) -> list[str]:
    """Where a sentence happens that names no place and nobody: at the last place named."""
    sentence = claim.sentence
    if places(sentence) or any(token.pos == "PROPN" for token in sentence.tokens[: claim.verb][:2]):
        return []
    before = claim.report.sentences[max(sentence.index - LOOK_BACK, 0) : sentence.index]
    return next(filter(None, map(places, reversed(before))), [])


def _key(entry: Entry) -> str:
    return f"scene {entry.hash}"


class Scenes:
    def __init__(self, story: Story, cast: Cast) -> None:
        self._story, self._cast = story, cast
        entries = [report.entry for report in story.reports]
        index = documents.VectorIndex([entry.vector for entry in entries])
        self._sharing = {
            entry.hash: [
                _key(other)
                for other, score in zip(entries, index.scores(entry.vector), strict=True)
                if score >= SAME_SCENE * documents.UNIT or other is entry
            ]
            for entry in entries
        }

    def set_by(self, claim: Claim, dropped: Collection[int]) -> list[str]:
        """The scenes and places that a reader of this claim knows."""
        named = [f"place {place}" for place in places(claim.sentence, dropped)]
        return named + (self._sharing[claim.report.entry.hash] if claim.position < TOP else [])

    def flaws(self, claim: Claim) -> Iterator[Flaw]:
        """They weigh less if other reports say the same, or it is about the story's people."""
        cast = self._cast
        several, shared = 1 - 1 / self._story.independent, self._is_shared(claim)
        early = (m for m in claim.sentence.mentions if m.head < claim.verb and m.entity)
        ours = any(cast.is_topic(cast.key(claim, mention)) for mention in early)
        depth = math.log1p(claim.position) / (1 + shared) / (1 + ours)
        yield Flaw(None, DEPTH * depth, "depth")
        yield Flaw(None, UNSET * depth * several, "depth", scene(claim))
        if claim.tree[claim.verb].tag in ("VBD", "VBN") and (implied := implied_places(claim)):
            place = max(implied, key=lambda word: cast.is_topic(words.stem(word.lower())))
            yield Flaw(None, SERIOUS * several, "depth", f"place {place}")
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
