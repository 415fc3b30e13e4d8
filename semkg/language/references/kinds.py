"""Whether a name is a person's, an organisation's or a place's, by the votes of all its uses."""

from collections.abc import Iterator, Sequence

from semkg.language.references import lexicon
from semkg.language.references.discourse import Name
from semkg.language.references.gazetteer import MEN, REGIONS, WOMEN
from semkg.language.references.lexicon import is_person_noun

_BY_LABEL = {"PERSON": "PERSON", "ORG": "ORG", "GPE": "PLACE", "LOC": "PLACE", "FAC": "PLACE"}


def kind_of(names: Sequence[Name]) -> str:
    """The kind of the names, of which the first is the fullest."""
    votes = {"OTHER": 0.4, "PERSON": 0.0, "ORG": 0.0, "PLACE": 0.0}
    for kind, weight in _spelling(names[0]):
        votes[kind] += weight
    uses = names[:8]
    for name in uses:
        if label := name.clause[name.stop - 1].label:
            votes[_BY_LABEL.get(label, "OTHER")] += 1.5 / len(uses)
    for kind, weight in sorted({vote for name in uses for vote in _context(name)}):
        votes[kind] += weight
    return max(votes, key=votes.__getitem__)


def noun_kind(noun: str) -> str | None:
    if is_person_noun(noun):
        return "PERSON"
    if noun in lexicon.ORGANISATIONS:
        return "ORG"
    return "PLACE" if noun in lexicon.PLACES else "OTHER" if noun in lexicon.WORKS else None


def class_word(name: Name) -> str | None:
    """The noun in a name that says what it is: "Skellin Dam", "Bank of Aule", "Lake Tarn"."""
    words = name.words
    if len(words) > 1 and words[-2] in lexicon.STORMS and words[-1] not in lexicon.CLASSES:
        return words[-2]
    last = next((words[n - 1] for n in range(1, len(words)) if words[n] in ("of", "for", "on")), "")
    if (last := last or words[-1]) in lexicon.CLASSES:
        return last
    return words[0] if words[0] in ("lake", "river") else None


def incorporated(name: Name) -> bool:
    return name.clause.words[name.stop - 1].rstrip(".") in lexicon.LEGAL_FORMS


def is_located(name: Name) -> bool:
    """ "in Marrowgate"."""
    token = name.clause[name.head]
    return token.dep == "pobj" and name.clause.words[token.head] in ("in", "near", "across")


def labels(name: Name) -> Iterator[int]:
    """The common nouns that say what the named is: "Veldane, the operator", "the town of Aule"."""
    clause, token = name.clause, name.clause[name.head]
    nouns = clause.children(name.head, "appos")
    if token.dep == "appos":
        nouns.append(token.head)
    elif token.dep == "nsubj" and clause[token.head].lemma == "be":
        if clause.child(token.head, "neg") is None:
            nouns += clause.children(token.head, "attr")
    elif clause.word(name.first - 1) == "of" and clause.word(name.first - 2) in _NAMED_BY_OF:
        nouns.append(name.first - 2)
    return (i for i in nouns if clause[i].tag == "NN" and not name.first <= i < name.stop)


_NAMED_BY_OF = lexicon.words("city town village state province island kingdom republic port")


def _spelling(name: Name) -> Iterator[tuple[str, float]]:
    words = name.words
    if " ".join(words) in REGIONS:
        yield "PLACE", 3.5
    if incorporated(name):
        yield "ORG", 6
    if (noun := class_word(name)) and (kind := noun_kind(noun)):
        yield kind, 3
    elif len(words) > 1 and words[-1] in lexicon.TRADES:
        yield "ORG", 2.5
    if (words[0] in MEN or words[0] in WOMEN) and len(words) <= (2 if noun else 4):
        yield "PERSON", 2.5 if len(words) > 1 else 1
    if len(words) > 1 and words[0] in ("cape", "port", "mount", "fort", "san", "santa"):
        yield "PLACE", 2
    if len(words) == 1 and name.text.isupper() and not name.clause.display:
        yield "ORG", 1


def _context(name: Name) -> Iterator[tuple[str, float]]:
    clause, token = name.clause, name.clause[name.head]
    if name.titles:
        yield "PERSON", 5 if name.titles[-1] in lexicon.TITLES else 3
    elif name.first < name.core:  # people take no "the"
        yield "PERSON", -2.5
    if is_located(name):
        yield "PLACE", 1.6
    if clause.word(name.stop) == "," and clause.word(name.stop + 1) in ("who", "which"):
        yield "PERSON", 2.5 if clause.word(name.stop + 1) == "who" else -1
    if clause.speaks(name.head):
        yield "PERSON", 0.9
        yield "PLACE", -1
        for word in clause.words[token.head + 1 : token.head + 3]:
            if word == "it" or (word in ("he", "she") and len(name.words) > 1):
                yield ("ORG", 1.2) if word == "it" else ("PERSON", 2)
    for noun in labels(name):
        if kind := noun_kind(clause.words[noun]):
            yield kind, 2.5
