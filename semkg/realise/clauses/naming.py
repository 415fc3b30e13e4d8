"""The words of a clause, with references that a reader of the summary can follow."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from semkg.model import Entity, Mention, Report, Sentence
from semkg.realise.clauses.forms import Clause, Word

_NOMINAL = ("nsubj", "nsubjpass", "dobj", "pobj", "dative", "poss")
_CLINGING = (",", ".", ";", ":", ")", "%", "'s", "'", "n't")


class Phrase(NamedTuple):
    """Words for an entity, and the sentence that they come from."""

    text: str
    report: Report
    sentence: Sentence


def identity(report: Report, key: str, entity: Entity) -> str:
    """The same for one entity in every document."""
    return f"{report.entry.hash}/{key}" if entity.kind == "THING" else key


def uncapitalised(sentence: Sentence, first: int, text: str) -> str:
    """Words from `first` on, without a capital that only opened their sentence."""
    token = sentence.tokens[first]
    opens = not any(t.pos != "PUNCT" or t.text == '"' for t in sentence.tokens[:first])
    named = token.pos == "PROPN" or (token.label in ("NORP", "GPE", "ORG") and token.tag != "DT")
    return text[0].lower() + text[1:] if opens and not named and token.text.istitle() else text


class Cast:
    """The entities of some reports. Without `pronouns`, no pronoun is resolved."""

    def __init__(self, reports: Sequence[Report], pronouns: bool = True) -> None:
        self.pronouns = pronouns
        self._entities = {(r.entry.key, e.key): e for r in reports for e in r.entities}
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
        return entity.name if entity.key in self._namesakes else entity.short


@dataclass(slots=True)
class Naming:
    """Words the clauses of one paragraph in order: a full name first, and a short one later."""

    cast: Cast
    expansions: Mapping[str, Phrase]  # fuller words for first mentions, by identity
    introduced: set[str]

    def text(self, clause: Clause, words: Sequence[Word], borrowed: list[Phrase]) -> str:
        """`borrowed` gains the passages whose words it brings in."""
        tokens, pieces, last = clause.sentence.tokens, [], None
        for first, stop, text in self._pieces(clause, words, borrowed):
            if first is not None and first == last:
                space = tokens[first - 1].space
            else:
                space = text not in _CLINGING and pieces[-1:] != ["("]
            pieces += [" " * space, text]
            last = stop
        return "".join(pieces).strip()

    def _pieces(
        self, clause: Clause, words: Sequence[Word], borrowed: list[Phrase]
    ) -> Iterator[tuple[int | None, int | None, str]]:
        sentence, stop, first = clause.sentence, 0, 0
        mentions = {m.first: m for m in sentence.mentions if _is_whole(clause, m)}
        for word in words:
            if isinstance(word, str):
                yield None, None, word
            elif not first <= word < stop:
                mention = mentions.get(word)
                name = self._name(clause, mention, borrowed) if mention else None
                first, stop = word, mention.stop if mention and name else word + 1
                text = name or uncapitalised(sentence, word, sentence.tokens[word].text)
                yield first, stop, text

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
        phrase = None if known else self.expansions.get(key)
        if phrase is None or ("," in phrase.text and sentence.tokens[mention.head].dep == "poss"):
            phrase = self._plain(report, entity, mention, own, known)
        if phrase is None:
            return None
        borrowed.append(phrase)
        return phrase.text + _ending(sentence, mention, phrase.text)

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
    """Whether each pronoun can be named or has its antecedent in the clause."""
    tokens, kept = clause.sentence.tokens, clause.tokens
    for mention in clause.sentence.mentions:
        if mention.head not in kept or mention.form == "name":
            continue
        token, entity = tokens[mention.head], cast.entity(clause.report, mention)
        if mention.form == "description":
            if entity is None and mention.head == clause.head:  # "This kingdom is rich."
                return False
        elif not _has_antecedent(clause, mention):
            following = "".join(t.text for t in tokens[mention.stop : mention.stop + 1])
            awkward = following.startswith(("'", "own")) or "sel" in token.text
            quoted = sum(t.text == '"' for t in tokens[: mention.head]) % 2
            if entity is None or awkward or quoted:
                return False
    return tokens[clause.head].tag not in ("DT", "WDT", "WP")  # "That is wrong."


def _has_antecedent(clause: Clause, pronoun: Mention) -> bool:
    words = clause.words
    before = set(words[: words.index(pronoun.head)])
    if pronoun.entity is None:  # an open "its" or "their" mostly means the subject
        owns = clause.sentence.tokens[pronoun.head].tag == "PRP$"
        return owns and clause.head in before
    return any(m.entity == pronoun.entity and m.head in before for m in clause.sentence.mentions)


def _is_whole(clause: Clause, mention: Mention) -> bool:
    return clause.tokens.issuperset(range(mention.first, mention.stop))


def _is_replaceable(clause: Clause, mention: Mention) -> bool:
    """A whole noun phrase outside quotation marks, with no modifier beyond its own words."""
    tokens, span = clause.sentence.tokens, range(mention.first, mention.stop)
    modified = any(
        tokens[i].head in span and i not in span and tokens[i].dep not in ("case", "punct")
        for i in clause.tokens
    )
    quoted = sum(t.text == '"' for t in tokens[: mention.first]) % 2
    return tokens[mention.head].dep in _NOMINAL and not modified and not quoted


def _ending(sentence: Sentence, mention: Mention, text: str) -> str:
    """ "her" becomes "Ruiz's", and an apposition is closed."""
    if mention.form == "pronoun" and sentence.tokens[mention.head].tag == "PRP$":
        return "'" if text.endswith("s") else "'s"
    return "," if ", " in text else ""
