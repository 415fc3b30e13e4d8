"""Pyramid scores (Nenkova and Passonneau 2004): exact from an annotation, or estimated.

A pyramid lists the summary content units (SCUs) of some model summaries. An SCU weighs as much as
the number of models that express it.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from semkg.evaluation.score import Score, score, share
from semkg.similarity import words

THRESHOLD = 0.6  # the share of a wording that must be found; scripts/score_pyramids.py chooses it


@dataclass(frozen=True, slots=True)
class SCU:
    label: str
    weight: int
    contributors: tuple[str, ...] = ()  # how the models put it


@dataclass(frozen=True, slots=True)
class Pyramid:
    scus: tuple[SCU, ...]
    models: int


@dataclass(frozen=True, slots=True)
class Annotation:
    """What a summary says: SCUs by their places in the pyramid, and how many other units."""

    expressed: frozenset[int]
    others: int


def pyramid_score(pyramid: Pyramid, annotation: Annotation) -> Score:
    """Coverage is the "modified" score: the weight expressed, as a share of the most that could be
    with as many SCUs as the average model has. Precision is the share of units that are SCUs.
    """
    weights = sorted((scu.weight for scu in pyramid.scus), reverse=True)
    ideal = sum(weights[: math.ceil(sum(weights) / pyramid.models)])
    weight = sum(pyramid.scus[i].weight for i in annotation.expressed)
    found = len(annotation.expressed)
    return score(share(weight, ideal), share(found, found + annotation.others))


def estimate(
    pyramid: Pyramid, sentences: Sequence[str], threshold: float = THRESHOLD
) -> Annotation:
    """Annotate by words alone: a sentence expresses an SCU if it holds enough of one wording.

    A word counts less the more SCUs use it, and one word is not enough where the SCU has more.
    A sentence that expresses no SCU is one other unit.
    """
    wordings = [[_stems(text) for text in (scu.label, *scu.contributors)] for scu in pyramid.scus]
    uses = Counter(stem for group in wordings for stem in set[str]().union(*group))

    def mass(stems: set[str]) -> float:
        return math.fsum(math.log((len(wordings) + 1) / uses[stem]) for stem in stems)

    def expresses(sentence: set[str], group: list[set[str]]) -> bool:
        fewest = 2 if any(len(wording) > 1 for wording in group) else 1
        return any(
            len(shared := wording & sentence) >= fewest
            and mass(shared) >= threshold * mass(wording)
            for wording in group
        )

    found = [
        {i for i, group in enumerate(wordings) if expresses(stems, group)}
        for stems in map(_stems, sentences)
    ]
    return Annotation(frozenset[int]().union(*found), found.count(set()))


def _stems(text: str) -> set[str]:
    return set(words.content_stems(text))
