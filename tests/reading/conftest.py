"""Files in every format, made from one article."""

import csv
import io
import json
import textwrap
from email.message import EmailMessage
from html import escape

import docx
import openpyxl
import pytest
from fpdf import FPDF

from semkg.model import Document, Skipped
from semkg.reading import ReadOptions, read

ARTICLE = [
    "Ferry strike closes the island’s only port",
    "PORT SELLE, Varda (Coast Wire) - Ferry crews walked out on Monday and closed the only port on "
    "Tarvin Island, leaving about 900 passengers on the quay, the harbour master said.",
    "Union leader Inés Marañón said the crews wanted €40 more a day. “We will not sail until the "
    "company talks to us,” she said at a café beside the terminal.",
    "The company refused to comment.",
    "Shops & hotels on the island have food for a week — less if the weather turns — and the "
    "council has asked the navy to bring in medicine, fuel and the mail.",
]


def as_docx(paragraphs):
    document, out = docx.Document(), io.BytesIO()
    document.sections[0].header.paragraphs[0].text = "Printed for the archive"
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(out)
    return out.getvalue()


def as_rtf(paragraphs):
    body = "\\par\n".join(paragraphs)
    body = "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in body)
    return r"{\rtf1\ansi{\fonttbl{\f0 Times;}}{\header Printed for the archive\par}" + body + "}"


def as_pdf(paragraphs, *, gap=4, header=None, footer=None, page="A4", password=None):
    class Pages(FPDF):
        def header(self):
            if header:
                self.cell(text=header.format(self.page_no()), new_x="LMARGIN")
                self.ln(12)

        def footer(self):
            if footer:
                self.set_y(-12)
                self.cell(text=footer.format(self.page_no()))

    pdf = Pages(format=page)
    pdf.core_fonts_encoding = "cp1252"
    pdf.set_font("Times", size=11)
    pdf.add_page()
    for paragraph in paragraphs:
        pdf.multi_cell(0, 5, paragraph, align="L", new_x="LMARGIN")
        pdf.ln(gap) if gap else None
    if password is not None:
        pdf.set_encryption(owner_password="owner", user_password=password)
    return bytes(pdf.output())


def as_xlsx(*sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def as_csv(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


def as_mail(title, body, subtype="plain"):
    message = EmailMessage()
    message["Subject"], message["From"] = title, "Coast Wire <desk@example.org>"
    message["Date"] = "Mon, 02 Mar 2026 23:30:00 -0800"
    message.set_content(body, subtype=subtype, cte="quoted-printable")
    return message.as_bytes()


def every_format(paragraphs):
    title, body = paragraphs[0], paragraphs[1:]
    text = "\n\n".join(paragraphs)
    markup = "".join(f"<p>{escape(p)}</p>\n" for p in body)
    wrapped = [textwrap.fill(p, 60, break_on_hyphens=False) for p in paragraphs]
    record = {"id": "a1", "date": "2026-03-02", "text": text}
    rows = [list(record), list(record.values())]
    return {
        "a.txt": text + "\n",
        "wrapped.txt": "\n\n".join(wrapped),
        "a.md": "# " + text.replace("the navy", "[the **navy**](https://example.org/navy)"),
        "a.html": f"<!DOCTYPE html><html><head><meta charset='utf-8'><title>{title} | Coast Wire"
        "</title><script>track()</script></head><body><header><h1>Coast Wire</h1><nav><a href='/'>"
        "Home</a> <a href='/sport'>Sport</a></nav></header>\n"
        f"<article><h1>{title}</h1>\n<figure><img src='a.jpg'><figcaption>Passengers wait on the "
        f"quay.</figcaption></figure>{markup}<div class='advert'>Buy our boats today.</div>"
        "</article><aside><p>Most read: a cat was found in a tree.</p></aside>"
        "<footer>All rights reserved.</footer></body></html>",
        "a.pdf": as_pdf(paragraphs),
        "tight.pdf": as_pdf(paragraphs, gap=0),
        "pages.pdf": as_pdf(paragraphs, header="Coast Wire archive", footer="{}", page=(110, 70)),
        "a.docx": as_docx(paragraphs),
        "pasted.docx": as_docx("\n\n".join(wrapped).split("\n")),
        "a.rtf": as_rtf(paragraphs),
        "a.eml": as_mail(title, "\n\n".join(wrapped[1:]) + "\n-- \nThe night desk\n"),
        "html.eml": as_mail(title, f"<html><body>{markup}</body></html>", "html"),
        "a.rss": "<?xml version='1.0'?>\n<rss version='2.0'><channel><title>Coast Wire</title>"
        f"<item><title>{title}</title><description>{escape(markup)}</description></item>"
        "</channel></rss>",
        "a.atom": "<feed xmlns='http://www.w3.org/2005/Atom'><title>Coast Wire</title><entry>"
        f"<title>{title}</title><summary>Crews strike.</summary><content type='xhtml'>"
        f"<div xmlns='http://www.w3.org/1999/xhtml'>{markup}</div></content></entry></feed>",
        "CW0001": f"<DOC>\n<DOCNO> CW0001 </DOCNO>\n<HEADLINE>\n{title}\n</HEADLINE>\n"
        f"<TEXT>\n{markup}</TEXT>\n</DOC>\n",
        "a.csv": as_csv(rows),
        "a.tsv": as_csv(rows, "\t"),
        "a.xlsx": as_xlsx(rows),
        "a.json": json.dumps([record], indent=2, ensure_ascii=False),
        "a.jsonl": json.dumps(record, ensure_ascii=False) + "\n",
    }


class Make:
    """The writers above, for the tests."""

    docx, rtf, pdf = staticmethod(as_docx), staticmethod(as_rtf), staticmethod(as_pdf)
    xlsx, csv, mail = staticmethod(as_xlsx), staticmethod(as_csv), staticmethod(as_mail)
    article = ARTICLE

    @staticmethod
    def paragraphs(document):
        text = "\n".join(document.text.splitlines())
        return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]


@pytest.fixture(scope="session")
def make():
    return Make


@pytest.fixture(scope="session")
def samples():
    return every_format(ARTICLE)


@pytest.fixture
def load(tmp_path):
    """Saves a file and reads it."""

    def save_and_read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read([path], ReadOptions(**options)))

    return save_and_read


@pytest.fixture
def one(load):
    def only_document(*arguments, **options):
        [document] = load(*arguments, **options)
        assert isinstance(document, Document), document
        return document

    return only_document


@pytest.fixture
def reason(load):
    def only_reason(*arguments, **options):
        [skipped] = load(*arguments, **options)
        assert isinstance(skipped, Skipped), skipped
        return skipped.reason

    return only_reason
