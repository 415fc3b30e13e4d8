"""Joining the names of one document that mean the same entity."""

from collections import defaultdict
from collections.abc import Sequence

from semkg.language.references import lexicon
from semkg.language.references.discourse import Name, Referent
from semkg.language.references.gazetteer import MEN, REGIONS, WOMEN
from semkg.language.references.kinds import class_word, incorporated, is_located, kind_of, labels

_SMALL = lexicon.words("of for on and the & de")
_OWN_NAMES = lexicon.words("house senate congress states union bank west east court government")
_CROWD = 12  # with more names than this sharing a word, that word alone identifies none


def join(names: Sequence[Name]) -> None:
    """Give each name its referent, or leave it None where it could mean several."""
    forms: dict[tuple[str, ...], list[Name]] = defaultdict(list)
    initials: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for name in names:
        initials[name.words].update(filter(None, [name.initials]))
    for name in names:
        if name.initials and len(initials[name.words]) > 1:  # George W. and George H.W. Bush
            name.words = (name.words[0], name.initials, *name.words[1:])
        forms[name.words].append(name)
    referents: list[Referent] = []
    by_word: dict[str, list[Referent]] = defaultdict(list)
    for words in sorted(forms, key=lambda words: (-len(words), -len(words[0]))):
        uses = sorted(forms[words], key=lambda name: name.shouted)
        fuller = by_word.get(_bare(words)[-1], [])
        own = _attach(uses, fuller) if 0 < len(fuller) <= _CROWD else uses
        if not own or (own[0].clause.display and len(words) > 3):  # a headline's run of capitals
            continue
        referent = Referent(kind_of(own), own[0])
        for name in own:
            _add(referent, name)
        referents.append(referent)
        for word in dict.fromkeys([*_bare(words), *_acronyms(own[0])] if len(words) > 1 else []):
            by_word[word].append(referent)
    for referent in referents:
        if len(referent.names) > 1:
            referent.kind = kind_of(referent.names)
        referent.human = referent.kind == "PERSON"
        if referent.human and not referent.gender:
            said = set(map(_own_pronoun, referent.names)) - {""}
            referent.gender = said.pop() if len(said) == 1 else ""


def _bare(words: tuple[str, ...]) -> tuple[str, ...]:
    """Texts drop the article from "al-Zarqawi"."""
    return tuple(word.removeprefix("al-").removeprefix("el-") for word in words)


def _add(referent: Referent, name: Name) -> None:
    name.referent = referent
    referent.names.append(name)
    referent.gender = referent.gender or _gender(name)


def _gender(name: Name) -> str:
    said = [*name.titles[-1:], *(name.clause.words[noun] for noun in labels(name))]
    for word in said:
        if word in lexicon.MALE or word in lexicon.FEMALE:
            return "m" if word in lexicon.MALE else "f"
    given = name.words[0] if len(name.words) > 1 else ""
    return "m" if given in MEN else "f" if given in WOMEN else ""


def _own_pronoun(name: Name) -> str:
    """ "Ruiz said she" tells Ruiz's gender even to the sentences before it."""
    clause = name.clause
    word = clause.word(clause[name.head].head + 1) if clause.speaks(name.head) else ""
    return {"he": "m", "she": "f"}.get(word, "")


def _attach(uses: list[Name], fuller: list[Referent]) -> list[Name]:
    """Attach the uses of one name to fuller names, and return those that belong to none."""
    owners = [referent for referent in fuller if _abbreviates(uses, referent)]
    if not owners:
        return uses
    titles = {title for name in uses for title in name.titles[-1:]}
    couple = "mr" in titles and not titles.isdisjoint(("mrs", "ms", "miss"))
    own = []
    for name in uses:
        fitting = [referent for referent in owners if not _contradicts(name, referent)]
        if not fitting:
            own.append(name)
        elif (owner := _choose(name, fitting)) and (
            not couple or _gender(name) == owner.gender != ""
        ):
            _add(owner, name)
    if own and len(own) < len(uses) and any(name.titles for name in own):
        # Somebody else has this surname, and the text never gives their full name.
        for name in uses:
            if not name.titles:
                name.referent = None
        for owner in owners:
            owner.names = [name for name in owner.names if name.referent]
    return own


def _choose(name: Name, owners: list[Referent]) -> Referent | None:
    """Among namesakes: the only one named so far, or the only one with this title."""
    if len(owners) > 1:
        owners = [owner for owner in owners if _before(owner.names[0], name)]
    if len(owners) > 1 and (title := _office(name)):
        owners = [owner for owner in owners if title in map(_office, owner.names[:_CROWD])]
    return owners[0] if len(owners) == 1 else None


def _before(one: Name, other: Name) -> bool:
    return (one.clause.number, one.first) < (other.clause.number, other.first)


def _office(name: Name) -> str:
    title = name.titles[-1] if name.titles else ""
    if title in lexicon.HONORIFICS and title != "dr":
        return ""
    return lexicon.ABBREVIATED_TITLES.get(title, title)


def _contradicts(name: Name, referent: Referent) -> bool:
    """ "Mrs. Ruiz" is not Luis Ruiz, nor is the "President Ruiz" who came before Mayor Ana Ruiz."""
    full = referent.names[0]
    gender = _gender(name)
    if gender and referent.gender and gender != referent.gender:
        return True
    if name.clause.display or not _before(name, full):
        return False
    related = [*full.titles, *(full.clause.words[noun] for noun in labels(full))]
    return _office(name) not in ("", _office(full)) or not lexicon.RELATIVES.isdisjoint(related)


def _abbreviates(uses: list[Name], referent: Referent) -> bool:
    name, full = uses[0], referent.names[0]
    short, long = _bare(name.words), _bare(full.words)
    if len(short) == 1 and short[0] not in long:
        return name.text.isupper() or name.clause.word(name.first - 1) == "("
    if len(short) >= len(long):  # "Ken Bigley" is Kenneth Bigley
        known = {short[0], long[0]} <= MEN or {short[0], long[0]} <= WOMEN
        return known and short[1:] == long[1:] and long[0][:-2].startswith(short[0])
    if short == long[-1:] and class_word(full) in lexicon.STORMS:
        return not any(name.titles for name in uses)
    if _shortens_person(uses, referent):
        return True
    if referent.kind == "PERSON" and (full.titles or referent.gender):
        return False
    if short == long[: len(short)] and _shortens_company(uses, referent):
        return True
    # "the Courier" for the Orrow Courier
    return (
        short == long[-1:]
        and short[0] not in _OWN_NAMES
        and short[0] not in REGIONS
        and "of" not in long
        and name.clause.word(name.first) == "the"
        and _before(full, name)
    )


def _shortens_person(uses: list[Name], referent: Referent) -> bool:
    full = referent.names[0]
    short, long = _bare(uses[0].words), _bare(full.words)
    if long[-1] in lexicon.GENERATIONS and short[-1] != long[-1]:
        long = long[:-1]
    rest = iter(long)
    if not all(word in rest for word in short) or len(long) > 5:
        return False
    if referent.kind != "PERSON":  # mislabelled, if the last word alone acts as people do
        plain = not class_word(full) and not incorporated(full) and full.first == full.core
        named = short == long[-1:] and plain and " ".join(long) not in REGIONS and "and" not in long
        return named and kind_of([full, *uses]) == "PERSON"
    if any(name.titles for name in uses):
        return True
    if any(is_located(name) and name.clause[name.head].label == "GPE" for name in uses):
        return False
    if any(name.first < name.core or incorporated(name) for name in uses):
        return False
    if " ".join(short) in REGIONS:
        return short[-1] == long[-1] and bool(full.titles or referent.gender)
    # A given name alone follows its owner's, and is not the John of "John and Ana Ruiz".
    given = short[-1] != long[-1] and (short[0] in MEN or short[0] in WOMEN)
    coupled = any(name.clause.word(name.stop) == "and" for name in uses)
    return not given or (_before(full, uses[0]) and not coupled)


def _shortens_company(uses: list[Name], referent: Referent) -> bool:
    """ "Veldane" is Veldane Hydro, but "Marrowgate" is not Marrowgate Steel."""
    full = referent.names[0]
    short = uses[0].words
    if " ".join(short) in REGIONS or short[-1] in _SMALL or any(name.titles for name in uses):
        return False
    if any(map(incorporated, uses)) or (_before(uses[0], full) and not uses[0].clause.display):
        return False  # more likely the parent company
    heads = [name for name in uses if not name.modifies]
    if not any(name.clause[name.head].dep in ("nsubj", "nsubjpass", "poss") for name in heads):
        return False
    if kind_of(uses) == "PLACE" and (any(map(is_located, heads)) or full.first < full.core):
        return False
    if any(map(incorporated, referent.names)) or full.words[-1] in lexicon.TRADES:
        return True
    civic = class_word(full) not in (None, "university")
    return referent.kind == "ORG" and not civic and kind_of(uses) == "ORG"


def _acronyms(name: Name) -> list[str]:
    """The initials of a name, with and without its small words, and any given in brackets."""
    words = [piece for word in name.words for piece in word.split("-") if piece]
    if name.titles or name.clause[name.stop - 1].label == "PERSON" or not words:
        return []
    initials = "".join(word[0] for word in words if word not in _SMALL)
    found = [initials, "".join(word[0] for word in words)]
    if words[0] in ("us", "un", "uk"):
        found.append(initials[1:])
    if incorporated(name):
        found.append(initials + "c")
    clause, i = name.clause, name.stop
    if clause.word(i) == "(" and clause.word(i + 2) == ")" and clause[i + 1].text[:2].isupper():
        found.append(clause.words[i + 1].replace(".", ""))
    return [letters for letters in found if len(letters) > 2 or letters in ("us", "un", "eu", "uk")]
