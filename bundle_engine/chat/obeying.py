"""A message's commands as one turn: what is sure is done, and what is not is asked."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat import commands as c
from bundle_engine.chat import dispatch
from bundle_engine.chat.concluding import conclude
from bundle_engine.chat.handlers import confirming
from bundle_engine.chat.handlers.catching_up import caught_up
from bundle_engine.chat.handlers.clarifying import clarify
from bundle_engine.chat.memory import Conversation, Thread
from bundle_engine.chat.step import Refusal, Step
from bundle_engine.chat.turn import Turn

_CHANGES = (c.Add, c.Remove, c.Swap, c.SetQuantity, c.SetOption, c.SetSize, c.SetBudget, c.Own, c.Seek, c.Finish)


def obey(conversation: Conversation, step: Step, commands: Sequence[c.Command]) -> Turn:
    last = conversation.thread
    if dispatch.of(c.Confirm, commands):
        commands = [*last.pending, *(each for each in commands if not isinstance(each, c.Confirm))]
    try:
        commands, asked, pending = _weighed(step, commands, last)
        unclear = dispatch.of(c.Clarify, commands)
        firm = [each for each in commands if not isinstance(each, c.Clarify)]
        if not (unclear or asked):
            return _carry_out(conversation, step, firm)
        # The clear part is done, unless it would end the bundle or take a set that the rest is about.
        whole = step.screen.kind == "proposals" or any(isinstance(each, (c.Finish, c.Restart)) for each in firm)
        doable = [each for each in firm if not isinstance(each, (c.SmallTalk, c.Undo, c.Show))]
        after = dispatch.carry_out(step, doable, last) if doable and not whole else step
        if unclear:
            after = clarify(after.say("nothing_done") if doable and whole else after, unclear[0])
        else:
            held = [each for each in doable if whole and isinstance(each, c.Confirmable)]
            after = confirming.asking(after, asked, [*held, *pending])
        return conclude(conversation, after, "notice" if after.draft == step.draft else "screen")
    except Refusal as refusal:
        several = sum(isinstance(each, _CHANGES) for each in commands) > 1
        step = replace(step, notes=(*step.notes, str(refusal)), thread=replace(last, pending=()))
        return conclude(conversation, step.say("nothing_done") if several else step, "notice")


def _weighed(
    step: Step, commands: Sequence[c.Command], last: Thread
) -> tuple[Sequence[c.Command], list[str], list[c.Confirmable]]:
    """The commands to obey, the questions to put first, and what a yes to those would do."""
    if not (doubted := [each.command for each in dispatch.of(c.Doubted, commands)]):
        return commands, [], []
    sure, every = [each for each in commands if not isinstance(each, c.Doubted)], list(map(c.firm, commands))
    before = dispatch.carry_out(step, sure, last) if sure else step
    asked = confirming.questions(before, dispatch.carry_out(step, every, last), doubted)
    return (sure, asked, [confirming.lasting(step, each) for each in doubted]) if asked else (every, [], [])


def _carry_out(conversation: Conversation, step: Step, commands: Sequence[c.Command]) -> Turn:
    last = conversation.thread
    if dispatch.of(c.Undo, commands) and all(isinstance(each, (c.Undo, c.Show, c.SmallTalk)) for each in commands):
        if not conversation.undo:
            return conclude(conversation, step.say("nothing_to_undo"), "notice")
        undone = conversation.undone()
        step = caught_up(Step(step.context, undone.draft).say("undone"))
        return conclude(undone, step, "done" if step.draft.ending == "closed" else "screen", undoable=False)
    if len(talk := dispatch.of(c.SmallTalk, commands)) == len(commands) and (name := _pleasantry(step, talk[0])):
        thread = replace(last, pending=()) if last.asked in ("added", "about", "taken") else Thread()
        return conclude(conversation, replace(step.say(name), thread=thread), "notice")
    after = dispatch.carry_out(
        step.say("unclear_height") if c.SmallTalk("height") in commands else step, commands, last
    )
    for finish in dispatch.of(c.Finish, commands)[:1]:
        after = dispatch.finishing(after, finish, last, changed=bool(step.notes))
        return conclude(conversation, after, "done" if after.draft.ending == "closed" else "screen")
    if dispatch.of(c.Show, commands):
        return conclude(conversation, replace(after, thread=Thread(asked="show")), "bundle")
    if all(isinstance(each, c.AskShop) for each in commands):
        after = replace(after, thread=replace(last, pending=()))
    only_asks = all(isinstance(each, (c.Question, c.AskShop)) for each in commands)
    return conclude(conversation, after, "notice" if only_asks else "screen")


def _pleasantry(step: Step, talk: c.SmallTalk) -> str:
    """The name of the reply, or nothing for a greeting that opens a bundle."""
    screen, lines = step.screen, step.visit.lines
    if talk.topic == "greet":
        browsed = bool(step.context.viewed) and not lines and not screen.sets
        return "greet" if screen.kind != "none" and not browsed else ""
    if talk.topic in ("wait", "unsure") and screen.kind in ("option", "none"):
        return "one_option" if screen.offers else "idle" if lines and step.draft.ending != "closed" else "wait"
    if talk.topic == "chat" and screen.kind == "none" and not lines:
        return "vague"
    return "unclear_height" if talk.topic == "height" else talk.topic
