"""The words of a clause, with the names and dates that the default method would give it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from semkg.graph.ranking import Ranking
from semkg.model import Entity, Mention, Report, Sentence
from semkg.realise import dates, names
from semkg.realise.cast import Cast
from semkg.realise.clauses.forms import Clause, Word
from semkg.realise.draft import Swap, phrase
from semkg.realise.slots import Slot
from semkg.realise.sources import cite_name
from semkg.relations.claims import Claim, Story
from semkg.summary import Source

_POINTING = ("this", "that", "these", "here")


class _WithoutPronouns(Cast):
    def entity(self, claim: Claim, mention: Mention) -> Entity | None:
        return None if mention.form == "pronoun" else super().entity(claim, mention)


def cast_of(reports: Sequence[Report], pronouns: bool = True) -> Cast:
    """The published methods rank in their own ways, and a cast needs no ranks."""
    size = sum(len(sentence.events) for report in reports for sentence in report.sentences)
    story = Story(reports, Ranking([0.0] * size, [1] * size), ())
    return Cast(story) if pronouns else _WithoutPronouns(story)


def identity(cast: Cast, claim: Claim, mention: Mention) -> str | None:
    """The same for one entity in every document, and for no two things."""
    entity = cast.entity(claim, mention)
    if entity and entity.kind == "THING":
        return f"{claim.report.entry.hash}/{entity.key}"
    return cast.key(claim, mention)


@dataclass(slots=True)
class Naming:
    """Words the clauses of one paragraph in order: a full name first, and a short one later."""

    cast: Cast
    introduced: Collection[str]  # the people whose role may be added to their name
    told: set[str] = field(default_factory=set)

    def text(self, clause: Clause, words: Sequence[Word], borrowed: list[Source]) -> str:
        """`borrowed` gains the passages whose words it brings in."""
        sentence, parts = clause.sentence, []
        slots = _slots(self.cast, clause)
        for run in _runs(words):
            if isinstance(run, str):
                parts.append(run)
                continue
            swaps = list(_uncapitalised(sentence))
            for slot in (s for s in slots if set(range(s.first, s.stop)).issubset(run)):
                text = self._words(clause.claim, slot)
                if text != sentence.words(slot.first, slot.stop):
                    swaps.append(Swap(slot.first, slot.stop, text))
                    borrowed += cite_name(slot)
            dropped = set(range(len(sentence.tokens))).difference(run)
            parts += [","] * (sentence.tokens[run[0]].text == ",")
            parts.append(phrase(sentence, dropped, swaps))
        return " ".join(parts).replace(" ,", ",")

    def _words(self, claim: Claim, slot: Slot) -> str:
        """Nothing here weighs a risk, so things and the names of bodies stay as they are."""
        text, written = slot.words(self.told, ()), claim.sentence.words(slot.first, slot.stop)
        mention = next((m for m in claim.sentence.mentions if m.first == slot.first), None)
        if slot.cited and mention and (own := self.cast.entity(claim, mention)):
            entity = self.cast.fullest(claim, own)[1]
            if entity.kind != "PERSON":
                text = written if entity.kind == "THING" or mention.form == "name" else text
            elif slot.key not in self.told and slot.key not in self.introduced:
                plain = slot.distinct if entity.name in slot.distinct else text
                text = written if names.is_complete(written, entity) else plain
        if slot.key.startswith(dates.PREFIX):  # a year holds only until the next is given
            self.told = {key for key in self.told if not key.startswith(dates.PREFIX)}
        self.told.add(slot.key)
        return text


def _slots(cast: Cast, clause: Clause) -> list[Slot]:
    """Never inside a quotation, whose words are the speaker's."""
    claim = clause.claim
    dropped = set(range(len(claim.tree))) - clause.tokens
    found = (*names.slots(claim, cast, dropped), *dates.slots(claim))
    return sorted((s for s in found if not claim.quoted[s.first]), key=lambda slot: slot.first)


def _uncapitalised(sentence: Sentence) -> Iterator[Swap]:
    """The first word may move, so it loses a capital that only opened the sentence."""
    token = sentence.tokens[0]
    named = token.pos == "PROPN" or (token.label in ("NORP", "GPE", "ORG") and token.tag != "DT")
    if not named and token.text.istitle():
        yield Swap(0, 1, token.text.lower())


def is_clear(cast: Cast, clause: Clause) -> bool:
    """Whether all that it refers to can be named or has its antecedent in the clause."""
    tokens, kept = clause.sentence.tokens, clause.tokens
    opens = clause.sentence is next(s for s in clause.report.sentences if s.kind != "heading")
    settled = {time.first for time in clause.sentence.times if time.date}
    for mention in (m for m in clause.sentence.mentions if m.head in kept and m.form != "name"):
        entity = cast.entity(clause.claim, mention)
        if mention.form == "description":
            settled |= {mention.first} if entity and entity.kind != "THING" else set()
            if entity is None and mention.head == clause.head and not opens:  # "The town fell."
                return False
        elif not _has_antecedent(clause, mention):
            named = any(slot.first == mention.first for slot in _slots(cast, clause))
            owns = any(t.text == "own" for t in tokens[mention.stop : mention.stop + 1])
            if owns or not named or not _is_sure(clause, mention):
                return False
    points = (tokens[i] for i in kept - settled if tokens[i].tag in ("DT", "RB"))
    return not any(token.text.lower() in _POINTING for token in points)


def _is_sure(clause: Clause, pronoun: Mention) -> bool:
    """A wrong name makes a false statement: no "it", and no pronoun after a rival's name."""
    tokens = clause.sentence.tokens
    if tokens[pronoun.head].text.lower()[:2] == "it":
        return False
    return not any(
        m.form == "name"
        and m.entity != pronoun.entity
        and tokens[m.head].label not in ("GPE", "LOC")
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
