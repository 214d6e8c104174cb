"""What a shopper rules in or out for the whole bundle: brands, materials, things they own, their size."""

from collections.abc import Sequence

import numpy as np

from bundle_engine.chat.acts import Act
from bundle_engine.chat.selling import basket, finder, options
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import stem, stems


def avoid(desk: Desk, act: Act) -> None:
    floor, lexicon = desk.floor, desk.floor.lexicon
    words = [word for word in act.words if lexicon.knows(word)]
    label = lexicon.brands.get(stems(words)) or " ".join(words)
    if not words or (len(words) < len(act.words) and not any(map(lexicon.knows, act.words[-1:]))):
        desk.say("none_anyway", words=" ".join(act.words))
    elif stems(words) not in lexicon.brands and floor.roles.typed and (roles := lexicon.roles_named(words)):
        _rule_out(desk, roles)
        desk.say("avoiding", words=label)
    else:
        phrase = tuple(map(stem, words))
        desk.change(avoided=(*(each for each in desk.draft.avoided if each != phrase), phrase))
        desk.say("avoiding", words=label)
        if kept := [each for each in desk.draft.state.bundle if floor.avoided(phrase)[floor.catalogue.rows[each]]]:
            desk.say("still_kept", titles=desk.titles(kept))
    if desk.draft.screen.kind == "ask":
        desk.move_on()


def own(desk: Desk, act: Act) -> None:
    floor, lexicon = desk.floor, desk.floor.lexicon
    items: Sequence[str] = [item_id for item_id in act.items if item_id in floor.catalogue]
    if act.words and not items:
        found = finder.find(desk, act.words)
        rows = np.flatnonzero(found.mask & (not found.loose and not found.beside))
        named = floor.roles.typed or len(rows) <= 3  # owning one strategy game rules out no other
        items = [floor.catalogue.items[row].id for row in rows] if named else []
        if floor.roles.typed and not finder.names_a_product(desk, act.words) and len(items) > 3:
            items = []
    roles = list(dict.fromkeys(map(lexicon.role, items))) if floor.roles.typed else []
    if not floor.roles.typed:
        for item_id in items:
            basket.remove(desk, [item_id], quietly=not desk.line(item_id))
    _rule_out(desk, roles[:8])
    desk.say(
        "owned" if roles else "owned_title" if items else "noted",
        words=(" ".join(filter(lexicon.knows, act.words)) or desk.wording.listed(roles))
        if roles
        else desk.titles(items),
    )
    desk.owned += items[:1]
    if desk.draft.screen.kind == "ask":
        desk.move_on()


def _rule_out(desk: Desk, roles: Sequence[str]) -> None:
    desk.change(unwanted=tuple(dict.fromkeys((*desk.draft.unwanted, *roles))))
    _let_go(desk, [each for each in desk.draft.state.bundle if desk.floor.lexicon.role(each) in roles])


def _let_go(desk: Desk, item_ids: Sequence[str]) -> None:
    if item_ids:
        basket.remove(desk, item_ids)


def size(desk: Desk, act: Act, last_added: Sequence[str]) -> None:
    """Applies to the item being asked about, or just added, if it is sold in such sizes; and to all that follow."""
    floor = desk.floor
    applies = floor.stockroom.sized_in([stem(word) for word in act.words])
    label = " ".join(word.upper() if len(word) < 4 and word != "cm" else word for word in act.words)
    if not applies.any():
        if desk.draft.screen.kind == "option":
            raise desk.refusal("option_missing", title=desk.title(desk.draft.screen.item), words=label)
        desk.say("no_such_size", size=label)
        return
    options.remember_size(desk, act.words)
    for item_id in [desk.draft.screen.item] if desk.draft.screen.item else last_added:
        if desk.line(item_id) and floor.catalogue[item_id].variants and applies[floor.catalogue.rows[item_id]]:
            options.choose(desk, item_id, act.words)
    desk.say("size_noted", size=label)
