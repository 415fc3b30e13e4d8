"""Who says so: reporting frames, "according to", and quotations that run over several sentences."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from semkg.language import quotations
from semkg.language.events.clauses import FINITE, is_infinitive
from semkg.language.events.negation import is_negated
from semkg.language.events.triggers import SPEECH, STATEMENTS
from semkg.model import Sentence
from semkg.syntax import Tree

UNNAMED = "an unnamed speaker"
_OBJECTS = ("ccomp", "xcomp", "dobj", "prep")
_ASIDES = ("appos", "relcl", "acl", "advcl", "ccomp")


class Voices:
    """The speakers of one sentence. `names` gives each entity's fullest name by its key."""

    def __init__(self, sentence: Sentence, tree: Tree, names: Mapping[str, str]) -> None:
        self.sentence, self.tree, self._names = sentence, tree, names
        tokens = sentence.tokens
        marked = sentence.quoted or any(token.text == '"' for token in tokens)
        self.inside = quotations.states(tokens, sentence.quoted) if marked else []
        self.quoting: str | None = None  # who speaks the words in quotation marks
        self.frames = {
            i: speaker
            for i, token in enumerate(tokens)
            if token.lemma in SPEECH and token.tag[0] == "V" and (speaker := self._sayer(i))
        }
        self.asides = [frame for frame in self.frames if self._is_aside(frame)]
        self.sources = {
            i: self._name(source)
            for i, token in enumerate(tokens[:-2])
            if token.text.lower() == "according"
            and (source := tree.child(i + 1, "pobj")) is not None
            and tree[source].lemma not in ("plan", "schedule", "size", "age", "need")
        }

    def is_quoted(self, token: int) -> bool:
        return bool(self.inside) and self.inside[token]

    def speaker(self, word: int, inherited: str | None) -> str | None:
        """Who vouches for a word, given who vouches for the clause above it."""
        if not (self.frames or self.sources or self.quoting):
            return inherited
        own = (self.sources[c] for c in self.tree.children(word) if c in self.sources)
        return next(own, None) or inherited or self._framed(word)

    def _framed(self, word: int) -> str | None:
        """A frame set off by commas covers the sentence, wherever the parser attached it."""
        tree = self.tree
        if self.quoting and self.is_quoted(word):
            return self.quoting
        for frame in self.asides if word not in self.asides else ():
            if word < frame or tree[frame].dep == "parataxis":
                above = (tree[node] for node in (word, *tree.ancestors(word)))
                describes = any(token.head == frame and token.dep == "nsubj" for token in above)
                return None if describes else self.frames[frame]
        trailing = (name for at, name in self.sources.items() if at > word)
        return next(trailing, None) if word == tree.root else None

    def _is_aside(self, frame: int) -> bool:
        """Like ", officials said.", which has nothing after it to report."""
        tree = self.tree
        if tree[frame].tag not in FINITE or tree[frame].dep in ("relcl", "advcl"):
            return False
        subject = tree.child(frame, "nsubj")
        objects = ("ccomp", "xcomp") if tree[frame].lemma in ("tell", "say") else _OBJECTS
        if subject is None or any(c > frame for c in tree.children(frame, *objects)):
            return False
        first = min(frame, tree.span(subject).start)
        return first > 0 and tree[first - 1].text in (",", '"', "—")

    def narrated(self) -> str | None:
        """The first speaker named outside quotation marks."""
        named = self.frames | self.sources
        return next((named[i] for i in sorted(named) if not self.is_quoted(i)), None)

    def subject(self) -> str | None:
        subject = self.tree.child(self.tree.root, "nsubj")
        people = subject is not None and self.tree[subject].label == "PERSON"
        return self._name(subject) if subject is not None and people else None

    def of_clause(self, governor: int) -> str | None:
        """Who says the clause that a word takes: "Ruiz said that", "a claim by Ruiz that"."""
        tree = self.tree
        if tree[governor].tag[0] == "V" or tree[governor].lemma not in STATEMENTS:
            return self.frames.get(governor)
        by = (c for c in tree.children(governor, "prep") if tree[c].text in ("by", "from"))
        authors = [
            *tree.children(governor, "poss"),
            *(o for c in by for o in tree.children(c, "pobj")),
        ]
        return self._name(authors[0]) if authors else None

    def _sayer(self, verb: int) -> str | None:
        tree, token = self.tree, self.tree[verb]
        if is_negated(tree, verb) or (token.lemma == "continue" and not self.inside):
            return None
        if (agent := tree.child(verb, "agent")) is not None:
            subject = tree.child(agent, "pobj")
        elif tree.children(verb, "auxpass") and token.lemma != "quote":
            return None
        elif (subject := self._subject(verb)) is None and token.tag in ("VBD", "VBZ"):
            subject = tree.child(verb, "dobj", "npadvmod")  # "It is over," said Ruiz.
        return None if subject is None else self._name(subject)

    def _subject(self, verb: int) -> int | None:
        tree = self.tree
        for node in (verb, *tree.ancestors(verb)):
            subject = tree.child(node, "nsubj", "nsubjpass")
            if node != verb and tree[verb].tag == "VBN" and tree.children(node, "auxpass"):
                return None  # "was arrested and accused of"
            if node != verb and tree[node].lemma == "be" and is_infinitive(tree, verb):
                return None  # "it is hard to say"
            if tree[node].dep in ("relcl", "acl") and (
                subject is None or tree[subject].tag[0] == "W"
            ):
                return tree[node].head
            if subject is not None or tree[node].dep not in (
                "conj",
                "advcl",
                "xcomp",
                "pcomp",
                "prep",
            ):
                return subject
        return None

    def _name(self, head: int) -> str:
        """The entity's name, or else the noun phrase without its asides."""
        tree, sentence = self.tree, self.sentence
        heads = (head, *tree.children(head, "appos"))
        for mention in sentence.mentions if not tree.children(head, "conj") else ():
            if mention.entity in self._names and any(
                mention.first <= h < mention.stop for h in heads
            ):
                return self._names[mention.entity or ""]
        below = [i for i in tree.subtree(head) if tree[i].pos != "PUNCT" or i == head]
        asides = (i for i in below if i > head and tree[i].dep in _ASIDES)
        stop = min((max(tree.span(i).start, head + 1) for i in asides), default=below[-1] + 1)
        return self.phrase([i for i in below if i < stop])

    def phrase(self, tokens: Sequence[int]) -> str:
        """The words, without outer punctuation or the capital that only opened the sentence."""
        kept = [i for i in tokens if self.tree[i].pos != "PUNCT"] or tokens
        words, first = self.sentence.words(kept[0], kept[-1] + 1), self.tree[kept[0]]
        name = first.pos == "PROPN" or first.label in ("NORP", "ORG", "GPE") or first.text == "I"
        opens = kept[0] <= (self.tree[0].text == '"') and first.text.istitle()
        return words[0].lower() + words[1:] if opens and not name else words


def attribute_quotations(voices: Sequence[Voices]) -> None:
    """Give each quotation its speaker: from its own sentences, else from those next to it."""
    runs: list[list[int]] = []
    for i, voice in enumerate(voices):
        if voice.sentence.quoted and runs:
            runs[-1].append(i)
        else:
            runs.append([i])
    for quoted, group in groupby(runs, key=lambda run: bool(voices[run[0]].inside)):
        for run in group if quoted else ():
            own = next((name for i in run if (name := voices[i].narrated())), None)
            speaker = own or _neighbour(voices, run[0], run[-1])
            for i in run:
                voices[i].quoting = speaker


def _neighbour(voices: Sequence[Voices], first: int, last: int) -> str | None:
    """ "It is over," Ruiz said. "We won."  A title in quotation marks has no speaker."""
    voice = voices[first]
    opens = voice.tree[0].text == '"' and (first < last or voice.is_quoted(len(voice.tree) - 2))
    if not opens:
        return voice.subject() if first < last or voice.is_quoted(len(voice.tree) - 2) else None
    paragraph = voice.sentence.paragraph
    before = [voices[first - 1]] if first else []
    after = [v for v in voices[last + 1 : last + 2] if v.sentence.paragraph == paragraph]
    near = [v for v in before if v.sentence.paragraph == paragraph]
    for other in (*near, *after, *before):
        if (
            name := other.quoting
            or other.narrated()
            or (other.subject() if other in near else None)
        ):
            return name
    return UNNAMED
