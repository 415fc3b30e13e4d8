"""Words broken at a line's end: "govern-/ment" closes up and "long-/term" keeps its hyphen."""

import re

from semkg.language.layout.passage import Passage
from semkg.similarity.words import zipf

_BREAK = re.compile(r"(?<=\w)[-\xad]\n *(?=\w)|\xad")
_LEFT = re.compile(r"(-?)(\w*)$")
_RIGHT = re.compile(r"(\w*)(-?)")
_ENDINGS = frozenset(
    "able al ally ance ant ate ed en ence ent er ers es est ful ic ing ings ion ions ish ism ist "
    "ists ity ive ize less ly man men ment ments ness or ors ous ship sion son tion tions ton "
    "ward wards".split()
)
_COMMON, _RARE = 3.3, 1.5  # Zipf frequencies: "longterm" is just under the first


def rejoin(passage: Passage, spellings: frozenset[str]) -> Passage:
    """Mend a paragraph. `spellings` holds the document's words, in lower case."""

    def mend(match: re.Match[str]) -> str:
        before = _LEFT.search(match.string[max(0, match.start() - 40) : match.start()])
        after = _RIGHT.match(match.string, match.end())
        if "\xad" in match[0] or not before or not after:
            return ""
        if after[1] in ("and", "or") and not after[2]:
            return "- "  # "short- and long-term"
        compound = bool(before[1] or after[2])
        return "-" if _keeps_hyphen(before[2], after[1], compound, spellings) else ""

    return passage.sub(_BREAK, mend)


def _keeps_hyphen(left: str, right: str, compound: bool, spellings: frozenset[str]) -> bool:
    if not (left + right).isalpha() or (right[0].isupper() and not (left + right).isupper()):
        return True
    left, right = left.lower(), right.lower()
    if f"{left}-{right}" in spellings or left + right in spellings:
        return f"{left}-{right}" in spellings
    joined, weaker = zipf(left + right), min(zipf(left), zipf(right))
    if compound and weaker >= 4 and joined < 4:
        return True
    if joined >= _COMMON or (right in _ENDINGS and joined >= _RARE):
        return False
    if joined >= _RARE:  # "follow-up", but not "car-toonist" or "re-wrote"
        prefix = len(left) <= 2 and left not in ("so", "no", "by", "co", "hi", "ex")
        return weaker >= _COMMON and weaker > joined + 1 and not prefix
    least = _RARE if compound or min(len(left), len(right)) > 3 else _COMMON
    return weaker >= least and right not in _ENDINGS - {"man", "men", "ton", "ship"}
