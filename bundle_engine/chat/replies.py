"""A draft as a reply: text for any channel, buttons, and the payload from which a widget draws."""

import os
from collections.abc import Sequence
from decimal import Decimal
from typing import Any
from urllib.parse import urljoin

from bundle_engine.chat.buttons import Buttons
from bundle_engine.chat.memory import Kit, Shown
from bundle_engine.chat.selling import fitting, options, party
from bundle_engine.chat.selling.answers import price_text
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.questions import question
from bundle_engine.chat.turn import Button, Reply
from bundle_engine.shop.cart import cart_link
from bundle_engine.shop.records import Line, Tag

Json = dict[str, Any]


def reply_of(desk: Desk, turn: int, kind: str, totals: bool) -> Reply:
    """`kind` is the payload's. `totals`: the bundle has just changed, so its total is said."""
    draft, floor = desk.draft, desk.floor
    buttons = Buttons(draft, turn, desk.wording, floor.catalogue.priced, bool(desk.thread.pending))
    lines = [_line(desk, line, buttons.payload(f"x{place}")) for place, line in enumerate(draft.state.lines, start=1)]
    offers = [_offer(desk, offer, buttons) for offer in draft.screen.offers]
    shown_kits = draft.kits if draft.screen.kind == "proposals" else ()
    proposals = [_proposal(desk, n, kit, buttons) for n, kit in enumerate(shown_kits, start=1)]
    cart, total = cart_link(floor.catalogue, draft.state.lines), total_of(desk)

    said = [*desk.notes, *([_total_text(desk)] if totals and lines and kind not in ("bundle", "done") else [])]
    parts: list[tuple[str, Sequence[str]]] = [(("\n" if desk.thread.asked == "about" else " ").join(said), [])]
    if kind in ("bundle", "done"):
        parts += _bundle_parts(desk, lines, cart, kind == "done")
    if offers or proposals:
        brief = kind in ("notice", "bundle")
        parts.append((_lead(desk, brief), _listing(desk, offers, proposals, brief)))
    text = "\n\n".join(filter(None, ("\n".join(filter(None, [lead, *rows])) for lead, rows in parts)))
    general = buttons.general(showing=kind == "bundle")
    payload = {
        "kind": kind,
        "turn": turn,
        "offers": offers,
        "bundle": lines,
        "total": floor.amount(total),
        "budget": floor.amount(draft.state.budget),
        "currency": floor.currency,
        "proposals": proposals,
        "name": draft.name,
        "cart_url": cart,
        "total_text": floor.money(total),
        "budget_text": floor.money(draft.state.budget),
        "text": text,
        "say": "\n".join(lead for lead, _ in parts if lead),
        "buttons": _plain(general),
    }
    return Reply(text, tuple(general if buttons.confirming else [*buttons.numbered(), *general]), payload)


def total_of(desk: Desk) -> Decimal | None:
    """None where a price is unknown."""
    known = desk.floor.catalogue.priced and all(desk.price(item) is not None for item in desk.draft.state.bundle)
    return desk.total if known else None


def _plain(buttons: Sequence[Button]) -> list[Json]:
    return [{"title": button.title, "payload": button.payload} for button in buttons]


def _item(desk: Desk, item_id: str) -> Json:
    item = desk.floor.catalogue[item_id]
    return {
        "title": item.title,
        "name": desk.name(item_id),
        "price": desk.floor.amount(desk.price(item_id)),
        "price_text": price_text(desk, item_id),
        "image": item.image,
        "url": item.url,
    }


def _line(desk: Desk, line: Line, remove: str) -> Json:
    own = {"id": line.id, "variant": line.variant, "quantity": line.quantity}
    return own | _item(desk, line.id) | {"options": options.label(desk, line), "remove": remove}


def _offer(desk: Desk, offer: Shown, buttons: Buttons) -> Json:
    own: Json = {"n": offer.n, "kind": offer.kind, "value": offer.value, "buttons": _plain(buttons.on_card(offer.n))}
    screen = desk.draft.screen
    if offer.kind == "item":
        return own | _item(desk, offer.value) | {"reason": offer.reason}
    own |= {"title": offer.value, "price": None}
    if screen.kind == "option":
        return own | {"option": screen.option} | _option_price(desk, offer.value)
    name, tag = question(Tag(offer.kind, offer.value), desk.floor.lexicon, desk.floor.roles.typed)
    asked = desk.wording(name, tag=tag)
    if offer.reason:
        asked = desk.wording("ask_about", role=offer.reason, question=asked[:1].lower() + asked[1:])
    return own | {"question": asked}


def _option_price(desk: Desk, value: str) -> Json:
    """Only where the choice changes the price."""
    screen = desk.draft.screen
    item, line = desk.floor.catalogue[screen.item], desk.line(screen.item)
    variants = options.candidates(desk, line, sizes=False) if line else []
    lowest: dict[str | None, Decimal] = {}
    for each in variants:
        if (own := item.price_of(each.id)) is not None:
            choice = each.options.get(screen.option)
            lowest[choice] = min(own, lowest.get(choice, own))
    if len(set(lowest.values())) < 2:
        return {}
    price = lowest.get(value)
    return {"price": desk.floor.amount(price), "price_text": desk.floor.money(price)}


def _proposal(desk: Desk, n: int, kit: Kit, buttons: Buttons) -> Json:
    items = [{"id": each, "quantity": party.quantity(desk, kit, each)} | _item(desk, each) for each in kit.items]
    total = fitting.total(desk, kit) if all(item["price"] for item in items) else None
    totals = {"total": desk.floor.amount(total), "total_text": desk.floor.money(total)}
    return {"n": n, "intent": kit.intent, "items": items, "buttons": _plain(buttons.on_card(n))} | totals


def _lead(desk: Desk, brief: bool) -> str:
    draft, screen = desk.draft, desk.draft.screen
    if screen.kind == "option":
        return desk.wording("ask_option", option=screen.option.lower(), title=desk.name(screen.item))
    if desk.lead == "start_here":
        return desk.wording(desk.lead)
    if screen.kind == "ask":
        return "" if brief else desk.wording("ask" if len(screen.offers) == 1 else "ask_two")
    if brief or desk.lead == "still_waiting":
        return desk.wording("still_waiting")
    if screen.kind == "proposals":
        return desk.wording("proposal" if len(draft.kits) == 1 else "proposals")
    name = desk.lead or "recommend"
    return desk.wording(f"{name}_one" if len(screen.offers) == 1 else name)


def _counted(item: Json) -> str:
    return f"{item['quantity']} × {item['name']}" if item["quantity"] > 1 else str(item["name"])


def _priced(name: str, price: str) -> str:
    return f"{name}, {price}" if price else name


def _listing(desk: Desk, offers: Sequence[Json], proposals: Sequence[Json], brief: bool) -> list[str]:
    rows = []
    for kit in proposals:
        rows.append(f"{kit['n']}. {_priced(kit['intent'], kit['total_text'])}")
        rows += [] if brief else [f"   - {_priced(_counted(item), item['price_text'])}" for item in kit["items"]]
    if desk.draft.screen.kind == "option" and any(offer["value"][0:1].isdigit() for offer in offers):
        # "1. 7" beside "7. 13" would be a riddle
        return [" / ".join(_priced(offer["title"], offer.get("price_text", "")) for offer in offers)]
    for offer in offers:
        row = offer.get("question") or _priced(offer.get("name") or offer["title"], offer.get("price_text", ""))
        if offer.get("reason") and not brief:
            row = desk.wording("offer", name=row, reason=offer["reason"])
        rows.append(f"{offer['n']}. {row}")
    return rows


def _total_text(desk: Desk) -> str:
    money, budget = desk.floor.money, desk.draft.state.budget
    if not desk.floor.catalogue.priced:
        return ""
    text = desk.wording("total" if budget is None else "total_of_budget", total=money(desk.total), budget=money(budget))
    return text if total_of(desk) is not None else f"{text} {desk.wording('total_partial')}"


def _bundle_parts(desk: Desk, lines: Sequence[Json], cart: str | None, done: bool) -> list[tuple[str, Sequence[str]]]:
    say, name, budget = desk.wording, desk.draft.name, desk.draft.state.budget
    if not lines:
        left = say("budget_set", budget=desk.floor.money(budget)) if budget is not None and not done else ""
        return [(f"{say('done_empty' if done else 'bundle_empty')} {left}".strip(), [])]
    rows = []
    for line in lines:
        row = ", ".join(filter(None, [_counted(line), line["options"], line["price_text"]]))
        rows.append(f"- {row}")
        rows += [f"  {_absolute(line['url'])}"] if done and not cart and line["url"] else []
    rows.append(_total_text(desk))
    if done and cart:
        rows.append(say("checkout", url=_absolute(cart)))
    elif done and any(line["url"] for line in lines):
        rows.append(say("product_links"))
    return [(say("done", name=name) if done else say("bundle"), rows)]


def _absolute(url: str) -> str:
    """A shop's links may be relative to the bot's own address, as the sample's are."""
    return urljoin(os.environ.get("BUNDLEBOT_URL", "http://localhost:5005"), url) if url.startswith("/") else url
