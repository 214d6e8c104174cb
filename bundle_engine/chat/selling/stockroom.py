"""Variants in flat arrays, so that a size or a colour narrows the whole catalogue at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from bundle_engine.chat.lexicon import Lexicon, Mask
from bundle_engine.chat.memory import Draft
from bundle_engine.chat.words import stems_of
from bundle_engine.shop.catalogue import price_ticks
from bundle_engine.shop.records import Item, Line, Variant


def is_size(option: str) -> bool:
    return "size" in option.casefold()


def variant_of(item: Item, line: Line) -> Variant | None:
    return next((variant for variant in item.variants if variant.id == line.variant), None)


class Stockroom:
    """V variants, in the order of their items."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.catalogue = lexicon, lexicon.catalogue
        counts = [len(item.variants) for item in self.catalogue.items]
        self.starts = np.cumsum([0, *counts])
        self.rows = np.repeat(np.arange(len(counts)), counts)  # [V]
        self.varied = np.array(counts) > 0  # [N]
        pairs = [(item, variant) for item in self.catalogue.items for variant in item.variants]
        prices = (item.price if variant.price is None else variant.price for item, variant in pairs)
        self.prices = np.array([price_ticks(price) for price in prices], np.int64)  # [V]
        self.on_sale = np.array([item.available and variant.available for item, variant in pairs], bool)  # [V]
        places = defaultdict(list)
        for place, (_, variant) in enumerate(pairs):
            for option in variant.options.items():
                places[option].append(place)
        self._places: dict[tuple[str, ...], list[NDArray[np.int64]]] = defaultdict(list)
        for (name, value), found in places.items():
            keys: list[tuple[str, ...]] = [("word", word) for word in stems_of(value)]
            keys += [("option", name.casefold()), ("value", name.casefold(), *sorted(stems_of(value)))]
            keys += [("size",), *(("size", word) for word in stems_of(value))] if is_size(name) else []
            for key in keys:
                self._places[key].append(np.array(found))

    def _with(self, *key: str) -> Mask:
        mask = np.zeros(len(self.rows), bool)
        for places in self._places.get(key, ()):
            mask[places] = True
        return mask

    def having(self, words: Iterable[str], field: str = "word") -> Mask:
        """[V]: every one of the stems is among the variant's options."""
        return np.all([self._with(field, word) for word in words] or [np.zeros(len(self.rows), bool)], axis=0)

    def items_of(self, variants: Mask) -> Mask:
        mask = np.zeros(len(self.catalogue), bool)
        mask[self.rows[variants]] = True
        return mask

    def sized_in(self, size: Sequence[str]) -> Mask:
        """[N]: the kinds of product that are sold in this size. Size 9 says nothing about jackets."""
        roles = self.lexicon.role_ids
        return np.isin(roles, roles[self.rows[self.having(size, "size")]])

    def suitable(self, draft: Draft, sizes: bool = True, ignoring: str = "") -> Mask:
        """[V]: in stock, in the shopper's size, in no refused colour, and agreeing with the bundle."""
        suitable, undecided = self.on_sale.copy(), self._with("size")
        for size in reversed(draft.sizes if sizes else ()):
            decided = undecided & self.sized_in(size)[self.rows]
            suitable &= ~decided | self.having(size, "size")
            undecided &= ~decided
        for phrase in draft.avoided:
            suitable &= ~self.having(phrase)
        for name, value in self._agreed(draft, ignoring).items():
            suitable &= ~self._with("option", name) | self._with("value", name, *sorted(stems_of(value)))
        return suitable

    def _agreed(self, draft: Draft, ignoring: str) -> dict[str, str]:
        matching = {name.casefold() for name in self.catalogue.storefront.matching_options}
        lines = [line for line in draft.state.lines if matching and line.id != ignoring and line.id in self.catalogue]
        chosen = filter(None, (variant_of(self.catalogue[line.id], line) for line in lines))
        options = ((name.casefold(), value) for variant in chosen for name, value in variant.options.items())
        return {name: value for name, value in options if name in matching}

    def preferring(self, variants: Mask, words: Iterable[str]) -> Mask:
        """Narrows each item to its variants that have the stems, where it has any."""
        for word in words:
            if (matching := variants & self._with("word", word)).any():
                variants = matching | (variants & ~self.items_of(matching)[self.rows])
        return variants

    def lowest_prices(self, variants: Mask) -> NDArray[np.int64]:
        """[N] in ticks."""
        prices = np.where(self.items_of(variants), np.iinfo(np.int64).max, self.catalogue.prices)
        np.minimum.at(prices, self.rows[variants], self.prices[variants])
        return prices

    def among(self, item_id: str, variants: Mask) -> list[Variant]:
        row = self.catalogue.rows[item_id]
        kept = variants[self.starts[row] : self.starts[row + 1]]
        return [variant for variant, keep in zip(self.catalogue.items[row].variants, kept, strict=True) if keep]
