"""Wishes for something that is not on screen: a kind of product, a cheaper one, another like it."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from bundle_engine.chat.acts import Act
from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.memory import Search
from bundle_engine.chat.selling import basket, finder
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.focus import related
from bundle_engine.chat.words import is_comparative, is_feature, split, stem, stems, stems_of
from bundle_engine.dialogue.state import Fact, reopen
from bundle_engine.shop.catalogue import UNPRICED, budget_ticks, price_ticks
from bundle_engine.shop.records import Tag


def look_for(desk: Desk, act: Act) -> bool:
    """False where the shop has nothing like it."""
    words, floor = act.words or act.purpose, desk.floor
    describes = all(is_feature(word) or is_comparative(word) for word in words)  # "in blue": these, but blue
    like = act.items or (desk.draft.screen.items if act.topic == "like" or describes else ())
    like = tuple(item_id for item_id in like if item_id in floor.catalogue)
    found = finder.for_use(desk, words) if act.topic == "use" else finder.find(desk, words, like)
    if not found.mask.any():
        return False
    _relent(desk, words, found.mask)
    label = " ".join(words)
    named = bool(words) and not found.loose and finder.names_a_product(desk, words)
    kept = [each for each in desk.draft.state.bundle if (found.mask & floor.lexicon.mask([each])).any()]
    if named and kept:
        desk.say("kind_kept", titles=desk.titles(kept))
    comparing = [word for word in found.unmet if is_comparative(word)]
    mask = found.mask & ~floor.lexicon.mask(desk.draft.state.bundle + (like if comparing or not words else ()))
    if not (offerable := _offerable(desk, mask, act.amount)).any():
        if not found.loose:
            _say_why_not(desk, mask, label or desk.wording("that"), act.amount)
        return not found.loose
    if comparing:
        desk.say("cannot_compare", words=" ".join(comparing))
    elif unmet := [word for word in found.unmet if is_feature(word) or (like and len(words) == len(found.unmet))]:
        desk.say("partly_met", words=" ".join(unmet))
        if len(unmet) == len(words) and like:
            return True
    elif found.beside:
        desk.say("only_for", words=words[-1])
    elif found.loose or found.unmet:
        desk.say("closest", words=label)
    if found.loose or found.unmet:
        desk.lead = "recommend_closest"
    for word in act.purpose if act.words else ():  # "a jacket for skiing"
        if (suited := offerable & floor.lexicon.having(word)).any():
            offerable = suited
    wish = " for ".join(" ".join(part) for part in (act.words, act.purpose) if part)
    particular = floor.roles.typed and not floor.lexicon.roles_named([*words, *act.purpose])
    items = finder.ranked(desk, offerable, like, act.topic == "cheap", wish if particular else "")
    met = tuple(word for word in words if word not in found.unmet and act.topic != "use")
    exact = finder.so_called(desk, items, words[-1], split(f"{wish} {desk.draft.state.request}")) if named else ()
    items, count = tuple(dict.fromkeys(exact + items)), min(act.count or 1, basket.MOST_OF_ONE)
    begin(desk, Search(items, met, count=count, like=act.items, exact=len(exact)))
    return True


def look_around(desk: Desk, anchors: Sequence[str]) -> None:
    """Things to go with items that are in the bundle already."""
    mask = _offerable(desk, ~desk.taken_kinds() & ~desk.floor.lexicon.mask(desk.draft.state.bundle))
    near = np.zeros(len(mask), bool)
    for item_id in anchors:
        near[desk.floor.companions(item_id)] = True
    if len(anchors) < len(desk.draft.state.bundle) and (mask & near).any():
        begin(desk, Search(finder.ranked(desk, mask & near, anchors)))
    else:
        desk.change(searches=(), kits=())
        desk.move_on()


def _relent(desk: Desk, words: Sequence[str], found: Mask) -> None:
    """Asking for a thing outweighs having ruled it out before. Asking for a belt does not bring back leather."""
    draft, said, lexicon = desk.draft, stems(words), desk.floor.lexicon
    roles = {lexicon.roles[role] for role in lexicon.role_ids[found]} if finder.names_a_product(desk, words) else set()
    named, titled = said.union(*map(stems_of, roles)), " ".join(words) in lexicon.titles

    def outweighed(fact: Fact) -> bool:
        if fact.kind == "item" or fact.answer != "reject":
            return False
        in_the_way = lexicon.catalogue.carriers(Tag(fact.kind, fact.value))[found].all()
        return stems_of(fact.value) <= named or (bool(in_the_way) and (titled or fact.kind == "category"))

    desk.change_state(facts=tuple(fact for fact in draft.state.facts if not outweighed(fact)))
    desk.change(
        avoided=tuple(phrase for phrase in draft.avoided if not set(phrase) <= said),
        unwanted=tuple(role for role in draft.unwanted if role not in roles),
    )


def _offerable(desk: Desk, mask: Mask, most: Decimal | None = None, extra: Decimal = Decimal(0)) -> Mask:
    left = None if desk.left is None else desk.left + extra
    return mask & desk.allowed() & (desk.prices() <= min(budget_ticks(left), budget_ticks(most)))


def _say_why_not(desk: Desk, mask: Mask, label: str, most: Decimal | None) -> None:
    floor, prices = desk.floor, desk.prices()
    if (suitable := mask & desk.allowed() & (prices < UNPRICED)).any():
        cheapest = floor.catalogue.items[int(np.where(suitable, prices, UNPRICED).argmin())].id
        limit = min(each for each in (desk.left, most) if each is not None)
        desk.say("none_affordable", title=desk.name(cheapest), price=floor.money(desk.price(cheapest)),
                 limit=floor.money(limit))  # fmt: skip
    elif not mask.any():
        desk.say("none_other", words=label)
    else:
        desk.say("none_suitable" if (mask & floor.catalogue.in_stock).any() else "sold_out", words=label)


def begin(desk: Desk, search: Search) -> None:
    """Searches of one message share the screen. A later message's replace them."""
    if not desk.searching:
        desk.change(searches=(), carried=())
        for slot in desk.draft.state.slots:  # earlier answers to questions were about something else
            desk.change(state=reopen(desk.draft.state, slot))
    shown = {fact.value for fact in desk.draft.state.facts if fact.kind == "item"}
    if shown.issuperset(search.items) or (search.words and len(set(search.items) - shown) < 2):
        desk.forget(set(search.items) - set(desk.draft.screen.items) or search.items)
    desk.change(searches=(*desk.draft.searches, search))
    desk.searching = True
    desk.move_on()


def alternatives(desk: Desk, item_id: str, act: Act) -> Mask:
    """What could stand in for an item: of its kind, and as much cheaper or dearer as was asked."""
    floor, line = desk.floor, desk.line(item_id)
    found = finder.find(desk, act.words, [item_id])
    unmet = [word for word in found.unmet if not is_comparative(word)]
    if act.words and (not found.mask.any() or len(unmet) == len(act.words)):
        raise desk.refusal("no_swap_like", title=desk.title(item_id), words=" ".join(act.words))
    mask = found.mask
    prices, price = desk.prices(), price_ticks(desk.price(item_id))
    if act.verb in ("cheaper", "dearer"):
        mask = mask & (prices < price if act.verb == "cheaper" else (prices > price) & (prices < UNPRICED))
    namesakes = floor.lexicon.titles.get(" ".join(split(desk.title(item_id))), []) if act.verb == "swap" else ()
    mask = mask & ~floor.lexicon.mask((item_id, *namesakes, *desk.draft.state.bundle))
    return _offerable(desk, mask, act.amount, floor.catalogue.cost([line] if line else []))


def replace_items(desk: Desk, act: Act) -> None:
    """Swap, cheaper and dearer. An item leaves only when there is something to offer in its place."""
    floor, screen = desk.floor, desk.draft.screen
    if act.verb != "swap" and not floor.catalogue.priced:
        raise desk.refusal("no_prices")
    if not act.items and screen.kind == "none" and desk.draft.state.lines:
        raise desk.refusal("which_swap")
    targets = [each for each in act.items or screen.items or filter(None, [screen.item]) if each in floor.catalogue]
    options = {item_id: alternatives(desk, item_id, act) for item_id in targets}
    if not any(mask.any() for mask in options.values()):
        if act.items or act.verb == "swap" or screen.kind == "option" or desk.draft.searches:
            raise desk.refusal(f"no_{act.verb}", titles=desk.titles(targets, "or") or desk.wording("that"))
        _any_kind(desk, targets, act)
        return
    earlier = desk.draft.searches
    for item_id, mask in options.items():
        if not mask.any():
            if act.items:
                desk.say(f"no_{act.verb}", titles=desk.title(item_id))
            continue
        line, price = desk.line(item_id), desk.price(item_id)
        if line:
            basket.remove(desk, [item_id], quietly=True)
            desk.say("swapping", title=desk.title(item_id))
        else:
            desk.pass_over(item_id)
        words = act.words or next((search.words for search in earlier if item_id in search.items), ())
        for word in words:
            mask = mask & floor.lexicon.having(stem(word)) if (mask & floor.lexicon.having(word)).any() else mask
        below = price if act.verb == "cheaper" else None
        begin(desk, Search(finder.ranked(desk, mask, [item_id]), words, below, line.quantity if line else 1))
    if act.items and set(act.items) < set(screen.items):  # the other offer was not in question
        desk.change(carried=tuple(each for each in screen.items if each not in act.items))


def _any_kind(desk: Desk, offers: Sequence[str], act: Act) -> None:
    """With nothing cheaper of the same kind, anything else that is."""
    prices = desk.prices()
    known = [price_ticks(desk.price(each)) for each in offers or desk.draft.state.bundle[-1:]]
    known = [price for price in known if price < UNPRICED] or [int(np.median(prices[prices < UNPRICED]))]
    mask = prices < min(known) if act.verb == "cheaper" else (prices > max(known)) & (prices < UNPRICED)
    mask = _offerable(desk, mask & ~desk.taken_kinds() & ~desk.floor.lexicon.mask(desk.draft.state.bundle), act.amount)
    if not mask.any():
        raise desk.refusal(f"no_{act.verb}", titles=desk.titles(offers, "or") or desk.wording("that"))
    if offers:
        desk.say(f"no_{act.verb}_alike")
    mask = mask & near if (mask & (near := related(desk))).any() else mask
    begin(desk, Search(finder.ranked(desk, mask, (*offers, *desk.draft.state.bundle))))


def age_searches(desk: Desk, most_rounds: int = 4) -> None:
    """A search that goes on being refused gives way."""
    searches = desk.draft.searches
    aged = (replace(search, rounds=search.rounds + (place < 2)) for place, search in enumerate(searches))
    desk.change(searches=tuple(search for search in aged if search.rounds < most_rounds))
