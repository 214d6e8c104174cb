"""What is worked out once for a built shop and shared by all its conversations."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
from babel.numbers import format_currency, get_currency_precision
from numpy.typing import NDArray

from bundle_engine.chat.lexicon import Lexicon, Mask
from bundle_engine.chat.memory import Draft
from bundle_engine.chat.selling.blurbs import Blurbs
from bundle_engine.chat.selling.questions import askable, forms
from bundle_engine.chat.selling.stockroom import Stockroom
from bundle_engine.chat.words import stem, stems_of
from bundle_engine.engine import Engine
from bundle_engine.shop.catalogue import incidence
from bundle_engine.shop.records import Tag

MOST_ORDERS_READ = 2000  # of one item, the newest


class Floor:
    def __init__(self, engine: Engine) -> None:
        self.shop, self.catalogue, self.proposer = engine.shop, engine.shop.catalogue, engine.proposer
        self.roles = self.proposer.roles
        self.lexicon = Lexicon(
            self.catalogue,
            [self.roles.of(item.id) for item in self.catalogue.items],
            self.roles.nouns,
            self.roles.typed,
        )
        self.stockroom = Stockroom(self.lexicon)
        self.askable = askable(self.lexicon)
        self.kind_tags, self.colour_tags, self.trait_tags = forms(self.lexicon, self.roles.typed)
        self.carried = np.diff(self.catalogue.tag_items.indptr)  # [T]: by how many items
        self.blurbs = Blurbs(self.catalogue.items)
        self.columns_named: dict[str, list[int]] = defaultdict(list)  # a stem -> the tags that are that one word
        for column, tag in enumerate(self.catalogue.tags):
            self.columns_named[stem(tag.value.casefold())].append(column)
        orders = [self.catalogue.rows_of(dict.fromkeys(order.items)) for order in self.shop.sales.orders]
        self._orders = incidence(orders, len(self.catalogue))  # [orders, N]
        self._orders_of = self._orders.T.tocsr()
        self.sold = np.diff(self._orders_of.indptr)  # [N]
        self.companions = lru_cache(maxsize=4096)(self._companions)
        self.best_selling = max(5, float(np.quantile(self.sold, 0.95)))
        kinds = (item.categories[0] if item.categories else self.lexicon.role(item.id) for item in self.catalogue.items)
        self.best_known = [kind for kind, _ in Counter(kinds).most_common(4)]
        self.departments = stems_of(*{name for item in self.catalogue.items for name in item.categories[:-1]})
        self.currency = self.catalogue.storefront.currency
        self._cent = Decimal(10) ** -(get_currency_precision(self.currency) if self.currency else 2)

    def amount(self, amount: Decimal | None) -> str | None:
        """With the currency's decimals, and more only where the price has more."""
        if amount is None:
            return None
        rounded = amount.quantize(self._cent)
        return f"{rounded if rounded == amount else amount.normalize():f}"

    def money(self, amount: Decimal | None) -> str:
        if amount is None or not self.currency:
            return self.amount(amount) or ""
        return _money(amount, self.currency)

    def bought_together(self, one: str, other: str) -> int:
        return len(np.intersect1d(self._orders_with(one), self._orders_with(other), assume_unique=True))

    def _orders_with(self, item_id: str) -> NDArray[np.int32]:
        row, orders = self.catalogue.rows[item_id], self._orders_of
        return orders.indices[orders.indptr[row] : orders.indptr[row + 1]]

    def _companions(self, item_id: str) -> NDArray[np.int64]:
        """The rows of the items that share orders with it more often than chance would have them."""
        orders = self._orders_with(item_id)[-MOST_ORDERS_READ:]
        counts = np.bincount(self._orders[orders].indices, minlength=len(self.catalogue))
        chance = self.sold * len(orders) / max(self._orders.shape[0], 1)
        return np.flatnonzero(counts >= np.maximum(3 * chance, 1 + (len(orders) > 20)))

    def having(self, word: str, variants: Mask) -> Mask:
        """[N]: true of the item, or of one of its `variants`. A colour that is sold out does not count."""
        options = self.stockroom.having([word])
        return self.stockroom.items_of(options & variants) | (
            self.lexicon.having(word) & ~self.stockroom.items_of(options)
        )

    def avoided(self, phrase: Sequence[str]) -> Mask:
        """[N]: an item that also comes in another colour only loses that variant."""
        options = self.stockroom.having(phrase)
        return np.all([self.lexicon.having(word) for word in phrase], axis=0) & ~self.stockroom.items_of(options)

    def allowed(self, draft: Draft, variants: Mask) -> Mask:
        """[N]: on sale in one of `variants`, and not ruled out by the shopper."""
        allowed = self.catalogue.in_stock & (self.stockroom.items_of(variants) | ~self.stockroom.varied)
        for phrase in draft.avoided:
            allowed &= ~self.avoided(phrase)
        for fact in draft.state.facts:
            if fact.kind != "item" and fact.answer == "reject":
                allowed &= ~self.catalogue.carriers(Tag(fact.kind, fact.value))
        return allowed & ~self.lexicon.of_roles(draft.unwanted)


@lru_cache(maxsize=4096)
def _money(amount: Decimal, currency: str) -> str:
    return format_currency(amount, currency, locale="en_US", decimal_quantization=False)


_floors: WeakKeyDictionary[Engine, Floor] = WeakKeyDictionary()
_lock = Lock()


def floor_of(engine: Engine) -> Floor:
    if engine not in _floors:
        with _lock:
            if engine not in _floors:
                _floors[engine] = Floor(engine)
    return _floors[engine]
