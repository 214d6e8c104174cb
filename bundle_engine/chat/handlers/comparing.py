"""Products described, alone or side by side."""

import re
from collections.abc import Collection, Sequence
from textwrap import shorten

from bundle_engine.chat.handlers.quoting import GAP
from bundle_engine.chat.render.labels import price_text
from bundle_engine.chat.step import Step
from bundle_engine.search.evidence import has_aspect
from bundle_engine.search.facets import facets_of, question_in, unnamed
from bundle_engine.search.measures import superlative_in
from bundle_engine.shop.records import Item
from bundle_engine.text.stemming import stems_of

MOST_TAGS, LONGEST_DESCRIPTION = 4, 240
_DEARER = re.compile(r"\b(?:dear(?:er|est)|prici(?:er|est)|mo(?:re|st) expensive|costs? (?:the )?mo(?:re|st))\b", re.I)
_WHAT_FOR = re.compile(r"\b(?:why|worth|differ\w*|better|get for)\b", re.I)  # price is then not all that is asked
_CHEAPER = re.compile(r"\b(?:cheap\w*|expensive|afford\w*|prices?|costs?)\b", re.I)


def describe(step: Step, item: Item, brief: bool = False, shared: Collection[str] = ()) -> Step:
    """`shared`: tags that are not worth saying."""
    known = stems_of(item.title, item.brand)
    tags = dict.fromkeys([*item.categories[-1:], *(tag for tag in item.attributes if not stems_of(tag) <= known)])
    unbranded = brief or stems_of(item.brand) <= stems_of(item.title)
    brand = "" if unbranded else step.context.wording("by_brand", brand=item.brand)
    facts = [price_text(step, item.id), brand, *[tag for tag in tags if tag not in shared][: MOST_TAGS + (not brief)]]
    summary = shorten(
        " ".join(step.knowledge.facts.passages(item)), LONGEST_DESCRIPTION // (1 + brief), placeholder="…"
    )
    return step.say("details", title=item.title, facts=", ".join(filter(None, facts)), description=summary)


def compare(step: Step, items: Sequence[Item], text: str) -> Step:
    """A verdict if there is one, and a line for each: on the aspect asked, or else in general."""
    question = unnamed(question_in(text), items)
    dearer = bool(_DEARER.search(question))
    if has_aspect(text, items):
        if told := _by_aspect(step, items, text, question):
            return told
        step = step.say("compared_not_said")
    elif (dearer or _CHEAPER.search(question)) and not _WHAT_FOR.search(text):
        return priced(_by_price(step, items, dearer), items)
    shared = set.intersection(*({tag.value for tag in item.tags} for item in items))
    for item in items:
        step = describe(step, item, brief=True, shared=shared)
    return _by_price(step, items, dearer=False)


def priced(step: Step, items: Sequence[Item]) -> Step:
    for item in items:
        name = "price_is" if step.price(item.id) is not None else "price_unknown"
        step = step.say(name, title=item.title, price=price_text(step, item.id))
    return step


def _by_aspect(step: Step, items: Sequence[Item], text: str, question: str) -> Step | None:
    """None if no listing speaks of it. Where a figure could settle the question, that is what is quoted."""
    answers, figures = step.knowledge.answers, [list[str]() for _ in items]
    if superlative := superlative_in(question):
        figures = [list(filter(superlative.amounts, answers.giving(item, facets_of(question)))) for item in items]
        if (place := superlative.winner(figures)) is not None:
            step = step.say(f"compared_{superlative.name}", title=items[place].title)
    found = [own or answers.answer(item, text, items) for item, own in zip(items, figures, strict=True)]
    for item, passages in sorted(zip(items, found, strict=True), key=lambda pair: not pair[1]):
        price, quote = price_text(step, item.id), GAP.join(passages[: 2 if len(items) == 2 else 1])
        title = step.context.wording("compared_priced", title=item.title, price=price) if price else item.title
        step = step.say("compared" if passages else "compared_unknown", title=title, quote=quote)
    return step if any(found) else None


def _by_price(step: Step, items: Sequence[Item], dearer: bool) -> Step:
    """Nothing where a price is unknown, or hangs on a variant that is still to be chosen."""
    prices = {
        item.id: price
        for item in items
        if (price := step.price(item.id)) is not None and price_text(step, item.id) == step.money(price)
    }
    if len(prices) < len(items):
        return step
    first, second = sorted(prices, key=prices.__getitem__, reverse=dearer)[:2]
    if not (gap := abs(prices[first] - prices[second])):
        return step.say("compared_same_price") if len(set(prices.values())) == 1 else step
    if len(items) == 2 and not dearer:
        return step.say("cheaper_by", title=step.title(first), saving=step.money(gap))
    return step.say("compared_dearest" if dearer else "compared_cheapest", title=step.title(first))
