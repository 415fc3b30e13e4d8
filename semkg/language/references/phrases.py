"""The noun phrases and pronouns of a sentence, in the order in which a reader meets them."""

from collections.abc import Sequence

from semkg.language.references.discourse import MODIFIERS, SUBJECTS, Clause, Name, Phrase
from semkg.language.references.pleonastic import is_pleonastic

PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "himself"), "m"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "f"),
    **dict.fromkeys(("it", "its", "itself"), "it"),
    **dict.fromkeys(("they", "them", "their", "theirs", "themselves"), "they"),
}
_NOT_ARGUMENTS = frozenset((*MODIFIERS, "npadvmod", "nummod", "quantmod", "punct", "advmod"))
_ARGUMENTS = (*SUBJECTS, "dobj", "pobj")
_MEASURES = frozenset("DATE TIME MONEY PERCENT QUANTITY".split())
_NOUN_LIKE = frozenset(
    "some many most both those others all several few everyone anyone someone nobody".split()
)


def find_phrases(clause: Clause, names: Sequence[Name]) -> list[Phrase]:
    named = {i for name in names for i in range(name.first, name.stop)}
    found: list[Phrase] = list(names)
    for i, (token, word) in enumerate(zip(clause.tokens, clause.words, strict=True)):
        if word in PRONOUNS:
            acronym = token.text == "IT" and not clause.display
            if i not in named and not acronym and not (word == "it" and is_pleonastic(clause, i)):
                found.append(Phrase(clause, i, i + 1, i, "pronoun", shown=True))
        elif (
            token.dep in _NOT_ARGUMENTS
            or i in named
            or (
                token.label in _MEASURES and (token.label != "PERCENT" or token.dep not in SUBJECTS)
            )
        ):
            continue
        elif token.pos in ("NOUN", "PROPN") or (
            (word in _NOUN_LIKE and token.dep in _ARGUMENTS)
            or (token.pos == "NUM" and token.dep in SUBJECTS)
        ):
            found.append(Phrase(clause, _left_edge(clause, i), i + 1, i, "description"))
    return sorted(found, key=lambda phrase: phrase.head)


def _left_edge(clause: Clause, head: int) -> int:
    first = head
    while left := [c for c in clause.children(first) if c < first and _belongs(clause, c)]:
        first = left[0]
    return first


def _belongs(clause: Clause, i: int) -> bool:
    return clause.tokens[i].dep not in ("punct", "cc", "mark", "prep", "nsubj", "preconj", "advcl")
