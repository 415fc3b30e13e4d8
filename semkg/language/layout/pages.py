"""Page numbers, running headers and footers."""

import re
from collections import Counter

from semkg.language.layout.passage import Passage

_LINE = re.compile(r"^.+$", re.M)
_PAGE = re.compile(r"(?:.{0,60}[|–—-] )?page \d+(?: ?(?:of|/) ?\d+)?|[-–] ?\d+ ?[-–]", re.I)
_NUMBER = re.compile(r"\d{1,4}(?: ?(?:of|/) ?\d{1,4})?")
_DIGITS = re.compile(r"\d+")
_EDGE = 2  # how many lines at the top and bottom of a page may be furniture


def without_furniture(passage: Passage) -> Passage:
    """Blank the furniture and the page breaks. A sentence that ran over one is joined later."""
    text = passage.text
    lines = list(_LINE.finditer(text))
    breaks = [i for i, line in enumerate(lines) if line[0] == "\f"]
    edges = {
        i + step
        for i in ([-1, *breaks, len(lines)] if breaks else [])
        for step in range(-_EDGE, _EDGE + 1)
    }
    suspects = {
        i: _DIGITS.sub("0", line[0].strip())
        for i, line in enumerate(lines)
        if len(line[0]) < 120
        and not line[0].endswith((".", "?", "!", '"', "'", ":"))
        and (i in edges or _stands_alone(line))
    }
    counts = Counter(suspects.values())

    def is_furniture(i: int, line: str) -> bool:
        if i not in suspects:
            return line.startswith("Page ") and bool(_PAGE.fullmatch(line))
        repeats = counts[suspects[i]] >= (max(2, len(breaks) // 2) if i in edges else 3)
        return repeats or bool(
            _PAGE.fullmatch(line) or (len(lines) > 1 and _NUMBER.fullmatch(line))
        )

    return passage.edit(
        (*line.span(), "")
        for i, line in enumerate(lines)
        if line[0] == "\f" or is_furniture(i, line[0].strip())
    )


def _stands_alone(line: re.Match[str]) -> bool:
    before = line.string[max(0, line.start() - 2) : line.start()]
    after = line.string[line.end() : line.end() + 2]
    return not (before + after).strip() and line[0].lstrip()[0] not in "-*•"
