"""What every metric gives."""

from typing import Literal, NamedTuple

Measure = Literal["recall", "precision", "f"]


class Score(NamedTuple):
    """Each from 0 to 1. A Pyramid score's recall is its coverage."""

    recall: float
    precision: float
    f: float


def score(recall: float, precision: float) -> Score:
    return Score(recall, precision, share(2 * recall * precision, recall + precision))


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
