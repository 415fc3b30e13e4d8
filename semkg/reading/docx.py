"""Word documents, as they read with all tracked changes accepted."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from semkg.reading import nexis, opening, paragraphs
from semkg.reading.file import Article, File

_P, _T, _RUN, _VALUE = qn("w:p"), qn("w:t"), qn("w:r"), qn("w:val")
_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_STYLE, _NUMBERED = f"{qn('w:pPr')}/{qn('w:pStyle')}", f"{qn('w:pPr')}/{qn('w:numPr')}"
_HIDDEN = f"{qn('w:rPr')}/{qn('w:vanish')}"
# A text box is stored twice, the second time as a fallback for old readers.
_UNSEEN = (
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
    qn("w:moveFrom"),
    qn("w:del"),
)


def read(file: File) -> list[Article]:
    document = docx.Document(file.stream)
    body = document.element.body
    for element in list(body.iter(*_UNSEEN)):
        element.clear()
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    text = paragraphs.from_word_processor(list(_paragraphs(body, styles)))
    # python-docx makes up this title for a file that has no properties.
    stated = document.core_properties.title.replace("Word Document", "")
    return nexis.split(text) or [Article(text, opening.read(text).title or stated)]


def _paragraphs(body: Any, styles: dict[str, str]) -> Iterator[str]:
    for paragraph in body.iter(_P):
        named = paragraph.find(_STYLE)
        style = "" if named is None else styles.get(named.get(_VALUE), "")
        if style.startswith(("caption", "toc ")):
            continue
        text = "".join(_characters(paragraph))
        listed = paragraph.find(_NUMBERED) is not None or style.startswith(("list b", "list n"))
        yield f"• {text}" if listed and text.strip() and not style.startswith("heading") else text


def _characters(paragraph: Any) -> Iterator[str]:
    for run in paragraph.iter(_RUN):
        hidden = run.find(_HIDDEN)
        shown = hidden is None or hidden.get(_VALUE) in ("0", "false", "off")
        if shown and next(run.iterancestors(_P)) is paragraph:  # else it is in a text box
            for child in run:
                yield (child.text or "") if child.tag == _T else _CHARACTERS.get(child.tag, "")
