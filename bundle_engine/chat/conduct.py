"""The course of a conversation: opening, asking back, undoing, starting over and closing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Conversation, Draft, Screen, Thread
from bundle_engine.chat.selling import changes, kits, options
from bundle_engine.chat.selling.desk import Desk, Refusal
from bundle_engine.chat.selling.steering import steer
from bundle_engine.chat.turn import Message
from bundle_engine.engine import Engine

MOST_ASKS = MOST_QUESTIONS = 2
MOST_CHOICES = 8
_AFTERTHOUGHT = re.compile(r"\b(?:add|also|too|forgot|as well)\b", re.IGNORECASE)
_EDITS = {"add", "remove", "swap", "count", "more", "option", "cheaper", "dearer"}


@dataclass(frozen=True)
class Outcome:
    kind: str  # the payload's, or "screen" for whatever is shown next
    undoable: bool = True


def new_draft(engine: Engine) -> Draft:
    return Draft(engine.start(max_asks=MOST_ASKS, max_questions=MOST_QUESTIONS))


def conduct(
    conversation: Conversation, desk: Desk, acts: Sequence[Act], request: str, message: Message
) -> tuple[Conversation, Outcome]:
    verbs = {act.verb for act in acts}
    if "unclear" in verbs:
        _ask_back(desk, next(act for act in acts if act.verb == "unclear"))
        return conversation, Outcome("notice")
    if "undo" in verbs:
        return _undo(conversation, desk)
    browsed = bool(desk.viewed) and not desk.draft.state.lines and not desk.draft.kits
    greeted = verbs == {"greet"} and desk.draft.screen.kind != "none" and not browsed
    if greeted or verbs <= {"help", "thanks", "wait", "unsure"}:
        name: str = acts[0].verb
        if name in ("wait", "unsure") and desk.draft.screen.kind in ("option", "none"):
            name = "one_option" if desk.draft.screen.offers else "idle" if desk.draft.state.lines else "wait"
            name = "wait" if desk.draft.ending == "closed" else name
        desk.say(name)
        desk.thread = replace(conversation.thread, pending=()) if conversation.thread.asked == "added" else Thread()
        return conversation, Outcome("notice")
    before, notes = desk.draft, list(desk.notes)
    try:
        _carry_out(desk, acts, request, message, conversation.thread)
    except Refusal as refusal:
        desk.draft, desk.notes, desk.thread = before, [*notes, str(refusal)], replace(conversation.thread, pending=())
        desk.spent = desk.searching = False
        return conversation, Outcome("notice")
    if "done" in verbs and not desk.searching:
        return conversation, _done(desk)
    if "show" in verbs:
        desk.thread = Thread(asked="show")
        return conversation, Outcome("bundle")
    return conversation, Outcome("notice" if verbs == {"about"} else "screen")


def _carry_out(desk: Desk, acts: Sequence[Act], request: str, message: Message, thread: Thread) -> None:
    verbs = {act.verb for act in acts}
    restart = "restart" in verbs
    if desk.draft.ending == "closed" and not verbs <= {"show", "about", "done"}:
        reopens = bool(verbs & _EDITS) or ("find" in verbs and bool(_AFTERTHOUGHT.search(message.text)))
        desk.change(ending="open")
        desk.move_on(products=reopens)
        restart |= not reopens
    elif desk.draft.ending == "closing" and verbs - {"answer", "option", "size", "done", "about", "show"}:
        desk.change(ending="open")
    if restart:
        fresh = new_draft(desk.engine)
        desk.draft = replace(fresh, state=replace(fresh.state, history=desk.draft.state.history))
        desk.spent, desk.products_next, desk.notes = False, False, []
        acts = [act for act in acts if act.verb in ("find", "budget", "avoid", "own", "size", "around")]
    opening = desk.draft.screen.kind == "none" and not desk.draft.state.lines
    steer(desk, acts, request, thread)
    unanswered = not desk.spent and not desk.lacking and not verbs & {"show", "done", "about", "around", "find"}
    if (opening or verbs == {"greet"}) and unanswered:
        restarted = any(act.verb == "restart" and not act.topic for act in acts) or (
            verbs == {"restart"} and not message.budget
        )
        if desk.viewed and not restarted and kits.from_items(desk, desk.viewed):
            greeting = "browsed"
        else:
            greeting, desk.lead = "restarted" if restarted else "welcome", "start_here"
            desk.move_on(products=False)
        if not desk.notes:
            desk.say(greeting)
        elif desk.lead:
            desk.say("what_for")
    elif desk.draft.screen.kind == "none" and desk.draft.ending != "closed" and verbs & {"budget", "remove", "greet"}:
        desk.move_on()


def _undo(conversation: Conversation, desk: Desk) -> tuple[Conversation, Outcome]:
    if not conversation.undo:
        desk.say("nothing_to_undo")
        return conversation, Outcome("notice")
    undone = conversation.undone()
    desk.draft, desk.spent = undone.draft, False
    desk.say("undone")
    changes.catch_up(desk)
    return undone, Outcome("done" if desk.draft.ending == "closed" else "screen", undoable=False)


def _done(desk: Desk) -> Outcome:
    """A cart link needs every size, so those are asked for once. A second "that's all" ends it regardless."""
    if desk.draft.ending == "open" and options.option_screen(desk):
        desk.change(ending="closing")
        desk.say("before_done")
        return Outcome("screen")
    close(desk)
    return Outcome("done")


def close(desk: Desk) -> None:
    bundle, name = desk.draft.state.bundle, desk.draft.name
    if not name and bundle:
        name = desk.floor.proposer.name(bundle)
    desk.change(ending="closed", screen=Screen(), kits=(), searches=(), carried=(), name=name)


def _ask_back(desk: Desk, act: Act) -> None:
    draft, topic, pending = desk.draft, act.topic, act.meant
    items = act.items or (draft.state.bundle if topic in ("remove", "swap", "count") else ())
    names = [desk.title(item_id) for item_id in items]
    if not items and topic in ("which", "take", "confirm"):
        labels = [kit.intent for kit in draft.kits] if draft.screen.kind == "proposals" else []
        labels = labels or [desk.title(each) for each in draft.screen.items]
        labels = labels or [offer.value for offer in draft.screen.offers]
        names = labels[act.n - 1 : act.n] if act.n else labels
    if topic == "confirm" and len(names) == 1:
        pending = (Act("add", items=items) if items else Act("answer", act.n or 1, "accept"),)
        topic = "confirm" if items or draft.screen.kind == "proposals" else "value"
    elif topic == "remove" and len(names) == 1:
        topic, pending = "drop", (Act("remove", items=items),)
    elif topic == "confirm" or (topic == "take" and (len(names) != 2 or draft.screen.kind == "option")):
        topic = "which"
    if not names and topic in ("which", "remove", "swap", "count"):
        topic = "nothing" if topic != "which" else "meaning"
    choices, words = desk.wording.listed(names[:MOST_CHOICES], "or"), " ".join(act.words)[:80]
    desk.say(f"unclear_{topic}", choices=choices, words=words, amount=desk.floor.money(act.amount))
    desk.thread = Thread(tuple(items[:MOST_CHOICES]), act.n, topic, act.count, pending=pending)
