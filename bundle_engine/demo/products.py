"""The lines of source/products.yml, as items."""

import random
import re
import unicodedata
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import product

from bundle_engine.shop.records import Item, Variant

SOLD_OUT = "sold out"
SIZES_SOLD_OUT = 0.1
CENT = Decimal("0.01")


def slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))


def items(departments: Mapping[str, Mapping[str, str]], sizes: Mapping[str, str]) -> Iterator[Item]:
    for department, types in departments.items():
        for kind, lines in types.items():
            for number, line in enumerate(lines.splitlines(), 1):
                yield _item(f"{slug(kind)}-{number}", (department, kind), line, sizes)


def _item(item_id: str, categories: tuple[str, str], line: str, sizes: Mapping[str, str]) -> Item:
    title, amount, attributes, description, *rest = line.split(" | ")
    price = Decimal(amount).quantize(CENT)
    extras = rest[0].split("; ") if rest else []
    options = dict(_option(sizes.get(extra, extra)) for extra in extras if extra != SOLD_OUT)
    return Item(
        id=item_id,
        title=title,
        categories=categories,
        attributes=tuple(dict.fromkeys([*attributes.split(", "), *options.get("Colour", ())])),
        price=price,
        description=description,
        brand=title.split()[0],
        image=f"images/{item_id}.svg",
        url=f"/?product={item_id}",
        available=SOLD_OUT not in extras,
        variants=tuple(_variants(item_id, price, options)) if options else (),
    )


def _option(text: str) -> tuple[str, dict[str, int]]:
    """An option's name, and what each of its values adds to the price."""
    name, values = text.split(" = ")
    parts = (value.partition(" +") for value in values.split(", "))
    return name, {value: int(extra or 0) for value, _, extra in parts}


def _variants(item_id: str, price: Decimal, options: Mapping[str, Mapping[str, int]]) -> Iterator[Variant]:
    choices = [dict(zip(options, values, strict=True)) for values in product(*options.values())]
    for chosen in choices:
        variant_id = slug(" ".join([item_id, *chosen.values()]))
        # Gaps only in long size ranges, so that every colour among an item's attributes can be bought.
        gone = len(choices) > 3 and random.Random(variant_id).random() < SIZES_SOLD_OUT
        surcharge = sum(options[name][value] for name, value in chosen.items())
        yield Variant(variant_id, chosen, price + surcharge, available=not gone)
