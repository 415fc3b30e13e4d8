"""Fit the semantic role classifier and write its weights into the package.

    python scripts/fit_roles.py TRAIN.conll

The file holds PropBank's spans in CoNLL form: the word in column 4, its tag in column 5 and one
column a predicate from column 9. The classifier learns from semkg's own parses of those words,
mistakes included, because those are what it will be given.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from semkg.language import layout, roles, sentences
from semkg.language.roles import candidates, features
from semkg.model import Document, Sentence
from semkg.syntax import Tree

Gold = dict[int, list[tuple[str, int, int]]]  # by a verb's offset: each role, start and end

ALIASES = {"CAU": "PRP", "PNC": "PRP"}
COST = 0.02  # the inverse strength of regularisation
SMALLEST = 0.02  # a feature with no weight this large is dropped


def read(path: Path) -> Iterator[tuple[str, Gold]]:
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        table = [line.split("\t") for line in block.split("\n")]
        starts = np.cumsum([0, *(len(row[3]) + 1 for row in table)]).tolist()
        gold: Gold = {}
        for column in range(8, len(table[0])):
            spans = list(brackets([row[column] for row in table]))
            verb = next((first for name, first, _ in spans if name == "V"), None)
            if verb is not None and table[verb][4].startswith("V") and len(spans) > 1:
                gold[starts[verb]] = [(role(n), starts[a], starts[b] - 1) for n, a, b in spans]
        if gold:
            yield " ".join(row[3] for row in table), gold


def brackets(cells: list[str]) -> Iterator[tuple[str, int, int]]:
    name, first = "", 0
    for i, cell in enumerate(cells):
        if opened := re.match(r"\(([^*]+)\*", cell):
            name, first = opened[1], i
        if cell.endswith(")"):
            yield name, first, i + 1


def role(name: str) -> str:
    short = name.removeprefix("ARGM-").replace("ARG", "A")
    short = ALIASES.get(short, short)
    return short if short in features.ROLES else ""


def examples(sentence: Sentence, gold: Gold) -> Iterator[tuple[candidates.Candidate, int]]:
    """A candidate has the role of a gold span if they share half of what they cover together."""
    tree = Tree(sentence.tokens)
    finder = candidates.Finder(tree)
    for verb in candidates.verbs(tree):
        if spans := gold.get(tree[verb].start):
            for candidate in finder.candidates(verb):
                start, end = tree[candidate.first].start, tree[candidate.stop - 1].end
                share, name = max(
                    ((min(end, b) - max(start, a)) / (max(end, b) - min(start, a)), name)
                    for name, a, b in spans
                )
                yield candidate, features.ROLES.index(name if share >= 0.5 else "")


def fit(rows: NDArray[np.intp], labels: list[int]) -> NDArray[np.float64]:
    """One row of weights for each row of the table. A feature seen once gets none."""
    count, width = rows.shape
    matrix = csr_matrix(
        (np.ones(rows.size), rows.ravel(), np.arange(count + 1) * width),
        shape=(count, 2**features.BITS),
    )
    seen = np.flatnonzero(np.bincount(rows.ravel()) > 1)
    model = LinearSVC(C=COST, fit_intercept=False, dual=True, tol=0.01, random_state=0)
    model.fit(matrix[:, seen], labels)
    table = np.zeros((2**features.BITS, len(features.ROLES)))
    table[np.ix_(seen, model.classes_)] = model.coef_.T
    return table


def save(table: NDArray[np.float64], path: Path) -> None:
    kept = np.flatnonzero(np.abs(table).max(axis=1) >= SMALLEST)
    weights = np.round(table[kept] * 127 / np.abs(table).max()).astype(np.int8)
    gaps = np.diff(kept, prepend=0).astype(np.uint16)
    np.savez_compressed(path, gaps=gaps, weights=np.ascontiguousarray(weights.T))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("train", type=Path)
    options.add_argument("--output", type=Path, default=roles.WEIGHTS)
    arguments = options.parse_args()
    pairs = [
        pair
        for text, gold in read(arguments.train)
        for sentence in sentences.parse(layout.segments(Document(text)))
        for pair in examples(sentence, gold)
    ]
    table = fit(features.rows([candidate for candidate, _ in pairs]), [y for _, y in pairs])
    save(table, arguments.output)
    print(f"{len(pairs)} candidates; wrote {arguments.output}")


if __name__ == "__main__":
    main()
