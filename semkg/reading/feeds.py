"""Saved RSS and Atom feeds: one article an entry."""

import io
import re
from collections.abc import Iterator
from html import unescape
from typing import Any

import feedparser

from semkg.model import Skipped
from semkg.reading import html, paragraphs
from semkg.reading.file import Article, File

# Some programs write an emoji as references to its two UTF-16 halves, which XML forbids.
_HALVES = re.compile(r"(?:&#(?:x[dD][89a-fA-F][0-9a-fA-F]{2}|5[5-7]\d{3});)+")


def read(file: File) -> Iterator[Article | Skipped]:
    # Declared entities could name other files, or multiply the text. No feed needs them.
    markup = re.sub(r"<!ENTITY[^<>]*>", "", file.text().lstrip())
    markup = _HALVES.sub(_whole_characters, markup)
    feed = feedparser.parse(
        io.BytesIO(markup.encode()),  # a string could be taken for an address
        response_headers={"content-type": "application/xml; charset=utf-8"},
        resolve_relative_uris=False,
        sanitize_html=False,
    )
    for number, entry in enumerate(feed.entries, 1):
        title = _text(entry.get("title_detail"))
        bodies = map(_text, [*entry.get("content", ()), entry.get("summary_detail")])
        yield Article(
            paragraphs.under(title, max(bodies, key=len)),
            title=title,
            date=entry.get("published") or entry.get("updated") or "",
            source=entry.get("source", {}).get("title") or _text(feed.feed.get("title_detail")),
            id=entry.get("id") or entry.get("link") or "",
            place=f"entry {number}",
        )
    if feed.bozo and not re.search(r"</(?:rss|feed|\w+:RDF)>", markup):
        yield file.skip("it is cut short, so entries may be missing; save it again")


def _text(detail: Any) -> str:
    if not detail:
        return ""
    # RSS does not say whether a description is HTML or plain text.
    if "html" in detail.type and re.search(r"<[a-zA-Z/!]", detail.value):
        return html.fragment(detail.value)
    return paragraphs.join([unescape(detail.value) if "html" in detail.type else detail.value])


def _whole_characters(references: re.Match[str]) -> str:
    numbers = (int(n.replace("x", "0x"), 0) for n in re.findall(r"\w+", references[0]))
    return paragraphs.pair_halves("".join(map(chr, numbers)))
