"""Fit what words and word pairs are worth to the default method.

    python scripts/fit_weights.py duc2001.jsonl tac2009.jsonl tac2010.jsonl --without duc2002.jsonl

Each cluster counts twice: whole, and as its first two or three documents. One that shares a text
with a set kept for testing is left out.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from semkg import updating
from semkg.evaluation.sets import Cluster
from semkg.evaluation.sets import read as read_set
from semkg.graph import scratch
from semkg.graph.database import Database
from semkg.methods import Task
from semkg.methods.graph import ranked_story, weights
from semkg.realise import dates
from semkg.relations.claims import Story
from semkg.similarity import words
from semkg.summary import Options

Example = tuple[Story, Sequence[str]]


def stories(
    sets: Sequence[Path], without: Sequence[Path] = ()
) -> Iterator[tuple[Cluster, Story, Story]]:
    """Each cluster, with its story whole and as its first documents."""

    def letters(text: str) -> str:
        return "".join(words.split(text))

    barred = {letters(d.text) for path in without for c in read_set(path) for d in c.documents}
    with Database() as database:
        for number, cluster in (pair for path in sets for pair in enumerate(read_set(path))):
            if any(letters(document.text) in barred for document in cluster.documents):
                continue
            with scratch.scratch(database) as store:
                updating.add(store, cluster.documents)
                reports = store.reports(store.catalogue())
                whole, part = (
                    ranked_story(Task(store, some, Options().budget, Options()))
                    for some in (reports, reports[: 2 + number % 2])
                )
                yield cluster, whole, part


def fit(examples: Iterable[Example]) -> dict[str, list[float]]:
    rows, targets = defaultdict(list), defaultdict(list)
    for story, references in examples:
        early = [claim for claim in story.claims if claim.position < 12]
        texts = [c.stems for c in early]
        texts += [words.stems(slot.fresh) for c in early for slot in dates.slots(c)]
        grams = list(dict.fromkeys(gram for stems in texts for gram in weights.grams(stems)))
        features = weights.Evidence(story).features(grams)
        counts = [Counter(weights.grams(words.stems(reference))) for reference in references]
        held = np.array([[count[gram] for count in counts] for gram in grams])
        said = Counter(gram for stems in texts for gram in weights.grams(stems))
        uses, lengths = np.array([[said[gram], len(gram)] for gram in grams]).T
        for repeat in range(1, weights.REPEATS + 1):
            for length in (1, 2):
                wanted, name = (
                    (lengths == length) & (uses >= repeat),
                    weights.model_name(length, repeat),
                )
                rows[name].append(weights.design(features[wanted], repeat))
                targets[name].append((held[wanted] >= repeat).mean(axis=1))
    return {name: regression(np.vstack(rows[name]), np.concatenate(targets[name])) for name in rows}


def regression(rows: np.ndarray, shares: np.ndarray) -> list[float]:
    """A share is fitted as a success and a failure, weighted."""
    held = shares > 0
    model = LogisticRegression(C=0.3, fit_intercept=False, solver="newton-cholesky")
    outcomes = np.repeat([1, 0], [held.sum(), len(rows)])
    model.fit(np.vstack([rows[held], rows]), outcomes, np.concatenate([shares[held], 1 - shares]))
    return [round(float(weight), 4) for weight in model.coef_[0]]


def save(fitted: dict[str, list[float]]) -> None:
    lines = (f"{json.dumps(name)}: {json.dumps(values)}" for name, values in fitted.items())
    weights.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--without", nargs="*", type=Path, default=[], help="sets kept for testing")
    arguments = parser.parse_args()
    found = stories(arguments.sets, arguments.without)
    save(fit((story, cluster.references) for cluster, *both in found for story in both))
