"""Fit how often each kind of risk makes a sentence unsound.

    python scripts/fit_risks.py duc2001.jsonl tac2009.jsonl tac2010.jsonl

labels.jsonl holds model-labelled summaries of those sets (docs/labelling.md), without their text. A
sentence is its label, whether it showed its report's date, and its parts: a document's hash, an
offset and the tokens left out.

Each risk is a separate chance of a fault, so a sentence is sound with probability
exp(-sum(rate * size)).
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from fit_weights import stories
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score

from semkg.methods.graph import order, repeats
from semkg.realise import flaws, stamps
from semkg.realise.wordings import Editor, Wording
from semkg.relations.claims import Story

LABELS = Path(__file__).with_name("labels.jsonl")
RIDGE = 25.0
MISLEADING = 2.5  # a fault of meaning counts as this many others
FOLDS = 5
UNPRICED = ("any sentence", "set prices")  # fitted so that no risk is blamed for their faults

Part = tuple[str, int, list[int]]
Labelled = Sequence[tuple[str, bool, Sequence[Part]]]
Row = tuple[int, str, Counter[str]]  # the story's number, the label, and each risk's size


def rows(examples: Iterable[tuple[str, Story]]) -> Iterator[Row]:
    summaries = defaultdict(list)
    for line in map(json.loads, LABELS.read_text().splitlines()):
        summaries[line["cluster"]].append(line["sentences"])
    for number, (cluster, story) in enumerate(examples):
        editor = Editor(story)
        for summary in summaries[cluster]:
            yield from ((number, *row) for row in _sizes(editor, summary))


def _sizes(editor: Editor, summary: Labelled) -> Iterator[tuple[str, Counter[str]]]:
    """Nothing for a summary with a sentence that would not be offered today."""
    found = [_wording(editor, *part) for *_, parts in summary for part in parts]
    if len(wordings := [wording for wording in found if wording]) < len(found):
        return
    repeated, own, at = repeats.compare(editor, wordings)[1], list(order.flaws(wordings)), 0
    for label, stamped, parts in summary:
        sizes = Counter({UNPRICED[0]: 1})
        for i in range(at, at := at + len(parts)):
            for flaw in (f for f in own[i] if not (stamped and f.kind.startswith(stamps.KIND))):
                sizes.update({flaw.kind: flaw.size} if flaw.size else {})
                sizes.update({UNPRICED[1]: 0 if flaw.size else min(flaw.price, flaws.GRAVE)})
            sizes.update({kind: pairs[i, :i].sum() for kind, pairs in repeated.items()})
        yield label, sizes


def _wording(editor: Editor, document: str, start: int, dropped: list[int]) -> Wording | None:
    claims = (c for c in editor.story.claims if c.report.entry.hash.startswith(document))
    offered = (w for c in claims if c.sentence.start == start for w in editor.wordings(c))
    fitting = (wording for wording in offered if wording.dropped.issubset(dropped))
    return max(fitting, key=lambda wording: len(wording.dropped), default=None)


def regression(sizes: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """The likeliest rates that are not negative, drawn towards 0."""
    faulty, weights = labels != "sound", np.where(labels == "meaning", MISLEADING, 1)

    def loss(rates: np.ndarray) -> tuple[float, np.ndarray]:
        expected = sizes @ rates + 1e-4
        costs = np.where(faulty, -np.log(-np.expm1(-expected)), expected)
        slopes = np.where(faulty, -1 / np.expm1(expected), 1)
        gradient = sizes.T @ (weights * slopes) + 2 * RIDGE * rates
        return weights @ costs + RIDGE * rates @ rates, gradient

    start = np.full(sizes.shape[1], 0.02)
    return np.asarray(minimize(loss, start, jac=True, bounds=[(0, None)] * len(start)).x)


def fit(examples: Iterable[tuple[str, Story]]) -> dict[str, float]:
    numbers, named, counted = zip(*rows(examples), strict=True)
    kinds = sorted({kind for sizes in counted for kind in sizes})
    sizes = np.array([[sizes[kind] for kind in kinds] for sizes in counted], float)
    labels, folds, held_out = np.array(named), np.array(numbers) % FOLDS, np.zeros(len(named))
    for fold in range(FOLDS):
        rates = regression(sizes[folds != fold], labels[folds != fold])
        held_out[folds == fold] = sizes[folds == fold] @ rates
    area = roc_auc_score(labels != "sound", held_out)
    print(f"{len(labels)} sentences of {len(set(numbers))} clusters; held-out AUC {area:.3f}")
    fitted = zip(kinds, regression(sizes, labels).tolist(), strict=True)
    return {kind: round(rate, 3) for kind, rate in fitted if kind not in UNPRICED}


def save(rates: dict[str, float]) -> None:
    flaws.FILE.write_text(json.dumps(rates, indent=0) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    save(fit((cluster.id, whole) for cluster, whole, _ in stories(parser.parse_args().sets)))
