"""Questions about products, answered from the catalogue and nothing else."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from textwrap import shorten

from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Thread
from bundle_engine.chat.selling import finder, fitting
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.reasons import reasons
from bundle_engine.chat.words import stem, stems_of
from bundle_engine.dialogue.state import NO_SLOT
from bundle_engine.shop.records import Item

MOST_ANSWERED, MOST_TAGS, LONGEST_DESCRIPTION = 4, 4, 240


def answer(desk: Desk, act: Act) -> None:
    catalogue = desk.floor.catalogue
    desk.thread = Thread(act.items, act.n, "about")
    if not act.items and desk.draft.screen.kind == "option":
        act = replace(act, items=(desk.draft.screen.item,), topic="price" if act.topic == "price" else "options")
    if not act.items:
        _about_screen(desk, act)
        return
    for item_id in act.items:
        if item_id not in catalogue:
            desk.say("unavailable", title=desk.title(item_id))
    items = [catalogue[item_id] for item_id in act.items[:MOST_ANSWERED] if item_id in catalogue]
    if act.topic == "differ" and len(items) == 1 and items[0].id in desk.draft.screen.items:
        items = [catalogue[item_id] for item_id in desk.draft.screen.items if item_id in catalogue]
    if act.topic == "differ" and len(items) > 1:
        _compare(desk, items)
        return
    for item in items:
        if act.topic == "price":
            desk.say("price_is" if desk.price(item.id) is not None else "price_unknown", title=item.title,
                     price=price_text(desk, item.id))  # fmt: skip
        elif act.topic == "why":
            desk.say("why", title=item.title, reason="; ".join(_why(desk, item)))
        elif act.topic == "options":
            _options(desk, item)
        elif act.topic == "has" and act.words:
            _has(desk, item, act.words)
        else:
            _describe(desk, item)


def price_text(desk: Desk, item_id: str) -> str:
    """ "From" where the variants that suit the shopper differ in price."""
    item, price, line = desk.floor.catalogue[item_id], desk.price(item_id), desk.line(item_id)
    variants = (
        [] if not item.variants or (line and line.variant) else desk.floor.stockroom.among(item_id, desk.variants())
    )
    varies = len({item.price_of(variant.id) for variant in variants}) > 1
    return desk.wording("from_price", price=desk.floor.money(price)) if varies else desk.floor.money(price)


def _why(desk: Desk, item: Item) -> list[str]:
    given = [offer.reason for offer in desk.draft.screen.offers if offer.value == item.id and offer.reason]
    for kit in [kit for kit in desk.draft.kits if item.id in kit.items][:1]:
        given.append(desk.wording("reason_part", role=desk.floor.lexicon.role(item.id), name=kit.intent))
    return list(dict.fromkeys([*given, *islice(reasons(desk, item.id, NO_SLOT), 2)]))


def _about_screen(desk: Desk, act: Act) -> None:
    if desk.draft.screen.kind != "proposals":
        desk.say("why_asking")
        return
    shown = [kit for n, kit in enumerate(desk.draft.kits, start=1) if act.n in (0, n) or act.topic == "differ"]
    for kit in shown:
        total, others = desk.floor.money(fitting.total(desk, kit)), {e for k in shown if k != kit for e in k.items}
        roles = desk.wording.listed(list(dict.fromkeys(map(desk.floor.lexicon.role, kit.items))))
        if act.topic == "has" and act.words:
            having = [each for each in kit.items if _true_of(desk, desk.floor.catalogue[each], act.words)]
            desk.say("kit_has" if having else "kit_has_not", name=kit.intent, titles=desk.titles(having),
                     words=" ".join(act.words))  # fmt: skip
        elif act.topic == "differ" and others and (own := [each for each in kit.items if each not in others]):
            desk.say("kit_alone_has", name=kit.intent, total=total, titles=desk.titles(own))
        else:
            desk.say("kit_covers", name=kit.intent, total=total, roles=roles)


def _compare(desk: Desk, items: Sequence[Item]) -> None:
    shared = set.intersection(*({tag.value for tag in item.tags} for item in items))
    for item in items:
        own = [tag for tag in _tags(desk, item) if tag not in shared]
        facts = [price_text(desk, item.id), *own[:MOST_TAGS]]
        summary = _summary(desk, item, LONGEST_DESCRIPTION // 2)
        desk.say("details", title=item.title, facts=", ".join(filter(None, facts)), description=summary)
    prices = {item.id: price for item in items if (price := desk.price(item.id)) is not None}
    if len(prices) == len(items) == 2 and (gap := max(prices.values()) - min(prices.values())):
        desk.say("cheaper_by", title=desk.title(min(prices, key=prices.__getitem__)), saving=desk.floor.money(gap))


def _summary(desk: Desk, item: Item, length: int) -> str:
    return shorten(" ".join(desk.floor.blurbs(item)), length, placeholder="…")


def _tags(desk: Desk, item: Item) -> list[str]:
    columns = desk.floor.catalogue.columns
    tags = [tag.value for tag in item.tags if desk.floor.askable[columns[tag]] and tag.kind == "attribute"]
    return list(dict.fromkeys([*item.categories[-1:], *(tag for tag in tags if tag != item.brand)]))


def _describe(desk: Desk, item: Item) -> None:
    brand = [] if stems_of(item.brand) <= stems_of(item.title) else [desk.wording("by_brand", brand=item.brand)]
    facts = filter(None, [price_text(desk, item.id), *brand, *_tags(desk, item)[: MOST_TAGS + 1]])
    description = _summary(desk, item, LONGEST_DESCRIPTION)
    desk.say("details", title=item.title, facts=", ".join(facts), description=description)


def _values(item: Item) -> dict[str, list[str]]:
    values: dict[str, dict[str, None]] = {}
    for variant in (variant for variant in item.variants if variant.available):
        for name, value in variant.options.items():
            values.setdefault(name, {})[value] = None
    return {name: list(each) for name, each in values.items()}


def _options(desk: Desk, item: Item) -> None:
    listed = [f"{name.lower()} {', '.join(values)}" for name, values in _values(item).items()]
    if listed:
        desk.say("comes_in", title=item.title, options="; ".join(listed))
    else:
        desk.say("no_options", title=item.title)
        _describe(desk, item)


def _true_of(desk: Desk, item: Item, words: Sequence[str]) -> bool:
    floor, only = desk.floor, desk.floor.lexicon.mask([item.id])
    has = (floor.having(stem(word), floor.stockroom.on_sale) | finder.described(desk, only, word) for word in words)
    return all(mask[only].all() for mask in has)


def _has(desk: Desk, item: Item, words: Sequence[str]) -> None:
    if _true_of(desk, item, words):
        desk.say("has", title=item.title, words=" ".join(words))
    elif item.variants and all(stem(word) in desk.floor.lexicon.option_words for word in words):
        desk.say("option_missing", title=item.title, words=" ".join(words))
        _options(desk, item)
    else:
        desk.say("has_not", title=item.title, words=" ".join(words))
        if item.description and len(desk.thread.items) == 1:
            _describe(desk, item)
