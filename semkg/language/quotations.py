"""Which words stand inside quotation marks, across sentences and paragraphs."""

from collections.abc import Sequence
from dataclasses import replace

from semkg.language.layout import Segment
from semkg.model import Token


def _opens(before: str, after: str, inside: bool) -> bool:
    """Whether a mark opens a quotation, by the characters around it. "" is the sentence's edge."""
    left, right = before in ("", " ", "(", "["), after in ("", " ", *".,;:?!)")
    if not before or not after or left != right:
        return not before or (left and not right)
    return not inside and not before.isdigit()


def without_repeated_marks(segments: list[Segment]) -> list[Segment]:
    """Drop the mark that reopens a running quotation in each new paragraph, so that marks pair."""
    kept: list[Segment] = []
    inside = False
    for segment in segments:
        text = segment.passage.text
        if kept and kept[-1].paragraph != segment.paragraph:
            inside = inside and text[0] == '"' and kept[-1].kind == segment.kind != "heading"
            if inside and text[1:2].strip():
                doubts = frozenset(at - 1 for at in segment.doubts)
                passage, cased, text = segment.passage[1:], segment.cased[1:], text[1:]
                segment = replace(segment, passage=passage, cased=cased, doubts=doubts)
        at = -1
        while (at := text.find('"', at + 1)) >= 0:
            inside = _opens(text[at - 1 : at], text[at + 1 : at + 2], inside)
        kept.append(segment)
    return kept


def states(tokens: Sequence[Token], inside: bool) -> list[bool]:
    """For each token, whether a quotation is open just after it."""
    found = []
    for i, token in enumerate(tokens):
        if token.text == '"':
            before = "" if not i else " " if tokens[i - 1].space else tokens[i - 1].text[-1]
            after = "" if i + 1 == len(tokens) else " " if token.space else tokens[i + 1].text[0]
            inside = _opens(before, after, inside)
        found.append(inside)
    return found


def begin_inside(sentences: Sequence[tuple[int, Sequence[Token]]]) -> list[bool]:
    """For each (paragraph, tokens), whether it begins inside a quotation.

    A quotation passes into the next paragraph only if it is closed later. One that its writer
    forgot to close ends with its paragraph.
    """
    found = [False] * len(sentences)
    inside, since = False, 0
    for i, (_, tokens) in enumerate(sentences):
        marks = [k for k, token in enumerate(tokens) if token.text == '"']
        if inside and sentences[i][0] == sentences[since][0]:
            found[i] = True
        if not marks:
            continue
        after = states(tokens, inside)
        if inside and not after[marks[0]] and i - since <= 40:
            found[since + 1 : i + 1] = [True] * (i - since)
        inside, since = after[-1], i
    return found
