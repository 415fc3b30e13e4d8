"""An entity's key, and the words with which a summary introduces it and recalls it."""

from collections.abc import Iterator

from semkg.language.references import lexicon
from semkg.language.references.discourse import Clause, Name, Phrase, Referent
from semkg.language.references.gazetteer import FAMILY_FIRST
from semkg.language.references.kinds import class_word, labels
from semkg.language.references.names import is_person_noun
from semkg.model import Entity

_LONGEST = 10  # words in an introduction
_IDENTIFYING = lexicon.words("of on in at from about against into for between over by with to")
_FORMAL = lexicon.TITLES | set(lexicon.ABBREVIATED_TITLES)
_QUANTIFIERS = lexicon.words("no any each every another either neither what which whose such")


def entity(referent: Referent) -> Entity:
    return _named(referent) if referent.names else _thing(referent.first)


def can_introduce(phrase: Phrase) -> bool:
    """Whether a phrase could stand for its referent in another sentence."""
    clause = phrase.clause
    return (
        clause.words[phrase.first] not in _QUANTIFIERS
        and clause[phrase.head].pos in ("NOUN", "PROPN")
        and _is_clean(clause, phrase.first, phrase.stop)
    )


def _text(clause: Clause, first: int, stop: int) -> str:
    """The words as they would stand in the middle of a sentence."""
    text = clause.sentence.words(first, stop)
    token, word = clause[first], clause.words[first].rstrip(".")
    if word == "the":
        return word + text[3:]
    if not clause.opens(first) or not token.text.istitle():
        return text
    if word in _FORMAL and first + 1 < stop and clause[first + 1].text[0].isupper():
        return text
    proper = token.pos == "PROPN" or token.label in ("NORP", "GPE", "LOC", "ORG", "PERSON")
    return text if proper and word not in lexicon.PEOPLE else text[0].lower() + text[1:]


def _is_clean(clause: Clause, first: int, stop: int) -> bool:
    """Short, and without pronouns, brackets or quotation marks."""
    tokens = clause.tokens[first:stop]
    return sum(token.space for token in tokens[:-1]) < _LONGEST and not any(
        token.tag in ("PRP", "PRP$") or token.text in ('"', "(", ")", ";", ":", "--", "—")
        for token in tokens
    )


def _thing(phrase: Phrase) -> Entity:
    clause, first, head = phrase.clause, phrase.first, phrase.head
    stop = _identified(clause, first, head) if phrase.stop == head + 1 else phrase.stop
    start, end = clause[first].start, clause[stop - 1].end
    introduction = _text(clause, first, stop)
    if phrase.stop > head + 1 or clause[head].pos not in ("NOUN", "PROPN"):  # "Ana and Luis"
        return Entity(
            f"#{start}:{end}", introduction, "THING", introduction, introduction, start, end
        )
    noun = head
    while noun > first and not clause[noun - 1].space:  # "cease-fire"
        noun -= 1
    name = _text(clause, noun, head + 1)
    return Entity(f"#{start}:{end}", name, "THING", f"the {name}", introduction, start, end)


def _identified(clause: Clause, first: int, head: int) -> int:
    """Where a noun's identifying modifiers stop: "a report | of leaks | in the Skellin Dam"."""
    stop = head + 1
    for child in clause.children(head, "prep", "acl", "relcl"):
        span = clause.span(child)
        if span.start != stop or (
            clause[child].dep == "prep" and clause.words[child] not in _IDENTIFYING
        ):
            break
        end = next((i for i in span if clause.words[i] == ","), span.stop)
        if end < span.stop and clause.word(end + 1) not in ("which", "who", "whose", "where"):
            break
        timed = any(token.label in ("DATE", "TIME") for token in clause.tokens[stop:end])
        if timed or not _is_clean(clause, first, end) or clause[end - 1].pos == "PUNCT":
            break
        stop = end
    return stop


def _named(referent: Referent) -> Entity:
    full = referent.names[0]
    uses = [name for name in referent.names if not name.clause.display] or referent.names
    fullest = [name for name in uses if name.words == full.words] or uses
    if referent.human:
        clause, first, stop = next(_person_introductions(fullest))
        short = _surname(fullest[0], uses)
    else:
        name = next((name for name in fullest if not name.modifies), fullest[0])
        clause, first, stop = name.clause, _with_article(name), name.stop
        free = [name for name in uses if _stands_alone(name)]
        shortest = min(free, key=lambda name: len(name.text), default=name)
        short = _spelled(shortest.clause, _with_article(shortest), shortest)
    bare = fullest[0].text.split()
    while len(bare) > 1 and bare[-1].lower().rstrip(".") in lexicon.LEGAL_FORMS | {"&"}:
        bare.pop()
    starts_name = next(
        (name for name in fullest if name.clause is clause and name.core == first), None
    )
    introduction = clause.sentence.words(first, stop) if starts_name else _text(clause, first, stop)
    key, spelled = " ".join(full.words), " ".join(bare).rstrip(",")
    start, end = clause[first].start, clause[stop - 1].end
    return Entity(key, spelled, referent.kind, short, introduction, start, end)


def _spelled(clause: Clause, first: int, name: Name) -> str:
    return f"the {name.text}" if clause.words[first] == "the" else name.text


def _with_article(name: Name) -> int:
    """Where a name starts with the "the" that it needs, even in "the Skellin Dam collapse"."""
    if name.clause.word(name.core - 1) == "the" and (not name.modifies or class_word(name)):
        return name.core - 1
    return name.core


def _stands_alone(name: Name) -> bool:
    clause = name.clause
    if name.modifies or clause.word(name.first - 1) == "(":
        return False
    return all(c >= name.first for c in clause.children(name.head, "det", "poss", "amod"))


def _person_introductions(names: list[Name]) -> Iterator[tuple[Clause, int, int]]:
    """From the most telling to the least."""
    for name in names:
        titled = any(title not in lexicon.HONORIFICS for title in name.titles)
        if titled and (first := _role_phrase(name)) is not None:
            yield name.clause, first, name.stop
    for name in names:
        if stop := _apposition(name):
            yield name.clause, name.core if name.titles[1:] else name.first, stop
    for name in names:
        for noun in labels(name):  # "Veldane's chief executive, Rolf Haldemar"
            first = name.clause.span(noun).start
            if noun < name.first and _tells_role(name.clause, first, name.stop, noun):
                if any(t.pos == "PROPN" for t in name.clause.tokens[first : name.first]):
                    yield name.clause, first, name.stop
    name = names[0]
    honoured = len(name.titles) == 1 and name.titles[0] in lexicon.HONORIFICS
    yield name.clause, name.core - honoured, name.stop


def _role_phrase(name: Name) -> int | None:
    """Where the role before a name starts, with any owner: "Veldane's chairman Rolf Haldemar"."""
    clause, first = name.clause, name.first
    if clause.word(first - 1) == "'s":
        first = clause.span(clause[first - 1].head).start
        if first >= name.first or clause[name.first - 2].pos != "PROPN":
            return None
    elif first and (clause[first - 1].tag == "PRP$" or clause.words[first - 1] in ("a", "an")):
        return None
    return first if _is_clean(clause, first, name.stop) else None


def _apposition(name: Name) -> int | None:
    """The end of "Rolf Haldemar, chief executive of Veldane" or "Dr. Okwarel of Aule Hospital"."""
    clause = name.clause
    for child in clause.children(name.head, "appos", "prep"):
        span = clause.span(child)
        stop = next((i for i in span if clause.words[i] == "," and i > child), span.stop)
        if clause.word(name.stop) == "of" and child == name.stop:
            if clause[stop - 1].pos == "PROPN" and _is_clean(clause, name.first, stop):
                return stop
        elif clause.word(name.stop) == "," and span.start == name.stop + 1:
            later = clause.child(child, "relcl", "acl", "conj")
            if later is None and _tells_role(clause, name.first, stop, child):
                return stop
    return None


def _tells_role(clause: Clause, first: int, stop: int, noun: int) -> bool:
    """A role that needs no context, as "the hospital's director" does."""
    if not is_person_noun(clause.words[noun]) or not _is_clean(clause, first, stop):
        return False
    return clause[stop - 1].pos != "PUNCT" and not any(
        token.text.lower() in ("the", "this", "that")
        and token.head != noun
        and clause[token.head].pos == "NOUN"
        for token in clause.tokens[first:stop]
    )


def _surname(full: Name, uses: list[Name]) -> str:
    """The part of the name that the document itself uses alone, or else the likely surname."""
    parts = full.text.replace(",", "").split()
    while len(parts) > 1 and parts[-1].lower().rstrip(".") in ("jr", "sr", "ii", "iii"):
        parts.pop()
    shorter = [name for name in uses if len(name.words) < len(full.words)]
    family_first = full.words[0] in FAMILY_FIRST
    for name in shorter:
        if name.words[0] != full.words[0]:
            return name.text
    for name in shorter:
        if len(name.words) == 1 and not name.clause.quoted(name.head):
            return name.text
    royal = full.titles and full.titles[-1] in ("king", "queen", "prince", "princess", "pope")
    if royal or not full.text.isascii() and len(parts) > 2:
        return full.text
    if family_first:  # "Kim Jong-un" and "Wen Jiabao", but perhaps also "Kim Larsen"
        return parts[0] if "-" in parts[-1] else full.text
    particle = next((n for n, part in enumerate(parts) if n and part.islower()), len(parts) - 1)
    return " ".join(parts[particle:])
