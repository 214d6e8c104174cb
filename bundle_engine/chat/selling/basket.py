"""Changes to the bundle itself. None of them can take its total past the budget."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from bundle_engine.chat.memory import Thread
from bundle_engine.chat.selling import options
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.stockroom import variant_of
from bundle_engine.dialogue.state import NO_SLOT, Fact, note

MOST_LINES, MOST_OF_ONE = 50, 99


def check(desk: Desk, item_ids: Sequence[str]) -> None:
    """Refuses items that cannot all join the bundle."""
    catalogue, stockroom = desk.floor.catalogue, desk.floor.stockroom
    for item_id in item_ids:
        if item_id not in catalogue or not catalogue[item_id].in_stock:
            raise desk.refusal("unavailable", title=desk.title(item_id))
        if catalogue[item_id].variants and not stockroom.among(item_id, stockroom.suitable(desk.draft)):
            raise desk.refusal("unsuitable", title=desk.title(item_id))
    if len(desk.draft.state.lines) + len(item_ids) > MOST_LINES:
        raise desk.refusal("bundle_full", most=MOST_LINES)
    if (left := desk.left) is not None:
        prices = [desk.price(item_id) for item_id in item_ids]
        if None in prices:
            raise desk.refusal("unpriced", title=desk.title(item_ids[prices.index(None)]))
        if (cost := sum(filter(None, prices), Decimal(0))) > left:
            money = desk.floor.money
            raise desk.refusal("over_budget", titles=desk.titles(item_ids), cost=money(cost), left=money(left))


def add(desk: Desk, item_ids: Sequence[str], words: Sequence[str] = (), name: str | None = None) -> None:
    """Items that were not numbered offers. `name` is their proposal's."""
    new = [item_id for item_id in dict.fromkeys(item_ids) if item_id not in desk.draft.state.bundle]
    if not new:
        desk.say("already_added", titles=desk.titles(item_ids))
        return
    check(desk, new)
    desk.forget(new)
    for item_id in new:
        desk.change(state=note(desk.draft.state, Fact(NO_SLOT, "item", item_id, "accept")))
    joined(desk, new, words, name)


def joined(desk: Desk, item_ids: Sequence[str], words: Sequence[str] = (), name: str | None = None) -> None:
    """What follows once items are in the bundle: their variants, the searches that they end, and the news."""
    for item_id in item_ids:
        search = next((search for search in desk.draft.searches if item_id in search.items), None)
        options.settle(desk, item_id, (*words, *(search.words if search else ())))
        if search:
            desk.change(searches=tuple(each for each in desk.draft.searches if each is not search))
            if search.count > 1:
                set_count(desk, item_id, search.count)
    lines = [line for line in desk.draft.state.lines if line.id in item_ids]
    if name:
        desk.say("kit_added", name=name)
    else:
        labels = ((desk.title(line.id), options.label(desk, line)) for line in lines)
        desk.say(
            "added", titles=desk.wording.listed([f"{title} ({label})" if label else title for title, label in labels])
        )
    desk.thread = Thread(tuple(item_ids), asked="added") if not name else Thread()
    desk.move_on(products=False)


def remove(desk: Desk, item_ids: Sequence[str], quietly: bool = False) -> None:
    """From the bundle, and from any proposal."""
    kits = (replace(kit, items=tuple(each for each in kit.items if each not in item_ids)) for kit in desk.draft.kits)
    titles = desk.titles(item_ids)
    desk.change(kits=tuple(kits))
    desk.change_state(lines=tuple(line for line in desk.draft.state.lines if line.id not in item_ids))
    for item_id in item_ids:
        desk.pass_over(item_id)
    if not desk.draft.state.lines:
        desk.change(name=None)
    if not quietly:
        desk.say("removed", titles=titles)


def set_count(desk: Desk, item_id: str, count: int, quietly: bool = False) -> None:
    line = desk.line(item_id)
    if line is None:
        return
    if count <= 0:
        remove(desk, [item_id])
        return
    item, money = desk.floor.catalogue[item_id], desk.floor.money
    variants = [variant_of(item, line)] if line.variant else [each for each in item.variants if each.available]
    stocks = [each.stock if each and each.stock and each.stock > 0 else MOST_OF_ONE for each in variants]
    if count > (most := min(max(stocks, default=MOST_OF_ONE), MOST_OF_ONE)):
        raise desk.refusal("too_many", title=item.title, most=most)
    left, changed = desk.left, replace(line, quantity=count)
    extra = desk.floor.catalogue.cost([changed]) - desk.floor.catalogue.cost([line])
    desk.change_state(lines=tuple(changed if each == line else each for each in desk.draft.state.lines))
    no_variant_fits = bool(item.variants) and not line.variant and not options.candidates(desk, changed, sizes=False)
    if left is not None and (extra > left or no_variant_fits):
        raise desk.refusal("over_budget", titles=f"{count} × {item.title}", cost=money(extra), left=money(left))
    if not quietly:
        desk.say("counted", count=count, title=item.title)
        desk.thread = Thread((item_id,), asked="added")


def set_budget(desk: Desk, amount: Decimal | None) -> None:
    money = desk.floor.money
    if amount is not None and not desk.floor.catalogue.priced:
        desk.say("no_prices")
        return
    if amount is not None and desk.total > amount:
        raise desk.refusal("budget_too_low", total=money(desk.total), budget=money(amount))
    unpriced = [line.id for line in desk.draft.state.lines if desk.price(line.id) is None]
    if amount is not None and unpriced:
        raise desk.refusal("unpriced", title=desk.title(unpriced[0]))
    desk.change_state(budget=amount)
    desk.say("budget_lifted" if amount is None else "budget_set", budget=money(amount))
