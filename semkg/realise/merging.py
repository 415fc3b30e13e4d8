"""Joining clauses that have one subject."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from semkg.model import Sentence
from semkg.syntax import FINITE, Tree

_CLAUSES = ("ccomp", "advcl", "relcl", "acl", "conj", "parataxis", "pcomp")


class Opening(NamedTuple):
    """How a sentence begins that is a subject and then one predicate."""

    subject: str  # the entity's key
    verb: int  # the predicate's first token
    plural: bool | None  # None where the verb does not show it
    closed: bool  # whether "and did this" after it could only be about the subject


def joined(subject: str, predicates: Sequence[str]) -> str:
    """The subject once, commas between the predicates and "and" before the last."""
    *first, last = predicates
    if not first:
        return f"{subject} {last}"
    comma = "," if any("," in p or " and " in p for p in first) else ""
    return f"{subject} {', '.join(first)}{comma} and {last}"


def opening(sentence: Sentence, tree: Tree, dropped: Collection[int]) -> Opening | None:
    """None if anything but the subject comes first: a fronted "last year" would cover both."""
    root = tree.root
    subject = tree.child(root, "nsubj", "nsubjpass")
    if subject is None or subject > root or tree.children(subject, "conj"):
        return None
    span = tree.span(subject)
    verb = min([root, *tree.children(root, "aux", "auxpass")])
    before = [i for i in range(verb) if i not in dropped]
    entity = next((m.entity for m in sentence.mentions if m.head == subject), None)
    if not entity or tree[verb].tag not in FINITE or not tree[verb].text.isalpha():
        return None
    if not all(i in span or tree[i].text == "," for i in before):
        return None
    after = [tree[i] for i in range(verb, len(tree)) if i not in dropped]
    if any(token.text in ('"', ";", ":") for token in after):
        return None
    # "did not close and cut jobs" and "will open a base and cut jobs" would share the auxiliary.
    closed = verb == root and not any(
        token.dep == "neg" or (token.dep in (*_CLAUSES, "xcomp") and token.tag[0] == "V")
        for token in after
    )
    return Opening(entity, verb, _plural(tree[verb].text, tree[verb].tag), closed)


def can_merge(first: Opening | None, second: Opening | None) -> bool:
    """Each predicate keeps its own finite verb, and so its tense. Their numbers must agree."""
    if not (first and second and first.closed and first.subject == second.subject):
        return False
    return {first.plural, second.plural} != {True, False}


def _plural(verb: str, tag: str) -> bool | None:
    if tag == "VBP" or verb == "were":
        return True
    return False if tag == "VBZ" or verb == "was" else None
