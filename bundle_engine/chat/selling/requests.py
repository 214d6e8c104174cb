"""Requests in the shopper's own words: a kit for an occasion, a kind of product, or what goes with one."""

from collections.abc import Sequence

from bundle_engine.chat.acts import Act
from bundle_engine.chat.selling import basket, finder, fitting, kits, searching
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import WHOLES, is_comparative, split, stem, stems, vocabulary

_GIFTS = stems(vocabulary("gift present surprise stocking filler idea"))


class NotOurs(Exception):
    """Words that turned out to mean nothing in this shop."""


def around(desk: Desk, act: Act) -> None:
    anchors = act.items or tuple(desk.owned)
    if act.words and not anchors:
        found = finder.find(desk, act.words)
        if not found.mask.any():
            _say_nothing_like(desk, " ".join(act.words))
            return
        anchors = finder.ranked(desk, found.mask)[:1]
    if desk.draft.state.lines and set(anchors) <= set(desk.draft.state.bundle) and (anchors or not desk.viewed):
        searching.look_around(desk, anchors or desk.draft.state.bundle)
    elif not (anchors := anchors or desk.viewed or desk.draft.screen.items[:1]):
        desk.say("which_product")
    elif not kits.from_items(desk, anchors, about_last=True):
        desk.say("nothing_around")
        desk.move_on()


def find(desk: Desk, acts: Sequence[Act], request: str, alone: bool) -> None:
    """`request` is the message without its budget. `alone`: the message holds nothing else."""
    draft = desk.draft
    opening = not draft.state.lines
    products = [act for act in acts if act.topic == "use" or finder.names_a_product(desk, act.words)]
    if draft.screen.kind == "proposals" and draft.kits and not products and _refined(desk, acts, request):
        return
    if opening and (named := _named(desk, acts)) and kits.from_items(desk, named):
        return
    occasions = [act for act in acts if act not in products and _is_occasion(desk, act, opening)]
    if any(not products or not act.weak or act.purpose or len(act.words) > 1 for act in occasions):
        if amount := next((act.amount for act in occasions if act.amount), None):
            basket.set_budget(desk, amount)
        if _kit_for(desk, request):
            return
    if not products and all(_is_vague(desk, act) for act in acts):
        if alone and all(act.weak and not act.words for act in acts):
            raise NotOurs
        desk.say("vague")
        desk.move_on()
        return
    lacking = [act for act in products or acts if not searching.look_for(desk, act)]
    if opening and desk.searching and not draft.state.request and (len(acts) > 1 or acts[0].purpose):
        desk.change_state(request=request[: kits.LONGEST_REQUEST])
    if alone and all(act.weak for act in acts) and lacking and not desk.searching and not products:
        raise NotOurs
    if lacking := [act for act in lacking if not (act.weak and desk.searching) or act in products]:
        _say_nothing_like(desk, desk.wording.listed([" ".join(act.words or act.purpose) for act in lacking], "or"))


def _refined(desk: Desk, acts: Sequence[Act], request: str) -> bool:
    """ "In blue" and "for a family" are about the proposals on screen, and are no new request."""
    words = [word for act in acts for word in act.words if stem(word) not in WHOLES]
    if words and all(fitting.is_wish(desk, word) for word in words):
        fitting.refine(desk, words)
        return True
    earlier = desk.draft.kits[0].request
    whom = all(word in finder.PEOPLE or word.isdigit() for act in acts for word in (*words, *act.purpose))
    return bool(earlier) and whom and kits.from_request(desk, f"{earlier}, {request}")


def _named(desk: Desk, acts: Sequence[Act]) -> list[str]:
    """The products whose titles are all that the message holds."""
    found = [desk.floor.lexicon.titles.get(" ".join(act.words), []) for act in acts]
    own = all(len(act.words) > 1 or not desk.floor.roles.typed for act in acts)
    kinds = any(desk.floor.lexicon.roles_named(act.words) for act in acts)
    return [ids[0] for ids in found] if own and not kinds and all(len(ids) == 1 for ids in found) else []


def _kit_for(desk: Desk, request: str) -> bool:
    if kits.from_request(desk, request):
        return True
    if desk.left is None or not desk.floor.proposer.propose((), request=request):
        return False
    desk.change_state(request=request[: kits.LONGEST_REQUEST])
    desk.say("no_kit_affordable", left=desk.floor.money(desk.left))
    desk.move_on()
    return True


def _is_occasion(desk: Desk, act: Act, opening: bool) -> bool:
    if any(stem(word) in WHOLES for word in act.words) or (act.purpose and not act.words):
        return True
    wishes = all(fitting.is_wish(desk, word) or is_comparative(word) for word in act.words)
    refining = desk.draft.screen.kind == "recommend" and (act.topic == "like" or wishes)
    return bool(act.words) and not refining and not act.items and (opening or len(act.words) > 2 or bool(act.purpose))


def _is_vague(desk: Desk, act: Act) -> bool:
    """A present, or something for someone, with no word of what."""
    words = split(" ".join((*act.words, *act.purpose)))
    gift = not _GIFTS.isdisjoint(stems(words)) and not any(map(desk.floor.lexicon.is_thing, words))
    return gift or (bool(words) and all(word in finder.PEOPLE or stem(word) in WHOLES for word in words))


def _say_nothing_like(desk: Desk, words: str) -> None:
    desk.say("nothing_like", words=words[:80])
    if not desk.draft.screen.items and not desk.draft.kits and not desk.draft.state.lines:
        desk.say("shop_has", kinds=desk.wording.listed(desk.floor.best_known))
    desk.lacking = True
