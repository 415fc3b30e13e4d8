"""spaCy's pipeline, loaded once a process and tuned for speed. No other module touches spaCy."""

import functools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import spacy
from spacy.attrs import SENT_START
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

from semkg.errors import Unavailable
from semkg.runtime import pipeline

_BATCH = 48  # sentences; more only spill out of the processor's cache


class Word(NamedTuple):
    """A parsed word. `start` and `stop` count characters of the text that was parsed."""

    start: int
    stop: int
    lemma: str
    pos: str
    tag: str
    dep: str
    head: int
    label: str


def parse(texts: Sequence[tuple[str, frozenset[int]]]) -> Iterator[list[Word]]:
    """Parse each text, letting a new sentence begin only at the offsets given with it.

    Matrix products round differently in batches of different shapes, so a caller that needs the
    same answer every time must always pass the same texts together.
    """
    nlp = _load(pipeline.name())
    for doc in nlp.pipe((_bounded(nlp, *text) for text in texts), batch_size=_BATCH):
        yield [
            Word(t.idx, t.idx + len(t), t.lemma_, t.pos_, t.tag_, t.dep_, t.head.i, t.ent_type_)
            for t in doc
        ]


def _bounded(nlp: Language, text: str, doubts: frozenset[int]) -> Doc:
    doc = nlp.make_doc(text)
    starts = np.full(len(doc), -1, dtype=np.int64)  # spaCy's "no"; 0 is "unknown" and 1 "yes"
    if doubts:
        starts[[token.i for token in doc if token.idx in doubts]] = 0
    starts[0] = 1
    return doc.from_array([SENT_START], starts.view(np.uint64))


@functools.cache
def _load(name: str) -> Language:
    source: str | Path = pipeline.locate()
    try:
        nlp = spacy.load(source, exclude=["senter"])
    except (OSError, ValueError, KeyError) as error:
        raise Unavailable(
            f"The spaCy pipeline at {source} does not load: {error}. Delete or reinstall it, or "
            f"change {pipeline.VARIABLE}."
        ) from error
    if nlp.lang != "en" or not {"tagger", "parser"} <= set(nlp.pipe_names):
        raise Unavailable(
            f"{name} has no English tagger and parser. Set {pipeline.VARIABLE} to a pipeline "
            "that has both, such as en_core_web_md, or unset it."
        )
    _use_numpy_blas(nlp)
    if name == pipeline.DEFAULT:
        _remember_rules(nlp)
    return nlp


def _use_numpy_blas(nlp: Language) -> None:
    """NumPy's matrix products are about twice as fast as those of BLIS, thinc's default."""
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        if isinstance(model := getattr(component, "model", None), Model):
            for layer in model.walk():
                layer.ops = ops if layer.ops.device_type == "cpu" else layer.ops


def _remember_rules(nlp: Language) -> None:
    """Make the two rule-based components, a fifth of the time as shipped, nearly free."""
    lemmatizer: Any = nlp.get_pipe("lemmatizer")
    index = lemmatizer.lookups.get_table("lemma_index")
    for pos, lemmas in list(index.items()):
        index[pos] = frozenset(lemmas)  # it is only searched, and ships as a list
    ruler: Any = nlp.get_pipe("attribute_ruler")
    Language.component("remembering_ruler", func=_RememberingRuler(ruler).apply)
    nlp.add_pipe("remembering_ruler", before="attribute_ruler")
    nlp.remove_pipe("attribute_ruler")


class _RememberingRuler:
    """Asks spaCy's attribute ruler once about each kind of token, not about every token."""

    _TWO_WORD_RULES = frozenset(["ai", "gon", "ta", "let", "c'm", "y", "y'"])

    def __init__(self, ruler: Any) -> None:
        self._ruler = ruler
        self._named = frozenset(re.findall(r"[a-z']+", str(ruler.patterns).replace("': ", " ")))
        self._named |= {word.strip("'") for word in self._named}
        self._answers: dict[tuple[str, int, int], tuple[int, Any, int]] = {}

    def apply(self, doc: Doc) -> Doc:
        words = [token.lower_ for token in doc]
        if not self._TWO_WORD_RULES.isdisjoint(words):
            self._ruler(doc)
            return doc
        for token, word in zip(doc, words, strict=True):
            key = (word if word in self._named or "'" in word else "x", token.tag, token.dep)
            if (answer := self._answers.get(key)) is None:
                alone = Doc(doc.vocab, [key[0]], tags=[token.tag_], deps=[token.dep_], heads=[0])
                ruled = self._ruler(alone)[0]
                answer = self._answers[key] = (ruled.pos, ruled.morph, ruled.lemma)
            token.pos, token.morph, token.lemma = answer
        return doc
