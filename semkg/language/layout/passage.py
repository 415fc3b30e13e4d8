"""Text that can be edited while every character remembers where it stood in the document."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, Self

Kind = Literal["body", "heading", "item"]


@dataclass(frozen=True, slots=True)
class Passage:
    """Character `i` of `text` came from `starts[i]:ends[i]` of the unchanged document."""

    text: str
    starts: list[int]
    ends: list[int]

    @classmethod
    def of(cls, text: str) -> Self:
        offsets = list(range(len(text) + 1))
        return cls(text, offsets[:-1], offsets[1:])

    def __getitem__(self, part: slice) -> Passage:
        return Passage(self.text[part], self.starts[part], self.ends[part])

    def edit(self, changes: Iterable[tuple[int, int, str]]) -> Passage:
        """Replace each `start:stop`, given in order, by a text."""
        texts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for start, stop, text in changes:
            texts += self.text[done:start], text
            starts += self.starts[done:start]
            ends += self.ends[done:start]
            if text:
                starts += [self.starts[start]] * len(text)
                ends += [self.ends[stop - 1]] * len(text)
            done = stop
        if not texts:
            return self
        rest = self[done:]
        return Passage("".join(texts) + rest.text, starts + rest.starts, ends + rest.ends)

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> Passage:
        """Replace each match, which may not be empty."""
        return self.edit(
            (*match.span(), new if isinstance(new, str) else new(match))
            for match in pattern.finditer(self.text)
        )

    def unwrap(self, pattern: re.Pattern[str]) -> Passage:
        """Of each match, keep only the group named "kept"."""
        return self.edit(
            change
            for m in pattern.finditer(self.text)
            for change in ((m.start(), m.start("kept"), ""), (m.end("kept"), m.end(), ""))
        )

    def strip(self) -> Passage:
        start, stop = len(self.text) - len(self.text.lstrip()), len(self.text.rstrip())
        return self if (start, stop) == (0, len(self.text)) else self[start:stop]


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading or list item."""

    kind: Kind
    passage: Passage
