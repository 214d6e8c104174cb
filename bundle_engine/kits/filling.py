"""The one way to fill a budget: a product for each part of a set."""

from collections.abc import Sequence
from dataclasses import dataclass

from bundle_engine.search.postings import Floats, Rows
from bundle_engine.shop.catalogue import UNLIMITED


@dataclass(frozen=True, eq=False)
class Part:
    """A place in a set, and the products that could take it, best first."""

    name: str
    rows: Rows
    scores: Floats


def fill(parts: Sequence[Part], costs: Rows, budget: int, most: int) -> dict[int, int]:
    """From a part's place to its product's row. `costs` [N] and the budget are in ticks.

    Parts come first: each is taken in turn if its cheapest product still fits. Only then does what is left go on better
    products, so a dear helmet never crowds out the lock.
    """
    offers = [
        [(row, score, cost * (budget < UNLIMITED)) for row, score, cost in _listed(part, costs)] for part in parts
    ]
    chosen: dict[int, tuple[int, float, int]] = {}
    for place, products in enumerate(offers):
        taken = {row for row, *_ in chosen.values()}
        cheapest = min((each for each in products if each[0] not in taken), key=lambda each: each[2], default=None)
        if cheapest and len(chosen) < most and cheapest[2] <= budget:
            chosen[place], budget = cheapest, budget - cheapest[2]
    while True:  # each time, the swap that gains the most for its extra cost
        taken = {row for row, *_ in chosen.values()}
        swaps = [
            ((score - held) / (max(cost - paid, 0) + 1), place, (row, score, cost), cost - paid)
            for place, (_, held, paid) in chosen.items()
            for row, score, cost in offers[place]
            if score > held and cost - paid <= budget and row not in taken
        ]
        if not swaps:
            return {place: row for place, (row, *_) in chosen.items()}
        _, place, chosen[place], extra = max(swaps)
        budget -= extra


def _listed(part: Part, costs: Rows) -> zip:
    return zip(part.rows.tolist(), part.scores.tolist(), costs[part.rows].tolist(), strict=True)
