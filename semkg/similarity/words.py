"""Words as the measures see them: stems, and how rare each is in English at large."""

import re
import threading
import zlib
from functools import lru_cache

import Stemmer
lazy import wordfreq

_WORD = re.compile(r"[^\W_]+")
_stemmer = Stemmer.Stemmer("porter")
_stemming = threading.Lock()  # a stemmer keeps state between calls

STOP_WORDS = frozenset(
    """a about after again against all also am an and any are as at be because been before being
    between both but by can could did do does doing down during each few for from further had has
    have having he her here hers him his how i if in into is it its just may me might more most
    must my no nor not now of off on once only or other our out over own s same shall she should so
    some such t than that the their them then there these they this those through to too under
    until up us very was we were what when where which while who whom whose why will with would you
    your""".split()
)


def split(text: str) -> list[str]:
    """Runs of letters and digits, in lower case."""
    return _WORD.findall(text.lower())


@lru_cache(maxsize=25_000)
def stem(word: str) -> str:
    with _stemming:
        return str(_stemmer.stemWord(word)) if len(word) > 3 else word


def stems(text: str) -> list[str]:
    return [stem(word) for word in split(text)]


def content_stems(text: str) -> list[str]:
    return [stem(word) for word in split(text) if word not in STOP_WORDS]


@lru_cache(maxsize=25_000)
def rarity(word: str) -> float:
    """From 0 for "the" to 3 for "dam". It comes from a fixed table, never from the collection."""
    return 0.0 if word in STOP_WORDS else min(max(6.5 - zipf(word), 0.0), 3.0)


def zipf(word: str) -> float:
    """0 for an unknown word, 3 for one in a million, 7 for "the". The table loads on first use."""
    if not (word.isascii() and word.isalpha()):
        return wordfreq.zipf_frequency(word, "en")
    # A plain word needs none of the tokenizing that takes most of that function's time.
    frequency = wordfreq.get_frequency_dict("en", "best").get(word.lower(), 1e-9)
    return round(wordfreq.freq_to_zipf(frequency), 2)


def code(term: str) -> int:
    """A term as 32 bits that are the same in every process."""
    return zlib.crc32(term.encode(errors="replace"))
