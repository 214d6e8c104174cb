"""A question of fact, answered in the words of the listings that speak of it."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.step import Step
from bundle_engine.shop.records import Item

MOST_QUOTED, MOST_NAMED = 3, 3  # products
GAP = " … "  # between two passages


def answer(step: Step, items: Sequence[Item], text: str) -> Step:
    answers = step.knowledge.answers
    if len(items) == 1:
        if passages := answers.answer(items[0], text):
            return step.say("answer", title=items[0].title, quote=GAP.join(passages))
        return step.say("not_said", title=items[0].title)
    found = answers.among(items, text)
    saying = [item for item in found if found[item]]
    for item in saying[:MOST_QUOTED]:
        step = step.say("answer", title=step.title(item), quote=found[item][0])
    if saying and step.thread.items:  # "it" is now what has answered
        step = replace(step, thread=replace(step.thread, items=tuple(saying[:MOST_QUOTED])))
    if unquoted := saying[MOST_QUOTED:]:
        step = step.say("answer_too", titles=step.titles(unquoted))
    if len(found) < len(items):
        return step.say("answer_rest" if saying else "answer_which")
    silent = [item for item in found if not found[item]]
    if len(silent) > MOST_NAMED:
        return step.say("not_said_others" if saying else "not_said_any")
    if len(silent) > 1:
        return step.say("not_said_several", titles=step.titles(silent))
    return step.say("not_said", title=step.title(silent[0])) if silent else step
