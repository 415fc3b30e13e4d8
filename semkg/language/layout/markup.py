"""Markdown's marks. Any document may have them, so each pattern must leave plain prose alone."""

import re

from semkg.language.layout.passage import Passage

_FENCE = re.compile(r"^ {0,3}(?:```[\w+#-]*|~~~[\w+#-]*)$", re.M)
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*\n(?:.+\n){0,60}?(?:---|\.\.\.)$", re.M)
_NOT_PROSE = re.compile(
    r"^ {0,3}(?:\|.*\||\[[^\]\n]{1,80}\]: +https?:.*|<!--(?s:.{0,2000}?)-->)$", re.M
)
_TARGET = r"\((?:[^()\s]|\([^()\s]{0,200}\)){1,1000}(?:\s\"[^\"]{0,200}\")?\)"
_IMAGE = re.compile(rf"!\[[^\[\]]{{0,300}}\]{_TARGET}|\[\^?\d{{1,3}}\](?![(\[:])")
_LINK = re.compile(rf"\[(?P<kept>[^\[\]]{{0,300}})\](?:{_TARGET}|\[\w{{0,30}}\])")
_ADDRESS = re.compile(r"<(?P<kept>https?://[^\s<>]{1,300})>")
_TAG = re.compile(r"</?(?:b|i|u|em|strong|sup|sub|span|p|br|a)(?: [^<>]{0,300})?/?>")
_CODE = re.compile(r"(?<![`\w])`(?P<kept>[^`'\s](?:[^`']{0,100}[^`'\s])?)`(?![`\w])")
_STARS = re.compile(r"(?<![*\w\\])(\*{1,3})(?P<kept>[^*\s](?:[^*]{0,1000}[^*\s])?)\1(?![*\w])")
_LINES = re.compile(r"(?<![\w\\/])(_{1,3})(?P<kept>[^_\s](?:[^_]{0,1000}[^_\s])?)\1(?!\w)")
_ESCAPE = re.compile(r"\\(?=[*_#\[\]()$.!+>-]|\n)")
_QUOTED = re.compile(r"^ {0,3}(?:> ?)+(?!\d)", re.M)


def unmarked(passage: Passage) -> Passage:
    """The text without code blocks, tables, images, link targets and marks of emphasis."""
    fences = list(_FENCE.finditer(passage.text))
    pairs = zip(fences[::2], fences[1::2], strict=False)
    passage = passage.edit((first.start(), last.end(), "") for first, last in pairs)
    passage = passage.sub(_FRONT_MATTER, "").sub(_NOT_PROSE, "")
    text = passage.text
    if "[" in text:
        passage = passage.sub(_IMAGE, "").unwrap(_LINK)
    if ">" in text:
        passage = passage.unwrap(_ADDRESS).sub(_TAG, "").sub(_QUOTED, "")
    for mark, pattern in (("`", _CODE), ("*", _STARS), ("_", _LINES), ("*", _STARS)):
        if mark in passage.text:  # stars twice, for **bold with *italics* inside**
            passage = passage.unwrap(pattern)
    return passage.sub(_ESCAPE, "")
