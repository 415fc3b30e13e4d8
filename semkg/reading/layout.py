"""The lines of printed pages become paragraphs, without page headers, footers and numbers."""

import itertools
import re
import statistics
from collections import Counter
from typing import NamedTuple

from semkg.reading import paragraphs

_PAGE_NUMBER = re.compile(r"[\W_]*(?:page )?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?[\W_]*", re.IGNORECASE)
# What a printing program adds: an address, the time of printing, "Page 1 of 3".
_STAMP = re.compile(r"^(?:https?|file)://|^[\d/.-]{6,10}, \d\d?:\d\d|\b[Pp]age \d+(?: of \d+)?$")
_STOP = re.compile(r"[.?!][\"'”’)]*$")
_ABBREVIATION = re.compile(r"\b(?:[A-Z][a-z]{0,2}|Prof|[ap]\.m)\.$")
_BULLET = re.compile(r"[•◦▪‣●\uf0b7]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\uf0b7": "•"})
_EDGE = 0.12  # the share of a page's height, at the top and bottom, that is margin
_EDGE_LINES = 3


class Line(NamedTuple):
    """Lengths are in points."""

    text: str
    left: float
    right: float
    depth: float  # from the top of the page
    size: float
    page_height: float


class _Body(NamedTuple):
    """What is usual in a document."""

    size: float
    characters: float  # in a line
    pages: int


class _Place(NamedTuple):
    in_margin: bool
    apart: bool  # from the rest of the page, by more than the usual step


def text(pages: list[list[Line]]) -> str:
    if not any(pages):
        return ""
    pitch = _pitch(pages)
    weighted = [line for page in pages for line in page for _ in line.text[::20]]
    body = _Body(
        statistics.median(line.size for line in weighted),
        statistics.median(len(line.text) for line in weighted),
        len(pages),
    )
    edges = [_edges(page, pitch) for page in pages]
    seen = Counter(
        key for n, edge in enumerate(edges) for key in {k for e in edge for k in _keys(e, n)}
    )
    lines = []
    for n, (page, edge) in enumerate(zip(pages, edges, strict=True)):
        furniture = {
            line
            for line, place in edge.items()
            if _is_furniture(line, place, max(seen[k] for k in _keys(line, n)), body)
        }
        lines += [line for line in page if line not in furniture]
    return paragraphs.join(_paragraphs(lines, pitch)).translate(_LIGATURES)


def _pitch(pages: list[list[Line]]) -> float:
    """The step from line to line within a paragraph, as a multiple of the lines' size."""
    widest = max(line.right - line.left for page in pages for line in page)
    steps = sorted(
        step
        for page in pages
        for above, line in itertools.pairwise(page)
        if line.text[0].islower() or above.right - above.left > 0.9 * widest
        if not _STOP.search(above.text) and 0.7 < (step := _step(above, line)) < 3
    )
    return steps[len(steps) // 4] if steps else 1.3


def _step(above: Line, line: Line) -> float:
    return (line.depth - above.depth) / line.size


def _same_size(one: Line, other: Line) -> bool:
    return 0.88 < one.size / other.size < 1.14


def _edges(page: list[Line], pitch: float) -> dict[Line, _Place]:
    """The outermost lines that are in the margin or set apart."""
    ordered = sorted(page, key=lambda line: line.depth)
    found: dict[Line, _Place] = {}
    for inward in (ordered, ordered[::-1]):
        steps = (abs(_step(b, a)) for a, b in itertools.pairwise(inward[: _EDGE_LINES + 1]))
        apart = next((n for n, step in enumerate(steps, 1) if step > 1.4 * pitch), 0)
        for n, line in enumerate(inward[:_EDGE_LINES]):
            in_margin = not _EDGE < line.depth / (line.page_height or 1) < 1 - _EDGE
            if n < apart or (in_margin and line not in found):
                found[line] = _Place(in_margin, n < apart)
    return found


def _keys(line: Line, page: int) -> list[tuple[str, int]]:
    """What may stay the same from page to page: all of it, or all but the page's number."""
    text = line.text
    numbers = itertools.islice(re.finditer(r"\d{1,5}", "" if _STOP.search(text) else text), 12)
    counted = [f"{text[: n.start()]}\0{int(n[0]) - page}\0{text[n.end() :]}" for n in numbers]
    return [(words, round(line.depth / 4)) for words in (text, *counted)]


def _is_furniture(line: Line, place: _Place, repeats: int, body: _Body) -> bool:
    stopped = bool(_STOP.search(line.text))
    if _PAGE_NUMBER.fullmatch(line.text) and not stopped:
        return True
    if line.text in ("Body", "End of Document"):  # a Nexis export's marks
        return False
    small = line.size < 0.9 * body.size
    if place.apart and place.in_margin and (_STAMP.search(line.text) or (small and not stopped)):
        return True
    # Prose repeats itself too, so it must stand apart, and not be the end of a sentence.
    continues = line.text[0].islower()
    prose = not small and (continues or len(line.text) > 0.8 * body.characters)
    if prose and (not place.apart or (continues and stopped)):
        return False
    if repeats >= max(2, body.pages - 1):  # a title page may lack it
        return True
    # Odd and even pages may differ, and so may chapters.
    like_body = prose or (stopped and not small) or line.size > 1.25 * body.size
    return place.apart and place.in_margin and not like_body and repeats >= 2


def _paragraphs(lines: list[Line], pitch: float) -> list[str]:
    gaps = sum(
        _step(above, line) > 1.2 * pitch
        and _same_size(above, line)
        and bool(_STOP.search(above.text))
        for above, line in itertools.pairwise(lines)
    )
    spaced = gaps > len(lines) / 40  # whether this document sets its paragraphs apart by space
    found: list[list[str]] = []
    for i, line in enumerate(lines):
        if i == 0 or _starts_paragraph(
            lines[i - 1], line, lines[max(0, i - 5) : i + 4], pitch, spaced
        ):
            found.append([])
        found[-1].append(line.text)
    return ["\n".join(paragraph) for paragraph in found]


def _starts_paragraph(
    above: Line, line: Line, near: list[Line], pitch: float, spaced: bool
) -> bool:
    stopped = bool(_STOP.search(above.text)) and not _ABBREVIATION.search(above.text)
    if line.text[0].islower() and not stopped:
        return False
    step = _step(above, line)
    if step > 1.2 * pitch and (stopped or step < 6 * pitch):
        return True
    if not _same_size(above, line) or _BULLET.match(line.text):
        return True
    same_column = 0 < step <= 1.2 * pitch
    if same_column and stopped and line.left - above.left > 0.7 * line.size:
        return True
    if same_column and spaced:
        return False
    # Else the line above ends its paragraph if the next word would have fitted on it.
    word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    full = max(other.right - other.left for other in near)
    return above.right - above.left + word < (0.98 if stopped else 0.75) * full
