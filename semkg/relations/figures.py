"""The figures of a sentence: how many, of what, and how exactly."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from semkg.relations.claims import Claim
from semkg.syntax import Tree

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(f"{_SMALL} {_TEENS}".split())}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"trillion": 1e12, "bn": 1e9}
_VAGUE = {"dozens": 24, "scores": 40, "hundreds": 200, "thousands": 2000}
_DIGITS = re.compile(r"\d{1,3}(,\d{3}){1,5}|\d{1,15}(\.\d+)?")

# The words before a number, and the range that they give it as factors.
_BOUNDS = {
    **dict.fromkeys(("at least", "more than", "over", "upwards of"), (1, math.inf)),
    **dict.fromkeys(("up to", "fewer than", "less than", "as many as", "under"), (0, 1)),
    **dict.fromkeys(("about", "around", "some", "roughly", "an estimated"), (0.8, 1.25)),
    **dict.fromkeys(("nearly", "almost", "close to"), (0.8, 1)),
}

_HARMS = {
    **dict.fromkeys(
        "kill killed die dead death deaths drown perish fatality life lives body slay".split(),
        "dead",
    ),
    **dict.fromkeys("injure injured injury wound wounded hurt".split(), "injured"),
    **dict.fromkeys("missing miss unaccounted".split(), "missing"),
}
_ANYONE = frozenset("people person other victim resident life death fatality body injury".split())
_TOTALS = frozenset("toll count number total tally".split())
_CORRECTING = ("revise", "lower", "correct")
_CLAUSE_ENDS = frozenset(", ; and but while as after when that which".split())


@dataclass(frozen=True, eq=False)
class Figure:
    claim: Claim
    first: int  # its tokens, with "at least" or "$"
    stop: int
    head: int
    value: float
    least: float  # what else it allows: "at least four" has no most
    most: float
    unit: str  # "$", "home", "soldier"; "" for people at large
    harm: str | None  # "dead", "injured" or "missing", for a count of casualties
    total: bool  # whether it is called the toll
    corrected: bool  # whether it takes the place of a toll that was wrong

    @property
    def text(self) -> str:
        words = self.claim.sentence.words(self.first, self.stop)
        return words.lower() if self.first == 0 else words

    @cached_property
    def event(self) -> int | None:
        """The number of the nearest event above it."""
        claim = self.claim
        verbs = {claim.event(number).predicate.token: number for number in claim.events}
        return next((verbs[i] for i in claim.tree.ancestors(self.head) if i in verbs), None)

    def allows(self, other: Figure) -> bool:
        """Whether both can be true at once."""
        return self.least <= other.most and other.least <= self.most


def figures(claim: Claim) -> Iterator[Figure]:
    """Those that state an amount now: no date, no "three more", no "up from 12"."""
    tokens, stop = claim.sentence.tokens, 0
    for i, token in enumerate(tokens):
        if i >= stop and token.label not in ("DATE", "TIME") and token.pos in ("NUM", "NOUN"):
            value, stop = _number(claim, i)
            if value is not None and (figure := _figure(claim, i, stop, value)):
                yield figure


def _number(claim: Claim, first: int) -> tuple[float | None, int]:
    tokens = claim.sentence.tokens
    word = tokens[first].text.lower()
    if word in _VAGUE:
        return _VAGUE[word], first + 1
    value = float(word.replace(",", "")) if _DIGITS.fullmatch(word) else _VALUES.get(word)
    stop = first + 1
    while value is not None and stop < len(tokens):
        hyphen = tokens[stop].text == "-" and stop + 1 < len(tokens)
        word = tokens[stop + hyphen].text.lower()
        if word in _SCALES:
            value *= _SCALES[word]
        elif word in _VALUES and value >= 20 and value % 10 == 0:
            value += _VALUES[word]
        else:
            return (None if hyphen else value), stop  # "a 62-year-old dam"
        stop += 1 + hyphen
    return value, stop


def _figure(claim: Claim, number: int, stop: int, value: float) -> Figure | None:
    tree, first = claim.tree, number
    money = first > 0 and tree[first - 1].tag == "$"
    first -= money
    least, most = 1.0, math.inf if tree[number].text.lower() in _VAGUE else 1.0
    for length in (3, 2, 1):
        before = " ".join(t.text.lower() for t in tree.tokens[max(first - length, 0) : first])
        if first >= length and before in _BOUNDS:
            (least, most), first = _BOUNDS[before], first - length
            break
    following = tree[stop].text.lower() if stop < len(tree) else ""
    before = " ".join(token.text.lower() for token in tree.tokens[max(first - 2, 0) : first])
    if following == "more" or before.endswith(("from", "from the", "between")):
        return None
    head = stop - 1
    noun = tree[head].head if tree[head].dep in ("nummod", "compound") else None
    if following == "of" and tree[number].text.lower() in _VAGUE:
        noun = tree.child(stop, "pobj")
    elif following == "of":
        return None  # "six of them"
    unit = tree[number - 1].text if money else "" if noun is None else tree[noun].lemma.lower()
    measured = money or tree[head].label in ("QUANTITY", "PERCENT", "MONEY")
    harm, total = (None, False) if measured else _harm(tree, first, stop, noun)
    corrected = before.endswith(" to") and _is_correction(tree, first)
    if corrected and not (harm or unit) and any(t.lemma == "toll" for t in tree.tokens[:first]):
        harm, total = "dead", True
    if harm and (unit in _ANYONE or unit in _HARMS):
        unit = ""
    if not (harm or unit):
        return None
    bounds = value * least, value * most if value else 0
    return Figure(claim, first, stop, head, value, *bounds, unit, harm, total, total and corrected)


def _is_correction(tree: Tree, first: int) -> bool:
    """ "revised that figure down to 12"."""
    return any(token.lemma in _CORRECTING for token in tree.tokens[max(first - 7, 0) : first])


def _harm(tree: Tree, first: int, stop: int, noun: int | None) -> tuple[str | None, bool]:
    """ "killing 12", "12 people were killed", "the death toll rose to 12"."""
    before = tree[first - 1] if first else None
    if before and before.tag[0] == "V" and before.lemma in _HARMS:
        return _HARMS[before.lemma], False
    for i in range(stop, min(max(stop, noun or 0) + 8, len(tree))):
        word = tree[i].text.lower()
        if word in _CLAUSE_ENDS or tree[i].pos == "NUM":
            break
        if harm := _HARMS.get(word) or _HARMS.get(tree[i].lemma):
            causes = tree[i].tag[0] == "V" and tree.children(i, "dobj")  # "two bombs killed ten"
            if causes or (tree[i].pos == "NOUN" and noun not in (i, None)):
                break
            return harm, False
    if noun is None or tree[noun].lemma in _ANYONE:
        for i in range(first - 1, -1, -1):
            if tree[i].lemma in _TOTALS:
                named = (_HARMS.get(t.text.lower()) for t in tree.tokens[max(i - 1, 0) : i + 5])
                harm = next(filter(None, named), "dead" if tree[i].lemma == "toll" else None)
                return harm, harm is not None
            if tree[i].pos == "NUM" and tree[i].label != "DATE":
                break
    return None, False
