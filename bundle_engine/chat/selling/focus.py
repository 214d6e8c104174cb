"""What each open slot should look at, and what is worth asking about it. The policy chooses within that."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import stems_of
from bundle_engine.shop.catalogue import budget_ticks
from bundle_engine.shop.records import Tag

USUAL_SIZE = 4  # items, over which a budget is spread
MOST_REFUSALS = 3  # of one kind of product, before the kit does without it
FEWEST_TO_ASK = 5  # items; fewer are quicker to show than to ask about


@dataclass(frozen=True, eq=False)
class Focus:
    items: Mask
    need: str = ""  # the part of a kit that they fill


def needs_of(desk: Desk, pool: Mask) -> list[Focus]:
    """The parts that the kit still lacks. Where orders exist and nothing was asked for, the policy knows better."""
    floor, state = desk.floor, desk.draft.state
    known = any(len(floor.companions(item)) > 1 for item in state.bundle)
    if not floor.roles.typed or not (state.request or (state.bundle and not known)):
        return []
    passed = floor.catalogue.rows_of(f.value for f in state.facts if f.kind == "item" and f.answer != "accept")
    refusals = Counter(floor.lexicon.role_ids[passed].tolist())
    needs = []
    for need in floor.proposer.lacking(state.request, state.bundle, allowed=pool):
        refused = refusals[int(floor.lexicon.role_ids[floor.catalogue.rows[need.items[0]]])]
        if refused < MOST_REFUSALS:
            needs.append((refused, Focus(floor.lexicon.mask(need.items), need.name)))
    return [need for _, need in sorted(needs, key=lambda need: need[0])]


def related(desk: Desk) -> Mask:
    """[N]: bought with the bundle's items, or from the department that much of the bundle comes from."""
    floor, bundle = desk.floor, desk.draft.state.bundle
    mask = np.zeros(len(floor.catalogue), bool)
    for item_id in bundle:
        mask[floor.companions(item_id)] = True
    departments = Counter(name for item_id in bundle for name in floor.catalogue[item_id].categories[-2:-1])
    for name, count in departments.items():
        if 3 * count >= len(bundle):
            mask |= floor.catalogue.carriers(Tag("category", name))
    return mask


def spread(desk: Desk, pool: Mask, needs: list[Focus], near: Mask) -> list[Focus]:
    """A different part of the kit for each slot, at a price that leaves money for the other parts."""
    state, prices, funds = desk.draft.state, desk.prices(), budget_ticks(desk.left)
    cheapest = {need: int(prices[need.items].min()) for need in needs}
    reserve = sum(cheapest[need] for need in needs[:USUAL_SIZE])
    modest = desk.left is None or prices <= funds * 2 // max(USUAL_SIZE - len(state.lines), 2)
    trusted = bool(state.history) or not desk.floor.roles.typed  # the policy's own sense of what goes together
    focus: list[Focus] = []
    for place, slot in enumerate(state.slots):
        wished = pool & _wished(desk, slot)
        wished = wished if wished.any() else pool
        fitting = (need for need in needs[place:] + needs[:place] if (need.items & wished).any())
        if need := next((need for need in fitting if all(need.need != each.need for each in focus)), None):
            leaving = prices <= max(funds - reserve, 0) + cheapest[need]
            focus.append(Focus(_narrowed(need.items & wished, leaving), need.need))
        else:
            focus.append(Focus(_narrowed(wished if trusted else _narrowed(wished, near), modest)))
    return focus


def _narrowed(mask: Mask, wish: Mask | bool) -> Mask:
    return narrow if (narrow := mask & wish).any() else mask


def _wished(desk: Desk, slot: int) -> Mask:
    """[N]: true to the answers given about this slot."""
    mask = np.ones(len(desk.floor.catalogue), bool)
    for fact in desk.draft.state.facts:
        if fact.slot == slot and fact.kind != "item" and fact.answer in ("accept", "ignore"):
            mask &= desk.floor.catalogue.carriers(Tag(fact.kind, fact.value)) == (fact.answer == "accept")
    return mask


def worth_asking(desk: Desk, focus: list[Focus]) -> Mask:
    """[slots, T]: tags that split a slot's items and that the shopper has not spoken of.

    The first questions find out what the shopper has come for, and a quality is asked only once that is known.
    """
    floor, state = desk.floor, desk.draft.state
    spoken = [Tag(fact.kind, fact.value) for fact in state.facts if fact.kind != "item"]
    spoken += [Tag("category", name) for item in state.bundle for name in floor.catalogue[item].categories]
    fresh = floor.askable.copy()
    fresh[[floor.catalogue.columns[tag] for tag in spoken if tag in floor.catalogue.columns]] = False
    fresh[[column for word in stems_of(state.request or "") for column in floor.columns_named.get(word, ())]] = False
    cold = not (state.request or state.lines or state.history or any(f.answer == "accept" for f in state.facts))
    rows = []
    for slot, each in zip(state.slots, focus, strict=True):
        size, counts = int(each.items.sum()), floor.catalogue.tag_items @ each.items.astype(np.float32)
        tags = fresh & (counts >= 2) & (counts <= 0.8 * size) & (size >= FEWEST_TO_ASK)
        if floor.roles.typed and each.need:
            tags &= floor.trait_tags
        elif floor.roles.typed:
            narrowed = any(fact.slot == slot and fact.answer == "accept" for fact in state.facts)
            tags &= ~floor.colour_tags & (narrowed or floor.catalogue.is_attribute.all() or floor.kind_tags)
        if cold:
            tags = _narrowed(_narrowed(tags, floor.kind_tags), counts >= 0.03 * size)
        rows.append(tags)
    return np.array(rows)
