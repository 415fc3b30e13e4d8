"""The working state of one document: who and what it speaks of, and in which words."""

from dataclasses import dataclass, field
from typing import Literal

from semkg.language.references.lexicon import SPEECH
from semkg.model import Sentence
from semkg.syntax import Tree

MODIFIERS = ("compound", "nmod", "amod")
SUBJECTS = ("nsubj", "nsubjpass")  # unlike `syntax.SUBJECTS`, only those that can refer


class Clause(Tree):
    """A sentence with its tree, its words in lower case and its quotations."""

    def __init__(self, sentence: Sentence, number: int) -> None:
        super().__init__(sentence.tokens)
        self.sentence = sentence
        self.number = number
        self.words = [token.text.lower() for token in sentence.tokens]
        self._marks = [i for i, word in enumerate(self.words) if word == '"']
        # Capitals mean nothing in a headline or in shouted text.
        self.display = sentence.kind == "heading" or not any(
            token.text.islower() for token in sentence.tokens
        )

    def word(self, i: int) -> str:
        return self.words[i] if 0 <= i < len(self.words) else ""

    def quoted(self, i: int) -> bool:
        if not self._marks:
            return self.sentence.quoted
        return self.sentence.quoted != (sum(mark < i for mark in self._marks) % 2 == 1)

    def speaks(self, i: int) -> bool:
        token = self.tokens[i]
        return token.dep == "nsubj" and self.tokens[token.head].lemma in SPEECH

    def opens(self, i: int) -> bool:
        """Whether the word would have a capital whatever it was."""
        return (
            i == 0 or self.words[i - 1] in ('"', "'", ":", "`") or (i == 1 and self.words[0] == "(")
        )


@dataclass(eq=False, slots=True)
class Referent:
    """An entity while it is being understood."""

    kind: str
    first: Phrase
    names: list[Name] = field(default_factory=list)  # the fullest comes first
    gender: str = ""  # "m", "f", or "" while unknown
    plural: bool = False
    human: bool = False
    count: int = 0  # mentions so far
    latest: int = -1  # the sentence of the last of them
    dangles: bool = False  # "the memo" with no memo before it: a referent, but no entity


@dataclass(eq=False, slots=True)
class Phrase:
    """A name, pronoun or noun phrase, from its first word to its head noun."""

    clause: Clause
    first: int
    stop: int
    head: int
    form: Literal["name", "pronoun", "description"]
    referent: Referent | None = None
    shown: bool = False  # whether it becomes a Mention


@dataclass(eq=False, slots=True)
class Name(Phrase):
    """One use of a name. Any titles or "the" stand between `first` and `core`."""

    core: int = 0
    words: tuple[str, ...] = ()  # case-folded, without initials or "Inc."
    titles: tuple[str, ...] = ()
    initials: str = ""  # the middle ones

    @property
    def modifies(self) -> bool:
        """ "Skellin Dam" in "the Skellin Dam collapse"."""
        return self.clause[self.head].dep in MODIFIERS

    @property
    def shouted(self) -> bool:
        """Whether this use may not show how the name is spelled."""
        text = self.clause.tokens[self.stop - 1].text
        return self.clause.display or (len(text) > 4 and text.isupper())

    @property
    def text(self) -> str:
        return self.clause.sentence.words(self.core, self.stop)
