"""Picks the reader for a file, by its first bytes, its name or how its text begins."""

import importlib
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from semkg.errors import InvalidInput
from semkg.model import Document, Skipped
from semkg.reading import documents, limits, tables
from semkg.reading.file import NOT_TEXT, Article, File

Reader = Callable[[File], Iterable[Article | Skipped]]

# A format is named for its module, which is imported when such a file is first met.
_SUFFIXES = {
    suffix: name
    for name, suffixes in {
        "html": ".html .htm .xhtml",
        "mail": ".eml .mbox .mht .mhtml",
        "markdown": ".md .markdown",
        "records": ".json .jsonl .ndjson",
        "tables": ".csv .tsv .tab",
    }.items()
    for suffix in suffixes.split()
}
_PROLOG = r"(?:<\?[^>]*>\s*|<!--(?:(?!-->).)*-->\s*|<!DOCTYPE (?!html)[^>\[]*(?:\[[^\]]*\])?>\s*)*+"
_BEGINNINGS = {
    "rtf": r"\{\\rtf",
    "feeds": _PROLOG + r"<(?:rss|feed|rdf:RDF)\b",
    "sgml": _PROLOG + r"(?:<[\w-]+>\s*)?<DOC[\s>]",
    "html": _PROLOG
    + r"<(?:(?:!DOCTYPE html|html|head|body|meta)[\s>]|(?:article|div|p|h1)[\s>].*</)",
    "records": r"(?:\[\s*)?\{\s*\"[^\"\n]*\"\s*:|\[\s*\"[^\n]*\"\s*[,\]]",
    "mail": r"(?:From \S+ .{20,40}\n)?(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*)*?"
    r"(?:MIME-Version|Message-ID|Received):",
}
_REFUSED = {
    b"\xd0\xcf\x11\xe0": "it is an encrypted or old Office file; save it as .docx or .xlsx "
    "without a password",
    b"\x1f\x8b": "it is a compressed file; unpack it first",
}
_STREAMED = {"records", "tables", "xlsx"}
_CONTROL = re.compile(r"[\0-\x06\x0e-\x19]")


@dataclass(frozen=True)
class _Stream:
    """Articles that are read from the file again at each pass, and never held together."""

    reader: Reader
    file: File

    def __iter__(self) -> Iterator[Article | Skipped]:
        return iter(self.reader(self.file))


def read(file: File) -> Iterator[Document | Skipped]:
    """The file's documents and what was skipped: always at least one of either."""
    try:
        name = _format(file)
        reader: Reader = importlib.import_module(f"semkg.reading.{name}").read
        articles = _Stream(reader, file) if name in _STREAMED else list(reader(file))
        found = documents.build(file, articles)
        yield next(found, None) or file.skip("it has no text")
        yield from found
    except InvalidInput as error:
        yield file.skip(str(error))
    except ImportError:
        raise
    except MemoryError:
        yield file.skip("it does not fit in memory; split it")
    except Exception as error:  # the formats' libraries raise errors of every kind on bad files
        yield file.skip(f"it is damaged or cut short ({type(error).__name__}); save it again")


def _format(file: File) -> str:
    limits.check(file.size, limits.MAX_FILE_BYTES, "bytes")
    start, suffix = file.start(1024), PurePath(file.name).suffix.lower()
    if start.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        return "pdf"
    if start.startswith(b"PK\3\4"):
        return _packed_format(file)
    for signature, reason in _REFUSED.items():
        if start.startswith(signature):
            raise InvalidInput(reason)
    if _SUFFIXES.get(suffix) == "mail" and start.strip():
        return "mail"
    return _text_format(file, suffix)


def _packed_format(file: File) -> str:
    with zipfile.ZipFile(file.stream) as archive:
        folders = {name.partition("/")[0] for name in archive.namelist()}
        if "[Content_Types].xml" not in folders or not folders & {"word", "xl"}:
            raise InvalidInput(
                "it is an archive, or a format that semkg does not read; "
                "unpack it, or save it as .docx or .xlsx"
            )
        limits.check_unpacked(archive)
    return "docx" if "word" in folders else "xlsx"


def _text_format(file: File, suffix: str) -> str:
    with file.open() as text:
        sample = text.read(8000).lstrip()
    if not sample and file.size < 8000:
        raise InvalidInput("it is empty")
    if len(_CONTROL.findall(sample)) > min(len(sample) / 4, 4 + len(sample) / 25):
        raise InvalidInput(NOT_TEXT)
    named = _SUFFIXES.get(suffix)
    if named and named != "html":  # a browser may save a feed as .html
        return named
    for name, beginning in _BEGINNINGS.items():
        if re.match(beginning, sample, re.IGNORECASE | re.DOTALL):
            return name
    if named:
        return named
    if suffix in (".pdf", ".docx", ".xlsx"):
        raise InvalidInput(f"it is damaged, or not a {suffix} file")
    if sample.startswith(("<?xml", "<svg")):
        raise InvalidInput(
            "it is XML, but no feed, web page or newswire; convert it to JSON or CSV"
        )
    return "tables" if tables.has_header(sample, file.options) else "plain"
