"""Whether a clause's own words negate it."""

from semkg.language.events.triggers import NEGATIVES
from semkg.syntax import Tree

_PARTIES = ("nsubj", "nsubjpass", "dobj", "attr")
_DENYING_ADVERBS = ("never", "nowhere", "neither", "nor")
_EXCEPT = ("only", "just", "merely", "simply")


def is_negated(tree: Tree, word: int) -> bool:
    """For a verb, or an adjective or noun that is the predicate."""
    return any(_negates(tree, word, child) for child in tree.children(word))


def is_negative(tree: Tree, noun: int) -> bool:
    """ "nobody", "no one", "no bridge", "neither side", "not one boat"."""
    if tree[noun].text.lower() in NEGATIVES:
        return tree[noun].text != "No" or noun + 1 == len(tree) or tree[noun + 1].text != "."
    for child in tree.children(noun, "det", "preconj", "neg"):
        word, following = tree[child].text.lower(), tree[min(child + 1, len(tree) - 1)].text.lower()
        if word in ("no", "neither", "not"):
            return following not in (*_EXCEPT, "fewer", "less", "more", "doubt")
    return False


def _negates(tree: Tree, word: int, child: int) -> bool:
    token = tree[child]
    if token.dep in _PARTIES:
        return is_negative(tree, child)
    if token.dep == "acomp":  # "is not related", "is no longer safe"
        return is_negated(tree, child)
    text = token.text.lower()
    if token.dep == "neg":  # but not "not only flooded"
        return child + 1 == len(tree) or tree[child + 1].text.lower() not in _EXCEPT
    if token.dep not in ("advmod", "preconj", "cc") or (token.dep == "cc" and child > word):
        return False
    if text in ("almost", "nearly"):  # "nearly drowned" did not, but "nearly doubled" did rise
        return child + 1 == word and tree[word].lemma not in ("double", "triple", "halve", "be")
    return text in _DENYING_ADVERBS or (text == "longer" and tree[child - 1].text.lower() == "no")
