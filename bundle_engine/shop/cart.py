"""A bundle as a link to the shop's own cart."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from bundle_engine.errors import BundlebotError
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item, Line

_FIELD = re.compile(r"\{([^{}]*)\}")
_OWN_IDS = re.compile(r"/cart/\{items\}|/checkout-link/")  # Shopify's and WooCommerce's carts take only their own ids


def check_template(template: str) -> None:
    fields = set(_FIELD.findall(template))
    if not fields or not fields <= {"items", "ids"} or not re.match(r"https?://|/", template):
        raise BundlebotError(
            f"cart URL {template!r} cannot be filled; give an http(s) address with {{items}} (ID:QTY,...) or {{ids}},"
            " such as https://shop.example/cart/{items}"
        )


def cart_link(catalogue: Catalogue, lines: Sequence[Line]) -> str | None:
    """None unless the link would put exactly these lines in the cart."""
    template = catalogue.storefront.cart_url
    if not template or not lines:
        return None
    counts = []
    for line in lines:
        name = _cart_name(catalogue[line.id], line, bool(_OWN_IDS.search(template))) if line.id in catalogue else None
        if name is None:
            return None
        counts.append((quote(name, safe=""), line.quantity))
    fields = {
        "items": ",".join(f"{name}:{count}" for name, count in counts),
        "ids": ",".join(name for name, count in counts for _ in range(count)),
    }
    return _FIELD.sub(lambda field: fields.get(field[1], field[0]), template)


def _cart_name(item: Item, line: Line, strict: bool) -> str | None:
    if not item.variants:
        return None if strict else item.id
    chosen = [variant for variant in item.variants if variant.id == line.variant or len(item.variants) == 1]
    if not chosen:
        return None
    return chosen[0].cart_id or (None if strict else chosen[0].id)
