"""What the shop knows of which products go together: its labelled sessions and its orders."""

from collections.abc import Iterable
from dataclasses import replace

from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Bundle, Order, Session
from bundle_engine.shop.shop import Shop

MOST_EXAMPLES = 10_000  # of each kind, the newest: this bounds the index and the memory, whatever the shop's size
LARGEST_ORDER = 20  # a longer one is restocking, and says little of any two of its items


def labelled(sessions: Iterable[Session], catalogue: Catalogue) -> list[Session]:
    """The sessions that have a bundle, cut down to today's catalogue."""
    kept = []
    for session in sessions:
        items = tuple(item for item in dict.fromkeys(session.items) if item in catalogue)
        bundles = (
            replace(bundle, items=tuple(item for item in dict.fromkeys(bundle.items) if item in items))
            for bundle in session.bundles
        )
        if left := tuple(bundle for bundle in bundles if len(bundle.items) > 1):
            kept.append(Session(session.id, items, left))
    return kept[-MOST_EXAMPLES:]


def telling_orders(shop: Shop) -> list[Order]:
    """The orders that may be learned from, cut down to today's catalogue."""
    kept: list[Order] = []
    for order in reversed(shop.sales.orders):
        items = tuple(item for item in dict.fromkeys(order.items) if item in shop.catalogue)
        if order.split != "valid" and 1 < len(items) <= LARGEST_ORDER:
            kept.append(replace(order, items=items))
            if len(kept) == MOST_EXAMPLES:
                break
    return kept[::-1]


def ordered(shop: Shop) -> list[Session]:
    """Each such order as a session that is one bundle."""
    return [Session("", order.items, (Bundle(order.intent or "", order.items),)) for order in telling_orders(shop)]


def examples(shop: Shop) -> list[Session]:
    return labelled(shop.sales.sessions, shop.catalogue) + ordered(shop)
