"""What a summary is asked to be, and what it is."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, get_args

from semkg import checks
from semkg.errors import WrongUsage
from semkg.model import Skipped

Method = Literal["graph", "khan", "vanderwende", "lead"]
Relation = Literal["wording", "name", "agreement", "update", "contradiction"]
WORDS = 100


@dataclass(frozen=True, slots=True)
class Budget:
    """The most that a text may hold."""

    limit: int
    unit: Literal["words", "bytes"] = "words"

    def cost(self, sentence: str) -> int:
        """Of a sentence, with the space that parts it from the next."""
        return len(sentence.split()) if self.unit == "words" else len(sentence.encode()) + 1

    @property
    def words(self) -> float:
        """About how many words it holds."""
        return self.limit if self.unit == "words" else self.limit / 6.5

    @property
    def room(self) -> int:
        """What the costs of a paragraph's sentences may add up to."""
        return self.limit + (self.unit == "bytes")


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Every option of a summary. The CLI, Python and HTTP all use these names."""

    words: int | None = None
    bytes: int | None = None
    method: Method = "graph"
    verbatim: bool = False
    about: str | None = None
    entity: str | None = None
    story: int | None = None
    source: str | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    new: bool = False
    mark_read: bool = False
    compression: float = 0.2  # khan: the share of structures that clustering keeps
    threshold: float = 0.5  # khan: the similarity above which two structures are linked
    pronouns: bool = True  # vanderwende: whether to resolve them

    def __post_init__(self) -> None:
        if self.method not in get_args(Method):
            known = ", ".join(get_args(Method))
            raise WrongUsage(f"There is no method {self.method!r}. Choose from {known}.")
        if self.words is not None and self.bytes is not None:
            raise WrongUsage("Give the length in words or in bytes, not both.")
        for name in ("words", "bytes", "story"):
            checks.count(name, getattr(self, name))
        for name in ("about", "entity", "source"):
            checks.text(name, getattr(self, name))
        if not 0 < self.compression <= 1:
            raise WrongUsage(f"compression is {self.compression}. Give a share above 0, up to 1.")

    @property
    def budget(self) -> Budget:
        return Budget(self.bytes, "bytes") if self.bytes else Budget(self.words or WORDS)


@dataclass(frozen=True, slots=True)
class Source:
    """A passage of a document, and how it bears on a sentence of the summary.

    The sentence's words come from its "wording" passages. A "name" passage introduces someone or
    something that the sentence names more fully. The other relations are other reports of the same
    event. `start`, `end` and `cuts` are offsets into the document's unchanged text.
    """

    document: str
    start: int
    end: int
    text: str  # the document's text from start to end
    date: datetime.date | None = None
    source: str | None = None
    title: str | None = None
    relation: Relation = "wording"
    cuts: tuple[tuple[int, int], ...] = ()  # what the wording leaves out or replaces


@dataclass(frozen=True, slots=True)
class SummarySentence:
    text: str
    sources: tuple[Source, ...]  # those that support it, the wording first
    reports: int = 1  # independent documents that report it; syndicated copies count once
    rank: float | None = None  # of its event
    community: int | None = None
    differing: tuple[Source, ...] = ()  # the reports that it updates, or that contradict it
    paragraph: int = 0


@dataclass(frozen=True, slots=True)
class Summary:
    sentences: tuple[SummarySentence, ...]
    signature: Mapping[str, str | int | float | bool]  # versions and settings
    notes: tuple[str, ...] = ()  # what was left out: further stories, undated documents
    skipped: tuple[Skipped, ...] = ()  # inputs of a one-off summary that could not be used

    @property
    def paragraphs(self) -> list[list[SummarySentence]]:
        return [list(group) for _, group in groupby(self.sentences, lambda s: s.paragraph)]

    @property
    def text(self) -> str:
        return "\n\n".join(" ".join(s.text for s in group) for group in self.paragraphs)

    def __str__(self) -> str:
        return self.text
