"""Carries out a message's acts, in the order that makes sense whatever order they were said in."""

from collections.abc import Sequence

from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Thread
from bundle_engine.chat.selling import answers, basket, fitting, kits, offers, options, requests, searching, wishes
from bundle_engine.chat.selling.desk import Desk


def steer(desk: Desk, acts: Sequence[Act], request: str, thread: Thread) -> None:
    """`request` is the message without its budget, for AICL. `thread` is what the last reply was about."""

    def each(*verbs: str) -> list[Act]:
        return [act for act in acts if act.verb in verbs]

    if removed := [item for act in each("remove") for item in act.items]:
        basket.remove(desk, list(dict.fromkeys(removed)))
    for act in each("own"):
        wishes.own(desk, act)
    for act in each("budget"):
        if act.topic != "by":
            basket.set_budget(desk, act.amount)
        elif (budget := desk.draft.state.budget) is None or budget + (act.amount or 0) <= 0:
            raise desk.refusal("which_budget")
        else:
            basket.set_budget(desk, budget + (act.amount or 0))
    for act in each("size"):
        wishes.size(desk, act, thread.items if thread.asked == "added" and len(acts) == 1 else ())
    proposed = set(desk.proposed if desk.draft.screen.kind == "proposals" else ())
    changes = each("swap", "cheaper", "dearer")
    for act in [act for act in changes if proposed and proposed.issuperset(act.items)]:
        changes.remove(act)
        (fitting.swap if act.items else _reprice_kits)(desk, act)
    for act in each("avoid"):
        wishes.avoid(desk, act)
    offers.answer(desk, each("answer"), each("add"), bool(each("others")))
    for act in each("option"):
        for item_id in act.items:
            options.choose(desk, item_id, act.words)
    for act in each("count", "more"):
        for line in filter(None, map(desk.line, act.items)):
            basket.set_count(desk, line.id, (act.count or 0) + (line.quantity if act.verb == "more" else 0))
    for act in changes:
        searching.replace_items(desk, act)
    for act in each("around"):
        requests.around(desk, act)
    if each("find"):
        requests.find(desk, each("find"), request, len(each("find")) == len(acts))
    elif each("budget") and desk.draft.screen.kind == "proposals" and desk.draft.kits and desk.draft.kits[0].request:
        kits.from_request(desk, desk.draft.kits[0].request)
    for act in each("about"):
        answers.answer(desk, act)


def _reprice_kits(desk: Desk, act: Act) -> None:
    if act.verb != "cheaper" or not desk.floor.catalogue.priced:
        raise desk.refusal("which_swap" if desk.floor.catalogue.priced else "no_prices")
    fitting.economise(desk)
