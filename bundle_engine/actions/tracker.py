"""What a tracker says about this turn, and the events that keep its history short."""

from datetime import datetime
from itertools import takewhile
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import ActionExecuted, ActiveLoop, SessionStarted, SlotSet

from bundle_engine.actions import names
from bundle_engine.actions.signing import signed_customer
from bundle_engine.chat.render.channels import as_typed
from bundle_engine.chat.turn import Message

Event = dict[str, Any]

TURNS_A_SESSION = 6


def is_open(tracker: Tracker) -> bool:
    return tracker.active_loop_name == names.LOOP


def message_of(tracker: Tracker) -> Message:
    """Metadata is whatever a client sent, so each field is taken only in its proper type."""
    metadata = _latest_user_event(tracker).get("metadata") or {}
    guess = tracker.latest_message.get("intent") or {}
    intent = guess.get("name") or ""
    text = as_typed(tracker.latest_message.get("text") or "", tracker.get_latest_input_channel())
    if not is_open(tracker) and not intent.startswith(names.PREFIX):  # one of the host bot's rules has called on us
        intent = names.OPENER
        text = f"/{names.OPENER}" if text.startswith(("/", "EXTERNAL: ")) else text
    viewed, page = metadata.get("viewed"), metadata.get("page")
    return Message(
        text=text,
        intent=intent or None,
        confidence=guess.get("confidence") or 0.0,
        turn=_count(metadata.get("turn")),
        viewed=tuple(str(item) for item in viewed if type(item) in (str, int)) if isinstance(viewed, list) else (),
        page=str(page) if type(page) in (str, int) else None,
        max_offers=_count(metadata.get("max_offers")),
        customer=signed_customer(metadata.get("customer")),
        request=_text(tracker.slots.get(names.REQUEST)),
        budget=_text(tracker.slots.get(names.BUDGET)),
    )


def since_message(tracker: Tracker) -> list[Event]:
    return list(takewhile(lambda event: event["event"] != "user", reversed(tracker.events)))


def fresh_session(tracker: Tracker, slots: dict[str, Any], active: bool) -> list[Event] | None:
    """Events that leave the conversation as it is, with `slots` changed, in a new session. None: not due yet.

    Rasa loads, copies and sends a session's every event at each turn, so without this a turn grows ever slower.
    """
    ours = sum(event["event"] == "action" and event.get("name") == names.LOOP for event in tracker.events)
    closing = is_open(tracker) and not active  # a rule of the host's may be waiting for just that
    starting = names.REQUEST in slots or names.BUDGET in slots  # a slot mapping would fill them again
    if ours < TURNS_A_SESSION or closing or starting or any(map(_is_pending_reminder, tracker.events)):
        return None
    return [
        SessionStarted(),
        *(
            SlotSet(name, value)
            for name, value in (tracker.slots | slots).items()
            if value is not None or name in slots
        ),
        ActionExecuted("action_listen"),
        _latest_user_event(tracker),  # by which Rasa tells when the session expires, and its channel
        ActionExecuted(names.LOOP),
        *([ActiveLoop(names.LOOP)] if active else []),
    ]


def _is_pending_reminder(event: Event) -> bool:
    """Rasa drops a reminder whose event is not in the current session."""
    if event["event"] != "reminder" or event.get("kill_on_user_msg", True):
        return False
    due = datetime.fromisoformat(event["date_time"])
    return due > datetime.now(due.tzinfo)


def _latest_user_event(tracker: Tracker) -> Event:
    return next((event for event in reversed(tracker.events) if event["event"] == "user"), {})


def _count(value: object) -> int | None:
    return int(str(value)) if type(value) in (int, str) and str(value).isdecimal() and len(str(value)) < 10 else None


def _text(value: object) -> str | None:
    return str(value).strip() or None if type(value) in (str, int, float) else None
