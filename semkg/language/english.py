"""Whether a text is in another language. In doubt it is English."""

import re
from functools import cache

import numpy as np
lazy import wordfreq

from semkg.language.words import WORD

_SAMPLE = 6000  # characters from each of the start, middle and end
_ENGLISH = frozenset(
    "the and that with this from have has were they their would been which not you it said his "
    "she but are what there".split()
)
_LATIN_SCRIPT = (
    "es fr de pt it nl pl sv da nb fi cs sk ro hu tr id vi ca sh sl lt lv is fil".split()
)
_NOT_LATIN = re.compile(r"[^\W\d_a-zA-Z\u00aa-\u024f\u1e00-\u1eff]")
_UNSEEN = -7  # the logarithm given to a word that a language's table lacks


def is_foreign(text: str) -> bool:
    if len(text) > 3 * _SAMPLE:
        text = " ".join(text[at : at + _SAMPLE] for at in (0, len(text) // 2, len(text) - _SAMPLE))
    words = WORD.findall(text)
    english = sum(word.lower() in _ENGLISH for word in words) / max(len(words), 1)
    if not text.isascii() and 2 * len(_NOT_LATIN.findall(text)) > sum(map(len, words)):
        return True
    if english >= 0.07:
        return False
    # Names say nothing of the language around them, so words with capitals do not count.
    plain = [word.lower() for word in words if word.islower() or text.isupper()]
    plain = [part for word in plain for part in re.split("['-]", word) if len(part) > 1]
    if len(set(plain)) < 3 or (score := _score(plain, "en")) > -4:
        return False
    margin = 0.7 + 2 / len(plain)
    return any(_score(plain, language) > max(score + margin, -5.3) for language in _LATIN_SCRIPT)


def _score(words: list[str], language: str) -> float:
    """The mean logarithm of the words' frequencies in a language."""
    hashes, logarithms = _table(language)
    wanted = np.array([hash(word) for word in words])
    places = hashes.searchsorted(wanted) % len(hashes)
    return float(np.where(hashes[places] == wanted, logarithms[places], _UNSEEN).mean())


@cache
def _table(language: str) -> tuple[np.ndarray, np.ndarray]:
    """Its words' hashes in order, and their logarithms. wordfreq's own tables take 135 MB."""
    bands = wordfreq.read_cBpack(wordfreq.available_languages("small")[language])
    hashes = np.array([hash(word) for band in bands for word in band])
    logarithms = np.repeat(np.arange(len(bands)) / -100, [len(band) for band in bands])
    order = hashes.argsort()
    return hashes[order], logarithms[order]
