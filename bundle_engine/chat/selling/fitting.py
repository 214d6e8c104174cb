"""Keeping proposals true to the shopper's wishes and budget, item by item."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from bundle_engine.chat.acts import Act
from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.memory import Kit
from bundle_engine.chat.selling import finder, party, searching
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import is_feature, stem, stems
from bundle_engine.shop.catalogue import UNLIMITED, budget_ticks

THRIFT = Decimal("0.75")  # what "cheaper" aims at, of a proposal's total


def suitable(desk: Desk) -> Mask:
    return desk.allowed() & ~desk.taken_kinds() & ~desk.floor.lexicon.mask(desk.draft.state.bundle)


def is_wish(desk: Desk, word: str) -> bool:
    """Whether the word tells one product from others of its kind: a colour, a feature, a theme or a brand."""
    floor, lexicon = desk.floor, desk.floor.lexicon
    tagged = any(not floor.kind_tags[column] for column in floor.columns_named.get(stem(word), ()))
    return is_feature(word) or stems([word]) in lexicon.brands or (tagged and floor.roles.typed)


def refine(desk: Desk, words: Sequence[str]) -> None:
    before = desk.draft.kits
    if meet_wishes(desk, words):
        desk.say("kit_refined" if desk.draft.kits != before else "noted", words=" ".join(words))


def meet_wishes(desk: Desk, words: Sequence[str]) -> bool:
    """Prefers items that are "waterproof" where the shop has them, and says so where it has none."""
    floor, unmet = desk.floor, []
    for word in dict.fromkeys(word for word in words if is_wish(desk, word)):
        has = floor.having(stem(word), desk.variants())
        has |= finder.described(desk, floor.lexicon.mask(desk.proposed), word)
        for place, kit in enumerate(desk.draft.kits):
            for item_id in kit.items:
                if not has[floor.catalogue.rows[item_id]]:
                    _exchange(desk, place, item_id, has & floor.roles.mates(item_id))
        if is_feature(word) and not has[floor.catalogue.rows_of(desk.proposed)].any():
            unmet.append(word)
    if unmet:
        desk.say("kit_partly_met", words=desk.wording.listed(unmet, "or"))
    return not unmet


def _exchange(desk: Desk, place: int, item_id: str, among: Mask) -> str | None:
    """Puts the likest of `among` that the budget allows in an item's place."""
    kit, prices, catalogue = desk.draft.kits[place], desk.prices(), desk.floor.catalogue
    others = [each for each in kit.items if each != item_id]
    room = UNLIMITED if desk.left is None else budget_ticks(desk.left) - int(prices[catalogue.rows_of(others)].sum())
    mask = among & suitable(desk) & (prices <= room) & ~desk.floor.lexicon.mask(kit.items)
    if not mask.any():
        return None
    new = finder.ranked(desk, mask, [item_id])[0]
    kits = list(desk.draft.kits)
    kits[place] = replace(kit, items=tuple(new if each == item_id else each for each in kit.items))
    desk.change(kits=tuple(kits))
    return new


def swap(desk: Desk, act: Act) -> None:
    """Swap, cheaper or dearer, for items of the proposals on screen."""
    before = desk.draft.kits
    for item_id in act.items:
        among = searching.alternatives(desk, item_id, act)
        places = [place for place, kit in enumerate(before) if item_id in kit.items]
        for new in filter(None, [_exchange(desk, place, item_id, among) for place in places]):
            desk.say("exchanged", old=desk.title(item_id), new=desk.title(new))
    if desk.draft.kits == before:
        raise desk.refusal(f"no_{act.verb}", titles=desk.titles(act.items, "or"))


def economise(desk: Desk) -> None:
    kits = [_within(desk, kit, budget_ticks(total(desk, kit) * THRIFT), drop=False) for kit in desk.draft.kits]
    if tuple(kits) == desk.draft.kits:
        raise desk.refusal("no_cheaper_kit")
    desk.change(kits=tuple(kits))
    desk.say("kits_cheaper")


def total(desk: Desk, kit: Kit) -> Decimal:
    known = (each for each in kit.items if each in desk.floor.catalogue)
    return sum(((desk.price(each) or Decimal(0)) * party.quantity(desk, kit, each) for each in known), Decimal(0))


def refit(desk: Desk) -> None:
    desk.change(kits=fit(desk, desk.draft.kits))


def fit(desk: Desk, kits: Sequence[Kit]) -> tuple[Kit, ...]:
    """Each item that no longer suits gives way to the likest of its kind that does."""
    floor, allowed = desk.floor, suitable(desk)
    fitted: dict[frozenset[str], Kit] = {}
    for kit in kits:
        items: list[str] = []
        for item_id in (each for each in kit.items if each in floor.catalogue and not desk.line(each)):
            if allowed[floor.catalogue.rows[item_id]]:
                items.append(item_id)
            else:
                mates = allowed & floor.roles.mates(item_id) & ~floor.lexicon.mask((*kit.items, *items))
                items += finder.ranked(desk, mates, [item_id])[:1]
        kit = _within(desk, replace(kit, items=tuple(items)), budget_ticks(desk.left), drop=True)
        if kit.items:
            fitted.setdefault(frozenset(kit.items), kit)
    return tuple(fitted.values())


def _within(desk: Desk, kit: Kit, limit: int, drop: bool) -> Kit:
    """Saves where most can be saved, and then, with `drop`, leaves out the least needed."""
    floor, prices, rows = desk.floor, desk.prices(), desk.floor.catalogue.rows_of(kit.items)

    def costs(chosen: Sequence[int]) -> NDArray[np.int64]:
        counts = [party.quantity(desk, kit, floor.catalogue.items[row].id) for row in chosen]
        return prices[list(chosen)] * np.array(counts, np.int64)

    while limit < UNLIMITED and costs(rows).sum() > limit:
        free = suitable(desk)
        free[rows] = False
        mates = [free & (floor.roles.ids == floor.roles.ids[row]) for row in rows]
        mates = [
            mask & (not party.is_sized(kit, floor.catalogue.items[row])) for row, mask in zip(rows, mates, strict=True)
        ]
        cheapest = [int(np.where(mask, prices, UNLIMITED).argmin()) if mask.any() else row
                    for row, mask in zip(rows, mates, strict=True)]  # fmt: skip
        savings = costs(rows) - costs(cheapest)
        if savings.max() > 0:
            rows[int(savings.argmax())] = cheapest[int(savings.argmax())]
        elif drop:
            rows.pop(int(costs(rows).argmax()) if costs(rows).max() > limit else -1)
        else:
            break
    return replace(kit, items=tuple(floor.catalogue.items[row].id for row in rows))
