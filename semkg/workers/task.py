"""What a worker does: from documents to the rows that store them. It needs no database."""

from collections.abc import Sequence
from functools import cache
from importlib import metadata

from semkg import language
from semkg.errors import Unavailable
from semkg.graph import rows
from semkg.model import Analysis, Document, Skipped

Prepared = rows.Packed | Skipped


def prepare(documents: Sequence[Document], lean: bool) -> list[Prepared]:
    version = language.version()
    return [
        rows.pack(result, version, lean) if isinstance(result, Analysis) else result
        for result in language.analyse(documents)
    ]


def prepare_as(wanted: str, documents: Sequence[Document], lean: bool) -> list[Prepared]:
    """The same for another process, whose `identity` is given."""
    require(wanted)
    return prepare(documents, lean)


def load() -> None:
    """Load the parser and the tables ahead of the first document."""
    prepare([Document("Ana Ruiz said that the river rose. She left.")], lean=True)


def identity() -> str:
    return f"semkg {_release()} with analysis {language.version()}"


def require(wanted: str) -> None:
    if identity() != wanted:
        raise Unavailable(
            f"A worker has {identity()}, but this is {wanted}. Give every worker the same semkg "
            "and SEMKG_PIPELINE, and start them again."
        )


@cache
def _release() -> str:
    return metadata.version("semkg")
