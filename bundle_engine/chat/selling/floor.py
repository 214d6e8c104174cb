"""What is worked out once for a built shop and shared by all its conversations."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
from babel.numbers import format_currency, get_currency_precision

from bundle_engine.chat.lexicon import Lexicon, Mask
from bundle_engine.chat.memory import Draft
from bundle_engine.chat.selling.questions import askable
from bundle_engine.chat.selling.stockroom import Stockroom
from bundle_engine.chat.words import stem
from bundle_engine.engine import Engine
from bundle_engine.shop.catalogue import incidence
from bundle_engine.shop.records import Tag


class Floor:
    def __init__(self, engine: Engine) -> None:
        self.shop, self.catalogue, self.proposer = engine.shop, engine.shop.catalogue, engine.proposer
        self.roles = self.proposer.roles
        self.lexicon = Lexicon(self.catalogue, [self.roles.of(item.id) for item in self.catalogue.items])
        self.stockroom = Stockroom(self.lexicon)
        self.askable = askable(self.lexicon)
        self.columns_named: dict[str, list[int]] = defaultdict(list)  # a stem -> the tags that are that one word
        for column, tag in enumerate(self.catalogue.tags):
            self.columns_named[stem(tag.value.casefold())].append(column)
        orders = [self.catalogue.rows_of(dict.fromkeys(order.items)) for order in self.shop.sales.orders]
        self._orders_of = incidence(orders, len(self.catalogue)).T.tocsr()  # [N, orders]
        self.sold = np.diff(self._orders_of.indptr)  # [N]
        self.best_selling = max(5, float(np.quantile(self.sold, 0.95)))
        kinds = (item.categories[0] if item.categories else self.lexicon.role(item.id) for item in self.catalogue.items)
        self.best_known = [kind for kind, _ in Counter(kinds).most_common(4)]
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
        return format_currency(amount, self.currency, locale="en_US", decimal_quantization=False)

    def bought_together(self, one: str, other: str) -> int:
        rows, orders = self.catalogue.rows_of([one, other]), self._orders_of
        first, second = (orders.indices[orders.indptr[row] : orders.indptr[row + 1]] for row in rows)
        return len(np.intersect1d(first, second, assume_unique=True))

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


_floors: WeakKeyDictionary[Engine, Floor] = WeakKeyDictionary()
_lock = Lock()


def floor_of(engine: Engine) -> Floor:
    if engine not in _floors:
        with _lock:
            if engine not in _floors:
                _floors[engine] = Floor(engine)
    return _floors[engine]
