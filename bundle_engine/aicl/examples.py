"""What the shop knows of which products go together: its labelled sessions and its orders."""

from collections.abc import Iterable
from dataclasses import replace

from bundle_engine.aicl.words import content_words
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Bundle, Session
from bundle_engine.shop.shop import Shop

MOST_EXAMPLES = 10_000  # of each kind, the newest: this bounds the index and the memory, whatever the shop's size
LARGEST_ORDER = 20  # a longer one is restocking, and says little of any two of its items


def labelled(sessions: Iterable[Session], catalogue: Catalogue) -> list[Session]:
    """The sessions cut down to today's catalogue; none at all if not one of them has a bundle."""
    kept = []
    for session in sessions:
        items = tuple(item for item in dict.fromkeys(session.items) if item in catalogue)
        bundles = (
            replace(bundle, items=tuple(item for item in dict.fromkeys(bundle.items) if item in items))
            for bundle in session.bundles
        )
        if len(items) > 1:
            kept.append(Session(session.id, items, tuple(bundle for bundle in bundles if len(bundle.items) > 1)))
    return kept[-MOST_EXAMPLES:] if any(session.bundles for session in kept) else []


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
    """Labelled sessions first, so that a session's place here is also its place in `labelled`."""
    return labelled(shop.sales.sessions, shop.catalogue) + ordered(shop)


def description(items: Iterable[str], catalogue: Catalogue) -> str:
    """A session as text: its titles, joined, without stop words or special characters (AICL, section 3.1)."""
    return " ".join(word for item in items for word in content_words(catalogue[item].title))
