"""The stages that one document passes through."""

import functools
import re
from dataclasses import replace

from semkg.model import Analysis, Argument, Document, Event, Predicate, Sentence, Skipped, Token
from semkg.runtime import pipeline
from semkg.syntax import Tree

_ROLES = {
    "nsubj": "A0",
    "agent": "A0",
    "nsubjpass": "A1",
    "dobj": "A1",
    "ccomp": "A1",
    "xcomp": "A1",
    "attr": "A2",
    "acomp": "A2",
    "dative": "A2",
    "npadvmod": "TMP",
    "neg": "NEG",
}


@functools.cache
def _load():
    import spacy

    return spacy.load(pipeline.locate(), exclude=["senter"])


def _events(s: Sentence) -> tuple[Event, ...]:
    tree, found = Tree(s.tokens), []
    for i, t in enumerate(s.tokens):
        if t.tag.startswith("V") and t.dep not in ("aux", "auxpass", "amod"):
            args = []
            for c in tree.children(i, *_ROLES):
                r = tree.span(c)
                args.append(
                    Argument(
                        _ROLES[tree[c].dep],
                        s.words(r.start, r.stop),
                        tree[r.start].start,
                        tree[r[-1]].end,
                        r.start,
                        r.stop,
                        c,
                    )
                )
            found.append(
                Event(
                    Predicate(t.text, t.lemma, t.start, t.end, i),
                    tuple(args),
                    negated=any(a.role == "NEG" for a in args),
                )
            )
    return tuple(found)


def analyse_one(document: Document) -> Analysis | Skipped:
    blocks = list(re.finditer(r"\S.*?(?=\n\s*\n|\s*\Z)", document.text, re.S))
    sentences: list[Sentence] = []
    texts = [re.sub(r"\s", " ", b[0]).translate(str.maketrans("“”‘’", "\"\"''")) for b in blocks]
    for p, (block, doc) in enumerate(zip(blocks, _load().pipe(texts))):
        for sent in doc.sents:
            kept = [t for t in sent if not t.is_space]
            at = {t.i: i for i, t in enumerate(kept)}
            if sent.root.i not in at:
                continue
            tokens = tuple(
                Token(
                    t.text,
                    bool(t.whitespace_),
                    block.start() + t.idx,
                    block.start() + t.idx + len(t),
                    t.lemma_,
                    t.pos_,
                    t.tag_,
                    t.dep_,
                    at.get(t.head.i, at[sent.root.i]),
                    t.ent_type_,
                )
                for t in kept
            )
            heading = p == 0 and len(blocks) > 1 and block[0][-1].isalnum()
            s = Sentence(len(sentences), p, "heading" if heading else "body", tokens)
            sentences.append(replace(s, events=_events(s)))
    if not sentences:
        return Skipped(document.name, "it holds no sentences", document.origin)
    return Analysis(document, tuple(sentences), ())
