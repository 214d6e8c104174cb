"""Which places a set or a screen of products is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np

from bundle_engine.bunt.advisor.assembling import LARGEST, UNPLANNED, Assembler, Place
from bundle_engine.bunt.advisor.belief import Belief
from bundle_engine.kits.choosing import CORE

BESIDE_A_KIT = 0.6  # the chance from which a kind joins a named kit that has no role for it
FEWEST_FOUND = 3  # products, for a thing that was asked for by name


@dataclass(frozen=True)
class ProductSet:
    items: tuple[str, ...]
    roles: tuple[str, ...] = ()  # what each is there for
    missing: tuple[str, ...] = ()  # what was asked for, or is essential to the kit, and could not be had
    kit: str = ""  # its name, if the set is mostly one kit


@dataclass(frozen=True)
class Pick:
    item: str
    role: str = ""  # its place in the kit, if it has one
    related: bool = True  # anything at all speaks for it


def members(belief: Belief, places: Sequence[Place], least_chance: float) -> list[Place]:
    """Those of a set: all that was asked for, a named kit's essentials, and whatever else is likely enough."""
    asked = [place for place in places if place.need]
    roles = [place for place in places if place.role]
    if belief.visit.listed and asked:
        return asked
    if belief.prescribed and (belief.named or roles):
        return asked + roles
    if belief.named and roles:
        return asked + [
            place
            for place in places[len(asked) :]
            if place in roles[: CORE - len(asked)] or place.chance >= (least_chance if place.role else BESIDE_A_KIT)
        ]
    rest = [place for place in places if not place.need and place.related]
    rest = rest or [place for place in places if belief.visit.around and not place.need]
    fewest = (2 if least_chance > 0.3 else CORE) - len(asked)
    likely = [place for rank, place in enumerate(rest) if rank < fewest or place.chance >= least_chance]
    likely = likely[: LARGEST if roles else max(UNPLANNED - len(asked), 1)]
    return asked + sorted(likely, key=lambda place: place.role or len(places) + LARGEST)


def product_set(assembler: Assembler, belief: Belief, places: Sequence[Place], most: int = LARGEST) -> ProductSet:
    knowledge, kit, costs = assembler.knowledge, belief.kit, belief.candidates.stock.costs
    by_role = knowledge.kinds.typed or belief.prescribed
    asked = sum(place.need is not None for place in places) * by_role
    most = max(most, asked) if by_role else min(most, UNPLANNED)
    chosen = assembler.filled(belief, places, most, costs)
    if belief.visit.profile.party > 1 and not all(at in chosen for at in range(len(places))[:CORE]):
        # Two small tents and a bag each are of more use than one large tent alone.
        tight = assembler.filled(belief, [replace(each, any_size=each.rows.tolist()) for each in places], most, costs)
        chosen = max(chosen, tight, key=lambda filled: sum(at < CORE for at in filled))
    if len(chosen) == 1 and not asked:  # a budget that buys only the helmet may buy a lock and lights
        rest = [place for at, place in enumerate(places) if at not in chosen]
        if len(others := assembler.filled(belief, rest, most, costs)) > 1:
            places, chosen = rest, others
    rows = list(chosen.values())
    names = [_role_name(assembler, places[at], row) for at, row in chosen.items()]
    fittings = knowledge.roles.fitting(kit) if kit else ()
    in_kit = sum(any(row in fitting.rows for fitting in fittings) for row in rows)
    is_kit = kit is not None and not belief.visit.listed and in_kit >= (0.6 if belief.named else 0.75) * len(rows)
    missing = _missing(assembler, belief, rows, is_kit) if by_role else ()
    return ProductSet(knowledge.catalogue.ids(rows), tuple(names), missing, kit.name if kit and is_kit else "")


def _role_name(assembler: Assembler, place: Place, row: int) -> str:
    """The role's name, unless the product is another of the things that it allows."""
    kinds = assembler.knowledge.kinds
    return place.name if place.role and assembler.knowledge.such(place.name, True)[row] else kinds.names[kinds.ids[row]]


def _missing(assembler: Assembler, belief: Belief, rows: Sequence[int], is_kit: bool) -> tuple[str, ...]:
    knowledge, visit = assembler.knowledge, belief.visit
    held = [*rows, *assembler.partners(visit)]
    missing = [
        " ".join(need.words) for need in visit.sought if need.words and not knowledge.found(need).mask[held].any()
    ]
    unwanted = knowledge.kinds.called(visit.profile.unwanted) | knowledge.catalogue.mask(visit.removed)
    for fitting in knowledge.roles.fitting(belief.kit)[:CORE] if belief.kit and is_kit else ():
        if (
            not np.isin(knowledge.kinds.ids[held], knowledge.kinds.ids[fitting.rows]).any()
            and not unwanted[fitting.rows].any()
        ):
            missing.append(fitting.name)
    return tuple(dict.fromkeys(missing))


def essentials(assembler: Assembler, belief: Belief, places: Sequence[Place]) -> ProductSet:
    """A kit's first few products, at a lower price."""
    profile = replace(belief.visit.profile, thrift=belief.visit.profile.thrift + 0.8)
    return product_set(assembler, replace(belief, wishes=replace(belief.wishes, profile=profile)), places, CORE)


def screen(assembler: Assembler, belief: Belief, places: Sequence[Place], least_chance: float, most: int) -> list[Pick]:
    """Several products for each thing just asked for, or else one for each likely place, all within the budget."""
    ids, partners = assembler.knowledge.catalogue.ids, assembler.partners(belief.visit)
    sought = [place for place in places if place.need and place.need.tag is None]
    if sought and not assembler.knowledge.kinds.typed:
        places, least_chance = sought, 0
    elif sought:
        count = min(most, max(FEWEST_FOUND, 2 * len(sought)) if least_chance else most)
        rows = zip_longest(*(_alternatives(assembler, belief, place, partners) for place in sought))
        return [
            Pick(item) for item in ids(dict.fromkeys(row for each in rows for row in each if row is not None))[:count]
        ]
    related = [place for place in places if place.related]
    places = sorted(related or places, key=lambda place: (place.need is None, -place.chance * (not belief.named)))
    count = min(
        max(sum(place.chance >= least_chance for place in places), 1), most if related else min(most, FEWEST_FOUND)
    )
    places = sorted(places, key=lambda place: place.chance < least_chance)[: max(count, UNPLANNED)]
    # More places are filled than are shown, so that money is left for them.
    chosen = assembler.filled(belief, places, len(places), belief.candidates.stock.prices)
    picks = [
        Pick(ids([row])[0], places[at].name * bool(places[at].role), places[at].related) for at, row in chosen.items()
    ]
    if count == 1 and most > 1 and picks and places[0].chance >= least_chance:  # one product is no choice
        others = [item for item in ids(_alternatives(assembler, belief, places[0], partners)) if item != picks[0].item]
        picks[1:1] = [replace(picks[0], item=item) for item in others[:1]]
    return picks[: min(max(count, 2), most)]


def _alternatives(assembler: Assembler, belief: Belief, place: Place, partners: Sequence[int]) -> list[int]:
    """The best of each kind that could be meant comes first."""
    kinds = assembler.knowledge.kinds
    if place.need and place.need.tag is None:
        rows = np.flatnonzero(next(mask for need, mask in belief.needs if need == place.need))
        place = replace(place, rows=rows, bonus=np.log(belief.chances[kinds.ids[rows]] + 1e-6))
    likely = np.unique(kinds.ids[place.rows])
    likely = likely[np.argsort(-belief.chances[likely], kind="stable")][:6]
    likely = likely[belief.chances[likely] >= 0.15 * belief.chances[likely[0]]]
    each = [replace(place, rows=place.rows[kinds.ids[place.rows] == kind], bonus=0.0) for kind in likely[1:]]
    whole, *others = assembler.parts(belief.wishes, belief.candidates.stock, [place, *each], partners, belief.buyer)
    return [*whole.rows[:1].tolist(), *(int(part.rows[0]) for part in others), *whole.rows[1:].tolist()]
