"""The words of a clause, with references that a reader of the summary can follow."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from semkg.language import quotations
from semkg.model import Entity, Mention, Report, Sentence
from semkg.realise import dates
from semkg.realise.clauses.forms import Clause, Word
from semkg.realise.draft import Swap, phrase
from semkg.relations.claims import Claim

_POINTING = ("this", "that", "these", "here")
_NOMINAL = ("nsubj", "nsubjpass", "dobj", "pobj", "dative", "poss")


class Phrase(NamedTuple):
    """Words for an entity, and the sentence that they come from."""

    text: str
    report: Report
    sentence: Sentence


def identity(report: Report, key: str, entity: Entity) -> str:
    """The same for one entity in every document."""
    return f"{report.entry.hash}/{key}" if entity.kind == "THING" else key


def _uncapitalised(sentence: Sentence) -> Iterator[Swap]:
    """The first word may move, so it loses a capital that only opened the sentence."""
    token = sentence.tokens[0]
    named = token.pos == "PROPN" or (token.label in ("NORP", "GPE", "ORG") and token.tag != "DT")
    if not named and token.text.istitle():
        yield Swap(0, 1, token.text.lower())


class Cast:
    """The entities of some reports. Without `pronouns`, no pronoun is resolved."""

    def __init__(self, reports: Sequence[Report], pronouns: bool = True) -> None:
        self.pronouns = pronouns
        self._entities = {(r.entry.key, e.key): e for r in reports for e in r.entities}
        sentences = (sentence for report in reports for sentence in report.sentences)
        self._used = {s.words(m.first, m.stop) for s in sentences for m in s.mentions}
        bearers = defaultdict(set)
        for entity in self._entities.values():
            if entity.kind == "PERSON" and " " in entity.key:
                bearers[entity.key.split()[-1]].add(entity.key)
        self._namesakes = {key for keys in bearers.values() if len(keys) > 1 for key in keys}

    def entity(self, report: Report, mention: Mention) -> Entity | None:
        if mention.form == "pronoun" and not self.pronouns:
            return None
        return self._entities.get((report.entry.key, mention.entity or ""))

    def short(self, entity: Entity) -> str:
        """A surname only if some report uses it alone and nobody else bears it."""
        doubtful = entity.key in self._namesakes or entity.short not in self._used
        return entity.name if entity.kind == "PERSON" and doubtful else entity.short


@dataclass(slots=True)
class Naming:
    """Words the clauses of one paragraph in order: a full name first, and a short one later."""

    cast: Cast
    expansions: Mapping[str, Phrase]  # fuller words for first mentions, by identity
    introduced: set[str] = field(default_factory=set)
    year: str = ""  # of the last date given

    def text(self, clause: Clause, words: Sequence[Word], borrowed: list[Phrase]) -> str:
        """`borrowed` gains the passages whose words it brings in."""
        sentence, parts = clause.sentence, []
        for run in _runs(words):
            if isinstance(run, str):
                parts.append(run)
                continue
            swaps = [*_uncapitalised(sentence), *self._dates(clause, run)]
            for mention in sentence.mentions:
                whole = set(range(mention.first, mention.stop)).issubset(run)
                if whole and (name := self._name(clause, mention, borrowed)):
                    swaps.append(Swap(mention.first, mention.stop, name))
            dropped = set(range(len(sentence.tokens))).difference(run)
            parts += [","] * (sentence.tokens[run[0]].text == ",")
            parts.append(phrase(sentence, dropped, swaps))
        return " ".join(parts).replace(" ,", ",")

    def _dates(self, clause: Clause, run: Sequence[int]) -> Iterator[Swap]:
        """ "Monday" becomes a date, outside quotation marks."""
        sentence = clause.sentence
        for slot in dates.slots(Claim(clause.report, sentence, 0, range(0), 0, None)):
            if set(range(slot.first, slot.stop)).issubset(run) and not _is_quoted(
                clause, slot.first
            ):
                yield Swap(slot.first, slot.stop, slot.words([self.year], ()))
                self.year = slot.key or self.year

    def _name(self, clause: Clause, mention: Mention, borrowed: list[Phrase]) -> str | None:
        """None leaves the mention as it is."""
        report, sentence = clause.report, clause.sentence
        entity = self.cast.entity(report, mention)
        if entity is None or (mention.form == "pronoun" and _has_antecedent(clause, mention)):
            return None
        key = identity(report, entity.key, entity)
        known = key in self.introduced
        self.introduced.add(key)
        if mention.form != "pronoun" and not _is_replaceable(clause, mention):
            return None
        own = sentence.words(mention.first, mention.stop)
        name = None if known else self.expansions.get(key)
        if name is None or ("," in name.text and sentence.tokens[mention.head].dep == "poss"):
            name = self._plain(report, entity, mention, own, known)
        if name is None:
            return None
        borrowed.append(name)
        return name.text + _ending(sentence, mention, name.text)

    def _plain(
        self, report: Report, entity: Entity, mention: Mention, own: str, known: bool
    ) -> Phrase | None:
        person, short = entity.kind == "PERSON", self.cast.short(entity)
        if mention.form == "name" and not (person and (known or len(own) < len(entity.name))):
            return None
        if mention.form == "description" and (known or entity.kind == "THING"):
            return None
        text = short if known else entity.name if person else entity.introduction.split(", ")[0]
        source = next(s for s in report.sentences if s.end > entity.start)
        return None if text == own else Phrase(text, report, source)


def is_clear(cast: Cast, clause: Clause) -> bool:
    """Whether all that it refers to can be named or has its antecedent in the clause."""
    tokens, kept = clause.sentence.tokens, clause.tokens
    opens = clause.sentence is next(s for s in clause.report.sentences if s.kind != "heading")
    settled = {time.first for time in clause.sentence.times if time.date}
    for mention in (m for m in clause.sentence.mentions if m.head in kept and m.form != "name"):
        entity = cast.entity(clause.report, mention)
        if mention.form == "description":
            settled |= {mention.first} if entity and entity.kind != "THING" else set()
            if entity is None and mention.head == clause.head and not opens:  # "The town fell."
                return False
        elif not _has_antecedent(clause, mention):
            following = "".join(t.text for t in tokens[mention.stop : mention.stop + 1])
            awkward = following.startswith(("'", "own")) or "sel" in tokens[mention.head].text
            if awkward or _is_quoted(clause, mention.head) or not _is_sure(clause, mention, entity):
                return False
    points = (tokens[i] for i in kept - settled if tokens[i].tag in ("DT", "RB"))
    return not any(token.text.lower() in _POINTING for token in points)


def _is_sure(clause: Clause, pronoun: Mention, entity: Entity | None) -> bool:
    """A wrong name makes a false statement: no "it", and no pronoun after a rival's name."""
    tokens = clause.sentence.tokens
    if entity is None or entity.kind == "THING" or tokens[pronoun.head].text.lower()[:2] == "it":
        return False
    return not any(
        m.form == "name" and m.entity != entity.key and tokens[m.head].label not in ("GPE", "LOC")
        for m in clause.sentence.mentions
        if m.head < pronoun.head
    )


def _has_antecedent(clause: Clause, pronoun: Mention) -> bool:
    words = clause.words
    before = set(words[: words.index(pronoun.head)])
    if pronoun.entity is None:  # an open "its" or "their" mostly means the subject
        owns = clause.sentence.tokens[pronoun.head].tag == "PRP$"
        return owns and clause.head in before
    return any(m.entity == pronoun.entity and m.head in before for m in clause.sentence.mentions)


def _runs(words: Sequence[Word]) -> list[str | list[int]]:
    """The added words, and the stretches of tokens that stand in their sentence's order."""
    runs: list[str | list[int]] = []
    for word in words:
        if isinstance(word, str):
            runs.append(word)
        elif runs and isinstance(last := runs[-1], list) and last[-1] < word:
            last.append(word)
        else:
            runs.append([word])
    return runs


def _is_quoted(clause: Clause, token: int) -> bool:
    return quotations.states(clause.sentence.tokens, False)[token]


def _is_replaceable(clause: Clause, mention: Mention) -> bool:
    """A whole noun phrase outside quotation marks, with no modifier beyond its own words."""
    tokens, span = clause.sentence.tokens, range(mention.first, mention.stop)
    modified = any(
        tokens[i].head in span and i not in span and tokens[i].dep not in ("case", "punct")
        for i in clause.tokens
    )
    free = tokens[mention.head].dep in _NOMINAL and not modified
    return free and not _is_quoted(clause, mention.head)


def _ending(sentence: Sentence, mention: Mention, text: str) -> str:
    """ "her" becomes "Ruiz's", and an apposition is closed."""
    if mention.form == "pronoun" and sentence.tokens[mention.head].tag == "PRP$":
        return "'" if text.endswith("s") else "'s"
    return "," if ", " in text else ""
