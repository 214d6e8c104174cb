"""What to show next. The policy chooses; this narrows its choice to what a shop assistant would think of."""

from collections.abc import Sequence

import numpy as np

from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.memory import Screen, Search, Shown
from bundle_engine.chat.selling import fitting, options
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.focus import Focus, needs_of, related, spread, worth_asking
from bundle_engine.chat.selling.reasons import reasons
from bundle_engine.dialogue.scope import Scope
from bundle_engine.dialogue.state import Move
from bundle_engine.shop.catalogue import budget_ticks

BEST_FOUND = 5  # of a search's items, from which the policy picks


def refresh(desk: Desk) -> None:
    """Leaves the screen as it is while all of it still stands."""
    before, option = desk.draft.screen, options.option_screen(desk)
    due = before.kind == "option" or desk.thread.asked == "added" or desk.draft.ending == "closing"
    if option and not desk.searching and (due or not desk.draft.searches):
        if before.kind == "recommend" and not desk.spent:
            desk.change(carried=before.items)
        desk.change(screen=option)
        return
    if desk.draft.kits:
        _explain_gone(desk, desk.proposed)
        fitting.refit(desk)
    if not desk.spent and before.kind == "ask":
        return
    pool = _pool(desk)
    if not desk.spent and before.kind == "recommend":
        standing = _standing(desk, before.items, pool)
        if len(standing) == len(before.items):
            desk.lead = "still_waiting"
            return
        desk.change(carried=standing)
    _explain_gone(desk, before.items)
    desk.change(earlier=(*desk.draft.earlier, *before.items))
    desk.products_next |= before.kind in ("option", "proposals") or bool(desk.draft.carried)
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


def _standing(desk: Desk, item_ids: Sequence[str], pool: Mask) -> tuple[str, ...]:
    """Those that are still in the pool and still fit the budget together."""
    prices, funds, standing = desk.prices(), budget_ticks(desk.left), []
    for row in desk.floor.catalogue.rows_of(item_ids):
        if pool[row] and prices[row] <= funds:
            standing.append(desk.floor.catalogue.items[row].id)
            funds -= int(prices[row])
    return tuple(standing)


def _end_spent_searches(desk: Desk, pool: Mask) -> None:
    live = tuple(each for each in desk.draft.searches if pool[desk.floor.catalogue.rows_of(each.items)].any())
    if len(live) < len(desk.draft.searches) and not live and desk.thread.asked != "added":
        desk.say("search_spent")
    desk.change(searches=live)


def _next_round(desk: Desk, pool: Mask) -> Screen:
    state, searches = desk.draft.state, desk.draft.searches
    varied, near = pool & ~desk.taken_kinds(), related(desk)
    if searches:
        focus = [_best(desk, searches[place % len(searches)], pool) for place in range(len(state.slots))]
        items = np.any([each.items for each in focus], axis=0)
    else:
        items = varied if varied.any() else pool
        needs = needs_of(desk, items)
        near = np.any([near, *(need.items for need in needs)], axis=0)
        if not desk.browsing and not (near & items).any() and _priced_out(desk):
            return Screen()
        focus = spread(desk, items, needs, near)
    for item_id in _standing(desk, desk.draft.carried, varied | items):
        _carry(desk, item_id, focus)
        items = items | desk.floor.lexicon.mask([item_id])
    guided = desk.floor.roles.typed and bool((near & items).any())
    recommend = desk.products_next or bool(searches) or (guided and desk.thread.asked == "added")
    tags = None if recommend else worth_asking(desk, focus)
    scope = Scope(items, tuple(each.items for each in focus), tags, desk.prices(), recommend)
    screen = _screen(desk, desk.engine.player.move(state, scope), focus)
    desk.lead = desk.lead or _lead(desk, screen, near)
    return screen


def _best(desk: Desk, search: Search, pool: Mask) -> Focus:
    left = [item for item in search.items if pool[desk.floor.catalogue.rows_of([item])].any()]
    exact = [item for item in left if item in search.items[: search.exact]]
    return Focus(desk.floor.lexicon.mask((exact if len(exact) > 1 else left)[:BEST_FOUND]))


def _priced_out(desk: Desk) -> bool:
    """The last few coins of a budget are no reason to offer whatever is cheap."""
    left, budget = desk.left, desk.draft.state.budget
    return left is not None and budget is not None and 5 * left < budget and desk.floor.roles.typed


def _carry(desk: Desk, item_id: str, focus: list[Focus]) -> None:
    """Keeps an unanswered offer in its place, and gives the other slot something of another kind."""
    old = [offer.n - 1 for offer in desk.draft.screen.offers if offer.value == item_id]
    place = min(old[0] if old else len(focus) - 1, len(focus) - 1)
    if focus[place - 1].need and desk.floor.roles.mates(item_id)[focus[place - 1].items].all():
        focus[place - 1] = focus[place]
    focus[place] = Focus(desk.floor.lexicon.mask([item_id]))


def _lead(desk: Desk, screen: Screen, near: Mask) -> str:
    if desk.draft.searches or not desk.draft.state.lines or not screen.items:
        return "recommend_found" if desk.searching else ""
    known = desk.floor.roles.typed and near.any()
    fitting = near[desk.floor.catalogue.rows_of(screen.items)]
    return "recommend_with" if fitting.all() else "" if fitting.any() or not known else "recommend_other"


def _screen(desk: Desk, move: Move, focus: Sequence[Focus]) -> Screen:
    if move.kind == "done" or not move.offers:
        return Screen()
    slots, shown = desk.draft.state.slots, []
    earlier = {offer.value: offer.reason for offer in desk.draft.screen.offers if offer.value in desk.draft.carried}
    offers = {offer.value.casefold() if offer.kind != "item" else offer.value: offer for offer in move.offers}
    for n, offer in enumerate(sorted(offers.values(), key=lambda offer: slots.index(offer.slot)), start=1):
        own = focus[slots.index(offer.slot)]
        reason = own.need
        if offer.kind == "item":
            fills = own.need if own.items[desk.floor.catalogue.rows[offer.value]] else ""
            reason = earlier.get(offer.value) or next(reasons(desk, offer.value, offer.slot, fills))
        shown.append(Shown(n, offer.kind, offer.value, offer.slot, reason))
    return Screen(move.kind, tuple(shown))
