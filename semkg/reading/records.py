"""JSON and JSON Lines: one article a record."""

import itertools
import json
import re
from collections.abc import Iterator
from typing import Any

from semkg.errors import InvalidInput
from semkg.model import Skipped
from semkg.reading import columns, limits
from semkg.reading.file import Article, File

_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)  # NaN is no value
_SPACE = re.compile(r"\s*")
_DEPTH = 4
_ABOUT = re.compile("description|message|summary|comment", re.I)  # a wrapper may have these
_FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)  # around JSON that was pasted from Markdown


def read(file: File) -> Iterator[Article | Skipped]:
    """Records may differ in their keys, but those that are asked for must occur early."""
    records = _records(file)
    top = list(itertools.islice(records, 1000))
    keys = dict.fromkeys(key for row in top if not isinstance(row, Skipped) for key in row[1])
    if keys:
        columns.require(list(keys), file.options)
    for row in itertools.chain(top, records):
        if isinstance(row, Skipped):
            yield row
        else:
            place, record = row
            found = columns.find(tuple(record), file.options)
            yield columns.article(found, list(record.values()), place)


def _records(file: File) -> Iterator[tuple[str, dict[str, str]] | Skipped]:
    if not _is_lines(file):
        found = (record for value in _values(file.text()) for record in _inside(value, file))
        yield from ((f"record {number}", record) for number, record in enumerate(found, 1))
        return
    with file.open() as text:
        limits.check_rows(line for line in limits.lines(text) if line.strip())
    with file.open() as text:
        for number, line in enumerate(limits.lines(text), 1):
            if _FENCE.match(line):
                continue
            try:
                value = _DECODER.decode(line.strip().lstrip("\ufeff").removesuffix(",") or "[]")
            except (ValueError, RecursionError) as error:
                yield file.skip(_invalid(error), f"line {number}")
            else:
                yield from ((f"line {number}", record) for record in _inside(value, file))


def _is_lines(file: File) -> bool:
    """Whether records stand one a line, whatever the file is called."""
    with file.open() as text:
        lines = list(itertools.islice(filter(str.strip, limits.lines(text)), 3))
    if len(lines) < 2 or lines[0].lstrip().startswith("[") or lines[0].rstrip()[-1] in "{[":
        return False
    return any(
        line.lstrip().startswith("{") and line.rstrip().endswith("}") for line in lines[:2]
    ) or (file.name.lower().endswith((".jsonl", ".ndjson")))


def _values(text: str) -> Iterator[Any]:
    """The one value of a file, or the several that jq prints."""
    text, end = _FENCE.sub("", text), 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        try:
            value, end = _DECODER.raw_decode(text, space.end())
        except (ValueError, RecursionError) as error:
            line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise InvalidInput(_invalid(error) + line) from error
        yield value


def _invalid(error: Exception) -> str:
    cause = error.msg if isinstance(error, json.JSONDecodeError) else "too long or too deep"
    return f"it is not valid JSON ({cause})"


def _inside(value: Any, file: File, depth: int = 0) -> Iterator[dict[str, str]]:
    """The records of a value: itself, a list, {"articles": [...]} or {"an id": {...}, ...}."""
    if table := _table(value, file) if depth == 0 else None:
        yield from (_flat(dict(zip(table[0], row, strict=False))) for row in table[1:])
    elif isinstance(value, list) and depth < _DEPTH:
        for item in value:
            yield from _inside(item, file, depth + 1)
    elif not isinstance(value, dict):
        yield {file.options.text_column or "text": value if isinstance(value, str) else ""}
    elif lists := _lists(value, file, depth):
        yield from _inside([item for items in lists for item in items], file, depth)
    elif depth == 0 and value and all(_is_record(item, file) for item in value.values()):
        yield from ({"id": key} | _flat(item) for key, item in value.items())
    else:
        yield _flat(value)


def _table(value: Any, file: File) -> list[list[Any]] | None:
    """The header and rows, if the value is a table in one of the shapes that pandas writes."""
    if isinstance(value, dict) and isinstance(value.get("data"), list) and "columns" in value:
        value = [value["columns"], *value["data"]]
    elif (
        isinstance(value, dict)
        and len(value) > 1
        and columns.find(tuple(value), file.options)["text"]
    ):
        cells = [
            list(c.values()) if isinstance(c, dict) and "0" in c else c for c in value.values()
        ]
        if all(isinstance(column, list) for column in cells):
            value = [list(value), *map(list, itertools.zip_longest(*cells))]
    if not (isinstance(value, list) and value and all(isinstance(row, list) for row in value)):
        return None
    return value if all(isinstance(n, str) for n in value[0]) else None


def _lists(value: dict[str, Any], file: File, depth: int) -> list[list[Any]]:
    """The lists of records that a wrapper holds. An article with its comments is no wrapper."""
    own = {key: item for key, item in value.items() if isinstance(item, str)}
    found = columns.find(tuple(own), file.options)["text"]
    if depth >= _DEPTH or any(not _ABOUT.fullmatch(list(own)[i]) for i in found):
        return []
    lists = []
    for item in value.values():
        if isinstance(item, dict):
            lists += _lists(item, file, depth + 1)
        elif isinstance(item, list) and any(_is_record(entry, file) for entry in item[:20]):
            lists.append(item)
    return lists


def _is_record(value: Any, file: File) -> bool:
    return isinstance(value, dict) and bool(columns.find(tuple(_flat(value)), file.options)["text"])


def _flat(record: dict[str, Any], prefix: str = "") -> dict[str, str]:
    """A record's values as text, under keys such as "source.name". A list is paragraphs."""
    flat: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            if prefix.count(".") < _DEPTH:
                flat |= _flat(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            if all(isinstance(item, str) for item in value):
                flat[prefix + key] = "\n\n".join(value)
        else:
            flat[prefix + key] = "" if value is None or isinstance(value, bool) else str(value)
    return flat
