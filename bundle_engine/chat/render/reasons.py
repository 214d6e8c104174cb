"""Why a product is offered. Every reason is a fact of the catalogue, the orders or this conversation."""

from collections.abc import Iterator
from itertools import islice

from bundle_engine.chat.step import Step
from bundle_engine.dialogue.transitions import sought_with
from bundle_engine.shop.records import Item
from bundle_engine.text.qualities import is_feature
from bundle_engine.text.stemming import stem, stems_of

OFTEN, OFTEN_SHARE = 3, 0.1  # orders, and their share of those of either product
LATEST = 8  # of the bundle's products, that a reason may name
BEST_SELLERS = 0.05  # of the catalogue


def reason(step: Step, item_id: str, role: str = "") -> str:
    """The most useful, or nothing. `role` is the part of a kit that the product would fill."""
    return next(_useful(step, step.catalogue[item_id], role), "")


def explained(step: Step, item_id: str) -> list[str]:
    """For a shopper who asks why, so there is always one."""
    say, item = step.context.wording, step.catalogue[item_id]
    found = [offer.reason for offer in step.screen.offers if offer.value == item_id and offer.reason]
    for proposed in [each for each in step.screen.sets if item_id in each.items][:1]:
        found.append(say("reason_part", role=step.knowledge.kinds.name_of(item_id), name=proposed.intent))
    found += islice(_useful(step, item, ""), 2)
    if (sold := sum(item_id in order.items for order in step.knowledge.shop.sales.orders)) >= OFTEN:
        found.append(say("reason_sold", count=f"{sold:,}"))
    plain = say("reason_category", category=item.categories[-1]) if item.categories else say("reason_in_stock")
    return list(dict.fromkeys(found))[:3] or [plain, *[say("reason_brand", brand=item.brand)] * bool(item.brand)]


def _useful(step: Step, item: Item, role: str) -> Iterator[str]:
    knowledge, say, row = step.knowledge, step.context.wording, step.catalogue.rows[item.id]
    need, sold = sought_with(knowledge, step.visit, item.id), knowledge.baskets.sold
    if need and need.below is not None and (price := step.price(item.id)) is not None and price < need.below:
        yield say("reason_cheaper", saving=step.money(need.below - price))
    unseen = (
        [word for word in need.words if is_feature(word) and stem(word) not in stems_of(item.title)] if need else []
    )
    if true := [word for word in unseen if knowledge.facts.having(word)[row]]:
        yield say("reason_asked", words=" ".join(true))
    kept = [each for each in step.catalogue.rows_of(step.visit.bundle[-LATEST:]) if each != row]
    together = {each: knowledge.baskets.together(row, each) for each in kept if sold[row] >= OFTEN}
    for best in sorted(together, key=together.__getitem__)[-1:]:
        if together[best] >= max(OFTEN, OFTEN_SHARE * min(sold[row], sold[best])):
            yield say("reason_together", title=step.catalogue.items[best].title)
    if role and kept:
        yield say("reason_need", role=role)
    if any(item.id in bundle for bundle in step.visit.history):
        yield say("reason_again")
    if (
        not knowledge.kinds.typed
    ):  # two games that share a genre are alike; a lamp and tongs that are both steel are not
        for other in (
            step.catalogue.items[each] for each in (*step.catalogue.rows_of(need.like if need else ()), *kept[::-1])
        ):
            if shared := [tag for tag in item.tags if tag in other.tags and tag in knowledge.choices.places]:
                rarest = min(shared, key=lambda tag: step.catalogue.carriers(tag).sum())
                yield say("reason_alike", tag=rarest.value, title=other.title)
    if fact := knowledge.facts.passages.fact(item):
        yield fact
    if sold[row] >= 5 and (sold > sold[row]).mean() < BEST_SELLERS:
        yield say("reason_popular")
