"""Questions about products, answered from the catalogue and nothing else. None changes the draft."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.commands import Question
from bundle_engine.chat.handlers import availability, comparing, quoting
from bundle_engine.chat.memory import Proposed, Thread
from bundle_engine.chat.render.labels import set_total
from bundle_engine.chat.render.reasons import explained
from bundle_engine.chat.step import Step
from bundle_engine.search.evidence import has_aspect
from bundle_engine.shop.records import Item

MOST_TOLD = 6  # products that get a line each


def question(step: Step, command: Question) -> Step:
    screen, topic = step.screen, command.topic
    step = replace(step, thread=Thread(command.items, command.n, "about"))
    sets = [each for n, each in enumerate(screen.sets, start=1) if command.n in (0, n) or topic == "differ"]
    if command.items:
        lone = topic == "differ" and len(command.items) == 1 and command.items[0] in screen.items
        ids = screen.items if lone else command.items
    elif sets:
        if topic not in ("has", "options") and not (topic == "differ" and has_aspect(command.text, ())):
            return _about_sets(step, sets, topic == "differ")
        ids, topic = tuple(item for each in sets for item in each.items), "options" if topic == "options" else "has"
    elif screen.kind == "option":
        ids, topic = (screen.item,), "options" if topic in ("why", "differ") else topic
    elif screen.kind == "ask" and topic == "why":
        return step.say("why_asking")
    elif not (ids := screen.items or step.visit.bundle):
        return step.say("which_product")
    items = [step.catalogue[item_id] for item_id in dict.fromkeys(ids) if item_id in step.catalogue]
    step = _about_products(step, items, topic, command.text) if items else step
    for item_id in (item_id for item_id in ids if item_id not in step.catalogue):
        step = step.say("unavailable", title=step.title(item_id))
    return step


def _about_products(step: Step, items: Sequence[Item], topic: str, text: str) -> Step:
    if topic in ("options", "has"):
        varied = availability.is_asked(text, items, likely=topic == "options")
        return (availability if varied else quoting).answer(step, items, text)
    if topic == "differ" and len(items) > 1:
        return _not_all(comparing.compare(step, items[:MOST_TOLD], text), items)
    if topic == "differ" and has_aspect(text, items):
        return quoting.answer(step, items, text)
    if topic == "price":
        return _not_all(comparing.priced(step, items[:MOST_TOLD]), items)
    for item in items[:MOST_TOLD]:
        if topic == "why":
            step = step.say("why", title=item.title, reason="; ".join(explained(step, item.id)))
        else:
            step = comparing.describe(step, item, brief=len(items) > 1)
    return _not_all(step, items)


def _not_all(step: Step, items: Sequence[Item]) -> Step:
    return step.say("answer_rest") if len(items) > MOST_TOLD else step


def _about_sets(step: Step, sets: Sequence[Proposed], contrasted: bool) -> Step:
    for proposed in sets:
        items = [item for item in proposed.items if item in step.catalogue]
        name, total = proposed.intent, step.money(set_total(step, proposed))
        others = {item for each in sets if each != proposed for item in each.items}
        if contrasted and others and (own := [item for item in items if item not in others]):
            step = step.say("kit_alone_has", name=name, total=total, titles=step.titles(own))
        else:
            roles = step.context.wording.listed(list(dict.fromkeys(map(step.knowledge.kinds.name_of, items))))
            step = step.say("kit_covers", name=name, total=total, roles=roles)
    return step
