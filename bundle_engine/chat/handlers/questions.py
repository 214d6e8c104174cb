"""Questions about products, answered from the catalogue and nothing else."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from bundle_engine.chat.commands import Question
from bundle_engine.chat.memory import Thread
from bundle_engine.chat.render.labels import price_text, set_total
from bundle_engine.chat.render.reasons import explained
from bundle_engine.chat.step import Step
from bundle_engine.search.answers import Answers
from bundle_engine.search.inventory import values_of
from bundle_engine.shop.records import Item
from bundle_engine.text.stemming import stem, stems_of

MOST_ANSWERED, MOST_TAGS, LONGEST_DESCRIPTION = 6, 4, 240


def question(step: Step, command: Question) -> Step:
    catalogue, screen = step.catalogue, step.screen
    step = replace(step, thread=Thread(command.items, command.n, "about"))
    if not command.items and screen.kind == "option":
        command = replace(command, items=(screen.item,), topic="price" if command.topic == "price" else "options")
    if not command.items:
        return _about_sets(step, command) if screen.sets else step.say("why_asking")
    for item_id in (item_id for item_id in command.items if item_id not in catalogue):
        step = step.say("unavailable", title=step.title(item_id))
    ids = (
        screen.items
        if command.topic == "differ" and set(command.items) < set(screen.items) and len(command.items) == 1
        else command.items
    )
    items = [catalogue[item_id] for item_id in ids[:MOST_ANSWERED] if item_id in catalogue]
    if command.topic == "differ" and len(items) > 1:
        return _compared(step, items)
    for item in items:
        if command.topic == "price":
            name = "price_is" if step.price(item.id) is not None else "price_unknown"
            step = step.say(name, title=item.title, price=price_text(step, item.id))
        elif command.topic == "why":
            step = step.say("why", title=item.title, reason="; ".join(explained(step, item.id)))
        elif command.topic == "options":
            step = _options(step, item)
        else:
            found = Answers(step.knowledge.facts).answer(item, command.text) if command.topic == "has" else None
            step = (
                _described(step, item)
                if found is None
                else step.say("answer", title=item.title, quote=" ".join(found))
                if found
                else step.say("not_said", title=item.title)
            )
    return step


def _about_sets(step: Step, command: Question) -> Step:
    shown = [
        each for n, each in enumerate(step.screen.sets, start=1) if command.n in (0, n) or command.topic == "differ"
    ]
    for proposed in shown:
        items = [item for item in proposed.items if item in step.catalogue]
        name, total = proposed.intent, step.money(set_total(step, proposed))
        others = {item for each in shown if each != proposed for item in each.items}
        if False:
            having = step.titles(item for item in items if _true_of(step, item, command.words))
            step = step.say(
                "kit_has" if having else "kit_has_not", name=name, titles=having, words=" ".join(command.words)
            )
        elif command.topic == "differ" and others and (own := [item for item in items if item not in others]):
            step = step.say("kit_alone_has", name=name, total=total, titles=step.titles(own))
        else:
            roles = step.context.wording.listed(list(dict.fromkeys(map(step.knowledge.kinds.name_of, items))))
            step = step.say("kit_covers", name=name, total=total, roles=roles)
    return step


def _compared(step: Step, items: Sequence[Item]) -> Step:
    shared = set.intersection(*({tag.value for tag in item.tags} for item in items))
    for item in items:
        facts = [price_text(step, item.id), *[tag for tag in _tags(step, item) if tag not in shared][:MOST_TAGS]]
        summary = _summary(step, item, LONGEST_DESCRIPTION // 2)
        step = step.say("details", title=item.title, facts=", ".join(filter(None, facts)), description=summary)
    prices = {item.id: price for item in items if (price := step.price(item.id)) is not None}
    if len(prices) == len(items) == 2 and (gap := max(prices.values()) - min(prices.values())):
        return step.say("cheaper_by", title=step.title(min(prices, key=prices.__getitem__)), saving=step.money(gap))
    return step


def _summary(step: Step, item: Item, length: int) -> str:
    return shorten(" ".join(step.knowledge.facts.passages(item)), length, placeholder="…")


def _tags(step: Step, item: Item) -> list[str]:
    """Those that say more than the title does."""
    known = stems_of(item.title, item.brand)
    return list(dict.fromkeys([*item.categories[-1:], *(tag for tag in item.attributes if not stems_of(tag) <= known)]))


def _described(step: Step, item: Item) -> Step:
    brand = [] if stems_of(item.brand) <= stems_of(item.title) else [step.context.wording("by_brand", brand=item.brand)]
    facts = ", ".join(filter(None, [price_text(step, item.id), *brand, *_tags(step, item)[: MOST_TAGS + 1]]))
    return step.say("details", title=item.title, facts=facts, description=_summary(step, item, LONGEST_DESCRIPTION))


def _options(step: Step, item: Item) -> Step:
    values = values_of(each for each in item.variants if each.available)
    if listed := [f"{name.lower()} {', '.join(each)}" for name, each in values.items()]:
        return step.say("comes_in", title=item.title, options="; ".join(listed))
    return _described(step.say("no_options", title=item.title), item)


def _true_of(step: Step, item_id: str, words: Sequence[str]) -> bool:
    facts, only = step.knowledge.facts, step.catalogue.mask([item_id])
    return all((facts.having(word) | facts.described(only, word))[only].all() for word in words)


def _has(step: Step, item: Item, words: Sequence[str]) -> Step:
    if _true_of(step, item.id, words):
        return step.say("has", title=item.title, words=" ".join(words))
    if item.variants and all(stem(word) in step.knowledge.facts.vocabulary.option_words for word in words):
        return _options(step.say("option_missing", title=item.title, words=" ".join(words)), item)
    step = step.say("has_not", title=item.title, words=" ".join(words))
    return _described(step, item) if item.description and len(step.thread.items) == 1 else step
