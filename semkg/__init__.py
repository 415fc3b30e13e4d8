"""semkg: an event graph of many documents, and summaries in which every sentence has a source."""

lazy from semkg.collection import Collection, collections, summarize
lazy from semkg.errors import Error, InvalidInput, LimitExceeded, NothingFound, Unavailable
lazy from semkg.evaluating import evaluate
lazy from semkg.extraction import extract
lazy from semkg.model import Document, Event
lazy from semkg.reading import ReadOptions
lazy from semkg.summary import Summary

__version__ = "0.1.0"
__all__ = [
    "Collection",
    "Document",
    "Error",
    "Event",
    "InvalidInput",
    "LimitExceeded",
    "NothingFound",
    "ReadOptions",
    "Summary",
    "Unavailable",
    "collections",
    "evaluate",
    "extract",
    "summarize",
]
