"""Small shops whose right answers are known by construction. Their vectors are random, so no model is loaded."""

import random
from decimal import Decimal

import numpy as np

from bundle_engine.bunt.content import unit
from bundle_engine.shop import encoder
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item, Order, Sales
from bundle_engine.shop.shop import Shop

KINDS, COLOURS = ("Tent", "Stove", "Lamp", "Mug"), ("red", "blue", "green")
# Every kind in every colour, from "tent-red" at 10.10 to "mug-green" at 121.20.
OUTDOOR = tuple(
    Item(f"{kind.lower()}-{colour}", f"{colour} {kind}", (kind,), (colour,), Decimal("10.10") * number)
    for number, (kind, colour) in enumerate(((kind, colour) for kind in KINDS for colour in COLOURS), 1)
)


def shop_of(items, orders=()):
    vectors = unit(np.random.default_rng(0).normal(size=(len(items), encoder.WIDTH)).astype(np.float32))
    return Shop(Catalogue(items), vectors, Sales(tuple(orders)))


def collectors_shop(series=16, customers=300):
    """Each order is three of a series' four items. Tags say nothing of the series, so only orders reveal it."""
    draw = random.Random(0)
    items = [
        Item(f"{number}.{part}", "thing", (f"c{draw.randrange(4)}",), tuple(f"a{a}" for a in draw.sample(range(8), 3)))
        for number in range(series)
        for part in range(4)
    ]
    orders = []
    for customer in range(customers):
        favourite = draw.randrange(series)
        for split in "offline", "offline", "valid" if customer % 3 == 0 else "online":
            number = favourite if draw.random() < 0.4 else draw.randrange(series)
            orders.append(Order(tuple(f"{number}.{part}" for part in draw.sample(range(4), 3)), f"u{customer}", split))
    return shop_of(items, orders)
