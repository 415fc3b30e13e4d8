"""Articles become documents, with an identity, a title, a date and a source."""

import contextlib
import datetime
from collections.abc import Iterable, Iterator

from semkg.errors import InvalidInput
from semkg.model import Document, Skipped, digest
from semkg.reading import dates, limits, opening
from semkg.reading.file import Article, DateOrder, File
from semkg.reading.paragraphs import pair_halves


def build(file: File, articles: Iterable[Article | Skipped]) -> Iterator[Document | Skipped]:
    """Goes through `articles` twice: to count them and see their dates' order, then to build."""
    order = _survey(articles)
    order = file.options.date_order or order
    texts: dict[str, str] = {}
    for article in articles:
        if isinstance(article, Skipped):
            yield article
            continue
        try:
            document = _document(file, article, order, _identify(file, article, texts))
        except InvalidInput as error:
            yield file.skip(str(error), article.place)
            continue
        if document.id not in texts:
            yield document
        if document.id:
            texts[document.id] = document.hash


def _survey(articles: Iterable[Article | Skipped]) -> DateOrder | None:
    orders = set()
    for count, article in enumerate(articles, 1):
        limits.check(count, limits.MAX_ROWS, "rows")
        if isinstance(article, Article) and article.date:
            orders.add(dates.order_shown(article.date))
    orders.discard(None)
    return orders.pop() if len(orders) == 1 else None


def _identify(file: File, article: Article, texts: dict[str, str]) -> str | None:
    """An id that no other text of this file has, nor any text of another upload or stream."""
    if not article.place:
        return _line(file.name)
    name = _line(article.id)
    if name is None:
        return None
    if file.origin is None and file.name:
        name = f"{_line(file.name)}#{name}"
    text = digest(pair_halves(article.text))
    return name if file.name and texts.get(name, text) == text else f"{name}~{text[:8]}"


def _document(file: File, article: Article, order: DateOrder | None, name: str | None) -> Document:
    if not article.text.strip():
        raise InvalidInput("it has no text")
    limits.check(len(article.text), limits.MAX_DOCUMENT_CHARACTERS, "characters")
    start = opening.read(article.text)
    source = article.source.strip() or start.source or opening.source_in_name(file.name)
    return Document(
        text=pair_halves(article.text),
        id=name,
        date=file.options.date or _date(file, article, start.date, order),
        title=_line(article.title) or _line(start.title),
        source=file.options.source or _line(source),
        origin=file.origin,
    )


def _date(
    file: File, article: Article, dateline: str, order: DateOrder | None
) -> datetime.date | None:
    """A row's own date comes before the one in the file's name; a whole file's comes after it."""
    if article.place:
        return (
            dates.parse(article.date, order)
            or dates.find(dateline, order)
            or dates.in_name(file.name, order)
        )
    with contextlib.suppress(dates.AmbiguousDate):  # the file itself may settle it
        if date := dates.in_name(file.name, order):
            return date
    return (
        dates.find(article.date, order)
        or dates.find(dateline, order)
        or dates.in_name(file.name, order)
    )


def _line(text: str) -> str | None:
    return pair_halves(" ".join(text.split())) or None
