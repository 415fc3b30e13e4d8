"""What is particular to each format that holds articles."""

import datetime
import io
from email.message import EmailMessage

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

DAY = datetime.date(2026, 3, 2)
BODY = "Crews closed the port on Monday and left the passengers on the quay."
NEXIS = f"""Date and Time: Friday, April 3, 2026 9:00:00 AM CET|Job Number: 1|Documents (2)
|1. Port shut|Search Terms: ferry|2. Talks begin|Search Terms: ferry
|Port shut|Coast Wire|March 2, 2026 Monday 4:20 AM GMT|Copyright 2026 Coast Wire|Length: 20 words
|Byline: Ada Lunn|Body|{BODY}|It rained.|Graphic|The quay.|Load-Date: March 9, 2026|End of Document
|Talks begin|The Selle Post (Varda)|3 March 2026|Final Edition|Section: NEWS; Pg. 2|Body
|Talks began.|Classification|Language: ENGLISH|End of Document""".replace("\n", "").split("|")


@pytest.mark.parametrize("kind", ["docx", "rtf", "pdf", "txt"])
def test_a_nexis_export(load, make, kind):
    content = "\r\n\r\n".join(NEXIS) if kind == "txt" else getattr(make, kind)(NEXIS)
    assert [(d.text, d.title, str(d.date), d.source) for d in load(f"Files.{kind}", content)] == [
        (f"Port shut\n\n{BODY}\n\nIt rained.", "Port shut", "2026-03-02", "Coast Wire"),
        ("Talks begin\n\nTalks began.", "Talks begin", "2026-03-03", "The Selle Post (Varda)"),
    ]


def test_a_text_that_merely_ends_so_is_unchanged(one):
    text = f"Minutes\n\n{BODY}\n\nEnd of Document\n"
    assert one("a.txt", text).text == text


def test_word_as_it_reads_on_screen(one):
    document, out = docx.Document(), io.BytesIO()
    document.add_paragraph("The quay at dawn.", style="Caption")
    document.element.body.insert(
        0,
        parse_xml(
            f"<w:p {nsdecls('w')}><w:r><w:t>Crews </w:t></w:r><w:del><w:r><w:delText>never "
            "</w:delText></w:r></w:del><w:ins><w:r><w:t>struck</w:t></w:r></w:ins><w:r><w:rPr>"
            "<w:vanish/></w:rPr><w:t>secret</w:t></w:r><w:hyperlink><w:r><w:t>.</w:t></w:r>"
            "</w:hyperlink></w:p>"
        ),
    )
    document.add_paragraph("Pay", style="List Bullet")
    document.add_table(1, 1).cell(0, 0).text = "It rained."
    document.save(out)
    found = one("a.docx", out.getvalue())
    assert (found.text, found.date) == ("Crews struck.\n\n• Pay\n\nIt rained.", None)


def test_rtf_links_breaks_and_characters(one):
    link = r'{\field{\*\fldinst{HYPERLINK "https://example.org"}}{\fldrslt{\ul caf\'e9}}}'
    text = one(
        "a.rtf", r"{\rtf1 The " + link + r" shut\line at six \u-10179?\u-8704?.\par Bye.}"
    ).text
    assert text == "The café shut\nat six 😀.\n\nBye."


def test_a_preformatted_page(one):
    text = f"{BODY}\n\nIt rained."
    assert one("a.html", f"<html><body><pre>{text}</pre></body></html>").text == text


def test_markdown(one):
    assert one("a.md", "``Stay,'' he said. ``Go.''").text == "``Stay,'' he said. ``Go.''"
    found = one(
        "a.md",
        "---\ntitle: Strike: day one\ndate: 2026-03-02\nsource: 'Coast Wire'\n---\n"
        "Crews *struck*. ![A quay](q.png)\n\n```\ncode()\n```\n\n- Pay\n\n- Hours\n\n> We stay.\n",
    )
    assert found.text == "Strike: day one\n\nCrews struck.\n\n• Pay\n\n• Hours\n\nWe stay."
    assert (found.title, found.date, found.source) == ("Strike: day one", DAY, "Coast Wire")


@pytest.mark.parametrize(
    ("head", "date", "source"),
    [
        (
            "<meta property='article:published_time' content='2026-03-02T23:00:00-08:00'>"
            "<meta property='og:site_name' content='Coast Wire'>",
            DAY,
            "Coast Wire",
        ),
        (
            '<script type="application/ld+json">{"@graph": [{"@type": "NewsArticle", '
            '"datePublished": "2026-03-02", "publisher": {"name": "Coast Wire"}}]}</script>',
            DAY,
            "Coast Wire",
        ),
        ("<meta property='article:modified_time' content='2026-04-01'>", None, None),
    ],
)
def test_a_short_page_and_its_metadata(one, head, date, source):
    found = one(
        "a.html",
        f"<html><head>{head}</head><body><div class='menu'><a href='/'>Home</a></div><h1>Port shut"
        f"</h1><p>{BODY}</p><p>It <b>rained</b>.</p><footer>© 2019</footer></body></html>",
    )
    assert found.text == f"Port shut\n\n{BODY}\n\nIt rained."
    assert (found.title, found.date, found.source) == ("Port shut", date, source)


def test_mail(load, one, make):
    reply = one(
        "a.eml", make.mail("Re: Port", "It rained.\n\nOn Monday, Ada wrote:\n> Any news?\n")
    )
    assert (reply.text, reply.date) == ("Port\n\nIt rained.", DAY)
    assert one("a.eml", make.mail("Fwd: Port", "See this.\n\n> It rained.\n")).text.endswith(
        "rained."
    )
    message = EmailMessage()
    message.set_content("It rained.")
    message.add_attachment(b"%PDF-", "application", "pdf", filename="report.pdf")
    document, skipped = load("a.eml", message.as_bytes())
    assert (document.text, skipped.name) == ("It rained.", "a.eml, attachment 'report.pdf'")
    mailbox = b"".join(b"From ada Mon Mar  2 10:00:00 2026\n" + make.mail(t, "Hi.") for t in "AB")
    assert [document.title for document in load("a.mbox", mailbox)] == ["A", "B"]


def test_a_feed(load):
    start = (
        "<rss version='2.0'><channel><title>Coast Wire</title><item><title>Pay &amp; hours</title>"
        "<link>https://example.org/1</link><pubDate>Mon, 02 Mar 2026 23:30:00 -0800</pubDate>"
        "<description>One.\n\nTwo.</description></item><item><title>Bare</title></item>"
    )
    first, second = load("a.xml", start + "</channel></rss>")
    assert (first.id, first.date, first.source) == ("https://example.org/1", DAY, "Coast Wire")
    assert (first.text, second.name) == ("Pay & hours\n\nOne.\n\nTwo.", "a.xml, entry 2")
    assert "cut short" in load("a.xml", start)[-1].reason


def test_newswire(load):
    found = load(
        "wire",
        "<DOC>\n<DOCNO> AP880302-0001 </DOCNO>\n<HEAD>Port shut</HEAD>\n<BYLINE>By ADA</BYLINE>\n"
        "<TEXT>\n   Crews &amp; cooks\nstruck.\n   It rained. &QL;\n</TEXT>\n</DOC>\n"
        '<DOC id="CW_ENG_20260302.0002">\n<DATELINE>SELLE, March 2 (Coast Wire)</DATELINE>\n'
        "<TEXT><P>Talks began.</P></TEXT></DOC>",
    )
    assert [(d.id, str(d.date), d.source, d.text) for d in found] == [
        ("AP880302-0001", "1988-03-02", "AP", "Port shut\n\nCrews & cooks\nstruck.\n\nIt rained."),
        ("CW_ENG_20260302.0002", "2026-03-02", "Coast Wire", "Talks began."),
    ]


def test_mail_that_an_editor_has_saved(samples, one, make):
    for line_end in (b"\r", b"  \r\n"):
        content = samples["a.eml"].partition(b"--=20")[0].replace(b"\n", line_end)
        assert make.paragraphs(one("a.eml", content)) == make.article


def test_faults_in_mail_feeds_and_newswire_lose_no_text(one):
    mail = one(
        "a.eml",
        "From: =?utf-8?q?In=C3=A9s?= <i@>\nContent-Type: text/plain; charset=unknown\n\nCafé shut.",
    )
    assert (mail.text, mail.source) == ("Café shut.", "Inés")
    feed = (
        "<rss><channel><item><description>Hi &#55357;&#xDE00;</description></item></channel></rss>"
    )
    assert one("a.rss", feed).text == "Hi 😀"
    assert one("wire", "<DOC><TEXT><![CDATA[It rained.]]></TEXT></DOC>").text == "It rained."
