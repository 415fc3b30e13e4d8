"""A sentence's tokens as text, with some left out and some replaced."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from semkg.model import Sentence

_CLINGING = frozenset(", . ; : ! ? ) ] 's ' n't %".split())
_OPENING = frozenset("( [ $".split())
_PAUSES = frozenset(", ; : - -- — –".split())
_ENDS = (".", "!", "?")


class Swap(NamedTuple):
    """Other words in place of the tokens from `first` to `stop`."""

    first: int
    stop: int
    text: str


def render(sentence: Sentence, dropped: Collection[int] = (), swaps: Iterable[Swap] = ()) -> str:
    """A finished sentence: it has a capital, a full stop, and no commas left over from cuts."""
    return finished(phrase(sentence, dropped, swaps))


def phrase(sentence: Sentence, dropped: Collection[int] = (), swaps: Iterable[Swap] = ()) -> str:
    """The words that stay, spaced as in the source."""
    tokens, swapped = sentence.tokens, {swap.first: swap for swap in swaps}
    parts: list[str] = []
    i, last = 0, -1  # `last` is the token before `i` that stays
    while i < len(tokens):
        if i in dropped:
            i += 1
            continue
        _, stop, text = swapped.get(i) or (i, i + 1, tokens[i].text)
        if (
            parts
            and text in (*_PAUSES, *_ENDS)
            and (last < i - 1 or tokens[last].text != parts[-1])
        ):
            parts[-1] = _before_mark(parts[-1], text)
        if parts and _is_spaced(sentence, last, i):
            parts.append(" ")
        if parts or text not in _PAUSES:
            parts.append(text)
        i, last = stop, stop - 1
    return "".join(parts).strip()


def finished(text: str) -> str:
    text = text.rstrip(",;: ")
    if not text.rstrip("\"')]").endswith(_ENDS):
        text += "."
    start = len(text) - len(text.lstrip("\"'(["))
    if text[start:].partition(" ")[0].partition("-")[0].islower():  # "iPhone" keeps its case
        text = text[:start] + text[start].upper() + text[start + 1 :]
    return text


def _before_mark(text: str, mark: str) -> str:
    """Without a mark of its own that would stand doubled: "Inc.." or ",,"."""
    if text in _PAUSES:
        return ""
    return text.removesuffix(",").removesuffix("." if mark == "." else "")


def _is_spaced(sentence: Sentence, last: int, following: int) -> bool:
    tokens = sentence.tokens
    if last == following - 1:
        return tokens[last].space
    if tokens[following].text in _CLINGING or tokens[last].text in _OPENING:
        return False
    return tokens[following - 1].space or (tokens[following].text != '"' and tokens[last].space)
