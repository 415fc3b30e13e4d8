"""The titles and role words that stand before a person's name."""

from semkg.language.references import lexicon
from semkg.language.references.discourse import MODIFIERS, SUBJECTS, Clause
from semkg.language.references.gazetteer import MEN, WOMEN
from semkg.language.references.lexicon import ALL_TITLES, CLASSES, PEOPLE, is_person_noun

_ALSO_SURNAMES = lexicon.words("king bishop pope marshal major duke")
_ALSO_ADJECTIVES = lexicon.words("general major private justice")


def after_titles(clause: Clause, first: int, stop: int) -> int:
    """Where the name proper starts in a run of capitals: "Marrowgate Mayor | Edric Pallom"."""
    for i in range(stop - 2, first - 1, -1):
        word = clause.words[i].rstrip(".")
        nationality = clause[i].label == "NORP" and clause[i + 1].label == "PERSON"
        if word not in ALL_TITLES and not ((word in PEOPLE or nationality) and stop - i > 2):
            continue
        core = i + 1 + (clause.words[i + 1] == ".")
        if core < stop and clause.words[core] in ("of", "-"):
            core += 2  # "Secretary of State", "President-elect"
        if core < stop and _follows_title(clause, word, core, stop):
            return core
    return first


def _follows_title(clause: Clause, title: str, core: int, stop: int) -> bool:
    word = clause.words[core].rstrip(".")
    if clause[core].text.islower() and word not in ("de", "van", "von", "bin", "al", "el"):
        return False
    if word in lexicon.GENERATIONS or (word in ALL_TITLES and word not in _ALSO_SURNAMES):
        return False
    if title in lexicon.HONORIFICS or title in lexicon.ABBREVIATED_TITLES:
        return True
    if title in _ALSO_ADJECTIVES and clause[core - 1].label == clause[core].label != "PERSON":
        return clause[core].label == ""  # "General Accident"
    return _may_be_person(clause, core, stop)


def _may_be_person(clause: Clause, core: int, stop: int) -> bool:
    """Not "Marrowgate General Hospital" or "General Motors", but "Judge Ana Hall"."""
    last = clause.words[stop - 1].rstrip(".")
    if clause.words[core] in MEN or clause.words[core] in WOMEN:
        return stop - core <= 2 or last not in CLASSES
    if clause[stop - 1].text.isupper() and not clause.display:
        return False
    return clause[stop - 1].label == "PERSON" or (
        last not in CLASSES and last not in lexicon.TRADES
    )


def role_start(clause: Clause, first: int, core: int, stop: int) -> int:
    """Reach left over role words: "Provincial emergency director Tomas Drevnik"."""
    if first == core:
        if (
            first == 0
            or not _is_role(clause, first - 1, stop)
            or not _may_be_person(clause, core, stop)
        ):
            return first
        first -= 1
    while first > 0 and _describes(clause, first - 1, stop):
        first -= 1
    return first + (clause.words[first] == "-")


def _is_role(clause: Clause, i: int, stop: int) -> bool:
    token = clause[i]
    if token.tag != "NN" or clause.words[i] in CLASSES or token.label in ("DATE", "TIME"):
        return False
    name = clause.tokens[i + 1 : stop]
    if i < token.head < stop or any(t.head == i and t.dep == "appos" for t in name):
        return is_person_noun(clause.words[i]) or (name[-1].label == "PERSON" and len(name) > 1)
    # "named finance director Yevna Malik", but not "told the director Malik had left"
    return is_person_noun(clause.words[i]) and not any(t.dep in SUBJECTS for t in name)


def _describes(clause: Clause, i: int, stop: int) -> bool:
    token = clause[i]
    if not i < token.head < stop or token.label in ("DATE", "TIME"):
        return False
    if token.text == "-":
        return not token.space
    if clause.words[i] in ("earlier", "later"):
        return False
    return token.dep in MODIFIERS or (clause.words[i + 1] == "-" and not token.space)
