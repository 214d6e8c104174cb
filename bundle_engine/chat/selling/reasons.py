"""Why an item is offered. Every reason is a fact of the catalogue, the orders or this conversation."""

from collections.abc import Iterator

from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import stem, stems_of
from bundle_engine.shop.records import Item, Tag

OFTEN = 3  # orders
OFTEN_SHARE = 0.1  # of the orders of either item


def reason(desk: Desk, item_id: str, slot: int, need: str = "") -> str:
    """`need` is the part of a kit that it would fill."""
    return next(_reasons(desk, desk.floor.catalogue[item_id], slot, need))


def _reasons(desk: Desk, item: Item, slot: int, need: str) -> Iterator[str]:
    floor, state, say = desk.floor, desk.draft.state, desk.wording
    row, price = floor.catalogue.rows[item.id], desk.price(item.id)
    for search in (search for search in desk.draft.searches if item.id in search.items):
        if search.below is not None and price is not None and price < search.below:
            yield say("reason_cheaper", saving=floor.money(search.below - price))
        true = floor.lexicon.words_of(item) | stems_of(*(v for each in item.variants for v in each.options.values()))
        if words := [
            w for w in search.words if stem(w) in true and stem(w) not in stems_of(floor.lexicon.role(item.id))
        ]:
            yield say("reason_asked", words=" ".join(words))
    for fact in reversed(state.facts):
        if fact.slot == slot and fact.kind != "item" and fact.answer == "accept":
            if Tag(fact.kind, fact.value) in item.tags:
                yield say("reason_asked", words=fact.value)
    together = {kept: floor.bought_together(item.id, kept) for kept in state.bundle[-8:]}
    for kept, count in sorted(together.items(), key=lambda pair: -pair[1])[:1]:
        if count >= max(OFTEN, OFTEN_SHARE * min(floor.sold[row], floor.sold[floor.catalogue.rows[kept]])):
            yield say("reason_together", title=desk.title(kept))
    if need:
        yield say("reason_need", role=need)
    if any(item.id in bundle for bundle in state.history):
        yield say("reason_again")
    tags = [tag for tag in reversed(item.tags) if floor.askable[floor.catalogue.columns[tag]]]
    for tag in tags:
        if stems_of(tag.value) <= stems_of(state.request or "") and not floor.lexicon.roles_named([tag.value.lower()]):
            yield say("reason_asked", words=tag.value)
    if floor.sold[row] >= floor.best_selling:
        yield say("reason_popular")
    for kept in (floor.catalogue[kept] for kept in reversed(state.bundle[-8:])):
        for tag in sorted(set(tags) & set(kept.tags), key=lambda tag: (tag.kind != "category", tag.value)):
            yield say("reason_alike", tag=tag.value, title=kept.title)
    if 0 < len(summary := item.description.split(". ")[0].strip().rstrip(".")) <= 70:
        yield say("reason_described", text=summary)
    if item.categories:
        yield say("reason_category", category=item.categories[-1])
    if floor.sold[row] >= OFTEN:
        yield say("reason_sold", count=f"{floor.sold[row]:,}")
    yield say("reason_brand", brand=item.brand) if item.brand else say("reason_in_stock")
