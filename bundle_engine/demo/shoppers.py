"""Made-up customers, who order and browse for the occasions of source/shop.yml."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bundle_engine.shop.records import Bundle, Item, Order, Sales, Session

CUSTOMERS, ORDERS, SESSIONS, VALID_SESSIONS = 900, 3000, 500, 100
GUESTS = 0.15  # orders with no customer
IMPULSE = 0.04  # orders with one product that has nothing to do with the rest
ANOTHER = 0.5  # the chance of one more of a type that people buy several of


@dataclass(frozen=True)
class Occasion:
    """Its fields are explained in source/shop.yml."""

    intents: list[str]
    roles: dict[str, float]
    weight: float = 1.0
    several: list[str] = field(default_factory=list)
    likes: list[str] = field(default_factory=list)
    avoids: list[str] = field(default_factory=list)
    themes: list[str] = field(default_factory=list)
    only: dict[str, list[str]] = field(default_factory=dict)

    def suits(self, item: Item, theme: str | None) -> bool:
        words = self.only.get(item.categories[-1])
        ruled_out = {*self.avoids, *self.themes} - {theme}
        return ruled_out.isdisjoint(item.attributes) and (not words or any(word in item.title for word in words))


@dataclass(frozen=True)
class Customer:
    id: str
    thrift: float  # how strongly a higher price puts them off; below 0, it attracts them
    colour: str
    interests: list[Occasion]


class Shoppers:
    def __init__(self, items: Sequence[Item], occasions: Sequence[Occasion], seed: int) -> None:
        self.random = random.Random(seed)
        self.items, self.occasions = items, occasions
        self.shelves: dict[str, list[Item]] = defaultdict(list)
        for item in items:
            self.shelves[item.categories[-1]].append(item)
        self.customers = [self._customer(f"customer-{number}") for number in range(1, CUSTOMERS + 1)]

    def sales(self) -> Sales:
        return Sales(
            orders=tuple(self._order() for _ in range(ORDERS)),
            sessions=tuple(self._session(f"train-{number}") for number in range(1, SESSIONS + 1)),
            valid_sessions=tuple(self._session(f"valid-{number}") for number in range(1, VALID_SESSIONS + 1)),
        )

    def _customer(self, name: str) -> Customer:
        colour = self.random.choice(self.items).attributes[0]
        return Customer(name, self.random.gauss(0.7, 1.0), colour, [self._occasion() for _ in range(3)])

    def _occasion(self) -> Occasion:
        return self.random.choices(self.occasions, [occasion.weight for occasion in self.occasions])[0]

    def _order(self) -> Order:
        customer = self.random.choice(self.customers)
        occasion = self.random.choice(customer.interests) if self.random.random() < 0.7 else self._occasion()
        bundle = self._bundle(customer, occasion)
        impulse = [self.random.choice(self.items).id] if self.random.random() < IMPULSE else []
        buyer = None if self.random.random() < GUESTS else customer.id
        return Order(tuple(dict.fromkeys([*bundle.items, *impulse])), buyer, intent=bundle.intent)

    def _session(self, name: str) -> Session:
        """Up to three errands that share no product type, among a few stray products."""
        customer = self.random.choice(self.customers)
        bundles, types = [], set[str]()
        for _ in range(self.random.choice([1, 1, 2, 2, 2, 3])):
            occasion = self._occasion()
            if types.isdisjoint(occasion.roles):
                types.update(occasion.roles)
                bundle = self._bundle(customer, occasion)
                bundles.append(Bundle(bundle.intent, bundle.items[: self.random.randint(2, 5)]))
        strays = self.random.sample(self.items, self.random.randint(0, 3))
        browsed = [item for bundle in bundles for item in bundle.items]
        browsed += [item.id for item in strays if item.categories[-1] not in types]
        self.random.shuffle(browsed)
        return Session(name, tuple(browsed), tuple(bundles))

    def _bundle(self, customer: Customer, occasion: Occasion) -> Bundle:
        theme = self.random.choice(occasion.themes) if occasion.themes else None
        chosen: list[Item] = []
        while len(chosen) < 2:
            chosen = []
            for role, chance in occasion.roles.items():
                shelf = [item for item in self.shelves[role] if occasion.suits(item, theme)]
                while shelf and self.random.random() < chance:
                    appeal = [_appeal(item, customer, {theme, *occasion.likes}) for item in shelf]
                    chosen += self.random.choices(shelf, appeal)
                    shelf.remove(chosen[-1])
                    chance = ANOTHER if role in occasion.several else 0
        return Bundle(self.random.choice(occasion.intents), tuple(item.id for item in chosen))


def _appeal(item: Item, customer: Customer, liked: set[str | None]) -> float:
    suited = 1 if liked.isdisjoint(item.attributes) else 5
    favourite = 2 if customer.colour in item.attributes else 1
    return suited * favourite * math.pow(item.price or 1, -customer.thrift)
