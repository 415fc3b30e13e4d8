"""An entity's key, and the words with which a summary introduces it and recalls it."""

from collections.abc import Iterator

from semkg.language.references import lexicon
from semkg.language.references.discourse import Clause, Name, Phrase, Referent
from semkg.language.references.gazetteer import FAMILY_FIRST, MEN, REGIONS, WOMEN
from semkg.language.references.kinds import class_word, labels, noun_kind
from semkg.language.references.lexicon import is_person_noun
from semkg.model import Entity

_LONGEST = 10  # words in an introduction
_IDENTIFYING = lexicon.words("of on in at from about against into for between over by with to")
# Roles that mean nothing without the other party.
_RELATIONS = lexicon.RELATIVES | lexicon.words(
    "counterpart friend colleague predecessor successor partner neighbor neighbour client"
)
_BARE = (None, "county", "city", "island", "mountain", "park", "province", "state", "street")
_REGNAL = lexicon.words("king queen prince princess pope emperor empress sultan")
_RELATIVE_TIMES = {*lexicon.WEEKDAYS, "today", "yesterday", "tomorrow", "tonight"}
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
    if word in lexicon.ALL_TITLES and first + 1 < stop and clause[first + 1].text[0].isupper():
        return text
    proper = token.pos == "PROPN" or token.label in ("NORP", "GPE", "LOC", "ORG", "PERSON")
    common = noun_kind(word) and clause.word(first + 1) != "of"
    if first + 1 < stop and clause[first + 1].text[0].isupper() and word not in lexicon.PEOPLE:
        common = False
    return text if proper and not common else text[0].lower() + text[1:]


def _is_clean(clause: Clause, first: int, stop: int) -> bool:
    """Short, and without pronouns, weekdays, brackets or quotation marks."""
    if not _RELATIVE_TIMES.isdisjoint(clause.words[first:stop]):
        return False
    tokens = clause.tokens[first:stop]
    return sum(token.space for token in tokens[:-1]) < _LONGEST and not any(
        token.tag in ("PRP", "PRP$") or token.text in ('"', "(", ")", ";", ":", "--", "—")
        for token in tokens
    )


def _thing(phrase: Phrase) -> Entity:
    clause, first, head = phrase.clause, phrase.first, phrase.head
    stop = _identified(clause, first, head) if phrase.stop == head + 1 else phrase.stop
    start, end = clause[first].start, clause[stop - 1].end
    key = f"#{start}:{clause[phrase.stop - 1].end}"
    introduction = _text(clause, first, stop)
    if phrase.stop > head + 1 or clause[head].pos not in ("NOUN", "PROPN"):  # "Ana and Luis"
        return Entity(key, introduction, "THING", introduction, introduction, start, end)
    noun = head
    while noun > first and not clause[noun - 1].space:  # "cease-fire"
        noun -= 1
    name = _text(clause, noun, head + 1)
    return Entity(key, name, "THING", f"the {name}", introduction, start, end)


def _identified(clause: Clause, first: int, head: int) -> int:
    """Where a noun's identifying modifiers stop: "a report | of leaks | in the Skellin Dam"."""
    stop = head + 1
    for child in clause.children(head, "prep", "acl", "relcl"):
        if clause[child].tag == "VBG" and clause.words[first] == "the":
            break  # "the risk of the disease spreading"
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
    words = referent.names[0].words
    uses = [name for name in referent.names if not name.shouted] or referent.names
    fullest = [name for name in uses if name.words == words] or uses
    if referent.human:
        name, first, stop = next(_person_introductions(fullest))
        short = _surname(referent, fullest[0], uses)
    else:
        name = min(fullest, key=lambda name: (not _stands_alone(name), name.modifies))
        first, stop = _with_article(name), name.stop
        free = [use for use in uses if _stands_alone(use)]
        shortest = min(free, key=lambda use: len(use.text), default=name)
        short = "the " * (_with_article(shortest) < shortest.core) + shortest.text
    bare = fullest[0].text.split()
    while len(bare) > 1 and bare[-1].lower().rstrip(".") in lexicon.LEGAL_FORMS | {"&"}:
        bare.pop()
    clause = name.clause
    spelled = (
        clause.sentence.words(first, stop) if first == name.core else _text(clause, first, stop)
    )
    start, end = clause[first].start, clause[stop - 1].end
    return Entity(
        " ".join(words), " ".join(bare).rstrip(","), referent.kind, short, spelled, start, end
    )


def _with_article(name: Name) -> int:
    """Where the "the" that a name needs stands, as in "the banned Aule Party"."""
    clause = name.clause
    if name.modifies:  # "the Skellin Dam collapse"
        return name.core - (clause.word(name.core - 1) == "the" and class_word(name) not in _BARE)
    if clause.words[name.first] == "the" and not name.titles:
        return name.first
    article = clause.child(name.head, "det")
    if article is None or clause.words[article] != "the" or not class_word(name):
        return name.core
    return article if article < name.core and _is_clean(clause, article, name.stop) else name.core


def _stands_alone(name: Name) -> bool:
    clause = name.clause
    if name.modifies or clause.word(name.first - 1) == "(":
        return False
    return all(c >= name.first for c in clause.children(name.head, "det", "poss", "amod"))


def _person_introductions(names: list[Name]) -> Iterator[tuple[Name, int, int]]:
    """From the most telling to the least."""
    for name in names:
        titled = any(title not in lexicon.HONORIFICS for title in name.titles)
        if titled and (first := _role_phrase(name)) is not None:
            yield name, first, name.stop
    for name in names:
        if stop := _apposition(name):
            yield name, _honoured(name), stop
    for name in names:
        clause = name.clause
        for noun in labels(name):  # "Veldane's chief executive, Rolf Haldemar"
            first = clause.span(noun).start
            owned = any(token.pos == "PROPN" for token in clause.tokens[first : name.first])
            if noun < name.first and owned and _tells_role(clause, first, name.stop, noun):
                yield name, first, name.stop
    yield names[0], _honoured(names[0]), names[0].stop


def _honoured(name: Name) -> int:
    return name.core - (name.clause.word(name.core - 1).rstrip(".") in lexicon.HONORIFICS)


def _role_phrase(name: Name) -> int | None:
    """Where the role before a name starts, with any owner: "Veldane's chairman Rolf Haldemar"."""
    clause, first, role = name.clause, name.first, name.clause[name.core - 1]
    if first > 1 and clause[first - 1].tag == "POS":
        first = clause.span(clause[first - 1].head).start
        if first >= name.first or clause[name.first - 2].pos != "PROPN":
            return None
    elif (
        clause.word(first - 1) in ("a", "an", "his", "her", "its", "their", "our", "my")
        or role.text.lower() in _RELATIONS
        or role.tag in ("NNS", "NNPS")
    ):
        return None
    return first if _is_clean(clause, first, name.stop) else None


def _apposition(name: Name) -> int | None:
    """The end of "Rolf Haldemar, chief executive of Veldane" or "Dr. Okwarel of Aule Hospital"."""
    clause = name.clause
    for child in clause.children(name.head, "appos", "prep"):
        span = clause.span(child)
        stop = next((i for i in span if clause.words[i] == "," and i > child), span.stop)
        if clause.word(name.stop) == "of" and child == name.stop:
            whole = stop == span.stop and "and" not in clause.words[child:stop]
            named = clause[stop - 1].pos == "PROPN" and len(name.words) > 1
            if whole and named and _is_clean(clause, name.first, stop):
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


def _surname(referent: Referent, full: Name, uses: list[Name]) -> str:
    """The part of the name that the document itself uses alone, or else the likely surname."""
    family_first = full.words[0] in FAMILY_FIRST
    shorter = [name for name in uses if len(name.words) < len(full.words)]
    if later := [name for name in shorter if name.words[0] != full.words[0]]:
        return later[0].text
    leading = [n for n in shorter if len(n.words) == 1 and not n.clause.quoted(n.head)]
    if leading and full.words[0] not in MEN and full.words[0] not in WOMEN:
        return leading[0].text
    parts = full.text.replace(",", "").split()
    if len(parts) > 2 and full.words[-1] in ("jr", "sr"):
        parts.pop()
    if family_first:  # "Kim Jong-un" and "Wen Jiabao", but perhaps also "Kim Larsen"
        return parts[0] if "-" in parts[-1] else full.text
    sure = referent.gender or any(name.titles or name.clause.speaks(name.head) for name in uses)
    if (
        not sure
        or parts[-1].isupper()
        or full.words[-1] in REGIONS
        or not _REGNAL.isdisjoint(full.titles)
    ):
        return full.text
    particle = next((n for n, part in enumerate(parts) if n and part.islower()), None)
    if particle is None and len(full.words) > 2 and not full.words[-1].startswith("al-"):
        return full.text  # the surname may have two parts, or stand first
    return " ".join(parts[particle or -1 :])
