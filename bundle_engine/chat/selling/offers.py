"""Answers to what is on screen: items, questions, proposals or an item's options."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Shown
from bundle_engine.chat.selling import basket, kits, options, searching
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.questions import is_quality
from bundle_engine.dialogue.state import Answer, Move, Offer, play


def answer(desk: Desk, given: list[Act], adds: Sequence[Act], others: bool) -> None:
    screen, desk.browsing = desk.draft.screen, others
    numbers = {offer.value: offer.n for offer in screen.offers if offer.kind == "item"}
    given += [
        Act("answer", numbers[item], "accept", words=act.words) for act in adds for item in act.items if item in numbers
    ]
    if screen.kind == "option":
        _answer_option(desk, given, others)
    elif screen.kind == "proposals":
        rest = range(1, len(desk.draft.kits) + 1) if others else ()
        if given := given + [Act("answer", n, "skip") for n in rest if all(act.n != n for act in given)]:
            kits.answer(desk, [act for act in given if act.n <= len(desk.draft.kits)])
    elif screen.offers and (given or others):
        _answer_offers(desk, given, others)
    elif others:
        desk.move_on()
    if outright := [item for act in adds for item in act.items if item not in numbers]:
        if not desk.spent and not set(outright) <= set(desk.draft.state.bundle):
            desk.change(carried=screen.items)
        basket.add(desk, outright, [word for act in adds for word in act.words])
        if screen.kind == "proposals" and desk.draft.kits:  # the shopper is picking from them, not taking one
            desk.change_state(request=kits.request_of(desk.draft.kits[0]))
            desk.change(kits=())


def _answer_option(desk: Desk, given: Sequence[Act], others: bool) -> None:
    screen = desk.draft.screen
    chosen = [offer.value for offer in screen.offers if any(act.n == offer.n and act.adds for act in given)]
    if len(chosen) == 1:
        options.choose(desk, screen.item, (), {screen.option: chosen[0]})
    elif given and all(act.answer == "skip" for act in given):
        options.take_any(desk)
    elif others or (len(given) == len(screen.offers) and not chosen):  # none of them will do
        basket.remove(desk, [screen.item])
    elif given:
        desk.say("one_option")


def _answer_offers(desk: Desk, given: Sequence[Act], others: bool) -> None:
    """Taking one offer passes over the rest. Refusing one, or pressing a button on one, leaves the rest standing."""
    screen, by_number = desk.draft.screen, {act.n: act for act in given}
    taken = [
        offer.value for offer in screen.offers if offer.kind == "item" and by_number.get(offer.n, Act("wait")).adds
    ]
    basket.check(desk, taken)
    closes = others or screen.kind == "ask" or any(act.adds and not act.alone for act in given)
    replies: dict[Offer, Answer] = {}
    for offer in screen.offers:
        if offer.n in by_number or closes:
            replies[Offer(offer.slot, offer.kind, offer.value)] = _reply(desk, offer, by_number.get(offer.n))
    move = Move("ask" if screen.kind == "ask" else "recommend", tuple(replies))
    desk.change(
        state=play(desk.draft.state, move, list(replies.values())),
        carried=tuple(item for item in screen.items if all(offer.value != item for offer in replies)),
    )
    if taken:
        basket.joined(desk, taken, [word for act in given if act.adds for word in act.words])
        desk.thread = replace(desk.thread, listed=screen.items)
    elif not desk.draft.carried:
        searching.age_searches(desk)
    # Someone who does not mind, or who asks for more, wants to see products.
    desk.move_on(products=others or set(replies.values()) == {"skip"})


def _reply(desk: Desk, offer: Shown, act: Act | None) -> Answer:
    """A plain no to "something lightweight?" means that it is not needed. Only "nothing lightweight" rules it out."""
    if act is None or act.answer is None:
        return "skip"
    virtue = offer.kind == "attribute" and desk.floor.roles.typed and is_quality(offer.value)
    return "ignore" if act.answer == "reject" and virtue and not act.words else act.answer
