"""The form of a clause, as far as its stance depends on it."""

from semkg.language.events.triggers import CONDITIONS
from semkg.syntax import SUBJECTS, Tree

FINITE = ("VBD", "VBZ", "VBP")  # unlike `syntax.FINITE`, without the modals
_CONDITIONS = tuple(f"{words} " for words in CONDITIONS)
_HELPERS = ("aux", "auxpass", "neg", "advmod")


def is_verb(tree: Tree, word: int) -> bool:
    return tree.tokens[word].tag[0] == "V"


def is_infinitive(tree: Tree, verb: int) -> bool:
    return any(tree[c].tag == "TO" for c in tree.children(verb, "aux"))


def is_finite(tree: Tree, verb: int) -> bool:
    verbs = (verb, *tree.children(verb, "aux", "auxpass"))
    return any(tree[v].tag in (*FINITE, "MD") for v in verbs)


def marks(tree: Tree, verb: int) -> set[str]:
    """The words that introduce the clause: "that", "until", "when"."""
    return {tree[c].text.lower() for c in tree.children(verb, "mark", "advmod") if c < verb}


def is_open(tree: Tree, verb: int) -> bool:
    """Whether the clause is an open question: "whether it leaked"."""
    return not marks(tree, verb).isdisjoint(("whether", "if"))


def is_condition(tree: Tree, clause: int) -> bool:
    """For an adverbial: "if it rains", "in the event of rain"."""
    if tree[clause].dep == "prep" and tree[clause].lemma not in ("in", "on", "provide", "assume"):
        return False
    first = next((i for i in tree.subtree(clause) if tree[i].pos != "PUNCT"), clause)
    opening = " ".join(token.text.lower() for token in tree.tokens[first : first + 3]) + " "
    if opening.startswith(("provid", "assuming")):  # not "providing food to the town"
        return first != clause or bool(tree.children(clause, "ccomp"))
    return opening.startswith(_CONDITIONS)


def inverted_condition(tree: Tree) -> range:
    """The opening of "Had it rained, ...", which the parser seldom takes for a clause."""
    if tree[0].text not in ("Had", "Were", "Should") or tree.tokens[-1].text == "?":
        return range(0)
    comma = next((i for i, token in enumerate(tree.tokens) if token.text == ","), 0)
    return range(comma if any(t.tag in ("VB", "VBN", "VBD") for t in tree.tokens[2:comma]) else 0)


def is_request(tree: Tree, verb: int, heading: bool) -> bool:
    """Whether a main clause is a question or a command."""
    if not is_verb(tree, verb):
        return False
    end = next((t.text for t in tree.tokens[verb:] if t.text in (*".?!;:", '"')), "")
    bare = tree[verb].tag == "VB" and not tree.children(verb, *SUBJECTS)
    return end == "?" or (bare and not heading and not is_infinitive(tree, verb))


def group_start(tree: Tree, verb: int) -> int:
    """Where "had not been told" begins."""
    first = verb
    while first and tree[first - 1].head == verb and tree[first - 1].dep in _HELPERS:
        first -= 1
    return first
