"""Named proposals: bringing them up, keeping them true to the shopper's wishes, and taking one."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from bundle_engine.aicl.proposal import Proposal
from bundle_engine.chat.acts import Act
from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.memory import Kit
from bundle_engine.chat.selling import basket, finder, searching
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import is_feature, split, stem, stems
from bundle_engine.shop.catalogue import UNLIMITED, budget_ticks

MOST_KITS, MOST_ITEMS, LONGEST_REQUEST = 3, 12, 200
THRIFT = Decimal("0.75")  # what "cheaper" aims at, of a proposal's total


def from_request(desk: Desk, request: str) -> bool:
    request = request[:LONGEST_REQUEST]
    proposals = desk.floor.proposer.propose((), request=request, budget=desk.left, allowed=_allowed(desk))
    if not _show(desk, proposals):
        return False
    desk.change_state(request=request)
    _meet_features(desk, split(request))
    if missing := [role for role in proposals[0].missing if not _ruled_out(desk, role)]:
        desk.say("kit_lacks", roles=desk.wording.listed(missing, "or"))
    return True


def _ruled_out(desk: Desk, role: str) -> bool:
    matching = desk.floor.roles.matching(role) > 0
    return bool(matching.any() and not (matching & _allowed(desk)).any() and desk.draft.unwanted) or (
        bool((matching & desk.taken_kinds()).any())
    )


def from_items(desk: Desk, item_ids: Sequence[str], about_last: bool = False) -> bool:
    """`about_last`: the shopper asked about "this", which is the page that they are on."""
    known = [item_id for item_id in item_ids if item_id in desk.floor.catalogue]
    if not known:
        return False

    def around(anchors: Sequence[str]) -> list[Proposal]:
        owned = [item for item in anchors if desk.line(item) or desk.floor.lexicon.role(item) in desk.draft.unwanted]
        cost = sum((desk.price(item) or 0 for item in owned), Decimal(0))  # they cost nothing more
        budget = None if desk.left is None else desk.left + cost
        allowed = _allowed(desk) | desk.floor.lexicon.mask(owned)
        return desk.floor.proposer.propose(anchors, budget=budget, complete=True, allowed=allowed)

    proposals = sorted(around(known), key=lambda each: about_last and known[-1] not in each.items)
    if len(known) > 1 and (not proposals or (about_last and known[-1] not in proposals[0].items)):
        proposals = around(known[-1:]) + proposals
    return _show(desk, proposals)


def _allowed(desk: Desk) -> Mask:
    return desk.allowed() & ~desk.taken_kinds() & ~desk.floor.lexicon.mask(desk.draft.state.bundle)


def _show(desk: Desk, proposals: Sequence[Proposal]) -> bool:
    kits = _fitted(desk, [Kit(each.intent, each.items[:MOST_ITEMS]) for each in proposals])[:MOST_KITS]
    if kits:
        desk.change(kits=kits, searches=(), carried=())
        desk.move_on()
    return bool(kits)


def _meet_features(desk: Desk, words: Sequence[str]) -> None:
    """Prefers items that are "waterproof" where the shop has them, and says so where it has none."""
    floor, unmet = desk.floor, []
    for word in dict.fromkeys(word for word in words if is_feature(word) or stems([word]) in floor.lexicon.brands):
        has = floor.having(stem(word), desk.variants())
        has |= finder.described(desk, floor.lexicon.mask(each for kit in desk.draft.kits for each in kit.items), word)
        for place, kit in enumerate(desk.draft.kits):
            for item_id in kit.items:
                if not has[floor.catalogue.rows[item_id]]:
                    _exchange(desk, place, item_id, has & floor.roles.mates(item_id))
        if not has[floor.catalogue.rows_of(each for kit in desk.draft.kits for each in kit.items)].any():
            unmet.append(word)
    if unmet:
        desk.say("partly_met", words=desk.wording.listed(unmet, "or"))


def _exchange(desk: Desk, place: int, item_id: str, among: Mask) -> str | None:
    """Puts the likest of `among` that the budget allows in an item's place."""
    kit, prices, catalogue = desk.draft.kits[place], desk.prices(), desk.floor.catalogue
    others = [each for each in kit.items if each != item_id]
    room = UNLIMITED if desk.left is None else budget_ticks(desk.left) - int(prices[catalogue.rows_of(others)].sum())
    mask = among & _allowed(desk) & (prices <= room) & ~desk.floor.lexicon.mask(kit.items)
    if not mask.any():
        return None
    new = finder.ranked(desk, mask, [item_id])[0]
    kits = list(desk.draft.kits)
    kits[place] = replace(kit, items=tuple(new if each == item_id else each for each in kit.items))
    desk.change(kits=tuple(kits))
    return new


def swap(desk: Desk, act: Act) -> None:
    """Swap, cheaper or dearer, for items of the proposals on screen."""
    for item_id in act.items:
        among = searching.alternatives(desk, item_id, act)
        places = [place for place, kit in enumerate(desk.draft.kits) if item_id in kit.items]
        new = [each for place in places if (each := _exchange(desk, place, item_id, among))]
        if not new:
            raise desk.refusal(f"no_{act.verb}", titles=desk.title(item_id))
        desk.say("exchanged", old=desk.title(item_id), new=desk.title(new[0]))


def economise(desk: Desk) -> None:
    kits = [_within(desk, kit, budget_ticks(total(desk, kit) * THRIFT), drop=False) for kit in desk.draft.kits]
    if tuple(kits) == desk.draft.kits:
        raise desk.refusal("no_cheaper_kit")
    desk.change(kits=tuple(kits))
    desk.say("kits_cheaper")


def total(desk: Desk, kit: Kit) -> Decimal:
    return sum((desk.price(each) or Decimal(0) for each in kit.items if each in desk.floor.catalogue), Decimal(0))


def refit(desk: Desk) -> None:
    desk.change(kits=_fitted(desk, desk.draft.kits))


def _fitted(desk: Desk, kits: Sequence[Kit]) -> tuple[Kit, ...]:
    """Each item that no longer suits gives way to the likest of its kind that does."""
    floor, allowed, fitted = desk.floor, _allowed(desk), {}
    for kit in kits:
        items: list[str] = []
        for item_id in (each for each in kit.items if each in floor.catalogue and not desk.line(each)):
            if allowed[floor.catalogue.rows[item_id]]:
                items.append(item_id)
            else:
                mates = allowed & floor.roles.mates(item_id) & ~floor.lexicon.mask((*kit.items, *items))
                items += finder.ranked(desk, mates, [item_id])[:1]
        kit = _within(desk, replace(kit, items=tuple(items)), budget_ticks(desk.left), drop=True)
        if kit.items:
            fitted.setdefault(frozenset(kit.items), kit)
    return tuple(fitted.values())


def _within(desk: Desk, kit: Kit, limit: int, drop: bool) -> Kit:
    """Saves where most can be saved, and then, with `drop`, leaves out the least needed."""
    floor, prices, rows = desk.floor, desk.prices(), desk.floor.catalogue.rows_of(kit.items)
    while limit < UNLIMITED and prices[rows].sum() > limit:
        free = _allowed(desk)
        free[rows] = False
        mates = [free & (floor.roles.ids == floor.roles.ids[row]) for row in rows]
        cheapest = [int(np.where(mask, prices, UNLIMITED).argmin()) if mask.any() else row
                    for row, mask in zip(rows, mates, strict=True)]  # fmt: skip
        savings = prices[rows] - prices[cheapest]
        if savings.max() > 0:
            rows[int(savings.argmax())] = cheapest[int(savings.argmax())]
        elif drop:
            rows.pop(int(prices[rows].argmax()) if prices[rows].max() > limit else -1)
        else:
            break
    return replace(kit, items=tuple(floor.catalogue.items[row].id for row in rows))


def answer(desk: Desk, acts: Sequence[Act]) -> None:
    kits = dict(enumerate(desk.draft.kits, start=1))
    taken = [(kits[act.n], act) for act in acts if act.answer == "accept"]
    if taken:
        on_sale = desk.floor.catalogue.in_stock
        items = [each for kit, _ in taken for each in kit.items]
        gone = [each for each in items if not on_sale[desk.floor.catalogue.rows_of([each])].any()]
        for item_id in gone:
            desk.say("unavailable", title=desk.title(item_id))
        name = taken[0][0].intent
        label = desk.wording.listed([kit.intent for kit, _ in taken])
        if items := [each for each in items if each not in gone]:
            basket.add(desk, items, name=label)
        desk.change_state(request=desk.draft.state.request or name)
        desk.change(name=desk.draft.name or name, kits=())
    else:
        answered = {act.n for act in acts}
        desk.change(kits=tuple(kit for n, kit in kits.items() if n not in answered))
        if not desk.draft.kits:
            desk.change_state(request=desk.draft.state.request or kits[1].intent)
            desk.say("one_by_one")
    desk.move_on()
