"""One spelling for line ends, spaces, dashes and quotation marks, however a text was saved."""

import html
import re
import unicodedata

from semkg.language.layout.passage import Passage

LONGEST_WORD = 300  # characters; a longer run without a space is data, not a word

_ENTITY = re.compile(r"&(?:amp|AMP|lt|gt|quot|apos|nbsp|[lr][sd]quo|[mn]dash|#\d{2,4});")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;?]{0,30}[A-Za-z]|\xad(?![\r\n])|"
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffc\ufffe\uffff\U000e0000-\U000e007f]"
)
_SPELLINGS = {
    **dict.fromkeys(["\r\n", *"\r\v\x85\u2028"], "\n"),
    **dict.fromkeys("\t\xa0\u1680\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("‘’‚‛´ʼ", "'"),
    **dict.fromkeys("\u2010\u2011", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    "\u2029": "\n\n",
    "\f": "\n\f\n",
    "…": "...",
}
_SPELLING = re.compile(f"\r\n|[{''.join(s for s in _SPELLINGS if len(s) == 1)}]")
_ACCENTED = re.compile(r"\w[\u0300-\u036f]{1,4}")
_TRAILING_SPACES = re.compile(r" (?<!  ) *+$", re.M)
_DATA = re.compile(rf"(?<!\S)\S{{{LONGEST_WORD + 1},}}")

_TYPED_DOUBLE = re.compile(r"``|''(?!')")
_BACKTICK = re.compile("`")
_DASH = re.compile(r" ?(?:—+|―|(?<![-/])--+(?![a-z]+=)) ?| [_–] ")
_DOTS = re.compile(r"\.(?: \.){2,3}")
_SPACES = re.compile(r"  +")
_PARAGRAPH_MARK = re.compile(
    r"""(?:(?<=[a-z]{4}[.?!:])|(?<=[.?!]")|(?<=\d\.));(?= [A-Z"(]|$)|^; """
)
_STRAY_COMMA = re.compile(r"(?<=[a-z]{3}\.),$")
_SINGLE = re.compile(
    r"""(?P<double>")|(?P<opens>(?<![^ (\[])'"""
    r"""(?!(?i:\d\d|s|em|til|n|re|ve|ll|d|m|cause)\b)(?=[\w.$]))"""
    r"|(?<=\S)'(?!\w)"
)


def plain(passage: Passage) -> Passage:
    """A whole document with only visible characters, spaces, "\\n" and "\\f"."""
    passage = passage.sub(_ENTITY, lambda m: html.unescape(m[0])).sub(_INVISIBLE, "")
    passage = passage.sub(_SPELLING, lambda m: _SPELLINGS[m[0]])
    if not passage.text.isascii():
        passage = passage.sub(_ACCENTED, lambda m: unicodedata.normalize("NFC", m[0]))
    return passage.sub(_TRAILING_SPACES, "")


def tidy(passage: Passage) -> Passage:
    """Without overlong words, and without the spaces that lost marks left at lines' ends."""
    return passage.sub(_DATA, " ").sub(_TRAILING_SPACES, "")


def punctuate(passage: Passage) -> Passage:
    """One paragraph with straight quotation marks, " — " for a dash and single spaces."""
    text = passage.text
    if "`" in text or "''" in text:
        passage = passage.sub(_TYPED_DOUBLE, '"').sub(_BACKTICK, "'")
    passage = passage.sub(_SPACES, " ")
    if any(dash in text for dash in ("--", *"—―_–")):
        passage = passage.sub(_DASH, " — ").sub(_SPACES, " ")
    if ";" in text:
        passage = passage.sub(_PARAGRAPH_MARK, "")
    if text.endswith(","):
        passage = passage.sub(_STRAY_COMMA, "")
    passage = passage.sub(_DOTS, "...").strip()
    return passage.edit((at, at + 1, '"') for at in _single_quotation_marks(passage.text))


def _single_quotation_marks(text: str) -> list[int]:
    """Where single marks open and close outer quotations: 'The miners' pay is low,' he said."""
    if " '" not in text and not text.startswith("'"):
        return []
    marks: list[int] = []
    opened: list[int] = []  # the opening mark, then an "s'" that closes unless a surer mark follows
    inner = False
    for match in _SINGLE.finditer(text):
        at = match.start()
        if match["double"]:
            inner = not inner
        elif inner:
            continue
        elif match["opens"]:
            marks += opened if len(opened) == 2 else []
            opened = [at]
        elif opened and text[at - 1] == "s":
            opened = [opened[0], at]
        elif opened:
            marks += opened[0], at
            opened = []
    runs_on = len(opened) == 1 and text[opened[0] + 1].isupper() and text[-1] in ".?!"
    return marks + (opened if len(opened) == 2 or runs_on else [])
