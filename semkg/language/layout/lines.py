"""Which line ends are hard wraps, and which end a paragraph, heading or list item."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from semkg.language.layout import furniture
from semkg.language.layout.passage import Block, Kind, Passage
from semkg.language.words import DANGLING, OPENERS, WORD, is_title_case

_WIDEST = 140  # characters; a longer line was not wrapped
_NARROWEST = 40  # what a page is taken to hold when no line shows where it wraps
_LINE = re.compile(r"^( *)(\S.*)$", re.M)
_RULE = re.compile(r"[-=_*~#+. ]{3,}")
_HASHES = re.compile(r"#{1,6} +(?=\S)")
_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃►▶➢➤✓✔·\uf0a7\uf0b7] *|[*+] +|\(box\) )(?:\[[ xX]\] )?(?=\S)")
_DOUBTFUL_MARKER = re.compile(
    r"""(?:(?:[-–—_]|--) +(?:\[[ xX]\] )?|(?:[-–—_]|--)(?=[A-Z][a-z ])"""
    r"""|(?:\d{1,2}(?:\.\d{1,2})*[.)]|\(\d{1,2}\)|\(?[a-h]\)|\(?[ivx]{2,4}\)) +)(?=\S)"""
)
_ENDED = re.compile(r"""[.!?]["')\]]*$""")


def is_ended(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return bool(_ENDED.search(text[-8:]))


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    start: int
    indent: int
    spaced: bool  # whether a blank line stands before it


@dataclass(slots=True)
class _Group:
    kind: Kind
    start: int
    lines: list[_Line]


def blocks(passage: Passage, title: str) -> Iterator[Block]:
    """The blocks of a document, each with its line ends still inside."""
    lines = list(_lines(passage.text))
    page = _Page(lines, title)
    groups: list[_Group] = []
    current: _Group | None = None
    for i, line in enumerate(lines):
        if _RULE.fullmatch(line.text):
            if current and not line.spaced and line.text[0] in "=-":
                current.kind = current.kind if is_ended(lines[i - 1].text) else "heading"
            current = None
        elif current and not page.marker(i, current) and page.continues(current, i):
            current.lines.append(line)
        else:
            kind, width = page.marker(i, current) or ("body", 0)
            groups.append(current := _Group(kind, line.start + width, [line]))
    for group in groups:
        last = group.lines[-1]
        words = last.text.rstrip("# ") if group.kind == "heading" else last.text
        yield Block(group.kind, passage[group.start : last.start + len(words)])


def _lines(text: str) -> Iterator[_Line]:
    done = 0
    for match in _LINE.finditer(text):
        yield _Line(match[2], match.start(2), len(match[1]), match.start() - done > 1)
        done = match.end()


class _Page:
    """How a document was laid out, and what that says of each line end."""

    def __init__(self, lines: list[_Line], title: str) -> None:
        self.lines, self.title = lines, title
        wraps = sorted(
            len(a.text)
            for a, b in pairwise(lines)
            if not b.spaced and not is_ended(a.text) and _runs_on(a.text, b.text)
        )
        longest = max((len(line.text) for line in lines), default=0)
        self.wrapped = bool(wraps) and (longest <= _WIDEST or len(wraps) * 5 > len(lines))
        self.width = wraps[len(wraps) * 3 // 4] if self.wrapped else max(longest, _NARROWEST)
        self.has_blank_lines = sum(line.spaced for line in lines[3:]) * 25 > len(lines)

    def marker(self, i: int, current: _Group | None) -> tuple[Kind, int] | None:
        """The kind of block that the line's first characters announce, and their length."""
        line = self.lines[i]
        if match := _HASHES.match(line.text):
            return "heading", match.end()
        if match := _BULLET.match(line.text):
            return "item", match.end()
        if not (match := _DOUBTFUL_MARKER.match(line.text)):
            return None
        if current and not line.spaced:  # a wrap can put "- " or "26. " at a line's start
            last = current.lines[-1].text
            first = _DOUBTFUL_MARKER.match(current.lines[0].text)
            sibling = first and line.indent <= current.lines[0].indent and _follows(first, match)
            # A list starts at 1, and a dash before a small letter is only a dash.
            odd = line.text[match.end()].islower() or match[0].strip("(). ") not in "-–—_1a"
            wraps = self.wrapped and self._is_full(last, line.text) and not is_ended(last)
            wraps = wraps or (odd and self.width <= _WIDEST)
            second = (
                _DOUBTFUL_MARKER.match(self.lines[i + 1].text)
                if self.lines[i + 1 : i + 2]
                else None
            )
            opens = second and _follows(match, second)
            if not (sibling or opens or last.endswith(":")) and (wraps or _dangles(last)):
                return None
        return "item", match.end()

    def continues(self, current: _Group, i: int) -> bool:
        """Whether line `i` belongs to the block of the line before it."""
        line, last = self.lines[i], current.lines[-1]
        a, b = last.text, line.text
        if current.kind == "heading" and (line.spaced or not _runs_on(a, b) or is_ended(b)):
            return False
        if line.spaced:  # a page break, or double spacing, in the middle of a sentence
            broken = _dangles(a) or (b[0].islower() and self.wrapped and self._is_full(a, b))
            return broken and not is_ended(a) and (b[0].islower() or self._is_full(a, b))
        if furniture.is_own_line(b) and (len(current.lines) == 1 or not self._is_full(a, b)):
            return _dangles(a) or (
                self.wrapped and self._is_full(a, b) and i > 1 and not is_ended(a)
            )
        if len(current.lines) == 1 and self._is_complete(a, b, i):
            return False
        if is_ended(a):
            return self._goes_on_after_stop(last, line)
        return _runs_on(a, b) or self._goes_on_before_capital(current, i)

    def _is_complete(self, a: str, b: str, i: int) -> bool:
        """Whether a block's first line is the title or a byline, and nothing more."""
        if i == 1 and self.title and a.casefold() == self.title.casefold():
            return not _runs_on(a, b)
        wraps = _runs_on(a, b) or (self.wrapped and self._is_full(a, b) and a[:3] != "By ")
        return not wraps and furniture.is_own_line(a)

    def _goes_on_after_stop(self, last: _Line, line: _Line) -> bool:
        if line.text[0].islower() or furniture.ends_in_title(last.text):
            return self.wrapped or len(last.text) <= _WIDEST
        if self.has_blank_lines:
            return self.wrapped
        return (
            self.wrapped and self._is_full(last.text, line.text) and line.indent <= last.indent + 1
        )

    def _goes_on_before_capital(self, current: _Group, i: int) -> bool:
        """The doubtful case: no stop ends the line, and the next starts with a capital or digit."""
        a, b = current.lines[-1].text, self.lines[i].text
        full, first = self._is_full(a, b), len(current.lines) == 1
        if self.lines[i].indent > current.lines[0].indent and current.kind == "item":
            return True
        if i > 1 and self.wrapped and full:
            return True
        if furniture.dateline_end(b) or not (self.wrapped or full):
            return False
        words = WORD.findall(b)[:2]
        if words and words[0].lower() in OPENERS and not b.isupper():
            return full and words[0] == "The" and words[-1][0].isupper() and not is_title_case(a)
        if not first or (self.wrapped and (full or self.has_blank_lines) and not _is_banner(a, b)):
            return True
        rest = " ".join(line.text for line in self.lines[i : i + 4])
        return not _heads(a, rest) and (full or a.startswith(("The ", "A ", "An ")) or "," in a)

    def _is_full(self, line: str, following: str) -> bool:
        """Whether the next word would hardly have fitted on the line."""
        needed = len(line) + 1 + len(following.partition(" ")[0])
        return len(line) <= _WIDEST and needed > 0.85 * self.width


def _follows(first: re.Match[str], second: re.Match[str]) -> bool:
    """Whether two markers belong to one list: "-" and "-", or "2." and "3."."""
    a, b = (m[0].strip("(). ") for m in (first, second))
    return int(b) == int(a) + 1 if a.isdecimal() and b.isdecimal() else a.isalnum() == b.isalnum()


def _dangles(line: str) -> bool:
    last = line.rpartition(" ")[2]
    return last in DANGLING or last in ("Mr", "Mrs", "Ms", "Dr") or last[-1] in ",;-—_\xad("


def _runs_on(line: str, following: str) -> bool:
    first = following.removeprefix("-- ").lstrip("\"'`(").partition(" ")[0]
    return _dangles(line) or (first.islower() and first[0].isalpha())


def _is_banner(line: str, following: str) -> bool:
    return line.isupper() and " " in line and not following.isupper() and "(" not in line


def _heads(line: str, rest: str) -> bool:
    """A headline has capitals, or shares a word with what follows. Half a sentence seldom does."""
    sentence = {word.lower() for word in WORD.findall(rest.partition(". ")[0])}
    echoes = any(len(w) > 3 and w in sentence for w in set(WORD.findall(line.lower())) - DANGLING)
    return echoes or "." not in rest or _is_banner(line, rest)
