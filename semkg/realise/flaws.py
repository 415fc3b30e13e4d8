"""What is wrong with a wording, and its price.

Prices are in the units of a summary's score, in which a good sentence is worth about five. A flaw
that always does harm has a set price. One that only sometimes does is a risk: scripts/fit_risks.py
measures how often readers stumble over each kind.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("risks.json")

NEVER = math.inf
LAST_RESORT = 20.0
GRAVE = 5.0
SERIOUS = 1.6
SLIGHT = 0.4
FAULT = 5.0  # the price of one fault that a reader is expected to find


class Flaw(NamedTuple):
    token: int | None  # it goes when this token is cut or replaced
    price: float
    kind: str  # begins with the name of its family
    need: str | None = None  # it goes when the reader knows this
    size: float = 0.0  # of a risk


def risk(token: int | None, kind: str, need: str | None = None, size: float = 1.0) -> Flaw:
    return Flaw(token, FAULT * size * _rates().get(kind, 0.0), kind, need, size)


@cache
def _rates() -> dict[str, float]:
    """The faults to expect for each unit of a risk's size."""
    return dict(json.loads(FILE.read_text()))
