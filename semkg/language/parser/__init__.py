"""spaCy's pipeline, loaded once a process and tuned for speed. Only this package imports spaCy."""

import functools
import threading
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, starmap
from typing import Any, NamedTuple

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps
from threadpoolctl import ThreadpoolController

from semkg.errors import Unavailable
from semkg.language.parser.encoder import Encoder
from semkg.language.parser.entities import Recognizer
from semkg.language.parser.rules import Rules
from semkg.runtime import pipeline

_BATCH = 64  # sentences; more only spill out of the processor's cache
_TOKENIZED = 40_000  # words whose tokens spaCy remembers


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
    for at in range(0, len(texts), _BATCH):
        with _turn:
            parser = _load(pipeline.name())
            # On matrices this small, more threads only compete with the other worker processes.
            with _threads().limit(limits=1, user_api="blas"):
                parses = list(parser.parse(texts[at : at + _BATCH]))
        yield from parses


_turn = threading.Lock()  # the threads of the service, or of a Dask worker, share one parser
_threads = functools.cache(ThreadpoolController)


class _Shortcuts:
    """The default pipeline, with faster stand-ins for all but its dependency parser."""

    def __init__(self, nlp: Language) -> None:
        parts: dict[str, Any] = dict(nlp.pipeline)
        self._encoder, self._parser = Encoder(parts["tok2vec"].model), parts["parser"]
        self._tagger, tags = parts["tagger"].model.get_ref("softmax"), parts["tagger"].labels
        self._tags = np.array([nlp.vocab.strings[tag] for tag in tags], np.uint64)
        self._rules = Rules(parts["attribute_ruler"], parts["lemmatizer"])
        self._recognizer = Recognizer(parts["ner"])

    def annotate(self, docs: list[Doc]) -> Iterator[tuple[Doc, list[tuple[str, str]], list[str]]]:
        vectors: Any = self._encoder.encode(docs)
        tags = self._tags[self._tagger.predict(vectors).argmax(axis=1)]
        edges = pairwise(accumulate(map(len, docs), initial=0))
        for doc, (first, stop) in zip(docs, edges, strict=True):
            doc.from_array(["TAG"], tags[first:stop])
            doc.tensor = vectors[first:stop]  # where the parser looks for them
        self._parser.set_annotations(docs, self._parser.predict(docs))
        return zip(docs, map(self._rules.apply, docs), self._recognizer.labels(docs), strict=True)


class Parser:
    """A pipeline. `shortcuts` suit only the default one."""

    def __init__(self, nlp: Language, shortcuts: bool) -> None:
        self._nlp = nlp
        self._string = functools.cache(lambda key: str(nlp.vocab.strings[key]))
        self._shortcuts = _Shortcuts(nlp) if shortcuts else None
        _use_numpy_blas(nlp)
        if hasattr(nlp.tokenizer, "max_cache_size"):
            nlp.tokenizer.max_cache_size = _TOKENIZED

    def parse(self, texts: Sequence[tuple[str, frozenset[int]]]) -> Iterator[list[Word]]:
        docs = [self._bounded(*text) for text in texts]
        if self._shortcuts:
            return starmap(self._words, self._shortcuts.annotate(docs))
        docs = list(self._nlp.pipe(docs, batch_size=4 * _BATCH))  # the parser takes quarters
        return (
            self._words(doc, [(t.lemma_, t.pos_) for t in doc], [t.ent_type_ for t in doc])
            for doc in docs
        )

    def _bounded(self, text: str, doubts: frozenset[int]) -> Doc:
        doc = self._nlp.make_doc(text)
        starts: Any = np.full(len(doc), -1, dtype=np.int64)  # "no"; 0 is "unknown" and 1 "yes"
        if doubts:
            starts[[token.i for token in doc if token.idx in doubts]] = 0
        starts[0] = 1
        return doc.from_array(["SENT_START"], starts.view(np.uint64))

    def _words(self, doc: Doc, forms: list[tuple[str, str]], labels: list[str]) -> list[Word]:
        places = doc.to_array(["IDX", "LENGTH", "HEAD"]).view(np.int64).tolist()
        rows = zip(places, doc.to_array(["TAG", "DEP"]).tolist(), forms, labels, strict=True)
        string = self._string
        return [
            Word(start, start + length, lemma, pos, string(tag), string(dep), i + head, label)
            for i, ((start, length, head), (tag, dep), (lemma, pos), label) in enumerate(rows)
        ]


@functools.cache
def _load(name: str) -> Parser:
    source = pipeline.locate()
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
    return Parser(nlp, shortcuts=name == pipeline.DEFAULT)


def _use_numpy_blas(nlp: Language) -> None:
    """NumPy's matrix products are about twice as fast as those of BLIS, thinc's default."""
    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        if isinstance(model := getattr(component, "model", None), Model):
            for layer in model.walk():
                layer.ops = ops if layer.ops.device_type == "cpu" else layer.ops
