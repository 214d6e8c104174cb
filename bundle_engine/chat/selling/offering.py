"""What to show next. The policy chooses; this narrows its choice to what a shop assistant would think of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.memory import Screen, Shown
from bundle_engine.chat.selling import kits, options
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.reasons import reason
from bundle_engine.chat.words import stems_of
from bundle_engine.dialogue.scope import Scope
from bundle_engine.dialogue.state import Move
from bundle_engine.shop.catalogue import budget_ticks

USUAL_SIZE = 4  # items, over which a budget is spread
MOST_REFUSALS = 3  # of one kind of product, before the kit does without it
Focus = tuple[Mask | None, str]  # a slot's items, and the part of a kit that they fill


def refresh(desk: Desk) -> None:
    """Leaves the screen as it is while all of it still stands."""
    before = desk.draft.screen
    if option := options.option_screen(desk):
        if before.kind == "recommend" and not desk.spent:
            desk.change(carried=before.items)
        desk.change(screen=option)
        return
    if desk.draft.kits:
        _explain_gone(desk, [item for kit in desk.draft.kits for item in kit.items])
        kits.refit(desk)
    if not desk.spent and before.kind == "recommend":
        standing = _standing(desk, before.items)
        if len(standing) == len(before.items):
            return
        _explain_gone(desk, before.items)
        desk.change(carried=standing)
    elif not desk.spent and before.kind == "ask":
        return
    desk.change(earlier=(*desk.draft.earlier, *before.items))
    desk.products_next |= before.kind in ("option", "proposals") or bool(desk.draft.carried)
    pool = _pool(desk)
    _end_spent_searches(desk, pool)
    if desk.draft.kits and not desk.draft.searches:
        desk.change(screen=Screen("proposals"))
        return
    desk.change(screen=_next_round(desk, pool), carried=())
    if desk.draft.screen.kind == "none":
        over = desk.left is not None and (desk.allowed() & (desk.prices() > budget_ticks(desk.left))).any()
        desk.say("nothing_affordable" if over else "nothing_left", left=desk.floor.money(desk.left))


def _explain_gone(desk: Desk, item_ids: Sequence[str]) -> None:
    for item_id in item_ids:
        if item_id not in desk.floor.catalogue or not desk.floor.catalogue[item_id].in_stock:
            desk.say("unavailable", title=desk.title(item_id))


def _pool(desk: Desk) -> Mask:
    """[N]: all that could be offered now."""
    shown = desk.floor.lexicon.mask(fact.value for fact in desk.draft.state.facts if fact.kind == "item")
    kept = desk.floor.lexicon.mask(desk.draft.state.bundle)
    return desk.allowed() & ~shown & ~kept & (desk.prices() <= budget_ticks(desk.left))


def _standing(desk: Desk, item_ids: Sequence[str]) -> tuple[str, ...]:
    """Those that are still in the pool and still fit the budget together."""
    pool, prices, funds, standing = _pool(desk), desk.prices(), budget_ticks(desk.left), []
    for row in desk.floor.catalogue.rows_of(item_ids):
        if pool[row] and prices[row] <= funds:
            standing.append(desk.floor.catalogue.items[row].id)
            funds -= int(prices[row])
    return tuple(standing)


def _end_spent_searches(desk: Desk, pool: Mask) -> None:
    live = tuple(each for each in desk.draft.searches if pool[desk.floor.catalogue.rows_of(each.items)].any())
    if len(live) < len(desk.draft.searches) and not live:
        desk.say("search_spent")
    desk.change(searches=live)


def _next_round(desk: Desk, pool: Mask) -> Screen:
    state, lexicon = desk.draft.state, desk.floor.lexicon
    sought = [lexicon.mask(search.items) & pool for search in desk.draft.searches[: len(state.slots)]]
    varied = pool & ~desk.taken_kinds()
    if sought:
        items = np.any(sought, axis=0)
        focus: list[Focus] = [(sought[place % len(sought)], "") for place in range(len(state.slots))]
    else:
        items = varied if varied.any() else pool
        focus = _spread(desk, items)
    for item_id in _standing(desk, desk.draft.carried):
        if (carried := lexicon.mask([item_id])).any() and (varied | items)[carried].all():
            old = [offer.n - 1 for offer in desk.draft.screen.offers if offer.value == item_id]
            place = min(old[0] if old else len(focus) - 1, len(focus) - 1)
            mates = desk.floor.roles.mates(item_id)
            if not sought and (first := focus[place - 1][0]) is not None and focus[place - 1][1] and mates[first].all():
                focus[place - 1] = focus[place]
            focus[place], items = (carried, ""), items | carried
    guided = any(need for _, need in focus)
    recommend = desk.products_next or bool(sought) or (guided and desk.thread.asked == "added")
    tags = None if recommend else _worth_asking(desk, items, focus if guided else [])
    scope = Scope(items, tuple(mask for mask, _ in focus), tags, desk.prices(), recommend)
    return _screen(desk, desk.engine.player.move(state, scope), focus)


def _spread(desk: Desk, pool: Mask) -> list[Focus]:
    """A different part of the kit for each slot, at a price that leaves money for the other parts."""
    state, prices = desk.draft.state, desk.prices()
    needs, funds = _needs(desk, pool), budget_ticks(desk.left)
    cheapest = [int(prices[mask].min()) for mask, _ in needs[:USUAL_SIZE]]
    share = funds * 2 // max(USUAL_SIZE - len(state.lines), 2)
    answered = {fact.slot for fact in state.facts if fact.kind != "item" and fact.answer == "accept"}
    focus: list[Focus] = []
    for slot in state.slots:
        place = sum(bool(need) for _, need in focus)
        if slot not in answered and place < len(needs):
            mask, name = needs[place]
            most = max(funds - sum(cheapest) + cheapest[place], cheapest[place])
            focus.append((mask & (prices <= most), name))
        else:
            focus.append((None if desk.left is None or slot in answered else prices <= share, ""))
    return focus


def _needs(desk: Desk, pool: Mask) -> list[tuple[Mask, str]]:
    """Where orders exist and nothing was asked for, the policy knows better than any kit."""
    floor, state = desk.floor, desk.draft.state
    if not floor.roles.typed or not (state.request or (state.bundle and not floor.shop.sales.orders)):
        return []
    passed = floor.catalogue.rows_of(f.value for f in state.facts if f.kind == "item" and f.answer != "accept")
    refusals = Counter(floor.lexicon.role_ids[passed].tolist())
    needs = []
    for need in floor.proposer.lacking(state.request, state.bundle, allowed=pool):
        refused = refusals[int(floor.lexicon.role_ids[floor.catalogue.rows[need.items[0]]])]
        if refused < MOST_REFUSALS:
            needs.append((refused, floor.lexicon.mask(need.items), need.name))
    return [(mask, name) for _, mask, name in sorted(needs, key=lambda need: need[0])]


def _worth_asking(desk: Desk, pool: Mask, focus: Sequence[Focus]) -> Mask:
    """[T]: tags that split what might be offered next, and that the shopper has not spoken of."""
    catalogue, state = desk.floor.catalogue, desk.draft.state
    if masks := [mask for mask, need in focus if need and mask is not None]:
        pool = pool & np.any(masks, axis=0)
    counts = catalogue.tag_items @ pool.astype(np.float32)
    tags = desk.floor.askable & (counts >= 2) & (counts < pool.sum())
    for fact in state.facts:
        if (column := catalogue.columns.get((fact.kind, fact.value))) is not None:  # type: ignore[call-overload]
            tags[column] = False
    if state.request:
        said = stems_of(state.request)
        tags[[column for word in said for column in desk.floor.columns_named.get(word, ())]] = False
    return tags


def _screen(desk: Desk, move: Move, focus: Sequence[Focus]) -> Screen:
    if move.kind == "done" or not move.offers:
        return Screen()
    slots, shown = desk.draft.state.slots, []
    earlier = {offer.value: offer.reason for offer in desk.draft.screen.offers}
    offers = {offer.value.casefold() if offer.kind != "item" else offer.value: offer for offer in move.offers}
    for n, offer in enumerate(sorted(offers.values(), key=lambda offer: slots.index(offer.slot)), start=1):
        each = Shown(n, offer.kind, offer.value, offer.slot)
        if offer.kind == "item":
            mask, need = focus[slots.index(offer.slot)]
            fills = need if mask is not None and mask[desk.floor.catalogue.rows[offer.value]] else ""
            kept = earlier.get(offer.value) if offer.value in desk.draft.carried else None
            each = replace(each, reason=kept or reason(desk, offer.value, offer.slot, fills))
        shown.append(each)
    return Screen(move.kind, tuple(shown))
