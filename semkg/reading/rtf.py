"""Rich Text Format."""

import re

from striprtf.striprtf import rtf_to_text

from semkg.reading import nexis, paragraphs
from semkg.reading.file import Article, File

# Left alone, striprtf prints a link's address, ends a paragraph at a line break and runs a
# table's cells together.
_REWRITES = {
    "\\line": r"{\uc0\u8232}",
    "\\cell": r"\par",
    "\\nestcell": r"\par",
    "HYPERLINK": "LINK",
}
_REWRITTEN = re.compile(r"\\\\|\\(?:line|cell|nestcell)(?![a-z])|HYPERLINK(?=\s+[\"\\])")


def read(file: File) -> list[Article]:
    source = _REWRITTEN.sub(lambda match: _REWRITES.get(match[0], match[0]), file.text())
    source = re.sub(r"\r\n?", "\n", source)
    text = rtf_to_text(source, errors="replace")
    text = paragraphs.from_word_processor(text.split("\n"))
    return nexis.split(text) or [Article(text)]
