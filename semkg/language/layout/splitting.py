"""Where sentences end. Rules decide; the parser is asked only about the places they leave open."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from semkg.language.layout.furniture import TITLES
from semkg.language.layout.passage import Passage
from semkg.language.words import DANGLING, OPENERS, SPEECH_VERBS, is_title_case

LONGEST_SENTENCE = 1500  # characters; a longer one is cut into pieces, at punctuation if it has any
_RUN_ON = 60  # words in a row without any punctuation

_ABBREVIATIONS = frozenset(
    "inc corp co cos ltd bros plc jr sr esq st ave blvd rd dept univ assn govt etc al "
    "ph.d approx jan feb aug sept sep oct nov dec apr jul jun ala ariz calif colo conn "
    "fla ga kan kans ky md mich minn mo mont neb nev okla tenn tex va vt wis wyo w.va lb "
    "lbs oz hr hrs sq yr yrs incl".split()
)
# Words too, so abbreviations only with a capital or only before a number.
_STATES = frozenset("Ark Del Ill Ind La Mass Miss Ore Pa Wash Mar".split())
_NUMBERED = frozenset("no nos fig figs vol p pp art sec ch op ref tel ext est rs ca c".split())

# Prose writes "U.S. officials", so a capital shows a new sentence.
_SUBJECTS = frozenset(
    "I Officials Authorities Analysts Investigators Critics Experts Prosecutors Researchers "
    "Scientists Witnesses Residents People Shares Sales Prices Doctors Lawyers Investors".split()
)
_SHORT_WORDS = DANGLING | frozenset(
    "it me up us out all day one too not you use fit off now big".split()
)

_STOP = re.compile(r"""[.!?](?<![.!?]{2})[.!?]*+(?:["')\]]| "(?= |$))*+ (?=\S)""")
_DOTTED = re.compile(r"(?:[^\W\d_]\.)+[^\W\d_]")
_NEXT = re.compile(r"""(["'(\[]*)(?:\.\.\. ?)?([^\W_]*)(\.?)""")
_FRAME = re.compile(rf"(?:[\w.'-]+ ){{1,5}}(?:{SPEECH_VERBS})(?:(?P<alone>[.,])| )")
_GLUED = re.compile(
    r"""[.!?](?:(?<=[a-z\d%)$][a-z\d%)].)|(?<=\b[A-Z]{2}.))(?:"(?=[A-Z]))?"""
    r"""(?="?(?:[A-Z][a-z']+[ ,]|[AI][ ']))"""
)
_ADDRESS = re.compile(r"[/@]|www|[a-z]\.")
_CAPITAL = re.compile(r"\b(\w+) (?=([A-Z][a-z]+) )")
_PAUSE = re.compile(r"[,;:.!?—] ")


def spaced(passage: Passage) -> Passage:
    """Put back the space in "It rained.The river rose", but not in an address or a file name."""
    text, changes = passage.text, []
    for match in _GLUED.finditer(text):
        at = match.start()
        if not _ADDRESS.search(text[max(0, at - 80) : at].rpartition(" ")[2]):
            closes = match[0][-1] == '"' and text.count('"', max(0, at - 999), at) % 2
            last = at + bool(closes)
            changes.append((last, last + 1, f"{text[last]} "))
    return passage.edit(changes)


def split(text: str) -> Iterator[tuple[int, int, frozenset[int]]]:
    """The start and stop of each sentence, and the offsets in it where another might begin."""
    start = 0
    doubts: list[int] = []
    for match in _STOP.finditer(text):
        verdict = _verdict(text, start, match)
        if verdict == "end":
            yield from _pieces(text, start, match.end() - 1, doubts)
            start, doubts = match.end(), []
        elif verdict == "doubt":
            doubts.append(match.end())
    yield from _pieces(text, start, len(text), doubts)


def _verdict(text: str, start: int, stop: re.Match[str]) -> Literal["end", "doubt", "inside"]:
    marks = stop[0].rstrip()
    word = text[max(start, stop.start() - 30) : stop.start()].rpartition(" ")[2]
    word = word.lstrip("\"'([").rpartition("-")[2] if not word.endswith("-") else word
    following = _NEXT.match(text, stop.end())
    if not following or not (following[2] or text[stop.end()] in "$£€#@"):
        return "inside"
    lower = following[2].islower() and not following[2][0].isdigit()
    frame = _FRAME.match(text, stop.end()) if marks[-1] == '"' else None
    if frame and (frame["alone"] or (marks[0] != "." and following[2].lower() not in OPENERS)):
        return "inside"  # "Is it over?" Ruiz asked.
    if marks.startswith(".."):
        return "inside" if lower else "doubt" if len(marks) == 3 else "end"
    if marks[0] == "." and _is_abbreviation(word, following[2]):
        return _after_abbreviation(word, marks, following)
    if lower:  # typed in haste, unless it is "Yahoo! said" or a quotation's frame
        plain = marks[-1] in ".!?" and not following[1] and (marks == "." or word.islower())
        return "end" if plain and (len(word) > 3 or word in _SHORT_WORDS) else "inside"
    if marks == "." and word.isdecimal() and stop.start() - len(word) == start:
        return "inside"  # the number of a list that was run into one paragraph
    return (
        "doubt"
        if marks == "!" and word.istitle() and following[2].lower() not in OPENERS
        else "end"
    )


def _is_abbreviation(word: str, following: str) -> bool:
    lower = word.lower()
    if lower in _NUMBERED and following[:1].isdigit():
        return True
    if lower in TITLES or lower in _ABBREVIATIONS or word in _STATES:
        return True
    return (len(word) == 1 and word.isupper()) or bool(
        _DOTTED.fullmatch(lower.lstrip("0123456789:"))
    )


def _after_abbreviation(
    word: str, marks: str, following: re.Match[str]
) -> Literal["end", "doubt", "inside"]:
    after = following[2]
    if word.lower() in TITLES and not (word.islower() and word in ("ft", "rep", "gen", "ms")):
        return "inside"
    if not after[:1].isupper() or (following[1] == "(" and after.lower() not in OPENERS):
        return "inside"
    if marks[-1] == '"' or (following[1] == '"' and len(word) > 1):
        return "end" if marks[-1] == '"' or after.lower() in OPENERS | {"i"} else "doubt"
    initial = len(after) == 1 and following[3]
    if after.isupper() and len(after) > 1:  # text in capitals: most little words prove nothing
        return "end" if after.lower() in ("the", "he", "she", "it", "they", "we") else "inside"
    if not initial and (after.lower() in OPENERS or after in _SUBJECTS):
        return "end"
    return "inside" if initial or len(word) == 1 or after.endswith("day") else "doubt"


def _pieces(
    text: str, start: int, stop: int, doubts: list[int]
) -> Iterator[tuple[int, int, frozenset[int]]]:
    """Cut what is too long, or has too little punctuation to be one sentence."""
    waiting = doubts[::-1]
    while start < stop:
        end = stop
        if stop - start > LONGEST_SENTENCE:
            window = (start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
            cuts = (text.rfind(mark, *window) + len(mark) - 1 for mark in (". ", "; ", ", ", " "))
            end = next((cut for cut in cuts if cut > window[0]), window[1])
        inside = set()
        while waiting and waiting[-1] < end:
            inside.add(waiting.pop() - start)
        if _runs_on(text[start:end]):
            yield from _unpunctuated(text, start, end)
        else:
            yield start, end, frozenset(inside)
        start = end + (text[end : end + 1] == " ")


def _unpunctuated(text: str, start: int, stop: int) -> Iterator[tuple[int, int, frozenset[int]]]:
    """A capital on a word like "The" begins a sentence. So may any other word."""
    capitals = [] if is_title_case(text[start:stop]) else _CAPITAL.finditer(text, start, stop)
    cuts = [m.start(2) for m in capitals if m[2].lower() in OPENERS and m[1] not in DANGLING]
    for first, following in pairwise([start, *cuts, stop + 1]):
        piece = text[first : following - 1]
        yield first, following - 1, frozenset(at + 1 for at, c in enumerate(piece) if c == " ")


def _runs_on(text: str) -> bool:
    spaces = text.count(" ")
    if text[-1] not in '.!?"):' and spaces < _RUN_ON:
        return spaces >= (10 if text.islower() else 16) and not _PAUSE.search(text)
    return spaces >= _RUN_ON and any(p.count(" ") >= _RUN_ON for p in _PAUSE.split(text))
