"""Splits for orders that come without any."""

import random
from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.shop.records import Order, Split

VALID_SHARE, MOST_VALID, ONLINE_SHARE = 0.1, 500, 0.2


def hold_out(orders: Sequence[Order], seed: int) -> tuple[Order, ...]:
    """Given splits stand. With none, a seeded draw of the orders of several items becomes `valid` and `online`."""
    drawn: dict[int, Split] = {}
    if not any(order.split for order in orders):
        bundles = [place for place, order in enumerate(orders) if len(order.items) > 1]
        random.Random(seed).shuffle(bundles)
        valid, online = min(int(len(bundles) * VALID_SHARE), MOST_VALID), int(len(bundles) * ONLINE_SHARE)
        drawn = {place: "valid" if rank < valid else "online" for rank, place in enumerate(bundles[: valid + online])}
    return tuple(replace(order, split=order.split or drawn.get(place, "offline")) for place, order in enumerate(orders))
