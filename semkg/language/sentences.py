"""From a document's segments to parsed sentences, with offsets into the unchanged text."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from semkg.language import parser, quotations
from semkg.language.events import clauses, triggers
from semkg.language.layout import Segment
from semkg.language.parser import Word
from semkg.language.words import DANGLING
from semkg.model import Sentence, Token
from semkg.syntax import Tree

_TAKE_CLAUSES = triggers.SPEECH | triggers.FACTIVE | triggers.IMPLYING | set(triggers.GOVERNORS)


def parse(segments: list[Segment]) -> tuple[Sentence, ...]:
    """The sentences of one document, without mentions, times or events."""
    segments = _settled(quotations.without_repeated_marks(segments))
    parses = parser.parse([(segment.cased, frozenset()) for segment in segments])
    found = [(s.paragraph, _tokens(s, words)) for s, words in zip(segments, parses, strict=True)]
    quoted = quotations.begin_inside(found)
    return tuple(
        Sentence(index, segment.paragraph, segment.kind, found[index][1], quoted[index])
        for index, segment in enumerate(segments)
    )


def _settled(segments: list[Segment]) -> list[Segment]:
    """One segment a sentence. A trial parse decides the places that the rules left in doubt."""
    trials = parser.parse([(s.cased, s.doubts) for s in segments if s.doubts])
    settled = []
    for segment in segments:
        cuts = list(_cuts(segment, next(trials))) if segment.doubts else []
        for start, stop in pairwise([0, *cuts, len(segment.cased) + 1]):
            part = slice(start, stop - 1)  # a space stands before every cut
            passage, cased = segment.passage[part], segment.cased[part]
            settled.append(replace(segment, passage=passage, cased=cased) if cuts else segment)
    return settled


def _cuts(segment: Segment, words: list[Word]) -> Iterator[int]:
    """Where a main clause begins, if another has come before it."""
    tree = Tree(_tokens(segment, words))
    done = -1  # the last main verb so far
    for verb in range(len(tree)):
        if (first := _main_clause_start(tree, verb)) is None:
            continue
        before = tree[first - 1]
        dangles = before.text.lower() in DANGLING or before.tag[0] in "W,:"
        if 0 <= done < first and words[first].start in segment.doubts and not dangles:
            yield words[first].start
        done = verb


def _main_clause_start(tree: Tree, verb: int) -> int | None:
    token, subject = tree[verb], tree.child(verb, "nsubj", "nsubjpass", "expl")
    if subject is None or subject > verb or not clauses.is_finite(tree, verb):
        return None
    first = tree.span(verb if token.dep in ("ROOT", "dep") else subject).start
    openers = [tree[i] for i in (first, *tree.children(verb))]
    joined = any(word.dep == "mark" or word.tag[0] == "W" for word in openers)
    # Only the first clause after "said" is surely what was said.
    last = next((t for t in reversed(tree.tokens[:first]) if t.tag[0] == "V"), token)
    reported = (
        last is not token
        and last.lemma in _TAKE_CLAUSES
        and (tree[token.head] is last or tree[first - 1] is last)
    )
    # "the kettle we bought" lacks an object. "our kitchen it stopped working" lacks nothing.
    whole = tree[subject].text == "it" or tree.children(verb, "dobj", "xcomp", "acomp", "attr")
    describes = token.dep in ("relcl", "acl") and not whole
    return None if joined or reported or describes or token.dep == "pcomp" else first


def _tokens(segment: Segment, words: list[Word]) -> tuple[Token, ...]:
    """One tree. Pieces that the parser left loose hang from the first root that is a verb."""
    text, starts, ends = segment.passage.text, segment.passage.starts, segment.passage.ends
    roots = [i for i, word in enumerate(words) if word.head == i]
    root = next((i for i in roots if words[i].tag[:1] == "V"), roots[0])
    tokens = []
    for i, (a, b, lemma, pos, tag, dep, head, label) in enumerate(words):
        if head == i:
            dep, head = "ROOT" if i == root else "punct" if pos == "PUNCT" else "dep", root
        space = text[b : b + 1] == " "
        tokens.append(
            Token(text[a:b], space, starts[a], ends[b - 1], lemma, pos, tag, dep, head, label)
        )
    return tuple(tokens)
