"""What every product reader returns, and the steps that they share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

import pandas as pd

from bundle_engine.importing import values
from bundle_engine.importing.report import Section
from bundle_engine.importing.table import Table
from bundle_engine.shop.records import Item, Variant

DEAREST = 10**12


@dataclass(frozen=True)
class Listing:
    items: Sequence[Item]
    currency: str | None = None
    exact_tags: bool = False  # the plain layout's tags are neither tidied nor added to
    platform: Literal["shopify", "woocommerce"] | None = None
    aliases: dict[str, str] = field(default_factory=dict)  # what else an order may call an item -> its id


def prices(table: Table, field: str, section: Section) -> pd.Series:
    """Decimals. A cell such as `call us` leaves the price unknown, and the report says so."""
    amounts = values.numbers(table, field).tolist()
    exact = {amount: values.money(amount) for amount in set(amounts) - {None} if 0 <= amount < DEAREST}
    found = pd.Series(map(exact.get, amounts), table.cells.index, dtype=object)
    unread = found.isna() & values.filled(table[field])
    section.doubted(unread.index[unread], "price", f"{table.heading(field)} is not an amount, so is left unknown")
    return found


def current_prices(table: Table, section: Section) -> pd.Series:
    """The sale price while its dates last, and otherwise the regular one."""
    regular, sale = prices(table, "price", section), prices(table, "sale_price", section)
    on_sale = sale.astype(bool)
    if on_sale.any():
        now, period = pd.Timestamp.now("UTC"), table["sale_period"].str.partition("/")
        starts, ends = (
            values.dates(table, field)
            if table.has(field)
            else pd.to_datetime(period[side], format="ISO8601", utc=True, errors="coerce")
            for field, side in (("sale_from", 0), ("sale_to", 2))
        )
        ends = ends.mask(ends == ends.dt.normalize(), ends + pd.Timedelta(days=1))  # a bare date includes its day
        on_sale &= ~(starts > now) & ~(ends < now)
    return sale.where(on_sale, regular)


def stocks(table: Table, field: str) -> pd.Series:
    """Whole numbers, and None where stock is not counted."""
    counts = [None if count is None else max(int(count), 0) for count in values.numbers(table, field, whole=True)]
    found = pd.Series(counts, table.cells.index, dtype=object)
    words = found.isna() & values.filled(table[field])
    found[words] = [None if offered else 0 for offered in values.flags(table.where(words), field, blank=True)]
    return found


def drop(table: Table, unwanted: pd.Series, section: Section, noun: str, reason: str) -> Table:
    section.skipped(unwanted.index[unwanted], noun, reason)
    return table.where(~unwanted)


def with_variants(item: Item, variants: Sequence[Variant]) -> Item:
    """Gives each variant an id of its own, where SKUs are blank or shared, and the item its lowest price."""
    skus = Counter(variant.id for variant in variants)
    named: dict[str, Variant] = {}
    for variant in variants:
        own = variant.id if skus[variant.id] == 1 else ""
        name = own or ":".join([item.id, *variant.options.values()])
        named.setdefault(name, replace(variant, id=name))
    known: list[Decimal] = [variant.price for variant in variants if variant.price is not None]
    return replace(item, variants=tuple(named.values()), price=min(known, default=item.price))
