"""The values that pass between stages. They are frozen and do no I/O.

`start` and `end` are always character offsets into the unchanged `Document.text`. `first`, `stop`,
`head` and `token` always count the tokens of one sentence, and `stop` is exclusive.
"""

import datetime
import hashlib
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple


def digest(*parts: str) -> str:
    """A short hash that is the same in every process."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:24]


@dataclass(frozen=True, slots=True)
class Document:
    """One text. `origin` is the resolved path of the file that it came from, if any."""

    text: str
    id: str | None = None
    date: datetime.date | None = None
    title: str | None = None
    source: str | None = None
    origin: str | None = None

    @property
    def hash(self) -> str:
        return digest(self.text)

    @property
    def name(self) -> str:
        return self.id or self.hash[:12]

    @property
    def key(self) -> str:
        """The identity: only a document with the same key replaces this one."""
        return digest(self.origin or "", self.name)

    @property
    def fingerprint(self) -> str:
        """Differs between two versions of a document."""
        return digest(self.text, str(self.date), self.title or "", self.source or "")


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file, row or document that could not be used. `name` is short, never an absolute path."""

    name: str
    reason: str
    origin: str | None = None


@dataclass(frozen=True, slots=True)
class Endpoint:
    """Where a Neo4j server listens, and how to sign in."""

    uri: str
    user: str
    password: str = field(repr=False)
    database: str | None = None


class Token(NamedTuple):
    """One row of a sentence's parse."""

    text: str  # as a summary would print it: broken words joined, quotation marks straight
    space: bool  # whether a space follows
    start: int
    end: int
    lemma: str
    pos: str  # universal part of speech
    tag: str  # Penn Treebank tag
    dep: str  # spaCy's English relation; the one "ROOT" is its own head
    head: int
    label: str  # the kind of named entity or number that it is part of, or ""


@dataclass(frozen=True, slots=True)
class Predicate:
    """An event's verb. A phrasal verb's lemma has its particle: "step down"."""

    text: str
    lemma: str
    start: int
    end: int
    token: int


@dataclass(frozen=True, slots=True)
class Argument:
    """A phrase and its role: A0 to A4, TMP, LOC, MNR, PRP, DIR, NEG, MOD or DIS."""

    role: str
    text: str
    start: int
    end: int
    first: int
    stop: int
    head: int  # the content word: "bridge" in "over the bridge"


@dataclass(frozen=True, slots=True)
class Event:
    """A predicate-argument structure, and what the sentence commits to about it."""

    predicate: Predicate
    arguments: tuple[Argument, ...]
    negated: bool = False
    modality: str | None = None  # None for a plain statement, else "may", "denied", "planned", ...
    condition: str | None = None  # "if the river rises"
    speaker: str | None = None  # who says so, by the fullest name known
    date: datetime.date | None = None  # when it happened, if the sentence tells


@dataclass(frozen=True, slots=True)
class Entity:
    """Someone or something that one document mentions.

    A named entity's key comes from its fullest name, so it is the same in every document that
    gives that name. A thing without a name ("a memo") has the kind "THING" and a key that means
    nothing outside its document.
    """

    key: str
    name: str  # "Ana Ruiz", "Veldane Hydro", "memo"
    kind: str  # "PERSON", "ORG", "PLACE", "OTHER" or "THING"
    short: str  # for later mentions: "Ruiz"
    introduction: str  # for a first mention: "Mayor Ana Ruiz", "a memo on the dam's leaks"
    start: int  # where the introduction stands
    end: int


@dataclass(frozen=True, slots=True)
class Mention:
    """Words that refer to an entity. A name includes its titles, but no possessive "'s"."""

    first: int
    stop: int
    head: int
    form: Literal["name", "pronoun", "description"]
    entity: str | None  # the entity's key; None where it is in doubt who or what is meant


@dataclass(frozen=True, slots=True)
class Time:
    """Words that name a time: "Monday", "next Tuesday", "March 2", "last year"."""

    first: int
    stop: int
    date: datetime.date | None  # the first day meant; None if that cannot be known
    unit: Literal["day", "week", "month", "year"]
    relative: bool  # whether a reader needs the document's date to understand it


@dataclass(frozen=True, slots=True)
class Sentence:
    """A parsed sentence. Bylines, datelines and boilerplate never become one."""

    index: int  # its place among the document's sentences
    paragraph: int
    kind: Literal["body", "heading", "item"]
    tokens: tuple[Token, ...]
    quoted: bool = False  # whether it begins inside a quotation that an earlier sentence opened
    events: tuple[Event, ...] = ()
    mentions: tuple[Mention, ...] = ()
    times: tuple[Time, ...] = ()

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def text(self) -> str:
        return self.words(0, len(self.tokens))

    def words(self, first: int, stop: int) -> str:
        return "".join(
            [t.text + " " if t.space else t.text for t in self.tokens[first:stop]]
        ).rstrip()

    def clause(self, event: Event) -> str:
        """One event's verb, auxiliaries and arguments, with "…" where words are left out."""
        verb = event.predicate.token
        kept = {verb, *(i for a in event.arguments for i in range(a.first, a.stop))}
        helpers = ("aux", "auxpass", "neg", "prt")
        kept |= {i for i, t in enumerate(self.tokens) if t.head == verb and t.dep in helpers}
        text = self.tokens[min(kept)].text
        for before, i in pairwise(sorted(kept)):
            if gap := self.words(before + 1, i):
                text += " … " if any(map(str.isalnum, gap)) else ", " if "," in gap else " "
            elif self.tokens[before].space:
                text += " "
            text += self.tokens[i].text
        return text


@dataclass(frozen=True, slots=True)
class Analysis:
    """All that is understood of one document, from that document alone."""

    document: Document
    sentences: tuple[Sentence, ...]
    entities: tuple[Entity, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """A stored document as a collection's catalogue lists it."""

    key: str
    name: str  # short, and shared with no other document of the collection
    hash: str
    date: datetime.date | None
    title: str | None
    source: str | None
    origin: str | None
    original: str  # the key of the earliest among its syndicated copies; mostly its own
    read: bool
    events: int
    vector: bytes
    first_printed: datetime.date | None = None  # the date of its original


@dataclass(frozen=True, slots=True)
class Report:
    """A stored document with its analysis: what a summary is made from."""

    entry: Entry
    text: str
    sentences: tuple[Sentence, ...]
    entities: tuple[Entity, ...]
