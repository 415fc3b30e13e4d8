"""Newswire in the SGML of DUC, TAC and TREC: one article a <DOC>."""

import re
from collections import defaultdict
from html.parser import HTMLParser

from semkg.reading import dates, opening, paragraphs
from semkg.reading.file import Article, File, numbered

# Each collection has its own names for the same fields.
_FIELDS = {
    tag: field
    for field, tags in {
        "id": "docno",
        "text": "text leadpara lp",
        "title": "headline head hl ti title",
        "date": "date date1 date_time pubdate dd",
        "source": "pub so source",
        "dateline": "dateline",
        "annotation": "annotation table",
    }.items()
    for tag in tags.split()
}
_SOURCES = {
    "AFP": "AFP",
    "AP": "AP",
    "APW": "AP",
    "FT": "Financial Times",
    "LA": "Los Angeles Times",
    "NYT": "New York Times",
    "SJMN": "San Jose Mercury News",
    "WSJ": "Wall Street Journal",
    "XIE": "Xinhua",
    "XIN": "Xinhua",
}


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.documents: list[defaultdict[str, list[str]]] = []
        self.open: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "doc":
            self.documents.append(defaultdict(list, id=[dict(attrs).get("id") or ""]))
            self.open.clear()
        elif tag in _FIELDS:
            self.open.append(tag)
        if tag in _FIELDS or tag == "p":
            self.handle_data("\n\n")

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1:] == [tag]:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        if self.documents and self.open:
            self.documents[-1][_FIELDS[self.open[-1]]].append(data)


def read(file: File) -> list[Article]:
    parser = _Parser()
    text = re.sub(r"\r\n?", "\n", file.text())
    parser.feed(re.sub(r"<!\[(?:CDATA\[)?|]]>", "", text))  # HTMLParser drops these, or fails
    parser.close()
    return numbered([_article({k: "".join(v) for k, v in d.items()}) for d in parser.documents])


def _article(fields: dict[str, str]) -> Article:
    number, source, dateline, title = (
        " ".join(_clean(fields.get(name, "")).split())
        for name in ("id", "source", "dateline", "title")
    )
    title = re.sub(r"^FT \d\d \w{3} \d\d / ", "", title)
    text = _clean(fields.get("text", ""))
    text = re.sub(r"\A\s*(?:BFN\s+)?\[(?:Text|Excerpts?)\]", "", text)
    text = re.sub(r"(?<=[.?!\"']); {3,}", "\n\n", text)  # the Mercury News ends paragraphs so
    body = paragraphs.join(re.split(r"\n(?=\t| {2})", text))  # an indent starts a paragraph
    collection = re.match(r"[A-Z]*", number)
    source = _SOURCES.get(collection[0] if collection else "") or source or opening.agency(dateline)
    return Article(paragraphs.under(title, body), title, _date(fields, number), source, number)


def _clean(text: str) -> str:
    return re.sub(r"&(?:[A-Z]{2}|Cx\w\w);", "", text)  # typesetters' codes


def _date(fields: dict[str, str], number: str) -> str:
    stated = " ".join(fields.get("date", "").split())
    if short := re.match(r"(\d\d)(\d{4})\b", stated):  # "930602"
        return f"{19 if int(short[1]) >= 69 else 20}{short[0]}"
    # The id comes first, because a stated date may be "03/04/1998".
    if full := re.search(r"(?<!\d)(?:19|20)\d{6}(?!\d)", number):
        return full[0]
    if short := re.match(r"(?:AP|WSJ)(\d{6})-", number):
        return f"19{short[1]}"
    return stated if dates.DATE.search(stated) else ""
