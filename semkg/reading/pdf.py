"""PDF files that hold text."""

import contextlib
import re
import threading
import zlib
from collections.abc import Iterator

import pypdfium2
import pypdfium2.raw as pdfium

from semkg.errors import InvalidInput
from semkg.model import Skipped
from semkg.reading import layout, limits, nexis, opening
from semkg.reading.file import Article, File

_LOCK = threading.Lock()  # PDFium must not run in two threads at once
_SCANNED = "a scan or picture with no text in it; run it through OCR first"
# PDFium puts a mark in the place of a hyphen and the line end after it.
_LINE = re.compile(r"[^\r\n\x02\ufffe]+[\x02\ufffe]?")
_CHUNK = 1 << 14


def read(file: File) -> list[Article | Skipped]:
    data = file.data()
    _check_unpacked(data)
    with _LOCK, contextlib.closing(_open(data)) as document:
        limits.check(len(document), limits.MAX_PAGES, "pages")
        stated = document.get_metadata_value("Title")
        pages, scanned, characters = [], [], 0
        for number, page in enumerate(document, 1):
            with contextlib.closing(page), contextlib.closing(page.get_textpage()) as text_page:
                characters += text_page.count_chars()
                limits.check(characters, limits.MAX_DOCUMENT_CHARACTERS, "characters")
                pages.append(list(_lines(text_page, page.get_cropbox())))
                if not pages[-1] and any(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])):
                    scanned.append(number)
    text = layout.text(pages)
    if not text:
        raise InvalidInput(f"it is {_SCANNED}")
    if re.search(r"^Microsoft |^untitled|\.\w{3,4}$", stated, re.IGNORECASE):
        stated = ""  # the name of the file that was printed
    articles = nexis.split(text) or [Article(text, opening.read(text).title or stated)]
    return [*articles, *(file.skip(f"it is {_SCANNED}", f"page {number}") for number in scanned)]


def _open(data: bytes) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InvalidInput("it is encrypted; save a copy without the password") from error
        raise


def _lines(page: pypdfium2.PdfTextPage, box: tuple[float, ...]) -> Iterator[layout.Line]:
    _, page_bottom, _, page_top = box
    # PDFium counts in UTF-16, where a character such as an emoji takes two places.
    text = page.get_text_range(errors="replace")
    extra = 0
    for match in _LINE.finditer(text):
        line = match[0]
        start = match.start() + extra + len(line) - len(line.lstrip())
        extra += len(line.encode("utf-16-le")) // 2 - len(line)
        end = match.start() + extra + len(line.rstrip()) - 1
        if not line.strip():
            continue
        first, last = (
            page.get_charbox(max(0, pdfium.FPDFText_GetCharIndexFromTextIndex(page, i)), loose=True)
            for i in (start, end)
        )
        yield layout.Line(
            text=re.sub("[\x02\ufffe]", "-", line.strip()),
            left=first[0],
            right=last[2],
            depth=page_top - first[1],
            size=max(1.0, min(first[3] - first[1], last[3] - last[1])),
            page_height=page_top - page_bottom,
        )


def _check_unpacked(data: bytes) -> None:
    """Measures the compressed streams, which PDFium would unpack whole. It unpacks no image."""
    total = 0
    for match in re.finditer(rb">>\s*stream\r?\n", data):
        if b"/Image" in data[max(0, match.start() - 500) : match.start()].rpartition(b" obj")[2]:
            continue
        stream, position = zlib.decompressobj(), match.end()
        with contextlib.suppress(zlib.error):
            while not stream.eof and position < len(data):
                total += len(stream.decompress(data[position : position + _CHUNK]))
                limits.check(total, limits.MAX_UNPACKED_BYTES, "unpacked bytes")
                position += _CHUNK
