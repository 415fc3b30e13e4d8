"""What is wrong with a wording, and its price.

Prices are in the units of a summary's score, in which a good sentence is worth about five.
"""

import math
from typing import NamedTuple

NEVER = math.inf
LAST_RESORT = 20.0
GRAVE = 5.0
SERIOUS = 1.6
SLIGHT = 0.4


class Flaw(NamedTuple):
    token: int | None  # it goes when this token is cut or replaced
    price: float
    kind: str
    need: str | None = None  # it goes when the reader knows this
