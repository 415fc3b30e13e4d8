import io

from fpdf import FPDF
from PIL import Image

BODY = [
    f"On day {n} the crews met the company again, and Ada Lunn of the Harbour Council said that "
    f"{n + 40} boats were still tied up at the North Quay while the talks went on."
    for n in range(60)
]


def blank():
    pdf = FPDF()
    pdf.set_font("Helvetica", size=11)
    pdf.add_page()
    return pdf


def test_headers_and_footers_go_and_paragraphs_cross_pages(one, make):
    for page in ("A4", (148, 210), (100, 90)):
        content = make.pdf(
            BODY, header="Harbour report, sheet {}", footer="Do not copy.", page=page
        )
        assert make.paragraphs(one("a.pdf", content)) == BODY


def test_lines_that_only_look_alike_stay(one, make):
    lines = [f"The toll rose to {n}." for n in range(200)]
    assert one("a.pdf", make.pdf(lines)).text.split() == " ".join(lines).split()


def test_the_margins_of_a_single_page(one, make):
    content = make.pdf(make.article, header="3/4/26, 10:15 AM Coast Wire", footer="Page {} of 1")
    assert make.paragraphs(one("a.pdf", content)) == make.article


def test_a_hyphen_keeps_its_line_end(one, make):
    text = "The crews asked the govern-\nment for a new and long-\nterm contract."
    assert one("a.pdf", make.pdf([text])).text == text


def test_a_page_may_end_after_a_title(one, make):
    pdf = blank()
    pdf.cell(text="The crews met the company on Monday, and they also met Mr.")
    pdf.add_page()
    pdf.cell(text="Lunn of the council, who said that the port would stay closed for a week.")
    assert len(make.paragraphs(one("a.pdf", bytes(pdf.output())))) == 1


def test_columns_and_indents(one, make):
    pdf = blank()
    with pdf.text_columns(ncols=2, text_align="J") as columns:
        for text in BODY[:30]:
            with columns.paragraph(first_line_indent=6) as paragraph:
                paragraph.write(text)
    assert make.paragraphs(one("a.pdf", bytes(pdf.output()))) == BODY[:30]


def test_a_scan_is_skipped_and_so_is_a_scanned_page(load, reason):
    picture, pdf = io.BytesIO(), blank()
    Image.new("L", (20, 20)).save(picture, "PNG")
    pdf.image(picture)
    assert "OCR" in reason("a.pdf", bytes(pdf.output()))
    pdf = blank()
    pdf.cell(text="It rained.")
    pdf.add_page()
    pdf.image(picture)
    document, skipped = load("a.pdf", bytes(pdf.output()))
    assert (document.text, skipped.name) == ("It rained.", "a.pdf, page 2")


def test_only_a_password_to_open_it_stops_us(one, reason, make):
    assert "encrypted" in reason("a.pdf", make.pdf(["It rained."], password="secret"))
    assert one("a.pdf", make.pdf(["It rained."], password="")).text == "It rained."
