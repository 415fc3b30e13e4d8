"""The sets of wordings that cover the most weight within a budget: a beam search."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from semkg.realise.wordings import Wording
from semkg.summary import Budget

STAGE_WORDS = 5  # partial summaries compete with those of about their own length
MOST_STAGES = 200
SLACK = 1.05  # lengths are estimates, and mostly too long
BEAM = 8  # partial summaries of one stage that are extended
BRANCHES = 10  # offers that each is extended by: the best by gain, and the best by gain for cost


@dataclass(frozen=True)
class Offer:
    """A wording as the search sees it."""

    wording: Wording
    text: str  # at its longest: for a reader who knows nothing
    items: Sequence[Hashable]  # what it covers
    price: float  # beyond that of its flaws
    opening: float  # what it gains by standing first


@dataclass(frozen=True)
class _Partial:
    chosen: tuple[int, ...]
    value: float
    cost: float


class Search:
    """`worth` gives, for each item, what its first, second and further uses are worth."""

    def __init__(
        self,
        offers: Sequence[Offer],
        worth: Callable[[list[Hashable]], np.ndarray],
        repeats: np.ndarray,
        budget: Budget,
    ) -> None:
        self.offers, self._room, self._repeats = (
            offers,
            budget.room * SLACK,
            np.maximum(repeats, repeats.T),
        )
        self._stages = min(max(int(budget.words / STAGE_WORDS), 10), MOST_STAGES)
        self._numbers: dict[Hashable, int] = {}
        cells = [
            (i, self._numbers.setdefault(item, len(self._numbers)), use)
            for i, offer in enumerate(offers)
            for item, count in Counter(offer.items).items()
            for use in range(count)
        ]
        self._owners, self._items, self._uses = np.array(cells).T
        self._worth = worth(list(self._numbers))
        self._counts = np.zeros((len(offers), len(self._numbers)), np.int16)
        np.add.at(self._counts, (self._owners, self._items), 1)
        self._costs = np.array([budget.cost(offer.text) for offer in offers], float)
        self._prices = np.array([offer.price + offer.wording.price(()) for offer in offers])
        self._openings = np.array([offer.opening for offer in offers])
        self._gives, self._relief, self._savings = _knowledge([o.wording for o in offers], budget)

    def value(self, chosen: Sequence[int], items: Sequence[Hashable]) -> float:
        """Of some offers that came to cover these items, before the price of their flaws."""
        counts = ((self._numbers.get(item), n) for item, n in Counter(items).items())
        covered = sum(sum(self._worth[i, :n].tolist()) for i, n in counts if i is not None)
        prices = sum(self.offers[i].price for i in chosen)
        return float(covered + self.offers[chosen[0]].opening - prices)

    def best(self) -> list[tuple[int, ...]]:
        """Sets of offers, the best first. Each begins with its opening."""
        stages: list[dict[Hashable, _Partial]] = [{} for _ in range(self._stages + 1)]
        finished: list[_Partial] = []
        self._extend(_Partial((), 0, 0), stages, -1)
        for number, stage in enumerate(stages):
            finished += sorted(stage.values(), key=lambda partial: -partial.value)[: 2 * BEAM]
            for partial in sorted(stage.values(), key=lambda p: -p.value / p.cost)[:BEAM]:
                self._extend(partial, stages, number)
        return [partial.chosen for partial in sorted(finished, key=lambda p: -p.value)]

    def _extend(self, partial: _Partial, stages: list[dict[Hashable, _Partial]], at: int) -> None:
        chosen = list(partial.chosen)
        uses = self._counts[chosen].sum(axis=0)[self._items] + self._uses
        covered = self._worth[self._items, np.minimum(uses, self._worth.shape[1] - 1)]
        known = self._gives[chosen].any(axis=0)
        gains = np.bincount(self._owners, covered, len(self._costs))
        gains += self._relief @ known - self._prices - self._repeats[chosen].sum(axis=0)
        costs = np.maximum(self._costs - self._savings @ known, 1)
        if not chosen:
            gains += self._openings
        fitting = np.flatnonzero(
            (partial.cost + costs <= self._room) & (gains > (0 if chosen else -np.inf))
        )
        branches = BRANCHES if chosen else 4 * BRANCHES
        largest, densest = (
            fitting[np.argsort(-key[fitting], kind="stable")[:branches]]
            for key in (gains, gains / costs)
        )
        for i in dict.fromkeys([*largest.tolist(), *densest.tolist()]):
            longer = _Partial((*chosen, i), partial.value + gains[i], partial.cost + costs[i])
            stage = max(int(self._stages * longer.cost / self._room), min(at + 1, self._stages))
            if stage > at:
                key = longer.chosen[0], frozenset(longer.chosen)
                if key not in stages[stage] or stages[stage][key].value < longer.value:
                    stages[stage][key] = longer


def _knowledge(wordings: Sequence[Wording], budget: Budget) -> np.ndarray:
    """By wording and by thing known: whether it tells it, and the price and length saved."""
    needs = ({f.need for f in w.flaws if f.need} | {s.key for s in w.slots} for w in wordings)
    keys = {key: i for i, key in enumerate(sorted(set().union(*needs)))}
    gives, relief, savings = found = np.zeros((3, len(wordings), len(keys)))
    for i, wording in enumerate(wordings):
        gives[i, [keys[key] for key in wording.gives if key in keys]] = 1
        for flaw in wording.flaws:
            if flaw.need:
                relief[i, keys[flaw.need]] += flaw.price
        for slot in reversed(wording.slots):
            savings[i, keys[slot.key]] = budget.cost(slot.fresh) - budget.cost(slot.known)
    return found
