"""What callers give as documents: a `Document`, a `Path` to read, or a `str` of text."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path

from semkg import reading
from semkg.errors import InvalidInput
from semkg.model import Document, Skipped
from semkg.reading import limits

Input = Document | Path | str | Skipped
Inputs = Input | Iterable[Input]


def documents(given: Inputs, options: reading.ReadOptions) -> Iterator[Document | Skipped]:
    items = [given] if isinstance(given, Input) else given
    # Iterating over a mapping or a DataFrame gives its keys, which would be stored as texts.
    if not isinstance(items, Iterable) or isinstance(items, Mapping) or hasattr(items, "columns"):
        raise _unusable(items)
    runs = (
        reading.read([p for p in run if isinstance(p, Path)], options)
        if are_paths
        else (_checked(item, options) for item in run)
        for are_paths, run in groupby(items, lambda item: isinstance(item, Path))
    )
    return chain.from_iterable(runs)


def _checked(item: object, options: reading.ReadOptions) -> Document | Skipped:
    if isinstance(item, Skipped):
        return item
    document = Document(item) if isinstance(item, str) else item
    if not isinstance(document, Document) or not isinstance(document.text, str):
        raise _unusable(item)
    labels = (document.id, document.title, document.source)
    if not all(isinstance(label, str | None) for label in labels):
        raise InvalidInput(f"A document's id, title and source must be strings, not {labels!r}.")
    date = options.date or document.date
    if not isinstance(date, datetime.date | None) or date != date:  # pandas' NaT is not itself
        raise InvalidInput(f"The date of {document.name!r} is {date!r}. Give a datetime.date.")
    if isinstance(date, datetime.datetime):
        date = date.date()
    try:
        limits.check(len(document.text), limits.MAX_DOCUMENT_CHARACTERS, "characters")
        "".join(filter(None, (document.text, *labels))).encode()
    except UnicodeEncodeError:
        return Skipped(ascii(document.name), "its text is not valid Unicode")
    except InvalidInput as error:
        return Skipped(document.name, str(error), document.origin)
    return replace(document, date=date, source=options.source or document.source)


def _unusable(item: object) -> InvalidInput:
    return InvalidInput(
        f"Cannot use {item!r:.60} as a document. Give a semkg.Document, a Path or a string of text."
    )
