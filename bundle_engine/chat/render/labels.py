"""What products, prices, options and choices are called."""

from decimal import Decimal

from bundle_engine.chat.memory import Proposed, Shown
from bundle_engine.chat.step import Step
from bundle_engine.search.audiences import said_for
from bundle_engine.search.inventory import variant_of
from bundle_engine.search.kinds import MISCELLANY
from bundle_engine.shop.records import Line, Tag
from bundle_engine.text.qualities import COLOURS, MATERIALS, is_feature
from bundle_engine.text.stemming import stems_of
from bundle_engine.text.words import split


def name_of(step: Step, item_id: str) -> str:
    """The title, with the brand and kind of a product that has only a model's name: "Mission" is bindings."""
    item, vocabulary = step.catalogue[item_id], step.knowledge.facts.vocabulary
    kind, words = vocabulary.kind_of(item_id), stems_of(item.title) - stems_of(item.brand)
    if not vocabulary.typed or len(words) > 3 or kind == MISCELLANY or not any(map(vocabulary.is_thing, split(kind))):
        return item.title
    branded = item.title if stems_of(item.brand) & stems_of(item.title) else f"{item.brand} {item.title}".strip()
    if any(map(item.title.lower().count, stems_of(kind))) or (len(words) > 1 and any(map(vocabulary.is_thing, words))):
        return branded if len(split(item.title)) < 3 else item.title
    audience = step.knowledge.facts.audiences.of[step.catalogue.rows[item_id]]
    if audience and not said_for(stems_of(item.title, kind)):
        kind = step.context.wording(f"for_{audience}", kind=kind)
    return step.context.wording("described", title=branded, role=kind)


def price_text(step: Step, item_id: str) -> str:
    """ "From" where the variants that suit the shopper differ in price."""
    item, line, price = step.catalogue[item_id], step.visit.line(item_id), step.money(step.price(item_id))
    if not item.variants or (line and line.variant):
        return price
    variants = step.knowledge.facts.inventory.among(item_id, step.stock.variants)
    return (
        step.context.wording("from_price", price=price)
        if len({item.price_of(each.id) for each in variants}) > 1
        else price
    )


def quantity_in_set(step: Step, item_id: str) -> int:
    return int(step.stock.counts[step.catalogue.rows[item_id]])


def set_total(step: Step, proposed: Proposed) -> Decimal | None:
    """None where a price is unknown."""
    items = [item for item in proposed.items if item in step.catalogue]
    prices = [price * quantity_in_set(step, item) for item in items if (price := step.price(item)) is not None]
    return sum(prices, Decimal(0)) if len(prices) == len(items) else None


def options_label(step: Step, line: Line) -> str:
    variant = variant_of(step.catalogue[line.id], line)
    return ", ".join(
        step.context.wording("option_value", option=name.lower(), value=value)
        if value.replace(".", "").isdigit()
        else value
        for name, value in (variant.options if variant else step.draft.picks.get(line.id, {})).items()
    )


def offer_label(step: Step, offer: Shown) -> str:
    if offer.kind == "item":
        return step.title(offer.value)
    if step.screen.kind == "option":
        return offer.value
    title, kept = step.knowledge.choices.title(offer.tag), step.catalogue.rows_of(step.visit.bundle)
    has_some = step.knowledge.kinds.typed and step.knowledge.choices.carriers(offer.tag)[kept].any()
    return step.context.wording("more_of", tag=title) if has_some else title


def as_question(step: Step, tag: Tag) -> str:
    """For a client that asks about each choice on its own."""
    vocabulary, title = step.knowledge.facts.vocabulary, step.knowledge.choices.title(tag)
    last, lowered = "".join(split(title)[-1:]), title if title.isupper() and len(title) < 5 else title.lower()
    if stems_of(title) in vocabulary.brands:
        name, title = "ask_brand", tag.value
    elif vocabulary.typed and vocabulary.is_kind(last):
        name, title = "ask_kind" if lowered.endswith("s") else "ask_one", lowered
    elif tag.kind == "attribute" and is_feature(last):
        name, title = "ask_colour" if last in COLOURS | MATERIALS else "ask_quality", lowered
    else:
        name = "ask_category" if tag.kind == "category" and vocabulary.typed else "ask_other"
    return step.context.wording(name, tag=title)
