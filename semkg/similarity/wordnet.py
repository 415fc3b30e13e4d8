"""WordNet's nouns and verbs, from the table that scripts/compile_wordnet.py writes.

Lin, D. (1998), "An Information-Theoretic Definition of Similarity".
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

PartOfSpeech = Literal["n", "v"]

# A family is a synset about this specific or more so: "storm" is one, "phenomenon" is not.
FAMILY_INFORMATION = 8.5


class _Rows:
    """A list of lists, kept flat."""

    def __init__(self, values: np.ndarray, counts: np.ndarray) -> None:
        self.values = values
        self.starts = np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])

    def __getitem__(self, row: int) -> list[int]:
        found: list[int] = self.values[self.starts[row] : self.starts[row + 1]].tolist()
        return found

    def holding(self, values: list[int]) -> list[int]:
        places = np.flatnonzero(np.isin(self.values, values))
        rows: list[int] = (np.searchsorted(self.starts, places, side="right") - 1).tolist()
        return rows


class _Table:
    def __init__(self) -> None:
        with np.load(Path(__file__).with_name("wordnet.npz")) as arrays:
            self.words: list[str] = arrays["words"].tobytes().decode().split("\n")
            self.information: list[float] = arrays["information"].tolist()
            self.senses = _Rows(arrays["senses"], arrays["senses_counts"])
            self.parents = _Rows(arrays["parents"], arrays["parents_counts"])


_table = cache(_Table)


def senses(word: str, pos: PartOfSpeech) -> list[int]:
    """The synsets of a lemma, the commonest first."""
    table, entry = _table(), pos + word.lower().replace(" ", "_")
    number = bisect_left(table.words, entry)
    return table.senses[number] if table.words[number : number + 1] == [entry] else []


@lru_cache(maxsize=15_000)
def _lineage(synset: int) -> frozenset[int]:
    """A synset and all above it."""
    found, pending = {synset}, [synset]
    while pending:
        fresh = set(_table().parents[pending.pop()]) - found
        found |= fresh
        pending += fresh
    return frozenset(found)


@lru_cache(maxsize=12_000)
def _subsumers(word: str, pos: PartOfSpeech) -> dict[int, float]:
    """For each synset above a sense of the word, the least information of such a sense."""
    information = _table().information
    return {
        above: information[sense]
        for sense in sorted(senses(word, pos), key=information.__getitem__, reverse=True)
        for above in _lineage(sense)
    }


@lru_cache(maxsize=150_000)
def lin(a: str, b: str, pos: PartOfSpeech) -> float:
    """Lin similarity of the best pair of senses. A word outside WordNet matches only itself."""
    if a == b:
        return 1.0
    ours, theirs = _subsumers(a, pos), _subsumers(b, pos)
    information, best = _table().information, 0.0
    for synset in ours.keys() & theirs.keys():
        if (shared := information[synset]) and (
            score := 2 * shared / (ours[synset] + theirs[synset])
        ) > best:
            best = score
    return best


def lin_matrix(words: Sequence[str], pos: PartOfSpeech) -> np.ndarray:
    """`lin` of every pair, worked out one common subsumer at a time."""
    below: dict[int, list[tuple[int, float]]] = {}
    for i, word in enumerate(words):
        for synset, information in _subsumers(word, pos).items():
            below.setdefault(synset, []).append((i, information))
    alike = np.eye(len(words), dtype=np.float32)
    for synset, members in below.items():
        if len(members) > 1 and (shared := _table().information[synset]):
            rows, own = (np.array(column) for column in zip(*members, strict=True))
            block = np.ix_(rows, rows)
            alike[block] = np.maximum(alike[block], 2 * shared / np.add.outer(own, own))
    return alike


def family(word: str, pos: PartOfSpeech) -> int | None:
    """A synset that the word's commonest sense shares with its near-synonyms."""
    found = senses(word, pos)
    if not found:
        return None
    information = _table().information
    specific = [s for s in _lineage(found[0]) if information[s] >= FAMILY_INFORMATION]
    return min(specific, key=lambda s: (information[s], s), default=found[0])


def synonyms(word: str, pos: PartOfSpeech, commonest: int = 3) -> list[str]:
    """The lemmas that have one of the word's commonest senses among their own commonest."""
    wanted = senses(word, pos)[:commonest]
    table = _table()
    return sorted(
        {
            table.words[row][1:].replace("_", " ")
            for row in table.senses.holding(wanted)
            if set(table.senses[row][:commonest]) & set(wanted)
        }
    )
