import gzip
import io
import random
import socket
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.language import analyse
from semkg.model import Skipped
from semkg.reading import limits, read_bytes


def test_every_format_gives_the_same_article(samples, one, make):
    for name, content in samples.items():
        document = one(name, content)
        assert make.paragraphs(document) == make.article, name
        assert (document.title, document.source) == (make.article[0], "Coast Wire"), name


def test_every_format_gives_the_same_events(samples, one):
    def events(name):
        [analysis] = analyse([one(name, samples[name])])
        return [
            (event.predicate.lemma, [(a.role, s.words(a.first, a.stop)) for a in event.arguments])
            for s in analysis.sentences
            for event in s.events
        ]

    expected = events("a.txt")
    assert {"close", "refuse"} <= {lemma for lemma, _ in expected}
    for name in samples:
        assert events(name) == expected, name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(samples, one, make, encoding, line_end):
    for name, content in samples.items():
        if isinstance(content, str):
            document = one(name, content.replace("\n", line_end).encode(encoding))
            assert make.paragraphs(document) == make.article, name
            assert (document.title, document.source) == (make.article[0], "Coast Wire"), name


def test_a_stream_is_known_by_its_content(samples, make):
    for name, content in samples.items():
        if name != "a.md":
            [document] = read_bytes("", content.encode() if isinstance(content, str) else content)
            assert make.paragraphs(document) == make.article, name


@given(
    st.text("abc .\n\r\x1bé’€©½—|", min_size=1).map(lambda text: f"Le café {text}"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
)
def test_plain_text_is_the_decoded_file(text, encoding):
    [document] = read_bytes("a.txt", text.encode(encoding))
    assert document.text == text


def test_an_accent_far_into_a_long_table(load):
    rows = "text\n" + ("It rained. " * 100 + "\n") * 2000 + "The café shut.\n"
    assert load("a.csv", rows.encode("cp1252"))[-1].text == "The café shut."


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.pdf", b"", "empty"),
        ("a.csv", b"\xef\xbb\xbf \r\n", "empty"),
        ("a.txt", random.Random(1).randbytes(3000), "binary"),
        ("a.dat", b"\x7fELF" + bytes(500), "binary"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(500), "save it as .docx"),
        ("a.txt.gz", gzip.compress(b"It rained.", mtime=0), "unpack"),
        ("a.zip", zipped({"a.txt": "It rained."}), "unpack"),
        ("a.docx", b"PK\3\4 and no more", "damaged"),
        ("a.pdf", b"%PDF-1.7 and no more", "damaged"),
        ("a.xml", b"<?xml version='1.0'?><rows/>", "XML"),
        ("a.html", b"<html><body><script>draw()</script></body></html>", "no text"),
        ("a.json", b"[]", "no text"),
        ("a.csv", b"id,text\n", "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_useless_file_is_skipped_with_its_reason(load, tmp_path, name, content, cause):
    [skipped] = load(name, content)
    assert (skipped.name, skipped.origin) == (name, str((tmp_path / name).resolve()))
    assert cause in skipped.reason


@pytest.mark.parametrize(
    ("limit", "sample"),
    [
        ("MAX_FILE_BYTES", "a.csv"),
        ("MAX_WHOLE_BYTES", "a.html"),
        ("MAX_WHOLE_BYTES", "a.jsonl"),
        ("MAX_UNPACKED_BYTES", "a.docx"),
        ("MAX_UNPACKED_BYTES", "a.xlsx"),
        ("MAX_UNPACKED_BYTES", "a.pdf"),
        ("MAX_DOCUMENT_CHARACTERS", "a.txt"),
        ("MAX_PAGES", "pages.pdf"),
        ("MAX_ROWS", "a.xlsx"),
    ],
)
def test_a_file_over_a_limit_is_refused(samples, reason, monkeypatch, limit, sample):
    monkeypatch.setattr(limits, limit, 1)
    assert "over the limit of 1 " in reason(sample, samples[sample])


def test_too_many_rows_are_refused_before_any_is_given(reason, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    assert "3 rows" in reason("a.csv", "text\nOne.\nTwo.\nThree.\nFour.\n")


def test_a_document_of_two_million_characters(one):
    assert len(one("a.csv", "id,text\n1," + "It rained." * 200_000).text) == 2_000_000


def test_nothing_that_a_file_names_is_fetched(load, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("swordfish")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        entities = (
            f'<!DOCTYPE rss SYSTEM "{url}" [\n<!ENTITY a SYSTEM "{url}">\n'
            f'<!ENTITY b SYSTEM "{secret.as_uri()}">\n]>'
        )
        files = {
            "a.rss": f"<?xml version='1.0'?>{entities}<rss><channel><item><link>{url}</link>"
            "<description>It rained &a; &b;</description></item></channel></rss>",
            "a.html": f"<html><link rel='stylesheet' href='{url}'><p>It rained.<img src='{url}'>",
            "a.md": f"It rained. ![rain]({url})",
            "b.rss": url,
            "b.html": url,
        }
        for name, content in files.items():
            [document] = load(name, content)
            assert "swordfish" not in document.text
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_common_files_load_no_heavy_library():
    code = (
        "import sys; from semkg.reading import read_bytes\n"
        "for name, data in [('a', b'Hi.'), ('a.csv', b'text\\nHi.'), ('a.json', b'[\"Hi.\"]')]:\n"
        "    assert next(read_bytes(name, data)).text == 'Hi.'\n"
        "assert not {'lxml', 'pandas', 'pypdfium2', 'openpyxl'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@given(st.data())
def test_a_damaged_file_is_read_or_skipped(samples, data):
    name = data.draw(st.sampled_from(sorted(samples)))
    content = samples[name].encode() if isinstance(samples[name], str) else samples[name]
    cut = data.draw(st.integers(0, 600))
    found = list(read_bytes(name, content[:cut] + data.draw(st.binary()) + content[cut + 9 :]))
    assert found
    assert all(isinstance(item, Skipped) or item.text.strip() for item in found)


@pytest.mark.parametrize("between", [0, 200_000])
def test_mixed_encodings_are_named_and_not_garbled(between):
    data = "The café shut.\n".encode() + b"It rained.\n" * between
    data += "Its façade fell.\n".encode("cp1252")
    (skipped,) = read_bytes("a.txt", data)
    assert "mixes UTF-8" in skipped.reason
