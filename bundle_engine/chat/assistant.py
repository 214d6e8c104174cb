"""The conversation: a stored value and a message in, a reply and the next stored value out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bundle_engine.chat import memory
from bundle_engine.chat.acts import Act
from bundle_engine.chat.buttons import press_of, pressed
from bundle_engine.chat.conduct import Outcome, close, conduct, new_draft
from bundle_engine.chat.hearing import MAX_CHARS, from_host, hear
from bundle_engine.chat.memory import Conversation, Draft
from bundle_engine.chat.reading import paraphrases
from bundle_engine.chat.reading.spelling import english
from bundle_engine.chat.replies import reply_of, total_of
from bundle_engine.chat.selling import changes, offering
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.floor import floor_of
from bundle_engine.chat.selling.requests import NotOurs
from bundle_engine.chat.turn import Message, Turn
from bundle_engine.chat.wording import Wording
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
        self.respond(None, Message(f"a set around {self.engine.shop.catalogue.items[0].title}"))
        self.respond(None, Message("a starter kit"))

    def respond(self, stored: dict[str, Any] | None, message: Message) -> Turn | None:
        """None: the message is not about the bundle, and the host bot should have it."""
        conversation, desk = self._resume(stored, message)
        acts: Sequence[Act]
        press, request = press_of(message.text), ""
        if message.request or message.budget:
            acts, request = from_host(message, desk.floor.lexicon)
        elif press or (stored and message.turn not in (None, conversation.turn)):
            if not (acts := pressed(press, conversation) if press else ()):
                desk.say("stale")
                desk.thread = conversation.thread
                return self._finish(conversation, desk, Outcome("notice"), counts=False)
        else:
            acts, request = hear(message, conversation, desk.floor.lexicon)
        with suppress(NotOurs):
            if acts:
                conversation, outcome = conduct(conversation, desk, acts, request, message)
                return self._finish(conversation, desk, outcome)
        return None

    def fallback(self, stored: dict[str, Any] | None, message: Message) -> Turn:
        """A way forward, for a message that neither this nor the host bot has an answer to."""
        conversation, desk = self._resume(stored, message)
        desk.say("fallback")
        desk.thread = replace(conversation.thread, pending=())
        return self._finish(conversation, desk, Outcome("notice"))

    def _resume(self, stored: dict[str, Any] | None, message: Message) -> tuple[Conversation, Desk]:
        conversation, lost = Conversation(new_draft(self.engine)), False
        try:
            conversation = memory.unpack(stored) if stored else conversation
        except BundlebotError:
            lost = True
        floor = floor_of(self.engine)
        viewed = tuple(item for item in message.viewed[-MOST_VIEWED:] if item in floor.catalogue)
        desk = Desk(self.engine, floor, self.wording, conversation.draft, viewed)
        if lost:
            desk.say("lost")
        if message.customer and not desk.draft.state.history:
            desk.change_state(history=self._history(message.customer))
        changes.catch_up(desk)
        return conversation, desk

    def _history(self, customer: str) -> tuple[tuple[str, ...], ...]:
        known = hash_customer(customer_key(self.engine.revision.directory), customer)
        return tuple(order[:MOST_OF_AN_ORDER] for order in self.engine.shop.histories.get(known, ())[-MOST_ORDERS:])

    def _finish(self, conversation: Conversation, desk: Desk, outcome: Outcome, counts: bool = True) -> Turn:
        before = conversation.draft
        if desk.draft.ending != "closed" and (desk.spent or desk.draft.screen.kind != "none"):
            offering.refresh(desk)
        if desk.draft.ending == "closing" and desk.draft.screen.kind != "option":
            close(desk)
        changes.take_note(desk)
        desk.draft = draft = memory.trimmed(desk.draft)
        changed = replace(draft, seen={}) != replace(before, seen={})
        moved = (draft.screen, draft.kits) != (before.screen, before.kits)
        conversation = (
            conversation.changed_to(draft) if changed and outcome.undoable else replace(conversation, draft=draft)
        )
        turn = conversation.turn + (counts or changed)
        since = turn if changed or not outcome.undoable else conversation.since
        conversation = replace(conversation, turn=turn, since=since, thread=desk.thread)

        kind = outcome.kind
        if draft.ending == "closed" and before.ending != "closed":
            kind = "done"
        elif kind == "screen" or (kind == "notice" and moved):
            kind = _kind_of(draft) if changed or not outcome.undoable else "notice"
        totals = not outcome.undoable or _counted(draft) != _counted(before)
        reply = reply_of(desk, turn, kind, totals or desk.total != desk.floor.catalogue.cost(before.state.lines))
        total = desk.floor.amount(total_of(desk))
        return Turn(reply, memory.pack(conversation), draft.ending != "closed", draft.state.bundle, total)


def _kind_of(draft: Draft) -> str:
    """The payload's name for what is on screen."""
    if draft.screen.kind == "none":
        return "bundle" if draft.state.lines else "notice"
    return "ask" if draft.screen.kind == "option" else draft.screen.kind


def _counted(draft: Draft) -> dict[str, int]:
    return {line.id: line.quantity for line in draft.state.lines}
