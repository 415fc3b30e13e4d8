"""Documents in, parsed sentences with their events and entities out."""

from collections.abc import Iterable, Iterator

from semkg.model import Analysis, Document, Skipped
from semkg.runtime import pipeline
lazy from semkg.language import analysis

_CODE = 7  # raise it with any change that alters an analysis, new role weights included


def version() -> str:
    """Names the code and the pipeline behind an analysis. It loads neither."""
    return f"{_CODE}/{pipeline.name()}"


def analyse(documents: Iterable[Document]) -> Iterator[Analysis | Skipped]:
    """One result a document, in order and as soon as it is ready."""
    return map(analysis.analyse_one, documents)
