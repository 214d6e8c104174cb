"""Whether a product comes in a size or a colour, answered from its variants."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bundle_engine.chat.step import Step
from bundle_engine.dialogue.visit import MOST_OFFERS
from bundle_engine.search.facets import question_in, unnamed
from bundle_engine.search.inventory import is_size, size_order, values_of
from bundle_engine.search.ranking import keywords
from bundle_engine.shop.records import Item, Variant
from bundle_engine.text.numbers import NUMBERS
from bundle_engine.text.qualities import COLOURS, LETTER_SIZES
from bundle_engine.text.stemming import stem, stems_of
from bundle_engine.text.words import STOP_WORDS, split

MOST_TOLD = 4  # products
_ASKING = re.compile(r"\b(?:(?:comes?|available|sold) in|in stock|(?:what|which|other) (?:colou?r|size)s)\b", re.I)
_STOCK = re.compile(r"\b(?:stock|colou?rs|sizes)\b", re.I)
_BEFORE_A_SIZE = ("size", "in", "a", "an", "to", "x", "any", "or", "uk", "us", "eu")
Values = Mapping[str, Sequence[str]]  # by option


def is_asked(text: str, items: Sequence[Item], likely: bool = False) -> bool:
    """`likely`: the parser has said so, and one sign of it is enough. "Does it come in a box?" is for the listing."""
    question = question_in(text)
    asking, valued = _ASKING.search(question), _STOCK.search(question) or any(_wanted(each, text) for each in items)
    return bool(asking or valued or len(keywords(question)) < 2) if likely else bool(asking and valued)


def answer(step: Step, items: Sequence[Item], text: str) -> Step:
    if stems_of(unnamed(question_in(text), items)) & (COLOURS | {"colour"}):
        items = list(map(_coloured, items))
    wanted = {item.id: _wanted(item, text) for item in items}
    if len(items) > 1 and any(wanted.values()):
        having = {
            item.id: variants for item in items if wanted[item.id] and (variants := _in_stock(item, wanted[item.id]))
        }
        for item_id in list(having)[:MOST_TOLD]:
            step = step.say("comes_in", title=step.title(item_id), options=_listed(values_of(having[item_id])))
        if len(having) > MOST_TOLD:
            return step.say("answer_rest")
        return step.say("options_not_others" if having else "options_not_any") if len(having) < len(items) else step
    for item in sorted(items, key=lambda item: not item.variants)[:MOST_TOLD]:
        step = _of_one(step, item, wanted[item.id])
    return step.say("answer_rest") if len(items) > MOST_TOLD else step


def _of_one(step: Step, item: Item, wanted: Values) -> Step:
    if not item.in_stock:
        return step.say("options_sold_out", title=item.title)
    every, fitting = values_of(_in_stock(item, {})), values_of(_in_stock(item, wanted))
    if wanted and fitting:
        step = step.say("comes_in", title=item.title, options=_listed(fitting))
        others = {name: [value for value in every[name] if value not in fitting[name]] for name in wanted}
        return step.say("options_too", options=listed) if (listed := _listed(others)) else step
    if lacking := [name.lower() for name, values in wanted.items() if not values]:
        step = step.say("options_not_listed", title=item.title, option=step.context.wording.listed(lacking, "or"))
    elif wanted:
        step = step.say("options_not_in_stock", title=item.title, options=_listed(wanted))
    if every:
        return step.say("comes_in", title=item.title, options=_listed(every))
    return step.say("options_none", title=item.title)


def _coloured(item: Item) -> Item:
    """Where colour is no option, each variant has the colour of the product's title and tags."""
    named = [*(word for word in split(item.title) if word not in split(item.brand)), *map(str.lower, item.attributes)]
    colours = "/".join(dict.fromkeys(word for word in named if stem(word) in COLOURS))
    if not colours or any("colour" in stems_of(name) for name in values_of(item.variants)):
        return item
    variants = (replace(each, options=each.options | {"Colour": colours}) for each in item.variants or [Variant("")])
    return replace(item, variants=tuple(variants))


def _in_stock(item: Item, wanted: Values) -> list[Variant]:
    return [
        each
        for each in item.variants
        if item.available and each.available and all(each.options.get(name) in wanted[name] for name in wanted)
    ]


def _wanted(item: Item, text: str) -> Values:
    """For each option that the question gives a value of, the item's values that fit: none if it is not made so."""
    words = split(unnamed(question_in(text), [item]))
    words = [str(NUMBERS[word]) if NUMBERS.get(word, 0) > 1 else stem(word) for word in words]
    # "Does 2 come in a 9?" asks for no size 2.
    said = {
        word
        for before, word in zip(["", *words], words, strict=False)
        if word not in STOP_WORDS and (not word[0].isdecimal() or float(word) > MOST_OFFERS or before in _BEFORE_A_SIZE)
    }
    wanted, unmet = {}, set(said)
    for name, values in values_of(item.variants).items():
        shared = {value: (said & stems_of(value)) - stems_of(name) - {"cm", "mm", "x"} for value in values}
        if most := max(map(len, shared.values())):
            wanted[name] = [value for value in values if len(shared[value]) == most]
            unmet = unmet.difference(*shared.values())
    if unmet & COLOURS and not any("colour" in stems_of(name) for name in wanted):
        wanted["Colour"] = []
    if any(word in LETTER_SIZES or word[0].isdigit() for word in unmet) and not any(map(is_size, wanted)):
        wanted["Size"] = []
    return wanted


def _listed(values: Values) -> str:
    ordered = {name: sorted(some, key=size_order) if is_size(name) else some for name, some in values.items() if some}
    return "; ".join(f"{name.lower()} {', '.join(some)}" for name, some in ordered.items())
