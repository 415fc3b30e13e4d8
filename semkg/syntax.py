"""Walking a stored parse, for every stage that needs to and without spaCy."""

from collections.abc import Iterator, Sequence

from semkg.model import Token

SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
FINITE = ("VBD", "VBZ", "VBP", "MD")


class Tree:
    """A sentence's tokens as a dependency tree. Tokens are named by their index."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.root = 0
        self._spans: dict[int, range] = {}
        self._children: list[list[int]] = [[] for _ in tokens]
        for i, token in enumerate(tokens):
            if token.head == i:
                self.root = i
            else:
                self._children[token.head].append(i)

    def __getitem__(self, i: int) -> Token:
        return self.tokens[i]

    def __len__(self) -> int:
        return len(self.tokens)

    def children(self, i: int, *deps: str) -> list[int]:
        """The dependents of a token in order: all, or those with one of the relations."""
        below = self._children[i]
        return [c for c in below if self.tokens[c].dep in deps] if deps and below else below[:]

    def child(self, i: int, *deps: str) -> int | None:
        for c in self._children[i]:
            if not deps or self.tokens[c].dep in deps:
                return c
        return None

    def ancestors(self, i: int) -> Iterator[int]:
        while (head := self.tokens[i].head) != i:
            yield head
            i = head

    def subtree(self, i: int) -> list[int]:
        """The token and all below it, in order."""
        found = [i]
        for node in found:
            found += self._children[node]
        return sorted(found)

    def span(self, i: int) -> range:
        if (found := self._spans.get(i)) is None:
            below = self.subtree(i)
            found = self._spans[i] = range(below[0], below[-1] + 1)
        return found
