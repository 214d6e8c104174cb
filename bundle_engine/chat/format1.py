"""Reads a conversation that was stored in format 1. That format left out every field that had its default."""

from decimal import Decimal
from typing import Any

from bundle_engine.chat import commands
from bundle_engine.chat.memory import Conversation, Draft, Proposed, Screen, Seen, Shown, Thread
from bundle_engine.dialogue.profile import Profile
from bundle_engine.dialogue.state import State
from bundle_engine.dialogue.visit import Need, Visit
from bundle_engine.search.facts import Facts
from bundle_engine.shop.records import Tag
from bundle_engine.text.stemming import stems_of

Json = dict[str, Any]


def conversation(old: Json, facts: Facts) -> Conversation:
    thread = old.get("thread", {})
    items, listed, pending = (tuple(thread.get(name, ())) for name in ("items", "listed", "pending"))
    now = Thread(
        items, thread.get("n", 0), thread.get("asked", ""), thread.get("count"), listed, tuple(map(_command, pending))
    )
    return Conversation(draft(old["draft"], facts), old.get("turn", 0), old.get("since", 0), now)


def draft(old: Json, facts: Facts) -> Draft:
    screen, kits = old.get("screen", {}), old.get("kits", [])
    offers = tuple(
        Shown(each["n"], each["kind"], each["value"], each.get("reason", "") * (each["kind"] == "item"))
        for each in screen.get("offers", ())
    )
    sets = tuple(Proposed(kit["intent"], tuple(kit["items"]), kit.get("request") or kit["intent"]) for kit in kits)
    kind, carried = screen.get("kind", "none"), [Shown(0, "item", item) for item in old.get("carried", ())]
    return Draft(
        _visit(old, facts),
        Screen(kind, offers, sets * (kind == "proposals"), (), screen.get("item", ""), screen.get("option", "")),
        old.get("name"),
        old.get("picks", {}),
        {item: Seen(seen["title"], _amount(seen.get("price"))) for item, seen in old.get("seen", {}).items()},
        Screen("recommend").keeping(carried),
        tuple(old.get("earlier", ())),
        old.get("ending", "open"),
    )


def _visit(old: Json, facts: Facts) -> Visit:
    state = State.from_json(old["state"])
    tags = [(fact, Tag(fact.kind, fact.value)) for fact in state.facts if fact.kind != "item"]
    profile = Profile(
        party=max((kit.get("people", 1) for kit in old.get("kits", ())), default=1),
        avoided=tuple(tuple(_word(stem, facts) for stem in phrase) for phrase in old.get("avoided", ())),
        unwanted=tuple(kind for name in old.get("unwanted", ()) for kind in _kinds(name, facts)),
        refused=tuple(tag for fact, tag in tags if fact.answer == "reject"),
    )
    for size in old.get("sizes", ()):  # each held for every kind that is sold in it, and the newest came last
        profile = profile.sized(facts.inventory.scales_with(size), size)
    sought = (
        Need(
            tuple(each.get("words", ())),
            like=tuple(each.get("like", ())),
            below=_amount(each.get("below")),
            count=each.get("count", 1),
        )
        if each.get("words") or each.get("like")
        else Need(like=tuple(each["items"][:1]), count=each.get("count", 1))
        for each in old.get("searches", ())
    )
    picked = (Need(tag=tag) for fact, tag in tags if fact.answer == "accept" and fact.slot in state.slots)
    return Visit(
        state.request or "",
        history=state.history,
        lines=state.lines,
        budget=state.budget,
        profile=profile,
        needs=(*sought, *picked),
        skipped=tuple(tag for fact, tag in tags if fact.answer in ("skip", "ignore")),
        passed=tuple(fact.value for fact in state.facts if fact.kind == "item" and fact.answer != "accept"),
        screens=state.round,
        asks=state.asks_in_a_row,
    )


def _word(stem: str, facts: Facts) -> str:
    """Format 1 kept stems of its own, such as "canva" and "beany"."""
    words = (stem, f"{stem}s", f"{stem}e", f"{stem}es", f"{stem[:-1]}ie")
    return next(filter(facts.vocabulary.knows, words), stem)


def _kinds(name: str, facts: Facts) -> list[str]:
    """Today's names for what was called so then."""
    same = [kind for kind in facts.kinds.names if stems_of(kind) == stems_of(name)]
    return same or list(dict.fromkeys(facts.kinds.names_of((facts.kinds.matching(name, True) == 1).nonzero()[0])))


def _amount(text: str | None) -> Decimal | None:
    return None if text is None else Decimal(text)


def _command(act: Json) -> commands.Confirmable:
    items = tuple(act.get("items", ()))
    known: dict[str, commands.Confirmable] = {
        "answer": commands.Answer(act.get("n", 0), act.get("answer") or "accept"),
        "add": commands.Add(items),
        "remove": commands.Remove(items),
        "budget": commands.SetBudget(_amount(act.get("amount"))),
        "undo": commands.Undo(),
        "restart": commands.Restart(),
        "done": commands.Finish(),
    }
    return known[act["verb"]]
