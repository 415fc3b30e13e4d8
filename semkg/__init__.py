"""semkg: an event graph of many documents, and summaries in which every sentence has a source."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from semkg.collection import Collection as Collection
    from semkg.collection import collections as collections
    from semkg.collection import summarize as summarize
    from semkg.errors import Error as Error
    from semkg.errors import InvalidInput as InvalidInput
    from semkg.errors import LimitExceeded as LimitExceeded
    from semkg.errors import NothingFound as NothingFound
    from semkg.errors import Unavailable as Unavailable
    from semkg.evaluating import evaluate as evaluate
    from semkg.extraction import extract as extract
    from semkg.model import Document as Document
    from semkg.model import Event as Event
    from semkg.reading import ReadOptions as ReadOptions
    from semkg.summary import Summary as Summary

__version__ = "0.1.0"

# Each name is imported at its first use, so that `import semkg` loads nothing heavy.
_HOMES = {
    "collection": ("Collection", "collections", "summarize"),
    "errors": ("Error", "InvalidInput", "LimitExceeded", "NothingFound", "Unavailable"),
    "evaluating": ("evaluate",),
    "extraction": ("extract",),
    "model": ("Document", "Event"),
    "reading": ("ReadOptions",),
    "summary": ("Summary",),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"semkg.{module}"), name)
    raise AttributeError(f"module 'semkg' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
