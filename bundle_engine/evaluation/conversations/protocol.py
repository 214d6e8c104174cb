"""Which conversations are had, and under what conditions."""

import random
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from bundle_engine.dialogue.episodes import CHAT_LIMITS, PAPER_LIMITS, episodes_of
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.errors import BundlebotError
from bundle_engine.importing import orders as order_lines
from bundle_engine.importing.sources import Hints
from bundle_engine.importing.table import read_table
from bundle_engine.shop.customers import customer_key, hash_customer
from bundle_engine.shop.records import Line, Order
from bundle_engine.shop.shop import Shop


@dataclass(frozen=True)
class Protocol:
    chat: bool = False
    request: bool = False
    skip: float = 0.0
    budget: float | None = None  # as a multiple of the wanted bundle's price
    limit: int | None = None

    def sample(self, targets: list[Order]) -> list[Order]:
        if not targets:
            raise BundlebotError("no bundle to aim for: the shop has no valid split, or the file no order; give --test")
        return random.Random(0).sample(targets, self.limit) if self.limit and self.limit < len(targets) else targets

    def episodes(self, shop: Shop, targets: list[Order]) -> list[Episode]:
        if self.budget is not None and not shop.catalogue.priced:
            raise BundlebotError("--budget needs prices, and this shop has none")
        if self.request and not any(order.intent for order in targets):
            raise BundlebotError("--request needs an intent column, and these orders have none")
        episodes = episodes_of(shop.sales.orders, ((-1, order) for order in targets))
        return [self._under_conditions(shop, episode) for episode in episodes]

    def _under_conditions(self, shop: Shop, episode: Episode) -> Episode:
        price = shop.catalogue.cost(map(Line, set(episode.target)))
        opening = replace(
            episode.opening,
            request=episode.opening.request if self.request else None,
            budget=None if self.budget is None else price * Decimal(str(self.budget)),
            limits=CHAT_LIMITS if self.chat else PAPER_LIMITS,
        )
        return replace(episode, opening=opening, skip=self.skip)


def read_targets(path: Path, directory: Path) -> list[Order]:
    """Every line counts, unlike in a build: an item that the shop lacks is an item missed."""
    table = read_table(path, Hints(), order_lines.FIELDS).known_as(order_lines.FIELDS)
    table.require("order", "item")
    key = customer_key(directory)
    orders: dict[str, Order] = {}
    for order, customer, intent, item in zip(
        *(table[name] for name in ("order", "customer", "intent", "item")), strict=True
    ):
        if order and item:
            known = orders.setdefault(order, Order((), customer and hash_customer(key, customer), None, intent or None))
            orders[order] = replace(known, items=(*known.items, item))
    return list(orders.values())
