"""How much documents and their sentences bear on a topic or an entity."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

from semkg.errors import InvalidInput
from semkg.graph.store import Store
from semkg.model import Entry, Report, Sentence
from semkg.queries import filters, names, stories
from semkg.similarity import documents, wordnet, words

# These frame a request, and say nothing of its topic.
FRAMING = frozenset(
    words.stems(
        """describe discuss explain identify include including information give provide list note
        summarize tell detail details regarding concerning related relevant various specific main
        happened happening news latest known involved taken made well"""
    )
)
_LIST = re.compile(r"[,;]|\b(?:and|or)\b")
SHORT = 4  # terms. A longer topic is a brief, which no one sentence or document answers.
COVERED = 0.6  # of a short topic's weight, in one document
# One document must hold this many times the square root of a brief's weight. Less will do among
# documents on one story, for a brief may take its subject for granted: "How did critics react?"
BRIEF_COVERED, BRIEF_IMPLIED = 1.9, 1.1
BRIEF_MEMBER = 0.6  # of what the best document holds
PARTIAL = 0.5  # of the best sentence's score, for a sentence to bear on a short topic
BACKGROUND = 0.6  # the interest of a sentence without its words, for a brief or a whole story
FOLLOWING = 0.3  # of the interest of the sentence before, in the same paragraph


class Focus(Protocol):
    candidates: set[str]  # the keys of the documents that could bear on it in a large collection

    def relevance(self, entries: Sequence[Entry], whole: bool) -> dict[str, float]:
        """Above 0, by key, for those that do. `whole` is false if they are only candidates."""

    def interest(self, reports: Sequence[Report], throughout: bool) -> dict[str, list[float]]:
        """For each sentence. `throughout` is whether nearly all of their story bears on it."""


class Name:
    """An entity. A sentence bears on it if it mentions it in any way, or gives its words."""

    def __init__(self, store: Store, name: str) -> None:
        self._named = names.find(store, name)
        self.candidates = set(self._named.mentions)

    def relevance(self, entries: Sequence[Entry], whole: bool) -> dict[str, float]:
        mentions = self._named.mentions
        return {e.key: math.log(2 + mentions[e.key]) for e in entries if e.key in mentions}

    def interest(self, reports: Sequence[Report], throughout: bool) -> dict[str, list[float]]:
        return {r.entry.key: [self._bearing(s) for s in r.sentences] for r in reports}

    def _bearing(self, sentence: Sentence) -> float:
        if any(mention.entity in self._named.keys for mention in sentence.mentions):
            return 1.0
        return 0.5 * any(event.speaker in self._named.names for event in sentence.events)


class Topic:
    """Free text: a few words, or a brief of several sentences. Its terms weigh by their rarity."""

    def __init__(self, store: Store, text: str) -> None:
        self._vector, self._weights = documents.vector([text]), _terms(text)
        self._meaning, held = _found(store, text, self._weights)
        self._total, self._brief = self._weight(set(self._weights)), len(self._weights) > SHORT
        parts = [text] if self._brief else _LIST.split(text)  # "aid and insurance" asks for either
        self._parts = [found for p in parts if (found := self._weights.keys() & words.stems(p))]
        self._covered = defaultdict(float, {k: self._coverage(terms) for k, terms in held.items()})
        self._enough = least = COVERED * self._total
        if self._brief:
            self._enough = min(self._enough, BRIEF_COVERED * self._total**0.5)
            least = BRIEF_MEMBER * self._enough
        self.candidates = {key for key, weight in self._covered.items() if weight >= least}

    def relevance(self, entries: Sequence[Entry], whole: bool) -> dict[str, float]:
        least = self._least_for_brief(entries, whole) if self._brief else self._enough
        chosen = [entry for entry in entries if self._covered[entry.key] >= least]
        index = documents.VectorIndex([entry.vector for entry in chosen])
        cosines = (index.scores(self._vector) / documents.UNIT).tolist()
        return {
            entry.key: max(self._covered[entry.key] / self._total, 0.1) * (0.05 + cosine)
            for entry, cosine in zip(chosen, cosines, strict=True)
        }

    def interest(self, reports: Sequence[Report], throughout: bool) -> dict[str, list[float]]:
        held = {report.entry.key: self._held(report) for report in reports}
        counts = Counter(term for found in held.values() for terms in found for term in terms)
        size = sum(map(len, held.values()))
        weights = {t: self._weights[t] * math.log(1 + size / n) for t, n in counts.items()}
        scores = {k: [math.fsum(weights[t] for t in terms) for terms in v] for k, v in held.items()}
        best = max((score for found in scores.values() for score in found), default=0) or 1
        floor = BACKGROUND * (self._brief or (throughout and self._opens(held)))
        if not floor:  # "water" alone does not bear on "tap water"
            scores = {k: [x * (x >= PARTIAL * best) for x in v] for k, v in scores.items()}
        return {
            r.entry.key: _spread(
                r.sentences, [score / best for score in scores[r.entry.key]], floor
            )
            for r in reports
        }

    def _least_for_brief(self, entries: Sequence[Entry], whole: bool) -> float:
        """The weight that a document must hold to bear on it."""
        best = max((self._covered[entry.key] for entry in entries), default=0)
        implied = whole and best >= min(BRIEF_IMPLIED * self._total**0.5, self._enough)
        if implied and 2 * len(stories.find(entries)[0]) > len(entries):
            return 0.0
        return BRIEF_MEMBER * best if best >= self._enough else math.inf

    def _coverage(self, terms: set[str]) -> float:
        shares = (self._weight(terms & part) / self._weight(part) for part in self._parts)
        return self._total * max(shares)

    def _weight(self, terms: set[str]) -> float:
        return math.fsum(self._weights[term] for term in terms)

    def _held(self, report: Report) -> list[set[str]]:
        """The topic's terms in each sentence, or in the names that it refers to."""
        named = {entity.key: entity.name for entity in report.entities}
        found = []
        for sentence in report.sentences:
            referents = [named.get(mention.entity or "", "") for mention in sentence.mentions]
            text = " ".join([sentence.text, *(t.lemma for t in sentence.tokens), *referents])
            found.append({self._meaning[s] for s in self._meaning.keys() & words.stems(text)})
        return found

    def _opens(self, held: Mapping[str, Sequence[set[str]]]) -> bool:
        """Whether it is the subject of most of these documents, and not of just one or two."""
        openings = (set[str]().union(*sentences[:2]) for sentences in held.values())
        opened = sum(self._coverage(terms) >= self._enough for terms in openings)
        return opened >= max(len(held) / 2, 3)


def _terms(text: str) -> dict[str, float]:
    """The weight of each stem."""
    content = [word for word in words.split(text) if word not in words.STOP_WORDS]
    chosen = [word for word in content if words.stem(word) not in FRAMING] or content
    chosen = chosen or (words.split(text) if text.isupper() else [])  # "WHO"
    if not chosen:
        raise InvalidInput(f"The topic {text!r} has no word to look for. Name what it is about.")
    return {words.stem(word): max(words.rarity(word), 0.5) for word in chosen}


def _found(
    store: Store, text: str, terms: Mapping[str, float]
) -> tuple[dict[str, str], dict[str, set[str]]]:
    """The term that each stem stands for, and the terms in each document.

    A word that no document holds is looked for by its closest synonyms.
    """

    def look_up() -> dict[str, set[str]]:
        found = filters.holding(store, meaning).items()
        return {key: {meaning[stem] for stem in stems} for key, stems in found}

    meaning = {term: term for term in terms}
    held = look_up()
    absent = terms.keys() - set[str]().union(*held.values())
    for word in (word for word in words.split(text) if words.stem(word) in absent):
        for synonym in wordnet.synonyms(word, "n", 1) or wordnet.synonyms(word, "v", 1):
            if synonym.isalpha() and len(synonym) > 2:
                meaning.setdefault(words.stem(synonym), words.stem(word))
    return meaning, look_up() if len(meaning) > len(terms) else held


def _spread(sentences: Sequence[Sentence], scores: Sequence[float], floor: float) -> list[float]:
    """Where there is a floor, a sentence also carries on from the one before it."""
    spread = list(scores)
    for i in range(1, len(scores) if floor else 0):
        if sentences[i].paragraph == sentences[i - 1].paragraph:
            spread[i] = max(scores[i], FOLLOWING * scores[i - 1])
    return [round(floor + (1 - floor) * math.sqrt(score), 6) for score in spread]
