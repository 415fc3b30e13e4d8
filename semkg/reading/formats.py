"""Picks the reader for a file."""

import json
import re
from collections.abc import Iterator

from semkg.errors import InvalidInput
from semkg.model import Document, Skipped
from semkg.reading import dates
from semkg.reading.file import File


def read(file: File) -> Iterator[Document | Skipped]:
    options = file.options
    try:
        text = file.text()
        if not text.strip():
            raise InvalidInput("it is empty")
        if file.name.endswith(".jsonl"):
            for row in map(json.loads, filter(str.strip, text.split("\n"))):
                date = options.date or dates.in_name(row.get("date") or "")
                source = options.source or row.get("source")
                yield Document(
                    row["text"], row.get("id"), date, row.get("title"), source, file.origin
                )
            return
        first = text.strip().splitlines()[0].strip("# ")
        agency = re.search(r"^[A-Z]{3}[^(\n]{0,50}\(([^)]+)\) -", text[:600], re.M)
        yield Document(
            text,
            file.name or None,
            options.date or dates.in_name(file.name),
            first if len(first) < 200 and not first.endswith(".") else None,
            options.source or (agency[1] if agency else None),
            file.origin,
        )
    except (InvalidInput, ValueError, KeyError) as error:
        yield Skipped(file.name, str(error), file.origin)
