"""Carries out a message's acts, in the order that makes sense whatever order they were said in."""

from collections.abc import Sequence

from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Thread
from bundle_engine.chat.selling import answers, basket, finder, kits, options, searching, wishes
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import stem
from bundle_engine.dialogue.state import Answer, Move, Offer, play


class NotOurs(Exception):
    """Words that turned out to mean nothing in this shop."""


def steer(desk: Desk, acts: Sequence[Act], request: str, thread: Thread) -> None:
    """`request` is the message without its budget, for AICL. `thread` is what the last reply was about."""

    def each(*verbs: str) -> list[Act]:
        return [act for act in acts if act.verb in verbs]

    if removed := [item for act in each("remove") for item in act.items]:
        basket.remove(desk, list(dict.fromkeys(removed)))
    for act in each("own"):
        wishes.own(desk, act)
    for act in each("budget"):
        basket.set_budget(desk, act.amount)
    for act in each("size"):
        wishes.size(desk, act, thread.items if thread.asked == "added" and len(acts) == 1 else ())
    proposed = (
        {item for kit in desk.draft.kits for item in kit.items} if desk.draft.screen.kind == "proposals" else set()
    )
    changes = each("swap", "cheaper", "dearer")
    for act in [act for act in changes if proposed and proposed.issuperset(act.items)]:
        changes.remove(act)
        kits.swap(desk, act) if act.items else _reprice_kits(desk, act)
    for act in each("avoid"):
        wishes.avoid(desk, act)
    _answer(desk, each("answer"), each("add"), bool(each("others")))
    for act in each("option"):
        for item_id in act.items:
            options.choose(desk, item_id, act.words)
    for act in each("count", "more"):
        for line in filter(None, map(desk.line, act.items)):
            basket.set_count(desk, line.id, (act.count or 0) + (line.quantity if act.verb == "more" else 0))
    for act in changes:
        searching.replace_items(desk, act)
    for act in each("around"):
        _around(desk, act)
    if each("find"):
        _find(desk, each("find"), request, len(each("find")) == len(acts))
    elif each("budget") and desk.draft.screen.kind == "proposals" and desk.draft.kits and desk.draft.state.request:
        kits.from_request(desk, desk.draft.state.request)
    for act in each("about"):
        answers.answer(desk, act)


def _reprice_kits(desk: Desk, act: Act) -> None:
    if act.verb != "cheaper" or not desk.floor.catalogue.priced:
        raise desk.refusal("which_swap" if desk.floor.catalogue.priced else "no_prices")
    kits.economise(desk)


def _answer(desk: Desk, given: list[Act], adds: Sequence[Act], others: bool) -> None:
    screen = desk.draft.screen
    numbers = {offer.value: offer.n for offer in screen.offers if offer.kind == "item"}
    given += [
        Act("answer", numbers[item], "accept", words=act.words) for act in adds for item in act.items if item in numbers
    ]
    if screen.kind == "option":
        _answer_option(desk, given, others)
    elif screen.kind == "proposals":
        rest = range(1, len(desk.draft.kits) + 1) if others else ()
        if given := given + [Act("answer", n, "skip") for n in rest if all(act.n != n for act in given)]:
            kits.refit(desk) if desk.draft.kits and not any(kit.items for kit in desk.draft.kits) else None
            kits.answer(desk, [act for act in given if act.n <= len(desk.draft.kits)])
    elif screen.offers and (given or others):
        _answer_offers(desk, given, others)
    elif others:
        desk.move_on()
    if outright := [item for act in adds for item in act.items if item not in numbers]:
        desk.change(carried=desk.draft.carried if desk.spent else screen.items)
        basket.add(desk, outright, [word for act in adds for word in act.words])
        if screen.kind == "proposals" and desk.draft.kits:  # the shopper is picking from them, not taking one
            desk.change_state(request=desk.draft.state.request or desk.draft.kits[0].intent)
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
            act = by_number.get(offer.n)
            replies[Offer(offer.slot, offer.kind, offer.value)] = act.answer if act and act.answer else "skip"
    move = Move("ask" if screen.kind == "ask" else "recommend", tuple(replies))
    desk.change(
        state=play(desk.draft.state, move, list(replies.values())),
        carried=tuple(item for item in screen.items if all(offer.value != item for offer in replies)),
    )
    if taken:
        basket.joined(desk, taken, [word for act in given if act.adds for word in act.words])
    elif not desk.draft.carried:
        searching.age_searches(desk)
    # Someone who does not mind, or who asks for more, wants to see products.
    desk.move_on(products=others or set(replies.values()) == {"skip"})


def _around(desk: Desk, act: Act) -> None:
    anchors = act.items or tuple(desk.owned)
    if act.words and not anchors:
        found = finder.find(desk, act.words)
        if not found.mask.any():
            _say_nothing_like(desk, " ".join(act.words))
            return
        anchors = finder.ranked(desk, found.mask)[:1]
    anchors = anchors or desk.viewed or desk.draft.state.bundle or desk.draft.screen.items[:1]
    if not anchors:
        desk.say("which_product")
    elif not kits.from_items(desk, anchors, about_last=True):
        desk.say("nothing_around")
        desk.move_on()


def _find(desk: Desk, acts: Sequence[Act], request: str, alone: bool) -> None:
    draft, lexicon = desk.draft, desk.floor.lexicon
    opening = not draft.state.lines and draft.screen.kind != "recommend"
    products = [act for act in acts if finder.names_a_product(desk, act.words)]
    occasions = [act for act in acts if act not in products and _is_occasion(desk, act, opening)]
    weak = alone and all(act.weak for act in acts)
    named = [
        ids[0]
        for act in products
        if len(ids := lexicon.titles.get(" ".join(act.words), ())) == 1 and len(act.words) > 1
    ]
    if opening and named and len(named) == len(acts) and kits.from_items(desk, named):
        return
    if occasions and (not products or any(not act.weak or act.purpose or len(act.words) > 1 for act in occasions)):
        if amount := next((act.amount for act in occasions if act.amount), None):
            basket.set_budget(desk, amount)
        if kits.from_request(desk, request):
            return
        if desk.left is not None and desk.floor.proposer.propose((), request=request):
            desk.change_state(request=request[: kits.LONGEST_REQUEST])
            desk.say("no_kit_affordable", left=desk.floor.money(desk.left))
            desk.move_on()
            return
    lacking = [act for act in products or acts if not searching.look_for(desk, act)]
    if opening and desk.searching and not draft.state.request and (len(acts) > 1 or acts[0].purpose):
        desk.change_state(request=request[: kits.LONGEST_REQUEST])
    if weak and lacking and not desk.searching and not products:
        raise NotOurs
    if lacking := [act for act in lacking if not (act.weak and desk.searching) or act in products]:
        _say_nothing_like(desk, desk.wording.listed([" ".join(act.words or act.purpose) for act in lacking], "or"))


def _is_occasion(desk: Desk, act: Act, opening: bool) -> bool:
    if any(stem(word) in finder.WHOLES for word in act.words) or (act.purpose and not act.words):
        return True
    refining = act.topic == "like" and desk.draft.screen.kind != "none"
    return bool(act.words) and not refining and not act.items and (opening or len(act.words) > 2 or bool(act.purpose))


def _say_nothing_like(desk: Desk, words: str) -> None:
    desk.say("nothing_like", words=words[:80])
    if not desk.draft.screen.offers and not desk.draft.kits and not desk.draft.state.lines:
        desk.say("shop_has", kinds=desk.wording.listed(desk.floor.best_known))
    desk.lacking = True
