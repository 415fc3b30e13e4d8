"""The phrases that might be a verb's arguments, and what the classifier is told about each.

As in Xue and Palmer's pruning (2004), they are the dependents of the verb and of its ancestors,
and the nouns that the verb's clause describes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from semkg.syntax import Tree

ATOMS = (
    "verb tag voice frame governor link dep path side word head_tag content content_tag label "
    "opener last length rank gap subject child ancestor previous following sibling"
).split()

_NEVER = frozenset("punct cc mark det prt case preconj predet compound nummod expl".split())
_SHARED = frozenset(
    "nsubj nsubjpass csubj dobj dative attr poss aux neg advmod npadvmod prep advcl agent".split()
)
_FRAME = frozenset("nsubj nsubjpass expl dobj dative attr acomp oprd ccomp xcomp agent".split())
_DESCRIBES = ("relcl", "acl", "amod")
_NOMINAL = ("dobj", "pobj", "nsubj", "nsubjpass", "attr")
_LABEL, _PATH, _WORD = map(ATOMS.index, ("label", "path", "word"))
_HIGHEST = 5  # ancestors


class Candidate(NamedTuple):
    verb: int
    head: int  # the content word
    first: int
    stop: int
    atoms: tuple[str, ...]  # in the order of ATOMS


def verbs(tree: Tree) -> list[int]:
    """The main verbs: no auxiliary, and no participle used as an adjective or a preposition."""
    return [
        i
        for i, token in enumerate(tree.tokens)
        if token.tag[:2] == "VB"
        and (token.dep not in ("aux", "auxpass", "amod", "compound", "prep", "nmod"))
        and token.text[-1].isalpha()
        and not (token.dep in _NOMINAL and _is_noun(tree, i))
    ]


def _is_noun(tree: Tree, word: int) -> bool:
    """The tagger's slips: "her warning", "put it in writing"."""
    deps = {tree[child].dep for child in tree.children(word)}
    return tree[word].tag in ("VB", "VBG") and (
        not deps or bool(deps & {"det", "poss", "compound"})
    )


def is_plain_date(candidate: Candidate) -> bool:
    """ "said late Monday": news has far more of these than the web text that the weights know."""
    atoms = candidate.atoms
    if atoms[_LABEL] not in ("DATE", "TIME"):
        return False
    return atoms[_PATH] == "npadvmod" or (atoms[_PATH] == "prep" and atoms[_WORD] in ("on", "in"))


def lemma(tree: Tree, verb: int) -> str:
    """With the particle of a phrasal verb: "step down"."""
    return " ".join(tree[i].lemma.lower() for i in (verb, *tree.children(verb, "prt")[:1]))


class Finder:
    """Finds the candidates in one sentence."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._phrases: dict[int, tuple[int, int, int, tuple[str, ...]]] = {}
        self._left, self._right = list(range(len(tree))), list(range(len(tree)))
        order = [tree.root]
        for node in order:
            order += tree.children(node)
        for node in reversed(order):
            head = tree.tokens[node].head
            self._left[head] = min(self._left[head], self._left[node])
            self._right[head] = max(self._right[head], self._right[node])

    def candidates(self, verb: int) -> Iterator[Candidate]:
        tree, tokens = self.tree, self.tree.tokens
        token, children = tokens[verb], tree.children(verb)
        deps = [tokens[c].dep for c in children]
        frame = " ".join(dep for dep in deps if dep in _FRAME)
        helped = "aux" in deps and token.tag == "VBN"
        passive = "auxpass" in deps or "agent" in deps or (token.tag == "VBN" and not helped)
        if passive and token.dep == "conj" and "auxpass" not in deps and "agent" not in deps:
            passive = tree.child(token.head, "aux") is None or bool(
                tree.children(token.head, "auxpass")
            )
        subject = next((tokens[c] for c in children if tokens[c].dep[:5] == "nsubj"), None)
        subject_kind = "" if not subject else subject.tag if subject.tag[0] == "W" else "noun"
        governor = tokens[token.head].lemma.lower()
        shared = (lemma(tree, verb), token.tag, "p" if passive else "a", frame, governor, token.dep)
        for node, path, rank, ancestor, below in self._reach(verb):
            if below is None:
                head, first, stop, own = self._phrases.get(node) or self._phrase(node)
            else:
                head, first, stop, own = self._described(node, below)
            if first >= stop or first <= verb < stop:
                continue
            gap = min(verb - stop if node < verb else first - verb - 1, 4)
            word, tag, content, content_tag, label, opener, last, length, child, *around = own
            sibling = tokens[node].dep if below is not None else _sibling(tree, node)
            yield Candidate(verb, head, first, stop, (
                *shared, tokens[node].dep, path, "<" if node < verb else ">", word, tag, content,
                content_tag, label, opener, last, length, str(rank), str(gap), subject_kind, child,
                ancestor, *around, sibling,
            ))  # fmt: skip

    def _reach(self, verb: int) -> Iterator[tuple[int, str, int, str, int | None]]:
        """Each node, its path, how many like it are nearer, the ancestor that it hangs from and,
        if it is a noun that the verb's clause describes, that clause."""
        tree, tokens = self.tree, self.tree.tokens
        for c in tree.children(verb):
            dep = tokens[c].dep
            if dep == "conj":  # "bought and sold shares"
                for g in tree.children(c, "dobj", "ccomp", "agent", "prep") if c - verb < 4 else ():
                    yield g, f"/conj/{tokens[g].dep}", 0, "", None
            elif dep not in _NEVER and dep != "auxpass" and (dep != "aux" or tokens[c].tag == "MD"):
                yield c, dep, sum(verb < o < c for o in tree.children(verb, dep)), "", None
        path, node, subjects = "", verb, 0
        for _, parent in zip(range(_HIGHEST), tree.ancestors(verb), strict=False):
            path += f"{tokens[node].dep}^"
            name = tokens[parent].lemma.lower()
            if tokens[node].dep in _DESCRIBES:
                yield parent, path, subjects, name, node
                return
            if node == verb and tokens[verb].dep == "parataxis":  # "The dam, he said, is safe."
                yield parent, path, subjects, name, node
            subjects += bool(tree.children(node, "nsubj", "nsubjpass"))
            takes_object = "+" if tree.children(parent, "dobj") else ""
            for c in tree.children(parent):
                dep = tokens[c].dep
                if c == node or dep not in _SHARED or (dep == "aux" and tokens[c].tag != "MD"):
                    continue
                core = dep[:5] in ("nsubj", "dobj", "poss")
                if (
                    (core and subjects < 2)
                    or (not subjects and node == verb and c < verb)
                    or (path == "conj^" and c < parent)
                ):
                    yield c, f"{path}{takes_object}{dep}", subjects, name, None
            node = parent

    def _phrase(self, node: int) -> tuple[int, int, int, tuple[str, ...]]:
        self._phrases[node] = self._describe(node, self._left[node], self._right[node] + 1)
        return self._phrases[node]

    def _described(self, node: int, clause: int) -> tuple[int, int, int, tuple[str, ...]]:
        """A phrase without the clause that describes it: "the dam" of "the dam that failed"."""
        if clause > node:
            return self._describe(node, self._left[node], self._left[clause])
        return self._describe(node, self._right[clause] + 1, self._right[node] + 1)

    def _describe(self, node: int, first: int, stop: int) -> tuple[int, int, int, tuple[str, ...]]:
        tree, tokens = self.tree, self.tree.tokens
        first, stop = _trimmed(tree, first, stop, node)
        head = node
        while (inner := tree.child(head, "pobj", "pcomp")) is not None and first <= inner < stop:
            head = inner
        if tokens[head].pos == "ADP" and (inner := tree.child(head, "prep")) is not None:
            head = next(
                (o for o in tree.children(inner, "pobj") if o < stop), head
            )  # "out of town"
        token, content = tokens[node], tokens[head]
        marker = tree.child(node, "mark", "aux", "det", "advmod")
        return head, first, stop, (
            token.lemma.lower(), token.tag, content.lemma.lower(), content.tag, content.label,
            tokens[first].text.lower(), tokens[stop - 1].text.lower(),
            str((stop - first).bit_length()),
            "" if marker is None else tokens[marker].lemma.lower(),
            tokens[first - 1].tag if first else "", tokens[stop].tag if stop < len(tokens) else "",
        )  # fmt: skip


def _sibling(tree: Tree, node: int) -> str:
    """The head's next dependent, which tells "gave it to her" from "gave it"."""
    following = next((tree[c] for c in tree.children(tree[node].head) if c > node), None)
    return "" if not following else following.lemma if following.dep == "prep" else following.dep


def _trimmed(tree: Tree, first: int, stop: int, node: int) -> tuple[int, int]:
    """Without the punctuation at either end, except a bracket or quotation mark that pairs."""
    tokens, whole = tree.tokens, (first, stop)
    while first < node and tokens[first].pos == "PUNCT":
        first += 1
    while stop - 1 > node and tokens[stop - 1].pos in ("PUNCT", "CCONJ"):
        stop -= 1
    if (first, stop) != whole:
        inner = [token.text for token in tokens[first:stop]]
        odd = inner.count('"') % 2
        if stop < whole[1] and (
            (tokens[stop].text == ")" and "(" in inner) or (tokens[stop].text == '"' and odd)
        ):
            stop += 1
        elif first > whole[0] and tokens[first - 1].text == '"' and odd:
            first -= 1
    return first, stop
