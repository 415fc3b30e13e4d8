"""From a document's text, however it was saved, to clean sentences that know their offsets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from semkg.language.layout import characters, furniture, hyphens, lines, markup, pages, splitting
from semkg.language.layout.casing import Casing
from semkg.language.layout.passage import Block, Kind, Passage
from semkg.language.words import SPEECH_VERBS, WORD, is_title_case
from semkg.model import Document

_LONGEST_HEADING = 24  # words
_LINE_END = re.compile(r"\n\s*")
_BLANK_LINES = re.compile(r"(?<=\n)\s+")
_FRAME = re.compile(rf"\b(?:{SPEECH_VERBS})\b")
_STOPS = re.compile(r"""[a-z]{3}[.!?]"? """)


@dataclass(frozen=True, slots=True)
class Segment:
    """What is parsed in one piece: a sentence, or more where the rules could not tell."""

    paragraph: int
    kind: Kind
    passage: Passage
    cased: str  # the passage's text as the parser should see it, of the same length
    doubts: frozenset[int]  # offsets into that text at which another sentence may begin


def segments(document: Document) -> list[Segment]:
    """The prose of a document, in order."""
    passage = markup.unmarked(characters.plain(Passage.of(document.text)))
    passage = pages.without_furniture(characters.tidy(passage))
    title = (document.title or "").strip()
    blocks = [block for block in _blocks(passage, title) if block.passage.text]
    casing = Casing(passage.text)
    found = list(_segments(_with_headings(list(_prose(blocks, casing)), title), casing))
    if prose := [s for s in found if not furniture.is_boilerplate(s.passage.text)]:
        return prose
    # All of it looked like furniture. As headings, its words are analysed but not summarized.
    headings = [replace(block, kind="heading") for block in blocks]
    return [s for s in _segments(headings, casing) if any(map(str.isalnum, s.passage.text))]


def _blocks(passage: Passage, title: str) -> Iterator[Block]:
    broken = "-\n" in passage.text or "\xad" in passage.text
    spellings = frozenset(WORD.findall(passage.text.lower()) if broken else ())
    for block in lines.blocks(passage, title):
        line = block.passage
        if broken:
            line = hyphens.rejoin(line.sub(_BLANK_LINES, ""), spellings)
        line = characters.punctuate(line.sub(_LINE_END, " "))
        yield Block(block.kind, splitting.spaced(line))


def _prose(blocks: list[Block], casing: Casing) -> Iterator[Block]:
    paragraphs = 0
    for block in blocks:
        if furniture.is_furniture(block.passage.text):
            continue
        passage = furniture.trimmed(block.passage, leads=paragraphs < 3 and block.kind == "body")
        if passage.text:
            ended = lines.is_ended(passage.text)
            yield Block(block.kind, casing.lead(passage) if ended and not paragraphs else passage)
            paragraphs += ended


def _with_headings(blocks: list[Block], title: str) -> list[Block]:
    """Mark the short blocks without a stop, unless that would leave nothing else."""
    stops = any(lines.is_ended(b.passage.text) or b.kind == "item" for b in blocks)
    marked = [
        replace(block, kind="heading")
        if block.kind == "body"
        and (stops or i == 0)
        and _is_heading(block.passage.text, title, first=i == 0, last=i == len(blocks) - 1)
        else block
        for i, block in enumerate(blocks)
    ]
    return blocks if all(block.kind == "heading" for block in marked) else marked


def _is_heading(text: str, title: str, first: bool, last: bool) -> bool:
    words = text.count(" ") + 1
    if words > _LONGEST_HEADING or _STOPS.search(text):
        return False
    if text.endswith(":"):
        return words <= 6 and not _FRAME.search(text)
    if not lines.is_ended(text):
        return not last or words < 6 or is_title_case(text)
    abbreviated = bool(re.search(r"\b[A-Z]\.[A-Z]\.$", text)) and not text.startswith("The ")
    return first and (
        text.casefold() == title.casefold() or (words <= 12 and (text[-1] == "?" or abbreviated))
    )


def _segments(blocks: list[Block], casing: Casing) -> Iterator[Segment]:
    for paragraph, block in enumerate(blocks):
        heading = block.kind == "heading"
        for start, stop, doubts in splitting.split(block.passage.text):
            passage = block.passage[start:stop]
            cased = casing.for_parser(passage.text, heading)
            yield Segment(paragraph, block.kind, passage, cased, frozenset() if heading else doubts)
