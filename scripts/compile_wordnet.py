"""Compile the table behind Lin similarity, and record NLTK's own values for the tests.

    python -m nltk.downloader wordnet wordnet_ic omw-1.4
    python scripts/compile_wordnet.py

Information content comes from the Brown corpus with one added to every count. The few verb synsets
that still have no count, and so infinite information, are left out.
"""

import json
import random
from pathlib import Path

import numpy as np
from nltk.corpus import wordnet, wordnet_ic
from nltk.corpus.reader.wordnet import Synset, information_content

ROOT = Path(__file__).parent.parent
COUNTS = wordnet_ic.ic("ic-brown-add1.dat")


def is_counted(synset: Synset) -> bool:
    return bool(COUNTS[synset.pos()][synset.offset()])


def senses(word: str, pos: str) -> list[Synset]:
    """The senses of exactly this lemma, the commonest first."""
    own = {lemma.synset() for lemma in wordnet.lemmas(word, pos)}
    return [s for s in dict.fromkeys(wordnet.synsets(word, pos)) if s in own and is_counted(s)]


def parents(synset: Synset) -> list[Synset]:
    return [p for p in synset.hypernyms() + synset.instance_hypernyms() if is_counted(p)]


def ragged(name: str, rows: list[list[int]]) -> dict[str, np.ndarray]:
    return {
        name: np.array([value for row in rows for value in row], np.int32),
        f"{name}_counts": np.array([len(row) for row in rows], np.uint8),
    }


def compile_table(words: list[tuple[str, str]]) -> None:
    synsets = [s for pos in "nv" for s in wordnet.all_synsets(pos) if is_counted(s)]
    number = {s: i for i, s in enumerate(synsets)}
    folder = ROOT / "semkg" / "similarity"
    np.savez_compressed(
        folder / "wordnet.npz",
        words=np.frombuffer("\n".join(pos + word for word, pos in words).encode(), np.uint8),
        information=np.array([information_content(s, COUNTS) for s in synsets], np.float32),
        **ragged("senses", [[number[s] for s in senses(*word)] for word in words]),
        **ragged(
            "parents",
            [sorted(number[p] for p in parents(s)) for s in synsets],
        ),
    )
    (folder / "WORDNET-LICENSE").write_text(wordnet.license().replace("\r", ""))


def record_values(words: list[tuple[str, str]]) -> None:
    """NLTK's best Lin similarity over the senses of some common words and their neighbours."""
    chance = random.Random(0)
    common = [(w, pos) for w, pos in words if w.isalpha() and len(senses(w, pos)) >= 3]
    rows = []
    for word, pos in chance.sample(common, 100):
        near = {
            name.lower()
            for sense in senses(word, pos)
            for parent in sense.hypernyms()
            for sister in parent.hyponyms()
            for name in sister.lemma_names()
        }
        far = [w for w, p in common if p == pos]
        for other in (chance.choice(sorted(near) or far), chance.choice(far)):
            pairs = [(a, b) for a in senses(word, pos) for b in senses(other, pos)]
            best = max(a.lin_similarity(b, COUNTS) for a, b in pairs)
            rows.append(json.dumps([word, other, pos, round(best, 6)]))
    (ROOT / "tests" / "similarity" / "nltk_lin.jsonl").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    lemmas = [(word, pos) for pos in "nv" for word in sorted(wordnet.all_lemma_names(pos))]
    compile_table(lemmas)
    record_values(lemmas)
