"""Web pages, and the pieces of HTML that feeds, e-mail and Markdown hold."""

import contextlib
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

import lxml.etree
import lxml.html

from semkg.reading import paragraphs
from semkg.reading.file import Article, File

# HTML's blocks, and trafilatura's names for them.
_BLOCKS = set(
    "address article blockquote body center dd div dl dt h1 h2 h3 h4 h5 h6 header hr li main ol p "
    "pre section table td th tr ul cell head item list quote row".split()
)
_NOT_PROSE = (
    "//script|//style|//template|//svg|//nav|//figcaption|//button|//select|//iframe|//noscript"
    "|//aside[not(.//article or .//h1)]|//footer[not(.//article)]|//body//*[@hidden]"
)
_CONTROL = r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"  # which lxml refuses
_DATE_NAMES = (
    "article:published_time datepublished date pubdate publishdate publish-date publish_date "
    "dc.date dc.date.issued dcterms.date dcterms.issued citation_publication_date parsely-pub-date"
).split()
_SOURCE_NAMES = "og:site_name dc.publisher publisher citation_journal_title".split()


def read(file: File) -> list[Article]:
    tree = _parse(file.text())
    meta = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): content
        for tag in reversed(tree.xpath("//meta"))
        if (content := tag.get("content"))
    }
    linked = _linked_data(tree)
    _prune(tree)
    headline = _headline(tree, meta.get("og:title") or linked.get("headline") or "")
    stamps = tree.xpath(
        "(//time[@pubdate or @itemprop='datePublished'])[1]/@datetime"
    ) or tree.xpath("(//article//time|//main//time|//h1/..//time)[1]/@datetime")
    dates = [linked.get("datePublished"), *map(meta.get, _DATE_NAMES), *stamps]
    sources = [*map(meta.get, _SOURCE_NAMES), linked.get("publisher")]
    date, source = (str(next(filter(None, found), "")) for found in (dates, sources))
    body = _main_text(tree)
    return [
        Article(
            paragraphs.under(headline, body) if tree.xpath("//h1") else body, headline, date, source
        )
    ]


def main_text(markup: str) -> str:
    """A page's article, without menus and adverts."""
    tree = _parse(markup)
    _prune(tree)
    return _main_text(tree)


def fragment(markup: str) -> str:
    """All the prose of a piece of HTML."""
    tree = _parse(markup)
    _prune(tree)
    return paragraphs.join(_paragraphs(body) for body in tree.iter("body"))


def _parse(markup: str) -> Any:
    parser = lxml.html.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    markup = re.sub(_CONTROL, " ", markup)
    tree = lxml.etree.fromstring(markup.encode(errors="replace") or b" ", parser)
    return lxml.html.document_fromstring("<p></p>") if tree is None else tree


def _prune(tree: Any) -> None:
    for element in tree.xpath(_NOT_PROSE):
        element.tag = "pruned"
    lxml.etree.strip_elements(tree, "pruned", with_tail=False)


def _main_text(tree: Any) -> str:
    with warnings.catch_warnings(action="ignore"):  # of the proxy support that we never use
        import trafilatura
        from trafilatura.settings import Extractor

    for block in tree.xpath("//pre"):  # it would run their paragraphs together
        parts = re.split(r"\n\s*\n", block.text_content())
        block.clear(keep_tail=True)
        block.tag = "div"
        for part in parts:
            lxml.etree.SubElement(block, "p").text = re.sub(_CONTROL, " ", part)
    options = Extractor(comments=False, output_format="python")
    options.min_extracted_size = 40  # below this it takes the whole page, menus too
    found = trafilatura.bare_extraction(tree, options=options)
    return (
        ""
        if found is None or isinstance(found, dict)
        else paragraphs.join([_paragraphs(found.body)])
    )


def _headline(tree: Any, stated: str) -> str:
    """The heading that the page's title repeats. Another may be the site's name."""
    title = " ".join((stated or tree.findtext(".//title") or "").split())
    headings = [" ".join(h.text_content().split()) for h in tree.xpath("//h1")]
    inside = [" ".join(h.text_content().split()) for h in tree.xpath("//article//h1|//main//h1")]
    repeated = [
        heading
        for heading in headings
        if heading and 2 * len(heading) > len(title) and heading in title
    ]
    if len(headings) == 1 and headings[0] not in title:
        inside = headings
    parts = re.split(r" [|–—-] ", title)
    return str(next(filter(None, repeated + inside), max(parts, key=len)))


def _linked_data(tree: Any) -> dict[str, str]:
    """What the page's JSON-LD says of its article."""
    found: dict[str, str] = {}

    def visit(item: dict[str, Any]) -> Any:
        kind = str(item.get("@type"))
        if not found and "datePublished" in item and not re.search("Image|Video|Comment", kind):
            found.update((key, value) for key, value in item.items() if isinstance(value, str))
        return item.get("name")  # so that a publisher becomes its name

    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        with contextlib.suppress(ValueError, RecursionError):
            json.loads(script, strict=False, object_hook=visit)
    return found


def _paragraphs(root: Any) -> str:
    return re.sub(r"^• \s+(?:• \s*)*", "• ", "".join(_pieces(root)), flags=re.MULTILINE)


def _pieces(root: Any) -> Iterator[str]:
    preformatted = 0
    for event, element in lxml.etree.iterwalk(root, events=("start", "end")):
        tag, opening = element.tag, event == "start"
        if tag in _BLOCKS:
            yield "\n\n• " if opening and tag in ("li", "item") else "\n\n"
        elif tag in ("br", "lb") and opening:
            yield "\n"
        if tag == "pre":
            preformatted += 1 if opening else -1
        text = (element.text if opening else element.tail) or ""
        yield text if preformatted else re.sub(r"\s+", " ", text)
