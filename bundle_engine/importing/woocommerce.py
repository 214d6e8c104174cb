"""The product export of WooCommerce's built-in exporter."""

import re
from collections import defaultdict
from itertools import islice, product
from typing import Any

import pandas as pd

from bundle_engine.importing import text, values
from bundle_engine.importing.listing import Listing, current_prices, drop, stocks, with_variants
from bundle_engine.importing.report import Section
from bundle_engine.importing.table import Fields, Table
from bundle_engine.shop.records import Item, Variant

ATTRIBUTES = range(1, 21)
MOST_CHOICES = 100  # for a variation that leaves attributes open
FIELDS: Fields = {
    "id": ("ID",),
    "kind": ("Type",),
    "sku": ("SKU",),
    "title": ("Name",),
    "published": ("Published",),
    "visibility": ("Visibility in catalog", "Visibility in catalogue"),
    "description": ("Description", "Short description"),
    "available": ("In stock?",),
    "stock": ("Stock",),
    "backorders": ("Backorders allowed?",),
    "price": ("Regular price",),
    "sale_price": ("Sale price",),
    "sale_from": ("Date sale price starts",),
    "sale_to": ("Date sale price ends",),
    "categories": ("Categories",),
    "tags": ("Tags",),
    "brand": ("Brands",),
    "image": ("Images",),
    "parent": ("Parent",),
    **{f"name{n}": (f"Attribute {n} name",) for n in ATTRIBUTES},
    **{f"values{n}": (f"Attribute {n} value(s)",) for n in ATTRIBUTES},
}


def recognises(table: Table) -> bool:
    table = table.known_as(FIELDS)
    return (table.has("title") or table.has("price")) and bool(
        table["kind"].str.match(r"(?i)(?:simple|variable|variation)\b").any()
    )


def read(table: Table, section: Section) -> Listing:
    """A variable product has the name and categories, and its variations the prices and stock."""
    table = table.known_as(FIELDS)
    table.require("id" if table.has("id") else "sku", "title")
    table = drop(table, table["id"] + table["sku"] == "", section, "row", "no ID or SKU")
    table = drop(
        table, (table["title"] == "") & ~table["kind"].str.contains("(?i)variation"), section, "row", "no name"
    )
    table = drop(table, ~values.flags(table, "published", blank=True), section, "row", "a draft or private")
    table = drop(table, table["visibility"].str.lower() == "hidden", section, "product", "hidden from the catalogue")
    table = drop(table, table["kind"].str.contains("(?i)grouped"), section, "product", "a group of other products")
    table = drop(table, table["kind"].str.contains("(?i)external"), section, "product", "sold on another site")

    rows = pd.DataFrame({field: table[field] for field in FIELDS})
    rows["id"], rows["price"] = values.ids(table, "id"), current_prices(table, section)
    rows["kind"] = rows["kind"].str.lower()
    backorders = rows["backorders"].str.lower().isin({"notify", *values.YES})
    counted = table.where(rows["stock"].str.lower() != "parent")
    rows["stock"] = stocks(counted, "stock").reindex(rows.index).where(~backorders & (rows["stock"] != ""))
    rows["stock"] = rows["stock"].astype(object).where(rows["stock"].notna(), None)
    rows["available"] = values.flags(table, "available", blank=True) & (rows["stock"] != 0)

    parents: dict[str, Any] = {}
    variations = defaultdict(list)
    for row in rows.astype(object).itertuples():
        if "variation" in row.kind:
            variations[row.parent.replace("id: ", "id:")].append(row)
        elif parents.setdefault(row.id or row.sku, row) is not row:
            raise table.error(f"{row.id or row.sku!r} is on an earlier row too; give each product its own", row.Index)
    items = []
    for name, row in parents.items():
        own = variations.pop(f"id:{row.id}", []) + (variations.pop(row.sku, []) if row.sku else [])
        items.append(_item(name, row, sorted(own, key=lambda variation: variation.Index)))
    orphans = [row.Index for group in variations.values() for row in group]
    section.skipped(orphans, "variation", "its parent is missing or was skipped")
    aliases = {row.sku: name for name, row in parents.items() if row.sku}
    return Listing(items, values.currency(table, "price"), platform="woocommerce", aliases=aliases)


def _item(name: str, row: Any, variations: list[Any]) -> Item:
    paths = sorted((text.path(each) for each in _list(row.categories) if each != "Uncategorized"), key=len)
    offered = _attributes(row)
    varying = {label for variation in variations for label in _attributes(variation)}
    fixed = [value for label, choices in offered.items() if label not in varying for value in choices]
    item = Item(
        id=name,
        title=text.line(row.title),
        categories=text.distinct(part for path in paths for part in path),
        attributes=text.distinct([*_list(row.tags), *fixed]),
        description=text.description(row.description.replace("\\n", "\n")),
        brand="".join(_list(row.brand)[:1]),
        image=text.link(row.image),
        available=bool(variations) or "variable" not in row.kind,
    )
    return with_variants(item, [variant for each in variations or [row] for variant in _variants(each, row, offered)])


def _variants(row: Any, parent: Any, offered: dict[str, tuple[str, ...]]) -> list[Variant]:
    """A blank attribute stands for any of the parent's values. What has no price is not on sale."""
    own = {} if row is parent else _attributes(row)
    choices = {label: chosen or offered[label] for label, chosen in own.items() if chosen or offered.get(label)}
    # A link to the cart cannot say which value was chosen for a blank attribute, so such a variation gets no cart id.
    cart_id = row.id if row.id and all(own[label] for label in choices) else None
    available = row.available and row.price is not None
    return [
        Variant(row.sku or row.id, dict(zip(choices, chosen, strict=True)), row.price, available, row.stock, cart_id)
        for chosen in islice(product(*choices.values()), MOST_CHOICES)
    ]


def _attributes(row: Any) -> dict[str, tuple[str, ...]]:
    named = ((getattr(row, f"name{n}"), getattr(row, f"values{n}")) for n in ATTRIBUTES)
    return {text.line(label): _list(cell) for label, cell in named if label}


def _list(cell: str) -> tuple[str, ...]:
    return text.distinct(text.line(part.replace("\\,", ",")) for part in re.split(r"(?<!\\),", cell))
