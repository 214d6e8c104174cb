"""Doubt never destroys: what is unsure is tried, and put to the shopper first if it would change the bundle."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat import commands as c
from bundle_engine.chat.memory import Thread
from bundle_engine.chat.render.labels import options_label
from bundle_engine.chat.step import Step

_WHOLE = {c.Restart: "restart", c.Undo: "undo", c.Finish: "done"}


def questions(before: Step, after: Step, doubted: Sequence[c.Command]) -> list[str]:
    """One for each sort of change that lies between the two steps. None: the doubt is harmless."""
    say, old, new = before.context.wording, before.visit, after.visit
    whole = [name for kind, name in _WHOLE.items() if any(isinstance(each, kind) for each in doubted)]
    asked = [say(f"unclear_{name}") for name in whole if old.lines or not old.blank or name == "undo"]
    if asked and whole[0] == "restart":
        return asked[:1]
    gone, come = ([item for item in a.bundle if item not in b.bundle] for a, b in ((old, new), (new, old)))
    if any(isinstance(each, c.Economise) for each in doubted) and gone:
        asked.append(say("unclear_economise", saving=before.money(before.total - after.total)))
        gone, come = [], []
    if gone:
        swapped = any(isinstance(each, (c.Swap, c.SetSize, c.More)) for each in doubted)
        asked.append(say("unclear_replace" if swapped else "unclear_drop", choices=before.titles(gone)))
    if come:
        sets = [each.intent for each in before.screen.sets if set(come) == set(each.items)]
        asked.append(say("unclear_confirm", choices=sets[0] if sets else before.titles(come)))
    for line in new.lines:
        if (was := old.line(line.id)) and was.quantity != line.quantity:
            asked.append(say("unclear_quantity", count=line.quantity, title=before.title(line.id)))
        if was and (label := options_label(after, line)) != options_label(before, was):
            asked.append(
                say("unclear_option" if label else "unclear_choose", title=before.title(line.id), options=label)
            )
    if old.budget != new.budget:
        asked.append(
            say("unclear_lift") if new.budget is None else say("unclear_budget", amount=before.money(new.budget))
        )
    return asked


def lasting(step: Step, command: c.Confirmable) -> c.Confirmable:
    """An answer by number would mean another product once the rest of the message has changed the screen."""
    if isinstance(command, c.Answer) and command.verdict == "accept" and 0 < command.n <= len(step.screen.items):
        return c.Add((step.screen.items[command.n - 1],), command.words)
    return command


def asking(step: Step, asked: Sequence[str], pending: Sequence[c.Confirmable]) -> Step:
    """The products in question are what "it" means next."""
    items = tuple(item for each in pending if isinstance(each, (c.Add, c.Remove)) for item in each.items)
    return replace(step, notes=(*step.notes, *asked), thread=Thread(items, asked="confirm", pending=tuple(pending)))
