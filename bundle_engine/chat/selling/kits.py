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
    if not _show(desk, proposals, request):
        return False
    desk.change_state(request=request)
    _meet_wishes(desk, split(request))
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


def _show(desk: Desk, proposals: Sequence[Proposal], request: str = "") -> bool:
    def name(proposal: Proposal) -> str:
        return proposal.intent or desk.wording("bundle_name", kind=desk.title(proposal.items[0]))

    kits = _fitted(desk, [Kit(name(each), each.items[:MOST_ITEMS], request) for each in proposals if each.items])
    if kits:
        desk.change(kits=kits[:MOST_KITS], searches=(), carried=())
        desk.move_on()
    return bool(kits)


def is_wish(desk: Desk, word: str) -> bool:
    """Whether the word tells one product from others of its kind: a colour, a feature, a theme or a brand."""
    floor, lexicon = desk.floor, desk.floor.lexicon
    tagged = any(not floor.kind_tags[column] for column in floor.columns_named.get(stem(word), ()))
    return is_feature(word) or stems([word]) in lexicon.brands or (tagged and floor.roles.typed)


def refine(desk: Desk, words: Sequence[str]) -> None:
    before = desk.draft.kits
    if _meet_wishes(desk, words):
        desk.say("kit_refined" if desk.draft.kits != before else "noted", words=" ".join(words))


def _meet_wishes(desk: Desk, words: Sequence[str]) -> bool:
    """Prefers items that are "waterproof" where the shop has them, and says so where it has none."""
    floor, unmet = desk.floor, []
    for word in dict.fromkeys(word for word in words if is_wish(desk, word)):
        has = floor.having(stem(word), desk.variants())
        has |= finder.described(desk, floor.lexicon.mask(desk.proposed), word)
        for place, kit in enumerate(desk.draft.kits):
            for item_id in kit.items:
                if not has[floor.catalogue.rows[item_id]]:
                    _exchange(desk, place, item_id, has & floor.roles.mates(item_id))
        if is_feature(word) and not has[floor.catalogue.rows_of(desk.proposed)].any():
            unmet.append(word)
    if unmet:
        desk.say("kit_partly_met", words=desk.wording.listed(unmet, "or"))
    return not unmet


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
    before = desk.draft.kits
    for item_id in act.items:
        among = searching.alternatives(desk, item_id, act)
        places = [place for place, kit in enumerate(before) if item_id in kit.items]
        for new in filter(None, [_exchange(desk, place, item_id, among) for place in places]):
            desk.say("exchanged", old=desk.title(item_id), new=desk.title(new))
    if desk.draft.kits == before:
        raise desk.refusal(f"no_{act.verb}", titles=desk.titles(act.items, "or"))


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


def request_of(kit: Kit) -> str:
    """What Bunt goes on from: the proposal's intent, and the shopper's own words where they gave any."""
    return f"{kit.intent}, {kit.request}" if kit.request else kit.intent


def answer(desk: Desk, acts: Sequence[Act]) -> None:
    if not (kits := dict(enumerate(desk.draft.kits, start=1))):  # all their items have just been left out
        desk.move_on()
        return
    taken = [(kits[act.n], act) for act in acts if act.answer == "accept"]
    if taken:
        name = taken[0][0].intent
        if items := _still_wanted(desk, [each for kit, _ in taken for each in kit.items]):
            basket.add(desk, items, name=desk.wording.listed([kit.intent for kit, _ in taken]))
        desk.change_state(request=request_of(taken[0][0]))
        desk.change(name=desk.draft.name or name, kits=())
    else:
        answered = {act.n for act in acts}
        desk.change(kits=tuple(kit for n, kit in kits.items() if n not in answered))
        if not desk.draft.kits:
            desk.change_state(request=request_of(kits[1]))
            desk.say("one_by_one")
    desk.move_on()


def _still_wanted(desk: Desk, item_ids: Sequence[str]) -> list[str]:
    """Without what has sold out since it was shown, or what the same message rules out: "1, but no stove"."""
    catalogue, allowed, wanted = desk.floor.catalogue, desk.allowed(), []
    for item_id in item_ids:
        if allowed[catalogue.rows_of([item_id])].any():
            wanted.append(item_id)
        else:
            on_sale = item_id in catalogue and catalogue[item_id].in_stock
            desk.say("left_out" if on_sale else "unavailable", title=desk.title(item_id))
    return wanted
