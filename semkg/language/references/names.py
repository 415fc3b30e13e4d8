"""Finding the names in a sentence. The parser's labels miss many, so capitals lead."""

import re
from collections.abc import Sequence

from semkg.language.references import lexicon
from semkg.language.references.discourse import MODIFIERS, SUBJECTS, Clause, Name
from semkg.language.references.gazetteer import REGIONS
from semkg.language.references.lexicon import ALL_TITLES, CLASSES, GENERATIONS, LEGAL_FORMS, words
from semkg.language.references.titles import after_titles, role_start

_LABELS = frozenset("PERSON ORG GPE LOC FAC EVENT PRODUCT LAW WORK_OF_ART".split())
_PARTICLES = words("de da di del della der den dos du van von bin ibn al el la le y")
_TAKE_OF = (CLASSES - lexicon.SETTLEMENTS - LEGAL_FORMS - {"airlines", "motors", "group"}) | words(
    "chamber chiefs corps friends states"
)
_CALENDAR = {*lexicon.WEEKDAYS, *lexicon.MONTHS} | words(
    "jan. feb. aug. sept. oct. nov. dec. today yesterday tomorrow gmt utc a.m. p.m. no no."
)
_ALWAYS_OF = lexicon.PLACES | words(
    "bank church council department house institute ministry university"
)
_PARTY = re.compile(r"[DRI]-[A-Z]")  # "Sen. Ana Ruiz, D-Ohio"
_INITIALS = re.compile(r"(?:\w\.)+")


def find_names(clauses: Sequence[Clause]) -> list[list[Name]]:
    """Each sentence's names. The rest of the document tells whether a capital makes a name."""
    found = [_candidates(clause) for clause in clauses]
    attested = {
        word for names in found for name in names if not _is_doubtful(name) for word in name.words
    }
    common = {token.text for clause in clauses for token in clause.tokens}
    for clause, names in zip(clauses, found, strict=True):
        names[:] = [
            name
            for name in names
            if not _is_doubtful(name) or name.words[-1] in attested or _is_likely(name, common)
        ]
        # The tagger takes many a surname at the start of a sentence for a common word.
        word, missed = clause.words[0], not names or names[0].first > 0
        if (
            missed
            and word in attested
            and word not in common
            and clause[0].dep in SUBJECTS
            and clause[0].pos != "PRON"
        ):
            names[:0] = filter(None, [_name(clause, 0, 1)])
    return found


def _is_doubtful(name: Name) -> bool:
    return name.clause.display or (name.stop - name.first == 1 and name.clause.opens(name.first))


def _is_likely(name: Name, common: set[str]) -> bool:
    """Not "Police" in "Police said" or "Helicopter" in "Helicopter crews"."""
    word, token = name.words[-1], name.clause[name.stop - 1]
    if len(name.words) == 1 and (word in common or word in CLASSES or token.tag == "NNS"):
        return False
    return word in REGIONS or (
        not name.modifies and (token.label in _LABELS or name.clause.speaks(name.head))
    )


def _candidates(clause: Clause) -> list[Name]:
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
    return token.tag == "NN" and clause.speaks(i)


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
    if clause.words[i - 1].rstrip(".") in ALL_TITLES or clause.words[i].rstrip(".") in LEGAL_FORMS:
        return False
    return (
        before.dep in ("pobj", "dobj", "dative")
        and before.head < first
        and before.label != clause[i].label
        and clause[i].head >= i
    )


def _link(clause: Clause, i: int, linked: bool) -> int | None:
    """How many small words at `i` lead on to more of the same name, less one for a last piece."""
    word, before = clause.words[i], clause[i - 1]
    if word == "-" and not before.space and not clause[i].space and i + 1 < len(clause):
        after = clause[i + 1]  # "Stroud-Malik" and "Jong-un", but not "Texas-based"
        personal = after.pos == "PROPN" or (after.label == "PERSON" and after.pos != "VERB")
        return 1 if _is_name_word(clause, i + 1) or personal or after.text == "elect" else None
    if word == "," and clause.word(i + 1).rstrip(".") in GENERATIONS | {"inc", "ltd"}:
        return 1
    if word == "." and i + 1 < len(clause) and clause.words[i - 1] in ALL_TITLES:
        return 1 if _is_name_word(clause, i + 1) else None
    gap = 1 + (clause.word(i + 1) in ("the", "la", "der", "den", "-"))
    if not _is_name_word(clause, i + gap):
        return None
    if word in _PARTICLES or word == "&":
        return gap
    return gap if _continues(clause, i, gap, linked) else None


def _continues(clause: Clause, i: int, gap: int, linked: bool) -> bool:
    """ "Bank of Aule", "Food and Drug Administration", "People's Party"."""
    word, before, label = clause.words[i], clause[i - 1], clause[i].label
    one_name = label in _LABELS and before.label == label == clause[i + gap].label
    if word == "of" and clause.words[i - 1] in ("secretary", "chief", "minister"):
        return clause.words[i + gap] in ("state", "staff", "defense", "defence")
    if word in ("of", "for", "on") and clause.words[i - 1] in _TAKE_OF:
        return not linked and (one_name or (word == "of" and clause.words[i - 1] in _ALWAYS_OF))
    if not one_name or label == "PERSON" or clause.words[i - 1] in CLASSES:
        return False
    if word == "of":
        return linked
    named = linked or not CLASSES.isdisjoint(clause.words[i + 1 : i + 4])
    return word in ("and", "'s") and gap == 1 and named and clause.words[i - 1] not in REGIONS


def _name(clause: Clause, first: int, stop: int) -> Name | None:
    if clause.word(first - 1) == "-" and clause.word(first - 2) in ("al", "el"):
        first -= 2
    core = after_titles(clause, first, stop)
    text = clause.sentence.words(core, stop)
    spelled, initials = _words(text)
    if not spelled or _PARTY.match(text) or (core == first and not _is_name(clause, first, stop)):
        return None
    first = role_start(clause, first, core, stop)
    titles = tuple(word.rstrip(".") for word in clause.words[first:core])
    head = first if stop - first == 1 else _head(clause, first, stop)
    if clause.word(first - 1) == "the" and first <= clause[first - 1].head < stop:
        first -= clause[head].dep not in MODIFIERS and clause.word(stop) != "-"
    return Name(clause, first, stop, head, "name", None, True, core, spelled, titles, initials)


def _head(clause: Clause, first: int, stop: int) -> int:
    """The word that ties the span to the rest of the sentence."""
    outer = [i for i in range(first, stop) if not first <= clause[i].head < stop]
    heads = [i for i in outer if clause[i].dep not in (*MODIFIERS, "punct", "appos")]
    return clause.root if first <= clause.root < stop else (heads or outer)[-1]


def _is_name(clause: Clause, first: int, stop: int) -> bool:
    """Not a nationality, a month or a bare office such as "Prime Minister"."""
    last = clause.words[stop - 1]
    if all(token.label in ("NORP", "LANGUAGE", "DATE") for token in clause.tokens[first:stop]):
        return clause[first].label == "NORP" and clause.speaks(first) and not last.endswith("s")
    if last.rstrip(".") in ALL_TITLES and clause[stop - 1].label != "PERSON":
        return False
    return stop - first > 1 or (len(last) > 1 and last not in _CALENDAR)


def _words(text: str) -> tuple[tuple[str, ...], str]:
    """The words that identify a name, and its middle initials."""
    spelled = text.casefold().replace(",", " ").split()
    while len(spelled) > 1 and (spelled[-1].rstrip(".") in LEGAL_FORMS or spelled[-1] == "&"):
        spelled.pop()
    middle = [word for word in spelled[1:-1] if _INITIALS.fullmatch(word) and word != "u.s."]
    kept = [word.replace(".", "") for n, word in enumerate(spelled) if n == 0 or word not in middle]
    return tuple(filter(None, kept)), "".join(middle).replace(".", "")
