"""How alike two events are: the weight of a SIMILAR edge.

One part is Lin similarity, role by role. Three parts are the cosine of the events' words and their
sentences' words, weighted by rarity, in which near-synonyms match in part.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import msgspec
import numpy as np

from semkg.model import Analysis, Event, Sentence, Token
from semkg.similarity import wordnet, words

LIN_SHARE = 0.25
LEAST_OVERLAP = 0.12
THRESHOLD = 0.25
NAME_SHARE = 0.8
BLOCK = 400  # events compared at once. Within a document, links stay inside a block.
ROLES = ("A0", "A1", "A2", "TMP", "LOC")

_SAYING = ("say", "tell", "add")
_PARTS_OF_SPEECH: dict[str, wordnet.PartOfSpeech] = {"NOUN": "n", "VERB": "v"}
_PLACES = range(1, 1 + len(ROLES))  # among an event's heads
_ROUNDING = 2e-4  # weights that differ by more stay apart when they are rounded
# The most Lin similarity that two events can have, by the bits of the roles that they fill.
_FILLED = range(2 ** len(ROLES))
_MOST_LIN = np.array(
    [[(1 + (a & b).bit_count()) / (1 + (a | b).bit_count()) for a in _FILLED] for b in _FILLED]
)

# Two events, each by its place among its document's events; their weight; their Lin similarity.
Link = tuple[int, int, float, float]


@dataclass(frozen=True, slots=True)
class _Block:
    first: int
    sentences: list[int]
    heads: list[tuple[str, ...]]  # for each event its verb, then the head of each role or ""
    terms: bytes  # the block's vocabulary, sorted
    cells: bytes  # (event, term, weight) for each word of each event


_blocks = msgspec.msgpack.Decoder(list[_Block])


def profile(analysis: Analysis) -> bytes:
    """All that linking needs to know of a document's events."""
    names = {e.key: e.name.lower() for e in analysis.entities}
    rows = []
    for sentence in analysis.sentences:
        tokens = list(sentence.tokens)
        for m in sentence.mentions:
            if m.form == "pronoun" and m.entity:
                name = names[m.entity]
                tokens[m.head] = tokens[m.head]._replace(text=name, lemma=name, pos="PROPN")
        terms = [_terms(t.text, t.lemma, t.pos) for t in tokens]
        for m in sentence.mentions:
            if m.form == "name":  # a name is one thing, however many words it takes
                share = NAME_SHARE / (m.stop - m.first) ** 0.5
                for i in range(m.first, m.stop):
                    terms[i] = tuple((term, round(share * weight)) for term, weight in terms[i])
        rows += [(sentence, _heads(e, tokens), _bag(e, terms)) for e in sentence.events]
    blocks = [_block(i, rows[i : i + BLOCK]) for i in range(0, len(rows), BLOCK)]
    return zlib.compress(msgspec.msgpack.encode(blocks), 1)


@lru_cache(maxsize=25_000)
def _terms(text: str, lemma: str, pos: str) -> tuple[tuple[int, int], ...]:
    """A token's terms with their weights: its stems, and its WordNet family."""
    found = [
        (words.code(words.stem(word)), round(10 * words.rarity(word)))
        for word in words.split(lemma if pos == "VERB" else text)
    ]
    if found and pos in _PARTS_OF_SPEECH:
        family = wordnet.family(lemma, _PARTS_OF_SPEECH[pos])
        if family is not None:
            weight = round(0.7 * found[0][1])
            found = [(found[0][0], weight), (family, weight)]
    return tuple(term for term in found if term[1])


def _bag(event: Event, terms: Sequence[tuple[tuple[int, int], ...]]) -> dict[int, int]:
    bag = {term: weight for token in terms for term, weight in token}
    passes_on = event.predicate.lemma in _SAYING  # then it is about what is said, not who said it
    for argument in event.arguments:
        if passes_on and argument.role != "A1":
            continue
        for token in terms[argument.first : argument.stop]:
            bag.update((term, 2 * weight) for term, weight in token)
        bag.update((term, 3 * weight) for term, weight in terms[argument.head])
    if not passes_on:
        bag.update((term, 4 * weight) for term, weight in terms[event.predicate.token])
    return bag


def _heads(event: Event, tokens: Sequence[Token]) -> tuple[str, ...]:
    heads = {a.role: tokens[a.head].lemma.lower() for a in reversed(event.arguments)}
    return (event.predicate.lemma, *(heads.get(role, "") for role in ROLES))


def _block(first: int, rows: Sequence[tuple[Sentence, tuple[str, ...], dict[int, int]]]) -> _Block:
    sentences, heads, bags = zip(*rows, strict=True)
    terms, columns = np.unique(np.array([t for b in bags for t in b], "<u4"), return_inverse=True)
    events = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
    cells = np.array([events, columns, [w for bag in bags for w in bag.values()]], "<u2")
    return _Block(
        first, [s.index for s in sentences], list(heads), terms.tobytes(), cells.tobytes()
    )


class _Matrix:
    """A block, ready to multiply. Its weights are small whole numbers, so products are exact."""

    def __init__(self, block: _Block) -> None:
        self.block = block
        self.terms = np.frombuffer(block.terms, "<u4")
        events, columns, weights = np.frombuffer(block.cells, "<u2").reshape(3, -1)
        self.by_term = np.zeros((len(self.terms), len(block.heads)), np.uint8)
        self.by_term[columns, events] = weights
        squares = np.bincount(events, weights.astype(np.float64) ** 2, len(block.heads))
        self.lengths = np.sqrt(np.maximum(squares, 1))
        filled = np.array([list(map(bool, heads[1:])) for heads in block.heads])
        self.roles = filled @ (1 << np.arange(len(ROLES)))

    def cosines(self, other: _Matrix) -> np.ndarray:
        places = other.terms.searchsorted(self.terms)
        ours = other.terms.searchsorted(self.terms, "right") > places
        theirs = places[ours]
        products = self.by_term[ours].T.astype(float) @ other.by_term[theirs].astype(float)
        cosines: np.ndarray = products / np.outer(self.lengths, other.lengths)
        return cosines


class Events:
    """The events of one document, opened from its profile."""

    def __init__(self, profile: bytes) -> None:
        self._matrices = [_Matrix(b) for b in _blocks.decode(zlib.decompress(profile))]

    def links_to(self, other: Events) -> list[Link]:
        """Each event of either document with its best match in the other."""
        pairs = ((a, b) for a in self._matrices for b in other._matrices)
        return _best([link for a, b in pairs for link in _close(a, b, a.cosines(b))])

    def links_within(self) -> list[Link]:
        """Each event with its best match in an earlier sentence, and in a later one."""
        links: list[Link] = []
        for matrix in self._matrices:
            sentences = matrix.block.sentences
            cosines = matrix.cosines(matrix) * np.less.outer(sentences, sentences)
            links += _close(matrix, matrix, cosines)
        return _best(links)


def _close(a: _Matrix, b: _Matrix, cosines: np.ndarray) -> Iterator[Link]:
    """Pairs above the threshold, among them each event's best.

    Lin similarity is dear. So pairs come in the order of the most that they could weigh, and one
    that can no longer be the best of either event is passed over.
    """
    rows, columns = np.nonzero(cosines >= LEAST_OVERLAP)
    shares = (1 - LIN_SHARE) * cosines[rows, columns]
    bounds = LIN_SHARE * _MOST_LIN[a.roles[rows], b.roles[columns]] + shares + _ROUNDING
    order = np.argsort(-bounds)[: np.count_nonzero(bounds >= THRESHOLD)]
    ours, theirs = a.block.heads, b.block.heads
    our_best, their_best = [THRESHOLD] * len(ours), [THRESHOLD] * len(theirs)
    found = (values[order].tolist() for values in (rows, columns, shares, bounds))
    for i, j, share, bound in zip(*found, strict=True):
        least = min(our_best[i], their_best[j])
        if bound < least:
            continue
        lin = role_similarity(ours[i], theirs[j], (least - share - 2 * _ROUNDING) / LIN_SHARE)
        weight = LIN_SHARE * lin + share
        if weight >= THRESHOLD and weight + _ROUNDING >= least:
            our_best[i], their_best[j] = max(our_best[i], weight), max(their_best[j], weight)
            yield a.block.first + i, b.block.first + j, round(weight, 4), round(lin, 4)


def _best(links: list[Link]) -> list[Link]:
    """The strongest link of each source and of each target; of equals, the earliest."""
    links.sort(key=lambda link: (link[2], -link[0], -link[1]))
    by_source = {link[0]: link for link in links}
    by_target = {link[1]: link for link in links}
    return sorted({*by_source.values(), *by_target.values()})


def role_similarity(a: Sequence[str], b: Sequence[str], least: float = 0.0) -> float:
    """The mean Lin similarity of the verbs, and of the heads of each role that either event has.

    It is 0 as soon as it cannot reach `least`.
    """
    shared, parts = [], 1
    for role in _PLACES:
        if a[role] or b[role]:
            parts += 1
            if a[role] and b[role]:
                shared.append(role)
    total, lacking = wordnet.lin(a[0], b[0], "v"), least * parts - len(shared)
    for role in shared:
        if total < lacking:
            return 0.0
        total += wordnet.lin(a[role], b[role], "n")
        lacking += 1
    return total / parts
