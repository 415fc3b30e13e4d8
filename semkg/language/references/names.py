"""Finding the names in a sentence. The parser's labels miss many, so capitals lead."""

from semkg.language.references import lexicon
from semkg.language.references.discourse import MODIFIERS, Clause, Name
from semkg.language.references.gazetteer import MEN, REGIONS, WOMEN
from semkg.language.references.lexicon import CLASSES, LEGAL_FORMS, PEOPLE, TITLES, words

_LABELS = frozenset("PERSON ORG GPE LOC FAC EVENT PRODUCT LAW WORK_OF_ART".split())
_PARTICLES = words("de da di del della der den dos du van von bin ibn al el la le y")
_TAKE_OF = (CLASSES - lexicon.SETTLEMENTS - LEGAL_FORMS - {"airlines", "motors", "group"}) | words(
    "chamber chiefs friends states church"
)
_CALENDAR = {*lexicon.WEEKDAYS, *lexicon.MONTHS} | words(
    "jan. feb. aug. sept. oct. nov. dec. today yesterday tomorrow gmt utc a.m. p.m."
)
_GENERATIONS = words("jr sr")
_ALL_TITLES = TITLES | set(lexicon.ABBREVIATED_TITLES)


def is_person_noun(word: str) -> bool:
    return word in PEOPLE or (len(word) > 6 and word.endswith(("ist", "man", "person")))


def find_names(clause: Clause) -> list[Name]:
    found: list[Name] = []
    stop = 0
    for i in [i for i, token in enumerate(clause.tokens) if token.text != clause.words[i]]:
        if i >= stop and _is_name_word(clause, i):
            stop = _run(clause, i)
            if name := _name(clause, i, stop):
                while found and found[-1].stop > name.first:  # it is part of this one's title
                    name.first = min(name.first, found.pop().first)
                found.append(name)
    return found


def _is_name_word(clause: Clause, i: int) -> bool:
    if i >= len(clause.words) or clause.tokens[i].text == clause.words[i]:
        return False
    token, word = clause.tokens[i], clause.words[i]
    if word in _CALENDAR and (token.label in ("DATE", "TIME") or word in lexicon.WEEKDAYS):
        return token.label in _LABELS and token.dep == "compound"  # "Sunday Times"
    if token.pos in ("DET", "PRON", "ADP", "CCONJ", "SCONJ", "AUX", "PART", "SYM"):
        return token.label == "PERSON" and word != "the" and not clause.opens(i)
    if token.pos == "PROPN":
        return True
    if clause.display:
        return False
    if not clause.opens(i):
        return token.label not in ("DATE", "TIME", "MONEY")
    if token.label in _LABELS:
        return token.pos != "ADV"
    return token.tag == "NN" and token.dep == "nsubj" and _speaks(clause, i)


def _speaks(clause: Clause, i: int) -> bool:
    return clause[clause[i].head].lemma in lexicon.SPEECH


def _run(clause: Clause, first: int) -> int:
    """Where the name that starts here stops."""
    stop, linked = first + 1, False
    while stop < len(clause.words):
        gap = 0 if _is_name_word(clause, stop) else _link(clause, stop, linked)
        if gap is None or (gap == 0 and _breaks(clause, first, stop)):
            break
        linked = linked or clause.words[stop] in ("of", "for", "on")
        stop += gap + 1
    return stop


def _breaks(clause: Clause, first: int, i: int) -> bool:
    """Two names side by side, as in "In Dunhallow Ruiz spoke" and "told Veldane Ruiz had left"."""
    before = clause[i - 1]
    if clause.words[i - 1].rstrip(".") in _ALL_TITLES or clause.words[i].rstrip(".") in LEGAL_FORMS:
        return False
    return (
        before.dep in ("pobj", "dobj", "dative")
        and before.head < first
        and before.label != clause[i].label
        and clause[i].head >= i
    )


def _link(clause: Clause, i: int, linked: bool) -> int | None:
    """How many small words at `i` lead on to more of the same name, less one for a last piece."""
    word, before, label = clause.words[i], clause[i - 1], clause[i].label
    if word == "-" and not before.space and not clause[i].space and i + 1 < len(clause):
        after = clause[i + 1]  # "Stroud-Malik" and "Jong-un", but not "Texas-based"
        personal = after.pos == "PROPN" or (after.label == "PERSON" and after.pos != "VERB")
        return 1 if _is_name_word(clause, i + 1) or personal or after.text == "elect" else None
    if word == "," and clause.word(i + 1).rstrip(".") in _GENERATIONS | {"inc", "ltd"}:
        return 1
    if word == "." and i + 1 < len(clause) and clause.words[i - 1] in _ALL_TITLES:
        return 1 if _is_name_word(clause, i + 1) else None
    gap = 1 + (clause.word(i + 1) in ("the", "la", "der", "den", "-"))
    if not _is_name_word(clause, i + gap):
        return None
    if word in _PARTICLES or word == "&":
        return gap
    one_name = label in _LABELS and before.label == label == clause[i + gap].label
    if word == "of" and clause.words[i - 1] in ("secretary", "chief", "minister"):
        return gap if clause.words[i + gap] in ("state", "staff", "defense", "defence") else None
    if word in ("of", "for", "on") and not linked and clause.words[i - 1] in _TAKE_OF:
        return gap if one_name or (word == "of" and clause.words[i - 1] in lexicon.PLACES) else None
    joins = word in ("and", "'s") and gap == 1 and one_name and label != "PERSON"
    return gap if joins and clause.words[i - 1] not in CLASSES | REGIONS else None


def _name(clause: Clause, first: int, stop: int) -> Name | None:
    if clause.word(first - 1) == "-" and clause.word(first - 2) in ("al", "el"):
        first -= 2
    core = _after_titles(clause, first, stop)
    spelled = _words(clause, core, stop)
    if not spelled or (core == first and not _is_name(clause, first, stop)):
        return None
    head = _head(clause, core, stop)
    if _may_be_person(clause, core, stop) or core > first:
        first = _role_start(clause, first, stop)
    titles = tuple(word.rstrip(".") for word in clause.words[first:core])
    if core > first:
        head = _head(clause, first, stop)
    if clause.word(first - 1) == "the" and first <= clause[first - 1].head < stop:
        first -= clause[head].dep not in MODIFIERS
    return Name(clause, first, stop, head, "name", core=core, words=spelled, titles=titles)


def _head(clause: Clause, first: int, stop: int) -> int:
    """The word that ties the span to the rest of the sentence."""
    outer = [i for i in range(first, stop) if not first <= clause[i].head < stop]
    heads = [i for i in outer if clause[i].dep not in (*MODIFIERS, "punct", "appos")]
    return clause.root if first <= clause.root < stop else (heads or outer)[-1]


def _is_name(clause: Clause, first: int, stop: int) -> bool:
    """Not a nationality, a month or a bare office such as "Prime Minister"."""
    last = clause.words[stop - 1]
    if all(token.label in ("NORP", "LANGUAGE", "DATE") for token in clause.tokens[first:stop]):
        return clause[first].label == "NORP" and _speaks(clause, first) and not last.endswith("s")
    if last.rstrip(".") in _ALL_TITLES and clause[stop - 1].label != "PERSON":
        return False
    return stop - first > 1 or (len(last) > 1 and last not in _CALENDAR)


def _words(clause: Clause, core: int, stop: int) -> tuple[str, ...]:
    spelled = clause.sentence.words(core, stop).casefold().replace(",", " ").split()
    bare = [word.replace(".", "") for word in spelled]
    while len(bare) > 1 and (bare[-1] in LEGAL_FORMS or bare[-1] == "&"):
        bare.pop()
    last = len(bare) - 1
    initial = [0 < n < last and len(bare[n]) == 1 and "." in spelled[n] for n in range(last + 1)]
    return tuple(word for word, skip in zip(bare, initial, strict=True) if word and not skip)


def _may_be_person(clause: Clause, core: int, stop: int) -> bool:
    """Not "Marrowgate General Hospital" or "General Motors", but "Judge Ana Hall"."""
    if clause.words[core] in MEN or clause.words[core] in WOMEN:
        return stop - core <= 2 or clause.words[stop - 1].rstrip(".") not in CLASSES
    last = clause.words[stop - 1].rstrip(".")
    return clause[stop - 1].label == "PERSON" or (
        last not in CLASSES and last not in lexicon.TRADES
    )


def _after_titles(clause: Clause, first: int, stop: int) -> int:
    """Where the name proper starts in "Marrowgate Mayor Edric Pallom"."""
    for i in range(stop - 2, first - 1, -1):
        word = clause.words[i].rstrip(".")
        if word not in _ALL_TITLES and not (word in PEOPLE and stop - i > 2):
            continue
        core = i + 1 + (clause.words[i + 1] == ".")
        if clause.words[core] in ("of", "-") and clause[core + 1].label != "PERSON":
            core += 2  # "Secretary of State", "President-elect"
        if core >= stop or not _is_name_word(clause, core):
            continue
        if clause.words[core].rstrip(".") in _GENERATIONS | _ALL_TITLES - {
            "king",
            "bishop",
            "pope",
        }:
            continue
        sure = word in lexicon.HONORIFICS or word in lexicon.ABBREVIATED_TITLES
        if sure or _may_be_person(clause, core, stop):
            return core
    return first


def _role_start(clause: Clause, first: int, stop: int) -> int:
    """Reach left over role words: "Provincial emergency director Tomas Drevnik"."""
    if first == 0:
        return first
    role = clause[first - 1]
    titled = (
        clause.words[first].rstrip(".") in _ALL_TITLES or _after_titles(clause, first, stop) > first
    )
    attached = first <= role.head < stop or any(
        token.head == first - 1 and token.dep == "appos" for token in clause.tokens[first:stop]
    )
    person = clause[stop - 1].label == "PERSON" and role.tag == "NN"
    if not titled and not (attached and (is_person_noun(clause.words[first - 1]) or person)):
        return first
    start = first if titled else first - 1
    while start > 0 and _describes(clause, start - 1, stop):
        start -= 1
    return start + (clause.words[start] == "-")


def _describes(clause: Clause, i: int, stop: int) -> bool:
    token = clause[i]
    if not i < token.head < stop or token.label in ("DATE", "TIME"):
        return False
    if token.text == "-":
        return not token.space
    return token.dep in MODIFIERS or (clause.words[i + 1] == "-" and not token.space)
