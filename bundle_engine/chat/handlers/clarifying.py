"""Questions put back to the shopper, which change nothing."""

from dataclasses import replace

from bundle_engine.chat.commands import Add, Answer, Clarify, Remove
from bundle_engine.chat.memory import Thread
from bundle_engine.chat.render.labels import offer_label
from bundle_engine.chat.step import Step

MOST_CHOICES = 8


def clarify(step: Step, command: Clarify) -> Step:
    screen, topic, pending = step.screen, command.topic, command.meant
    items = command.items or (step.visit.bundle if topic in ("remove", "swap", "count") else ())
    names = [step.title(item_id) for item_id in items]
    if not items and topic in ("which", "take", "confirm"):
        labels = [each.intent for each in screen.sets] or [offer_label(step, offer) for offer in screen.offers]
        names = labels[command.n - 1 : command.n] if command.n else labels
    if topic == "confirm" and len(names) == 1:
        pending = (Add(items) if items else Answer(command.n or 1, "accept"),)
        topic = "confirm" if items or screen.kind == "proposals" else "value"
    elif topic == "remove" and len(names) == 1:
        topic, pending = "drop", (Remove(items),)
    elif topic == "confirm" or (topic == "take" and (len(names) != 2 or screen.kind == "option")):
        topic = "which"
    if not names and topic in ("which", "remove", "swap", "count"):
        topic = "nothing" if topic != "which" else "meaning"
    words = " ".join(filter(step.knowledge.facts.vocabulary.is_thing, command.words)) or step.context.wording("that")
    choices = step.context.wording.listed(names[:MOST_CHOICES], "or")
    step = step.say(f"unclear_{topic}", choices=choices, words=words, amount=step.money(command.amount))
    return replace(step, thread=Thread(tuple(items[:MOST_CHOICES]), command.n, topic, command.count, pending=pending))
