"""Named proposals: bringing them up, and taking one."""

from collections.abc import Sequence
from decimal import Decimal

from bundle_engine.aicl.proposal import Proposal
from bundle_engine.chat.acts import Act
from bundle_engine.chat.memory import Kit
from bundle_engine.chat.selling import basket, party
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.fitting import fit, meet_wishes, suitable
from bundle_engine.chat.words import split

MOST_KITS, MOST_ITEMS, LONGEST_REQUEST = 3, 12, 200


def from_request(desk: Desk, request: str) -> bool:
    request = request[:LONGEST_REQUEST]
    proposals = desk.floor.proposer.propose((), request=request, budget=desk.left, allowed=suitable(desk))
    if not _show(desk, proposals, request):
        return False
    desk.change_state(request=request)
    meet_wishes(desk, split(request))
    if missing := [role for role in proposals[0].missing if not _ruled_out(desk, role)]:
        desk.say("kit_lacks", roles=desk.wording.listed(missing, "or"))
    return True


def _ruled_out(desk: Desk, role: str) -> bool:
    matching = desk.floor.roles.matching(role) > 0
    return bool(matching.any() and not (matching & suitable(desk)).any() and desk.draft.unwanted) or (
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
        allowed = suitable(desk) | desk.floor.lexicon.mask(owned)
        return desk.floor.proposer.propose(anchors, budget=budget, complete=True, allowed=allowed)

    proposals = sorted(around(known), key=lambda each: about_last and known[-1] not in each.items)
    if len(known) > 1 and (not proposals or (about_last and known[-1] not in proposals[0].items)):
        proposals = around(known[-1:]) + proposals
    return _show(desk, proposals)


def _show(desk: Desk, proposals: Sequence[Proposal], request: str = "") -> bool:
    def name(proposal: Proposal) -> str:
        return proposal.intent or desk.wording("bundle_name", kind=desk.title(proposal.items[0]))

    people = party.people_in(request)
    kits = fit(desk, [Kit(name(each), each.items[:MOST_ITEMS], request, people) for each in proposals if each.items])
    if kits:
        desk.change(kits=kits[:MOST_KITS], searches=(), carried=())
        desk.move_on()
    return bool(kits)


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
            for item_id in items:
                if (count := party.quantity(desk, taken[0][0], item_id)) > 1:
                    basket.set_count(desk, item_id, count, quietly=True)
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
