"""Markdown, with its front matter."""

import re

from markdown_it import MarkdownIt

from semkg.reading import columns, html, paragraphs
from semkg.reading.file import Article, File, ReadOptions

# Read line by line: a YAML parser would refuse a typed "title: Flood: four dead".
_FRONT_MATTER = re.compile(
    r"\s*(?:---|\+\+\+) *\n(\w+ ?[:=].*?)\n(?:---|\+\+\+|\.\.\.) *(?:\n|$)", re.S
)
_FIELD = re.compile(r"""^(\w+) ?[:=] *(["']?)([^>|\s].{0,500}?)\2 *$""", re.MULTILINE)

# An indented paragraph is prose more often than code. Line ends stay, as in a plain text.
_PARSER = (
    MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable("code")
)


def read(file: File) -> list[Article]:
    text = re.sub(r"\r\n?", "\n", file.text()).replace("\xa0", " ").replace("\0", "")
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {key: value for key, _, value in _FIELD.findall(front[1])}
        text = text[front.end() :]
    stated = columns.article(columns.find(tuple(fields), ReadOptions()), list(fields.values()), "")
    text = re.sub(r"(?<!`)``(?!`)", r"\\`\\`", text) if "''" in text else text  # quotes, not code
    tokens = [token for token in _PARSER.parse(text) if token.type != "fence"]
    body = html.fragment(_PARSER.renderer.render(tokens, _PARSER.options, {}))
    headed = bool(tokens) and tokens[0].tag == "h1"
    title = stated.title or (body.partition("\n\n")[0] if headed else "")
    return [
        Article(
            body if headed else paragraphs.under(title, body), title, stated.date, stated.source
        )
    ]
