"""The conversation: a stored value and a message in, a reply and the next stored value out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bundle_engine.chat import commands as c
from bundle_engine.chat import dispatch, storing
from bundle_engine.chat.handlers.catching_up import caught_up, noted
from bundle_engine.chat.handlers.clarifying import clarify
from bundle_engine.chat.handlers.moving_on import next_screen
from bundle_engine.chat.handlers.requests import NotOurs
from bundle_engine.chat.memory import Conversation, Draft, Thread
from bundle_engine.chat.parse import paraphrases
from bundle_engine.chat.parse.parser import MAX_CHARS, Stale, parse
from bundle_engine.chat.parse.spelling import english
from bundle_engine.chat.render.replies import reply_of
from bundle_engine.chat.step import Context, Refusal, Step
from bundle_engine.chat.turn import Message, Turn
from bundle_engine.chat.wording import Wording
from bundle_engine.dialogue.visit import MOST_OFFERS
from bundle_engine.engine import Engine
from bundle_engine.errors import BundlebotError
from bundle_engine.shop.customers import customer_key, hash_customer

__all__ = ["MAX_CHARS", "Assistant"]

MOST_VIEWED, MOST_ORDERS, MOST_OF_AN_ORDER = 200, 8, 12


class Assistant:
    """Keeps nothing about any conversation, so one serves many threads, and making one costs nothing."""

    def __init__(self, engine: Engine, wording: Mapping[str, Any] | None = None) -> None:
        """`wording` replaces responses of wording.yml by name."""
        self.engine, self.wording = engine, Wording(wording)

    def warm(self) -> None:
        """Does now what the first shopper would otherwise wait for."""
        english()
        paraphrases.warm()
        first = self.engine.shop.catalogue.items[0]
        for message in (
            Message("what goes with this?", page=first.id),
            Message("hi"),
            Message(f"a set like {first.title}"),
        ):
            self.respond(None, message)

    def respond(self, stored: dict[str, Any] | None, message: Message) -> Turn | None:
        """None: the message is not about the bundle, and the host bot should have it."""
        conversation, step = self._resume(stored, message)
        try:
            commands = parse(message, conversation, step.knowledge, fresh=not stored)
        except Stale:
            return _finish(conversation, replace(step.say("stale"), thread=conversation.thread), "notice", counts=False)
        with suppress(NotOurs):
            return _obey(conversation, step, commands) if commands else None
        return None

    def obey(self, stored: dict[str, Any] | None, commands: Sequence[c.Command], message: Message) -> Turn:
        """As `respond`, for a message that has been read already."""
        return _obey(*self._resume(stored, message), commands)

    def fallback(self, stored: dict[str, Any] | None, message: Message) -> Turn:
        """A way forward, for a message that neither this nor the host bot has an answer to."""
        conversation, step = self._resume(stored, message)
        return _finish(
            conversation, replace(step.say("fallback"), thread=replace(conversation.thread, pending=())), "notice"
        )

    def _resume(self, stored: dict[str, Any] | None, message: Message) -> tuple[Conversation, Step]:
        proposer, conversation, lost = self.engine.proposer, Conversation(), False
        try:
            conversation = storing.unpack(stored, proposer.knowledge.facts) if stored else conversation
        except BundlebotError:
            lost = True
        viewed = tuple(item for item in message.viewed[-MOST_VIEWED:] if item in self.engine.shop.catalogue)
        most = min(max(message.max_offers or MOST_OFFERS, 1), MOST_OFFERS)
        step = Step(Context(proposer, self.wording, viewed, message.page, most), conversation.draft)
        if message.customer and not step.visit.history:
            known = hash_customer(customer_key(self.engine.revision.directory), message.customer)
            orders = self.engine.shop.histories.get(known, ())[-MOST_ORDERS:]
            step = step.visiting(history=tuple(order[:MOST_OF_AN_ORDER] for order in orders))
        return conversation, caught_up(step.say("lost") if lost else step)


def _obey(conversation: Conversation, step: Step, commands: Sequence[c.Command]) -> Turn:
    last = conversation.thread
    commands = last.pending if dispatch.of(c.Confirm, commands) else commands
    if unclear := dispatch.of(c.Clarify, commands):
        return _finish(conversation, clarify(step, unclear[0]), "notice")
    if dispatch.of(c.Undo, commands):
        if not conversation.undo:
            return _finish(conversation, step.say("nothing_to_undo"), "notice")
        undone = conversation.undone()
        step = caught_up(Step(step.context, undone.draft).say("undone"))
        return _finish(undone, step, "done" if step.draft.ending == "closed" else "screen", undoable=False)
    if len(talk := dispatch.of(c.SmallTalk, commands)) == len(commands) and (name := _pleasantry(step, talk[0])):
        thread = replace(last, pending=()) if last.asked == "added" else Thread()
        return _finish(conversation, replace(step.say(name), thread=thread), "notice")
    try:
        after = dispatch.carry_out(step, commands, last)
    except Refusal as refusal:
        return _finish(
            conversation, replace(step, notes=(*step.notes, str(refusal)), thread=replace(last, pending=())), "notice"
        )
    for finish in dispatch.of(c.Finish, commands)[:1]:
        after = dispatch.finishing(after, finish, last, changed=bool(step.notes))
        return _finish(conversation, after, "done" if after.draft.ending == "closed" else "screen")
    if dispatch.of(c.Show, commands):
        return _finish(conversation, replace(after, thread=Thread(asked="show")), "bundle")
    return _finish(
        conversation, after, "notice" if len(dispatch.of(c.Question, commands)) == len(commands) else "screen"
    )


def _pleasantry(step: Step, talk: c.SmallTalk) -> str:
    """The name of the reply, or nothing for a greeting that opens a bundle."""
    screen, lines = step.screen, step.visit.lines
    if talk.topic == "greet":
        browsed = bool(step.context.viewed) and not lines and not screen.sets
        return "greet" if screen.kind != "none" and not browsed else ""
    if talk.topic in ("wait", "unsure") and screen.kind in ("option", "none"):
        return "one_option" if screen.offers else "idle" if lines and step.draft.ending != "closed" else "wait"
    return talk.topic


def _finish(conversation: Conversation, step: Step, kind: str, undoable: bool = True, counts: bool = True) -> Turn:
    """`kind` is the payload's, or "screen" for whatever is shown next."""
    before = conversation.draft
    if step.urgent and step.draft.ending != "open":  # a product has sold out, and its replacement comes first
        step = step.changing(ending="open")
    moving = kind == "screen" and (undoable or step.screen.kind != "none")
    if step.draft.ending != "closed" and (
        moving or step.urgent or step.screen.kind != "none" or before.screen.kind != "none"
    ):
        step = next_screen(step, before.visit if undoable else step.visit)
    if step.draft.ending == "closing" and step.screen.kind != "option":
        step = dispatch.closed(step)
    draft = (step := noted(step)).draft
    changed = replace(draft, seen={}) != replace(before, seen={})
    conversation = conversation.changed_to(draft) if changed and undoable else replace(conversation, draft=draft)
    turn = conversation.turn + (counts or changed)
    since = turn if changed or not undoable else conversation.since
    conversation = replace(conversation, turn=turn, since=since, thread=step.thread)

    if draft.ending == "closed" and before.ending != "closed":
        kind = "done"
    elif kind == "screen" or (kind == "notice" and draft.screen != before.screen):
        kind = _kind_of(draft) if changed or not undoable else "notice"
    counted = [[(line.id, line.quantity) for line in each.visit.lines] for each in (draft, before)]
    reply = reply_of(
        step,
        turn,
        kind,
        not undoable or counted[0] != counted[1] or step.total != step.catalogue.cost(before.visit.lines),
    )
    return Turn(reply, storing.pack(conversation), draft.ending != "closed", draft.visit.bundle, reply.payload["total"])


def _kind_of(draft: Draft) -> str:
    """The payload's name for what is on screen."""
    if draft.screen.kind == "none":
        return "bundle" if draft.visit.lines else "notice"
    return "ask" if draft.screen.kind == "option" else draft.screen.kind
