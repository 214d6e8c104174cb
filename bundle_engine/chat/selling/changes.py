"""The catalogue can change between two turns. The bundle follows it, and the shopper is told."""

from bundle_engine.chat.memory import Screen, Seen
from bundle_engine.chat.selling import basket
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.stockroom import variant_of
from bundle_engine.shop.records import Line


def catch_up(desk: Desk) -> None:
    catalogue, money = desk.floor.catalogue, desk.floor.money
    for line in desk.draft.state.lines:
        if line.id not in catalogue or not catalogue[line.id].in_stock:
            desk.say("vanished", title=desk.title(line.id))
            basket.remove(desk, [line.id], quietly=True)
        elif line.variant:
            _follow_variant(desk, line)
    for item_id, seen in desk.draft.seen.items():
        on_sale = item_id in catalogue and catalogue[item_id].in_stock
        if on_sale and seen.price is not None and (price := desk.price(item_id)) not in (seen.price, None):
            desk.say("repriced", title=seen.title, old=money(seen.price), new=money(price))
    if desk.draft.state.budget is not None:
        _fit_budget(desk)
    if desk.draft.screen.kind == "option" and desk.line(desk.draft.screen.item) is None:
        desk.change(screen=Screen())
        desk.move_on()


def _follow_variant(desk: Desk, line: Line) -> None:
    item = desk.floor.catalogue[line.id]
    variant = variant_of(item, line)
    if variant is None or not variant.available:
        if item.variants:  # another size is not the same purchase
            desk.say("variant_vanished", title=item.title)
            basket.remove(desk, [line.id], quietly=True)
        else:
            plain = Line(line.id, None, line.quantity)
            desk.change_state(lines=tuple(plain if each == line else each for each in desk.draft.state.lines))
    elif variant.stock and 0 < variant.stock < line.quantity:
        desk.say("too_many", title=item.title, most=variant.stock)
        fewer = Line(line.id, line.variant, variant.stock)
        desk.change_state(lines=tuple(fewer if each == line else each for each in desk.draft.state.lines))


def _fit_budget(desk: Desk) -> None:
    """Lets go of what grew dearer first, and of the newest among those."""

    def blame(line: Line) -> tuple[bool, bool]:
        price, seen = desk.price(line.id), desk.draft.seen.get(line.id)
        return price is None, bool(seen and seen.price is not None and price is not None and price > seen.price)

    for line in sorted(desk.draft.state.lines, key=blame)[::-1]:
        if (desk.left or 0) < 0 or desk.price(line.id) is None:
            desk.say("priced_out", title=desk.title(line.id), budget=desk.floor.money(desk.draft.state.budget))
            basket.remove(desk, [line.id], quietly=True)


def take_note(desk: Desk) -> None:
    """Records what the shopper is about to see."""
    draft = desk.draft
    shown = (*draft.state.bundle, *draft.screen.items, *desk.proposed)
    desk.change(seen={item: Seen(desk.title(item), desk.price(item)) for item in shown if item in desk.floor.catalogue})
