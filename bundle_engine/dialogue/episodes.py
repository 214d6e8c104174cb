"""A shop's orders as conversations to be had."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.state import Limits, State
from bundle_engine.shop.records import Order

PAPER_LIMITS = Limits(rounds=10)
CHAT_LIMITS = Limits(rounds=10, max_asks=2, max_questions=2)
LONGEST_HISTORY = 300  # bundles


def episodes_of(orders: Sequence[Order], targets: Iterable[tuple[int, Order]]) -> list[Episode]:
    """One for each (place, order), opening with the customer's other offline orders and, if it has one, its intent.

    The place of a target that is not among `orders` is -1.
    """
    places = defaultdict(list)
    for place, order in enumerate(orders):
        if order.split == "offline" and order.customer:
            places[order.customer].append(place)
    episodes = []
    for own, order in targets:
        known = places.get(order.customer or "", [])[-LONGEST_HISTORY:]
        history = tuple(orders[place].items for place in known if place != own)
        episodes.append(Episode(State(history, order.intent, limits=PAPER_LIMITS), order.items, order=own))
    return episodes


def split_episodes(orders: Sequence[Order], *splits: str) -> list[Episode]:
    return episodes_of(orders, ((place, order) for place, order in enumerate(orders) if order.split in splits))
