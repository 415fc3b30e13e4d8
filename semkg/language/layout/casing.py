"""Capitals that are only typography. The parser would take them for names."""

import functools
import re

from semkg.language.layout.passage import Passage
from semkg.language.words import DANGLING, OPENERS, WORD, is_title_case
from semkg.similarity.words import zipf

_LEAD_IN = re.compile(r"""["']?(?:[A-Z][A-Z'-]*,? ){1,5}(?=\S*[a-z])""")
_INSIDE_SENTENCE = re.compile(r"(?<=[a-z,] )[^\W\d_]+(?:[-'][^\W\d_]+)*")
_ACRONYMS = frozenset("US UK UN EU WHO IT AIDS ICE SWAT".split())
_CALENDAR = re.compile(
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|\w+uary|april|ju(?:ne|ly)|"
    r"august|(?:septem|octo|novem|decem)ber"
)
_EVERYDAY = 3.5  # Zipf frequency; a rarer word in capitals is taken for a name


class Casing:
    """How one document spells its words where no rule forces a capital."""

    def __init__(self, text: str) -> None:
        self._text = text

    @functools.cached_property
    def _forms(self) -> dict[str, str]:
        lines = (line for line in self._text.split("\n") if not is_title_case(line))
        words = [word for line in lines for word in _INSIDE_SENTENCE.findall(line)]
        return {word.lower(): word for word in sorted(set(words))}  # lower case wins

    def lead(self, passage: Passage) -> Passage:
        """ "DAMAGE CAUSED by the storm" becomes "Damage caused by the storm". "NATO said" stays."""
        match = _LEAD_IN.match(passage.text)
        words = WORD.findall(match[0]) if match else []
        if not match or not any(len(w) > 1 and self._is_plain(w) for w in words):
            return passage
        opening = _capitalised(WORD.sub(lambda m: self._usual(m[0]), match[0]))
        return Passage(opening + passage.text[match.end() :], passage.starts, passage.ends)

    def for_parser(self, text: str, heading: bool) -> str:
        """The same characters, in the case that running prose would have."""
        if (text.isupper() and text.count(" ") > 1) or (heading and is_title_case(text)):
            keep = not text.isupper()
            return _capitalised(
                WORD.sub(lambda m: m[0] if keep and m[0].isupper() else self._usual(m[0]), text)
            )
        return text

    def _is_plain(self, word: str) -> bool:
        lower = word.lower()
        if word in _ACRONYMS or self._text.count(word) > 2:
            return False
        return lower in OPENERS or lower in DANGLING or not self._forms.get(lower, word).isupper()

    def _usual(self, word: str) -> str:
        lower = word.lower()
        if word in _ACRONYMS - {"IT", "WHO"} or (len(word) == 1 and word != "A"):
            return word
        if lower in ("mr", "mrs", "ms", "dr") or _CALENDAR.fullmatch(lower):
            usual = word.capitalize()
        else:
            usual = self._forms.get(lower) or (
                lower if zipf(lower) >= _EVERYDAY else word.capitalize()
            )
        return usual if len(usual) == len(word) else word


def _capitalised(text: str) -> str:
    return re.sub("^(\\W*)([a-z])", lambda m: m[1] + m[2].upper(), text)
