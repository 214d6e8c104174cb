"""New prices and stock for some of a catalogue's products, from a table that names only those."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from bundle_engine.importing import generic, values
from bundle_engine.importing.listing import drop, prices, stocks
from bundle_engine.importing.report import Section, counted
from bundle_engine.importing.sources import Hints
from bundle_engine.importing.table import Fields, read_table
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item, Variant

FIELDS: Fields = {field: generic.FIELDS[field] for field in ("id", "price", "stock", "available")}


def apply(catalogue: Catalogue, path: Path, hints: Hints, section: Section) -> Catalogue:
    """A row names a product, and so all its variants, or one variant's SKU. A blank cell changes nothing."""
    table = read_table(path, hints, FIELDS)
    table.require("id")
    if not any(map(table.has, ("price", "stock", "available"))):
        table.require("price")
    owners = defaultdict(list)
    for item in catalogue.items:
        for variant in item.variants:
            owners[variant.id].append(item.id)
    known = values.ids(table, "id").isin({*catalogue.rows, *owners})
    if not known.any():
        raise table.error(f"no {table.heading('id')} is a product or SKU of the shop; see `bundlebot items`")
    table = drop(table, ~known, section, "row", "not in the shop; new products come with --items")
    stated = values.flags(table, "available", blank=True).astype(object).where(values.filled(table["available"]), None)
    rows = pd.DataFrame(
        {"price": prices(table, "price", section), "stock": stocks(table, "stock"), "available": stated}, dtype=object
    ).assign(id=values.ids(table, "id"))
    if (again := rows.drop_duplicates().duplicated("id")).any():
        raise table.error(f"{rows['id'][again.idxmax()]!r} is on an earlier row too; keep one", again.idxmax())
    items = {item.id: item for item in catalogue.items}
    for row in rows.itertuples():
        for name in [row.id] if row.id in items else owners[row.id]:
            items[name] = _changed(items[name], row)
    section.read(counted(len(rows), "row"))
    return Catalogue(items.values(), catalogue.storefront)


def _changed(item: Item, row: Any) -> Item:
    available = row.available if row.stock is None else row.stock > 0 and row.available is not False
    if not item.variants:
        price = item.price if row.price is None else row.price
        return replace(item, price=price, available=item.available if available is None else available)

    def changed(variant: Variant) -> Variant:
        if row.price is not None:
            variant = replace(variant, price=row.price)
        if available is None:
            return variant
        # "Available" with no count ends the counting, or a stale zero would still refuse the sale.
        return replace(variant, available=available, stock=row.stock if available else variant.stock and 0)

    variants = tuple(changed(each) if row.id in (item.id, each.id) else each for each in item.variants)
    prices = [price for each in variants if (price := item.price if each.price is None else each.price) is not None]
    floor = min(prices, default=None) if all(each.price is not None for each in variants) else item.price
    return replace(item, variants=variants, price=floor, available=item.available or bool(available))
