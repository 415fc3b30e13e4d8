"""What the first lines of an article, and its file's name, say of its title, date and source."""

import re
from typing import NamedTuple

from semkg.reading.dates import DATE

# "MARROWGATE, Kestmark, March 2, 2026 (Harbor Wire) - "
_DATELINE = re.compile(
    r"(?P<place>(?:[A-Z][A-ZÀ-Þ.'’]{2}|[A-Z]{2} [A-Z]{2}|[A-Z]\w+(?=[\w ,.]{0,50}\())"
    r"[^()\n]{0,70}?)?"
    r"(?:\s?\((?P<agency>[A-Z][^()\d]{1,40})\)[ ,\w.]{0,25}?\s?(?:[-–—_]|$)"
    r"|\s[-–_]{1,2}\s|\s?(?:—|--))"
    r"(?:\s?[\w ,.]{6,20}\d ?[-–—])?"  # a press release has its date after a dash
)
_LABELLED = re.compile(
    r"(?:(?P<title>title|headline|subject)|(?P<source>source|publication|publisher|outlet)"
    r"|(?P<date>date|published)|author|byline|by|url|link|from|to|section)\s?:\s*(?P<value>.*)",
    re.IGNORECASE,
)
_BYLINE = re.compile(r"(?:By|BY) (?:[A-Z][\w.'’-]*+(?: and)? ?){2,8}(?:[,|/–—-]|$)")
_AROUND_DATE = re.compile(
    r"\b(?:first|published|posted|date|on|at|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)"
    r"(?:day)?|[ap]\.?m|gmt|utc|[a-z]{1,2}[sd]?t|z)\b|[\W\d]",
    re.IGNORECASE,
)
# The last words of newspapers' names. The common ones also end names such as "flood-news.txt".
_MASTHEADS = set(
    "chronicle courier dispatch enquirer examiner gazette guardian herald inquirer ledger observer "
    "reuters sentinel telegraph tribune wire".split()
)
_COMMON_MASTHEADS = set("agency globe journal mail news post press standard star sun times".split())


class Opening(NamedTuple):
    title: str
    date: str  # words that hold the date
    source: str


def read(text: str) -> Opening:
    lines = [" ".join(line.split()) for line in text[:2000].strip().splitlines()]
    title, date, source = _headline(lines), "", ""
    for line in [line for line in lines if line][:8]:
        if labelled := _LABELLED.fullmatch(line):
            title = labelled["value"] if labelled["title"] else title
            date = date or (labelled["value"] if labelled["date"] else "")
            source = source or (labelled["value"] if labelled["source"] else "")
        elif _BYLINE.match(line):
            date, source = date or _date_in(line), source or _paper_in(line)
        elif is_date(line):
            date = date or line
        elif line not in title and (dateline := _dateline(line)):
            return Opening(title, date or _date_in(dateline[0]), source or dateline["agency"] or "")
        elif _ends_sentence(line):
            break
    return Opening(title, date, source)


def agency(dateline: str) -> str:
    match = _dateline(dateline)
    return (match["agency"] or "") if match else ""


def is_date(line: str) -> bool:
    """Whether a line is a date and little else: "Published Monday, March 2, 2026 at 4:20 a.m."."""
    if len(line) > 80:
        return False
    rest, count = DATE.subn(" ", line)
    return count > 0 and not _AROUND_DATE.sub("", rest)


def source_in_name(name: str) -> str:
    """The paper in a name such as "2026-03-04-kestmark-ledger.txt"."""
    stem, dated = DATE.subn(" ", name.rpartition(".")[0])
    words = re.findall(r"[^\W\d_]+", stem)
    if dated and 0 < len(words) <= 3 and words[-1].lower() in _MASTHEADS:
        return " ".join(word[0].upper() + word[1:] for word in words)
    return ""


def _dateline(line: str) -> re.Match[str] | None:
    match = _DATELINE.match(line)
    # A place has no ordinary word in it, as "NASA delays launch (Update) - ..." has.
    return match if match and not re.search(r"\b[a-z]{3}", match["place"] or "") else None


def _headline(lines: list[str]) -> str:
    """The first paragraph, if it is short, has no full stop and more text follows."""
    lines = lines[next((i for i, line in enumerate(lines) if line and not is_date(line)), 0) :]
    if not any(lines[1:]) or _LABELLED.match(lines[0]) or _BYLINE.match(lines[0]):
        return ""
    stop = next((i for i, line in enumerate(lines[1:4], 1) if _follows_headline(line)), None)
    title = " ".join(lines[:stop])
    if stop is None or _ends_sentence(title):  # no blank line sets it off
        title = lines[0]
        if not lines[1][:1].isupper() or len(title) > 0.75 * len(lines[1]):
            return ""
    if len(title) > 200 or _ends_sentence(title) or title.endswith((",", ":")):
        return ""
    return title.strip("#*= ")


def _follows_headline(line: str) -> bool:
    return (
        not line.strip("=-")
        or is_date(line)
        or any(rule(line) for rule in (_BYLINE.match, _LABELLED.match, _dateline))
    )


def _ends_sentence(line: str) -> bool:
    return line.rstrip("\"'”’)").endswith(".") and not re.search(r"\b(?:[A-Z]\.){2}$", line)


def _date_in(line: str) -> str:
    match = DATE.search(line)
    return match[0] if match else ""


def _paper_in(byline: str) -> str:
    """The paper in "By Perrin Aldacott, Orrow Courier"."""
    for part in re.split(r"[,|/]| [–—-] ", byline)[1:]:
        words = part.lower().split()
        if words and words[-1] in _MASTHEADS | _COMMON_MASTHEADS and not {"for", "to"} & set(words):
            return part.strip()
    return ""
