"""Nexis exports: many articles in one file, each closed by "End of Document"."""

import re

from semkg.reading import dates, paragraphs
from semkg.reading.file import Article, numbered

_END = re.compile(r"(?<![^\r\n])[^\S\r\n]*End of Document[^\S\r\n]*(?![^\r\n])")
_FIELD = re.compile(r"(?:Section|Length|Byline|Dateline|Highlight):|Copyright |©")
_TRAILER = re.compile(r"Load-Date:|(?:Classification|Graphic)$")


def split(text: str) -> list[Article]:
    """The articles of an export; none if the text is not one."""
    parts = _END.split(text) if "End of Document" in text else [text]
    if len(parts) == 1:
        return []
    articles = [_article(part) for part in parts if part.strip()]
    if len(articles) == 1 and not articles[0].date:  # other writers close with those words too
        return []
    return numbered(articles)


def _article(part: str) -> Article:
    """Its head is the title, source, date and fields. The first may have a cover page above."""
    lines = [" ".join(line.split()) for line in part.splitlines()]
    filled = [i for i, line in enumerate(lines) if line]
    start = _body_start(lines, filled)
    stop = next((i for i in filled if i >= start and _TRAILER.match(lines[i])), len(lines))
    body = paragraphs.join(["\n".join(lines[start:stop])])
    head = [i for i in filled if i < start]
    dated = [n for n, i in enumerate(head) if dates.DATE.match(lines[i])]
    if not dated or dated[-1] < 2:
        title = lines[head[0]] if head else ""
        return Article(paragraphs.under(title, body), title, lines[head[1]] if dated == [1] else "")
    last, source, date = head[dated[-1] - 2 : dated[-1] + 1]
    first = last
    while first and lines[first - 1] and last - first < 2:  # a wrapped title
        first -= 1
    title = " ".join(lines[first : last + 1])
    return Article(paragraphs.under(title, body), title, lines[date], lines[source])


def _body_start(lines: list[str], filled: list[int]) -> int:
    if "Body" in lines:
        return lines.index("Body") + 1
    fields = [i for i in filled[:12] if _FIELD.match(lines[i])]
    dated = [i for i in filled[1:3] if dates.DATE.match(lines[i]) and len(lines[i]) < 60]
    return max(fields + dated, default=-1) + 1
