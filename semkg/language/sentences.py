"""From a document to its parsed sentences, with offsets into the unchanged text."""

from collections.abc import Iterator
from itertools import pairwise

from semkg.language import parser, quotations
from semkg.language.layout import Segment
from semkg.language.parser import Word
from semkg.model import Sentence, Token

_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")


def parse(segments: list[Segment]) -> tuple[Sentence, ...]:
    """The sentences of one document, without mentions, times or events."""
    segments = quotations.without_repeated_marks(segments)
    parses = parser.parse([(segment.cased, segment.doubts) for segment in segments])
    found = [
        (segment, _tokens(segment, words, first, stop))
        for segment, words in zip(segments, parses, strict=True)
        for first, stop in pairwise([0, *_starts(segment, words), len(words)])
    ]
    quoted = quotations.begin_inside([(segment.paragraph, tokens) for segment, tokens in found])
    return tuple(
        Sentence(index, segment.paragraph, segment.kind, tokens, quoted[index])
        for index, (segment, tokens) in enumerate(found)
    )


def _starts(segment: Segment, words: list[Word]) -> Iterator[int]:
    """The parser's own splits, where the rules allowed one and both sides are whole clauses."""
    if not segment.doubts:
        return
    last = reach = 0
    cuts = []
    for i, word in enumerate(words):
        if i and reach < i and word.start in segment.doubts and all(w.head >= i for w in words[i:]):
            cuts.append(i)
        reach = max(reach, word.head)
    for cut, stop in pairwise([*cuts, len(words)]):
        if _is_clause(words, last, cut) and _is_clause(words, cut, stop):
            yield (last := cut)


def _is_clause(words: list[Word], first: int, stop: int) -> bool:
    """Whether the words have a main verb with a subject, and do not break off."""
    own = words[first:stop]
    subjects = (words[w.head] for w in own if w.dep in _SUBJECTS)
    whole = any(verb.dep == "ROOT" and verb.tag[0] in "VM" for verb in subjects)
    return whole and own[-1].dep not in (*_SUBJECTS, "det", "cc", "mark", "aux")


def _tokens(segment: Segment, words: list[Word], first: int, stop: int) -> tuple[Token, ...]:
    """One tree. Pieces that the parser left loose hang from the first root that is a verb."""
    text, starts, ends = segment.passage.text, segment.passage.starts, segment.passage.ends
    roots = [i for i in range(first, stop) if words[i].head == i]
    root = next((i for i in roots if words[i].tag[:1] == "V"), roots[0])
    tokens = []
    for i in range(first, stop):
        a, b, lemma, pos, tag, dep, head, label = words[i]
        if head == i:
            dep, head = "ROOT" if i == root else "punct" if pos == "PUNCT" else "dep", root
        space = i + 1 < stop and text[b] == " "
        tokens.append(
            Token(
                text[a:b], space, starts[a], ends[b - 1], lemma, pos, tag, dep, head - first, label
            )
        )
    return tuple(tokens)
