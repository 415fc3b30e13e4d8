"""Finds the text, title, date, source and id among a table's columns or a record's keys."""

import re
from collections.abc import Sequence
from functools import lru_cache

from semkg.errors import InvalidInput
from semkg.reading.file import Article, ReadOptions
lazy from semkg.reading import html

# By preference, in lower case and without spaces or punctuation.
_NAMES = {
    "text": "text fulltext body content contents maintext article story document transcript review "
    "message comment post abstract summary description snippet excerpt",
    "title": "title headline heading hlead subject",
    "date": "date published publicationdate publisheddate publishdate datepublished datepublish "
    "pubdate publishedat publishedon publishedtime datetime timestamp posted postedat postedon "
    "created createdat createdutc seendate time",
    "source": "source sourcename publication publisher outlet newspaper paper agency medianame "
    "sitename site domain sourcedomain",
    "id": "id docid documentid articleid docno uuid guid identifier url link weburl permalink uri",
}
_RANKS = {role: {n: i for i, n in enumerate(names.split())} for role, names in _NAMES.items()}
# "Review text", "article_title" and "Date (UTC)" are known by their last word.
_LAST_WORDS = {
    "text": {"text", "body", "content"},
    "title": {"title", "headline"},
    "date": {"date", "published"},
    "source": {"source"},
    "id": {"url"},
}
_OTHER_THINGS = set(
    "access accessed alt author birth collected crawl download due end export image job load "
    "modified photo retrieved scrape scraped thumbnail update updated user".split()
)
_HTML = re.compile(r"</(?:p|div)>|<br ?/?>", re.IGNORECASE)

Columns = dict[str, list[int]]


@lru_cache(maxsize=256)
def find(header: tuple[str, ...], options: ReadOptions) -> Columns:
    """For each role, the columns that may fill it, best first."""
    found: Columns = {}
    for role, given in _given(options).items():
        ranks = [_rank(name, role, given) for name in header]
        found[role] = [i for _, i in sorted((r, i) for i, r in enumerate(ranks) if r is not None)]
        if role == "text" and 0 in ranks:  # beside "text", a summary is never the text
            found[role] = found[role][:1]
    return found


def require(header: Sequence[str], options: ReadOptions) -> None:
    """Raises unless there is a column of text, and each column that an option names."""
    found, given = find(tuple(header), options), _given(options)
    for role in _NAMES:
        if not found[role] and (given[role] or role == "text"):
            wanted = f"column {given[role]!r}" if given[role] else "column of text"
            names = ", ".join(repr(name[:40]) for name in header[:20] if name) or "none"
            raise InvalidInput(
                f"it has no {wanted} (it has {names}); name one with --{role}-column"
            )


def article(columns: Columns, cells: Sequence[str], place: str) -> Article:
    values = {
        role: [cells[i] for i in indices if i < len(cells) and cells[i].strip()]
        for role, indices in columns.items()
    }
    values["id"] = [re.sub(r"^(\d+)\.0+$", r"\1", v) for v in values["id"]]  # as pandas saves
    text = max(values.pop("text"), key=len, default="")
    if _HTML.search(text):
        text = html.fragment(text)
    return Article(text, place=place, **{role: found[0] for role, found in values.items() if found})


def _given(options: ReadOptions) -> dict[str, str | None]:
    return {role: getattr(options, f"{role}_column") for role in _NAMES}


def _rank(name: str, role: str, given: str | None) -> int | None:
    if len(name) > 100:
        return None
    if given:
        same = "".join(_words(name)) == "".join(_words(given)) != ""
        return 0 if name == given else 1 if same else None
    words = _words(re.sub(r"\(.*\)", "", name))
    # Nested keys: "metadata.title", "content.rendered".
    if "." in name and len(words) > 1:
        if words[0] in ("metadata", "meta", "fields", "attributes", "data"):
            words = words[1:]
        elif words[-1] in ("rendered", "main", "value"):
            words = words[:-1]
    rank = _RANKS[role].get("".join(words))
    qualified = 1 < len(words) <= 3 and words[-1] in _LAST_WORDS[role]
    if rank is None and qualified and _OTHER_THINGS.isdisjoint(words):
        return len(_RANKS[role])
    return rank


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name).casefold())
