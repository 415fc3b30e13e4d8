"""CSV and TSV as people save them, and what every table shares: one article a row."""

import contextlib
import csv
import io
import itertools
from collections.abc import Iterable, Iterator

from semkg.errors import InvalidInput
from semkg.model import Skipped
from semkg.reading import columns, limits
from semkg.reading.file import Article, File, ReadOptions

Row = tuple[str, list[str]]  # its place, and its cells

_SEPARATORS = ",;\t|"
_HEADER_ROWS = 30  # how far down a header may stand
_SAMPLE = 200_000
_QUOTING = 'put the cell in double quotes, and write each " in it as ""'


def read(file: File) -> Iterator[Article | Skipped]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_DOCUMENT_CHARACTERS))
    with file.open() as text:
        sample = text.read(_SAMPLE)
    separator = max(_SEPARATORS, key=lambda s: _fit(sample, s, file.options))
    with file.open() as text, contextlib.suppress(csv.Error):  # `_rows` will name a bad row
        reader = csv.reader(limits.lines(text), delimiter=separator)
        limits.check_rows(row for row in reader if any(row))
    # Many programs write TSV without quoting, so a cell may begin with a quotation.
    bare = separator == "\t" and any(isinstance(r, Skipped) for r in _rows(file, separator, False))
    return articles(file, _rows(file, separator, bare), separated=True)


def has_header(sample: str, options: ReadOptions) -> bool:
    """Whether a text with no telling name starts as a table does."""
    line = sample.partition("\n")[0]
    needed = 3 if ", " in line else 2  # "Story, time and place" is a headline
    return any(s in line and _fit(line, s, options)[0] >= needed for s in _SEPARATORS)


def articles(
    file: File, rows: Iterable[Row | Skipped], *, separated: bool
) -> Iterator[Article | Skipped]:
    """The rows below the header. What stands above it is the table's title."""
    filled = (row for row in rows if isinstance(row, Skipped) or any(row[1]))
    top = list(itertools.islice(filled, _HEADER_ROWS))
    if not top:
        return
    top_cells = [[] if isinstance(row, Skipped) else row[1] for row in top]
    index = _header(top_cells, file.options)
    header = top_cells[index]
    columns.require(header, file.options)
    found = columns.find(tuple(header), file.options)
    for row in itertools.chain(top[index + 1 :], filled):
        if isinstance(row, Skipped):
            yield row
        elif row[1][0] == "```":  # the fence around a pasted table
            continue
        elif separated and any(row[1][len(header) :]):
            yield file.skip(f"it has more cells than the header; {_QUOTING}", row[0])
        elif row[1] != header:
            yield columns.article(found, row[1], row[0])


def _header(rows: list[list[str]], options: ReadOptions) -> int:
    """The first row with the most known names, or else the first of the fullest."""
    filled = [sum(map(bool, row)) for row in rows]
    known = [_known(row, options) for row in rows]
    # One name is not enough below a row that is as full: "Post" may well be a value.
    known = [
        n * (n > 1 or max(filled[:i], default=0) < max(2, filled[i])) for i, n in enumerate(known)
    ]
    scores = known if any(known) else filled
    return scores.index(max(scores))


def _known(row: list[str], options: ReadOptions) -> int:
    found = columns.find(tuple(cell[:101] for cell in row[:1000]), options)
    return sum(map(bool, found.values())) if found["text"] else 0


def _fit(sample: str, separator: str, options: ReadOptions) -> tuple[int, int, int]:
    """How well a separator does: the names that it finds, and the rows that it keeps whole."""
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    rows = list(itertools.islice(filter(any, reader), _HEADER_ROWS)) or [[]]
    index = _header(rows, options)
    header = rows[index]
    known = _known(header, options)
    too_long = sum(any(row[len(header) :]) for row in rows[index:])
    return known, -too_long if known else 0, len(header) if known else len(rows[0])


def _rows(file: File, separator: str, bare: bool) -> Iterator[Row | Skipped]:
    with file.open() as text:
        reader = csv.reader(
            _trimmed(limits.lines(text)),
            delimiter=separator,
            quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
            skipinitialspace=True,
            strict=True,
        )
        while True:
            first = reader.line_num + 1
            try:
                yield f"line {first}", [cell.strip() for cell in next(reader)]
            except StopIteration:
                return
            except csv.Error as error:
                last = reader.line_num
                if "field limit" in str(error):
                    raise InvalidInput(f"the cell at line {first} is too long; split it") from error
                place = f"line {first}" if first == last else f"lines {first} to {last}"
                yield file.skip(f"its quotation marks do not pair; {_QUOTING}", place)


def _trimmed(lines: Iterable[str]) -> Iterator[str]:
    """Without spaces after a row's closing quotation mark, which the csv module refuses."""
    quotes = 0
    for line in lines:
        quotes += line.count('"')
        yield line if quotes % 2 else line.rstrip(" \n") + "\n"
