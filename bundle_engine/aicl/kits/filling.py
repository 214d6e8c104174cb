"""One product for each role, within a budget."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bundle_engine.shop.catalogue import UNLIMITED


@dataclass(frozen=True, eq=False)
class Choices:
    """The products that could fill one role, best first."""

    name: str
    rows: NDArray[np.int64]
    scores: NDArray[np.float32]


def fill(roles: Sequence[Choices], prices: NDArray[np.int64], budget: int, most: int) -> dict[int, int]:
    """From a role's place to its product's row. Prices and the budget are in ticks.

    Roles come first: each is taken in turn if its cheapest product still fits. Only then does what is left go on better
    products, so a dear helmet never crowds out the lock.
    """
    costs = prices if budget < UNLIMITED else np.zeros_like(prices)
    chosen: dict[int, int] = {}
    for place, role in enumerate(roles):
        free = [row for row in role.rows.tolist() if row not in chosen.values()]
        if free and len(chosen) < most and costs[cheapest := min(free, key=costs.__getitem__)] <= budget:
            chosen[place], budget = cheapest, budget - int(costs[cheapest])
    while True:  # each time, the swap that gains the most for its extra cost
        swaps = [
            (gain / (max(extra, 0) + 1), place, row, extra)
            for place, held in chosen.items()
            for gains in [roles[place].scores - roles[place].scores[roles[place].rows == held]]
            for row, gain in zip(roles[place].rows.tolist(), gains.tolist(), strict=True)
            if gain > 0 and row not in chosen.values() and (extra := int(costs[row] - costs[held])) <= budget
        ]
        if not swaps:
            return chosen
        _, place, chosen[place], extra = max(swaps)
        budget -= extra
