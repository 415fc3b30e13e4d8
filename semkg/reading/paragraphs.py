"""How paragraphs become a document's text."""

import itertools
from collections.abc import Iterable


def join(paragraphs: Iterable[str]) -> str:
    """The paragraphs with blank lines between. Line ends inside them stay."""
    return "\n\n".join(filter(None, map(_tidy, paragraphs)))


def from_word_processor(paragraphs: list[str]) -> str:
    """As `join`, but sees pasted hard-wrapped text, in which each line has become a paragraph."""
    broken = sum(
        len(line) > 30 and line.rstrip()[-1:] not in ".?!:;" and following[:1].islower()
        for line, following in itertools.pairwise(paragraphs)
    )
    if broken > len(paragraphs) / 8 and max(map(len, paragraphs)) <= 120:
        return join(["\n".join(paragraphs)])
    return join(paragraphs)


def under(title: str, body: str) -> str:
    """The body under its headline, as a plain text would have it."""
    title = " ".join(title.split())
    opening = " ".join(body[: 2 * len(title) + 200].split())
    if not body.strip() or opening.casefold().startswith(title.casefold()):
        return body
    return f"{title}\n\n{body}"


def pair_halves(text: str) -> str:
    """Joins the UTF-16 halves of characters. A half on its own becomes U+FFFD."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _tidy(paragraph: str) -> str:
    lines = (" ".join(line.split()) for line in paragraph.splitlines())
    return "\n\n".join("\n".join(run) for full, run in itertools.groupby(lines, bool) if full)
