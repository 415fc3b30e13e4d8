"""Step 1: each sentence's logical form, as triples of two words and their relation."""

from collections.abc import Iterator
from typing import NamedTuple

from semkg.model import Report, Sentence
from semkg.realise.cast import Cast
from semkg.realise.clauses.forms import claim_of
from semkg.similarity.words import STOP_WORDS

Node = tuple[str, str]  # a lemma and its part of speech

VERB, NOUN = "verb", "noun"
_PARTS = {"VERB": VERB, "NOUN": NOUN, "PROPN": NOUN, "ADJ": "adjective", "NUM": "number"}
_MODIFIERS = ("amod", "compound", "nmod", "nummod", "poss", "appos", "conj")
_REPORTING = ("say", "tell", "add", "report", "quote", "note")


class Triple(NamedTuple):
    head: Node
    relation: str
    dependent: Node


class Occurrence(NamedTuple):
    """A triple, and the token that is its head in one sentence."""

    triple: Triple
    token: int


def logical_form(cast: Cast, report: Report, sentence: Sentence) -> list[Occurrence]:
    """Verbs are linked by their roles, so the active and the passive give the same triples."""
    nodes = _nodes(cast, report, sentence)
    return [
        Occurrence(Triple(nodes[head], relation, nodes[dependent]), head)
        for head, relation, dependent in _relations(sentence)
        if head in nodes and dependent in nodes and nodes[head] != nodes[dependent]
    ]


def _nodes(cast: Cast, report: Report, sentence: Sentence) -> dict[int, Node]:
    """No stop word is a node, nor is "said". A resolved pronoun is its antecedent's noun."""
    nodes = {
        i: (lemma, _PARTS[token.pos])
        for i, token in enumerate(sentence.tokens)
        if token.pos in _PARTS and (lemma := token.lemma.lower()) not in STOP_WORDS
        if token.pos != "VERB" or lemma not in _REPORTING
    }
    claim = claim_of(report, sentence)
    for mention in sentence.mentions:
        if mention.form == "pronoun" and (entity := cast.entity(claim, mention)):
            nodes[mention.head] = (entity.name.lower().split()[-1], NOUN)
    return nodes


def _relations(sentence: Sentence) -> Iterator[tuple[int, str, int]]:
    tokens = sentence.tokens
    for event in sentence.events:
        yield from ((event.predicate.token, a.role, a.head) for a in event.arguments)
    for i, token in enumerate(tokens):
        above = tokens[token.head]
        if token.dep in _MODIFIERS and above.tag[:2] == "NN":
            yield token.head, token.dep, i
        elif token.dep == "pobj" and tokens[above.head].tag[:2] == "NN":  # "arrest in London"
            yield above.head, above.lemma.lower(), i
