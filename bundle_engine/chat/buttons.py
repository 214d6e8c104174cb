"""Buttons. A payload names a turn and one of that turn's choices, and can say nothing else."""

import re
from dataclasses import dataclass

from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Conversation, Draft
from bundle_engine.chat.turn import Button
from bundle_engine.chat.wording import Wording
from bundle_engine.dialogue.state import Answer

_PRESS = re.compile(r"bundlebot:([0-9]{1,9}):([a-z]{1,8}[0-9]{0,2})")


@dataclass(frozen=True)
class Press:
    turn: int
    choice: str


def press_of(text: str) -> Press | None:
    found = _PRESS.fullmatch(text.strip())
    return Press(int(found[1]), found[2]) if found else None


def pressed(press: Press, conversation: Conversation) -> list[Act]:
    """Nothing, for a button from before the last change."""
    if press.turn == conversation.turn and conversation.thread.pending and press.choice in ("yes", "no"):
        return list(conversation.thread.pending) if press.choice == "yes" else [Act("wait")]
    current = conversation.since <= press.turn <= conversation.turn
    return _choices(conversation.draft).get(press.choice, []) if current else []


def _choices(draft: Draft) -> dict[str, list[Act]]:
    screen = draft.screen
    numbers = range(1, len(draft.kits) + 1) if screen.kind == "proposals" else [offer.n for offer in screen.offers]
    no: Answer = "reject" if screen.kind == "ask" else "ignore"
    acts = {
        "all": [Act("answer", n, "accept") for n in numbers],
        "none": [Act("answer", n, no) for n in numbers],
        "any": [Act("answer", n, "skip") for n in numbers],
        "cheaper": [Act("cheaper")],
        "ideas": [Act("others")],
        "show": [Act("show")],
        "undo": [Act("undo")],
        "done": [Act("done")],
        "restart": [Act("restart")],
    }
    for n in numbers:
        acts[f"y{n}"] = [Act("answer", n, "accept", alone=True)]
        acts[f"n{n}"] = [Act("answer", n, no, alone=True)]
    for place, item_id in enumerate(draft.state.bundle, start=1):
        acts[f"x{place}"] = [Act("remove", items=(item_id,))]
    return acts


@dataclass(frozen=True)
class Buttons:
    draft: Draft
    turn: int
    wording: Wording
    priced: bool
    confirming: bool  # the reply is a question that takes yes or no

    def payload(self, choice: str) -> str:
        return f"bundlebot:{self.turn}:{choice}"

    def one(self, name: str, choice: str, typed: str, n: int = 0) -> Button:
        return Button(self.wording(f"button_{name}", n=n), self.payload(choice), typed)

    def on_card(self, n: int) -> list[Button]:
        kind = self.draft.screen.kind
        if kind == "option":
            value = self.draft.screen.offers[n - 1].value
            return [Button(value, self.payload(f"y{n}"), value)]
        if kind == "proposals":
            return [self.one("take", f"y{n}", str(n))]
        yes, no = ("yes", "no") if kind == "ask" else ("add", "pass")
        return [self.one(yes, f"y{n}", str(n)), self.one(no, f"n{n}", f"not {n}")]

    def numbered(self) -> list[Button]:
        """The cards' buttons, for a channel that has no cards."""
        screen = self.draft.screen
        count = len(self.draft.kits) if screen.kind == "proposals" else len(screen.offers)
        if screen.kind == "option":
            return [button for n in range(1, count + 1) for button in self.on_card(n)]
        if count == 1:
            return [
                Button(each.title, each.payload, typed)
                for each, typed in zip(self.on_card(1), ("yes", "no"), strict=False)
            ]
        name = {"proposals": "take_n", "ask": "yes_n"}.get(screen.kind, "add_n")
        return [self.one(name, f"y{n}", str(n), n) for n in range(1, count + 1)]

    def general(self, showing: bool) -> list[Button]:
        """Most useful first."""
        draft, screen = self.draft, self.draft.screen
        if self.confirming:
            return [self.one("yes", "yes", "yes"), self.one("no", "no", "no")]
        if draft.ending == "closed":
            return []
        buttons = []
        if screen.kind in ("recommend", "ask") and len(screen.offers) > 1:
            buttons += [self.one("both", "all", "both"), self.one("neither", "none", "neither")]
        if screen.kind in ("ask", "option"):
            buttons.append(self.one("any", "any", "don't mind"))
        if screen.kind == "proposals":
            buttons.append(self.one("one_by_one", "none", "one by one"))
        if screen.kind == "none" and not draft.state.lines:
            buttons.append(self.one("ideas", "ideas", "show me ideas"))
        if draft.state.lines and screen.kind != "option":
            buttons.append(self.one("done", "done", "that's all"))
        if draft.state.lines and screen.kind == "none":
            buttons.append(self.one("more", "ideas", "more"))
        if screen.kind in ("recommend", "proposals") and self.priced:
            buttons.append(self.one("cheaper", "cheaper", "cheaper"))
        if draft.state.lines and not showing and screen.kind != "option":
            buttons.append(self.one("show", "show", "show my bundle"))
        if draft.state.lines and (showing or screen.kind == "none"):
            buttons += [self.one("undo", "undo", "undo"), self.one("restart", "restart", "start over")]
        return buttons
