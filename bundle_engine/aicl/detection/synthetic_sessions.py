"""The short sessions that the detector is trained on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from bundle_engine.aicl.detection.detector import Origin
from bundle_engine.aicl.detection.partitions import LONGEST
from bundle_engine.shop.records import Session

STRANGERS = 0.05  # sessions of unrelated products, as a share of the rest


@dataclass(frozen=True)
class SyntheticSession:
    items: tuple[str, ...]
    bundles: tuple[int, ...] = ()  # bit masks, which may overlap
    without: Mapping[Origin, Sequence[int]] = field(default_factory=dict)  # the precedents that it was made from


def from_session(session: Session, random: Random, place: int | None = None) -> SyntheticSession:
    """A long session gives a stretch of itself."""
    start = random.randint(0, max(len(session.items) - LONGEST, 0))
    items = session.items[start : start + LONGEST]
    without: dict[Origin, list[int]] = {} if place is None else {"sessions": [place]}
    return SyntheticSession(items, _masks(items, [bundle.items for bundle in session.bundles]), without)


def from_orders(orders: Sequence[Session], random: Random) -> SyntheticSession:
    """One to three orders and a few stray products, shuffled: what one shopper might have browsed."""
    count = random.choice((1, 1, 1, 2, 2, 3))
    places = random.sample(range(len(orders)), count + random.choice((0, 0, 1, 1, 2, 3)))
    bundles = [random.sample(orders[p].items, min(len(orders[p].items), 8 // count)) for p in places[:count]]
    strays = [random.choice(orders[place].items) for place in places[count:]]
    items = list(dict.fromkeys([item for bundle in bundles for item in bundle] + strays))[:LONGEST]
    random.shuffle(items)
    return SyntheticSession(tuple(items), _masks(items, bundles), {"orders": places})


def strangers(sessions: Sequence[SyntheticSession], random: Random) -> list[SyntheticSession]:
    """Every labelled session has a bundle. These teach that a live one may have none."""
    found = []
    for _ in range(int(STRANGERS * len(sessions))):
        sources = random.sample(sessions, random.choice((2, 2, 3, 3, 4)))
        without: dict[Origin, list[int]] = {}
        for origin, places in (pair for source in sources for pair in source.without.items()):
            without.setdefault(origin, []).extend(places)
        found.append(
            SyntheticSession(tuple(dict.fromkeys(random.choice(source.items) for source in sources)), (), without)
        )
    return [each for each in found if len(each.items) > 1]


def _masks(items: Sequence[str], bundles: Sequence[Sequence[str]]) -> tuple[int, ...]:
    masks = (sum(1 << place for place, item in enumerate(items) if item in bundle) for bundle in bundles)
    return tuple(mask for mask in masks if mask.bit_count() > 1)
