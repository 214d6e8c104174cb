"""Why an item is offered. Every reason is a fact of the catalogue, the orders or this conversation."""

from collections.abc import Iterator
from textwrap import shorten

from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import stem, stems_of
from bundle_engine.shop.records import Item, Tag

OFTEN = 3  # orders
OFTEN_SHARE = 0.1  # of the orders of either item
LATEST = 8  # of the bundle's items, that a reason may name
LONGEST_QUOTE = 80


def reasons(desk: Desk, item_id: str, slot: int, need: str = "") -> Iterator[str]:
    """The most telling first; there is always one. `need` is the part of a kit that the item would fill."""
    item = desk.floor.catalogue[item_id]
    yield from _as_asked(desk, item, slot)
    yield from _with_the_bundle(desk, item, need)
    yield from _on_its_own(desk, item)


def _as_asked(desk: Desk, item: Item, slot: int) -> Iterator[str]:
    floor, say, price = desk.floor, desk.wording, desk.price(item.id)
    for search in (search for search in desk.draft.searches if item.id in search.items):
        if search.below is not None and price is not None and price < search.below:
            yield say("reason_cheaper", saving=floor.money(search.below - price))
        options = stems_of(*{value for each in item.variants if each.available for value in each.options.values()})
        true = (floor.lexicon.words_of(item) | options) - stems_of(floor.lexicon.role(item.id), item.title)
        if words := [word for word in search.words if stem(word) in true]:
            yield say("reason_asked", words=" ".join(words))
    for fact in reversed(desk.draft.state.facts):
        accepted = fact.slot == slot and fact.answer == "accept"
        if accepted and fact.kind != "item" and Tag(fact.kind, fact.value) in item.tags:
            yield say("reason_asked", words=fact.value)


def _with_the_bundle(desk: Desk, item: Item, need: str) -> Iterator[str]:
    floor, state, say = desk.floor, desk.draft.state, desk.wording
    sold = floor.sold[floor.catalogue.rows[item.id]]
    others = [kept for kept in state.bundle[-LATEST:] if kept != item.id]
    together = {kept: floor.bought_together(item.id, kept) for kept in others if sold >= OFTEN}
    for kept in sorted(together, key=together.__getitem__)[-1:]:
        if together[kept] >= max(OFTEN, OFTEN_SHARE * min(sold, floor.sold[floor.catalogue.rows[kept]])):
            yield say("reason_together", title=desk.title(kept))
    if need and state.bundle:
        yield say("reason_need", role=need)
    if any(item.id in bundle for bundle in state.history):
        yield say("reason_again")
    if not floor.roles.typed:  # two games that share a genre are alike; a lamp and tongs that are both steel are not
        for kept in [*(each for search in desk.draft.searches for each in search.like), *reversed(others)]:
            if kept not in floor.catalogue:
                continue
            shared = [floor.catalogue.columns[tag] for tag in item.tags if tag in floor.catalogue[kept].tags]
            rarest = sorted((column for column in shared if floor.askable[column]), key=floor.carried.__getitem__)
            for column in rarest[:1]:
                yield say("reason_alike", tag=floor.catalogue.tags[column].value, title=desk.title(kept))


def _on_its_own(desk: Desk, item: Item) -> Iterator[str]:
    floor, say = desk.floor, desk.wording
    sold = floor.sold[floor.catalogue.rows[item.id]]
    quote = next((sentence.rstrip(".") for sentence in floor.blurbs(item) if len(sentence.split()) > 3), "")
    if 0 < len(quote) <= LONGEST_QUOTE:
        yield quote
    if sold >= floor.best_selling:
        yield say("reason_popular")
    if sold >= OFTEN and floor.roles.typed:
        yield say("reason_sold", count=f"{sold:,}")
    if len(quote) > LONGEST_QUOTE:
        yield shorten(quote, LONGEST_QUOTE, placeholder="…")
    if not stems_of(item.brand) <= stems_of(desk.name(item.id)):
        yield say("reason_brand", brand=item.brand)
    yield say("reason_category", category=item.categories[-1]) if item.categories else say("reason_in_stock")
