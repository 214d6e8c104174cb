"""What the shop knows of which products go together: its labelled sessions and its orders."""

from collections.abc import Iterable
from dataclasses import replace

from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Bundle, Session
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


def ordered(shop: Shop) -> list[Session]:
    """Each order that may be learned from, as a session that is one bundle."""
    kept: list[Session] = []
    for order in reversed(shop.sales.orders):
        items = tuple(item for item in dict.fromkeys(order.items) if item in shop.catalogue)
        if order.split != "valid" and 1 < len(items) <= LARGEST_ORDER:
            kept.append(Session("", items, (Bundle(order.intent or "", items),)))
            if len(kept) == MOST_EXAMPLES:
                break
    return kept[::-1]


def examples(shop: Shop) -> list[Session]:
    return labelled(shop.sales.sessions, shop.catalogue) + ordered(shop)
