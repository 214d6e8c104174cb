"""The contract that every policy keeps, on ordinary shops and on awkward ones."""

from dataclasses import replace
from decimal import Decimal
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundle_engine.bunt.paper.network import PaperBunt
from bundle_engine.bunt.paper.policy import PaperPolicy
from bundle_engine.bunt.player import Player, load_policy
from bundle_engine.bunt.policy import BuntPolicy
from bundle_engine.bunt.training import untrained
from bundle_engine.bunt.weights import save_network
from bundle_engine.dialogue.state import ANSWERS, Limits, State, play
from bundle_engine.shop.records import Item, Order
from tests.made_shops import OUTDOOR, shop_of

ORDERS = [Order(("tent-red", "mug-red"), "a", "offline")] * 2 + [Order(("lamp-blue", "gone"), None, "online")]
SHOPS = {
    "ordinary": shop_of([replace(OUTDOOR[0], available=False), *OUTDOOR[1:]], ORDERS),
    "no orders": shop_of(OUTDOOR),
    "no categories": shop_of([replace(item, categories=()) for item in OUTDOOR], ORDERS),
    "no tags": shop_of([replace(item, categories=(), attributes=()) for item in OUTDOOR], ORDERS),
    "three items": shop_of(OUTDOOR[:3]),
    "one item with no words": shop_of([Item("x", "!", price=Decimal(1))]),
}
LIMITS = st.builds(Limits, st.none() | st.integers(0, 12), st.none() | st.integers(0, 3), st.none() | st.integers(0, 3))


def network_for(shop, preset):
    return (
        untrained(shop, 0) if preset == "default" else PaperBunt(len(shop.catalogue), len(shop.catalogue.tags)).eval()
    )


@cache
def player(name, preset):
    shop, network = SHOPS[name], network_for(SHOPS[name], preset)
    return Player(BuntPolicy(shop, network) if preset == "default" else PaperPolicy(shop.catalogue, network))


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize("name", SHOPS)
@settings(max_examples=12)
@given(st.integers(1, 3), LIMITS, st.none() | st.decimals(0, 300, places=2), st.booleans(), st.randoms())
def test_every_move_is_lawful_until_the_shop_is_exhausted(name, preset, slots, limits, budget, returning, random):
    catalogue, history = SHOPS[name].catalogue, (("tent-red", "unknown"), ("gone",)) * returning
    state, rejected = State(history, None, budget, limits, tuple(range(slots))), set()
    left = {item.id for item in catalogue.items if item.in_stock}
    while (move := player(name, preset).move(state)).kind != "done":
        assert move.offers
        assert state.round < (limits.rounds or 200)
        assert len({(offer.slot, offer.kind) for offer in move.offers}) == len(move.offers)
        answers = [random.choice(ANSWERS) for _ in move.offers]
        values = [offer.value for offer in move.offers]
        if move.kind == "recommend":
            assert set(values) <= left and len(set(values)) == len(values)
            assert budget is not None or len(values) == min(slots, len(left))
            left -= set(values)
        else:
            assert limits.max_asks is None or state.asks_in_a_row < limits.max_asks
            assert limits.max_questions is None or len(values) <= limits.max_questions
            rejected |= {value for value, answer in zip(values, answers, strict=True) if answer == "reject"}
            left = {item for item in left if not rejected & {tag.value for tag in catalogue[item].tags}}
        state = play(state, move, answers)
    funds = np.inf if budget is None else budget - catalogue.cost(state.lines)
    assert funds >= 0
    assert state.round == limits.rounds or all(catalogue[item].price > funds for item in left)


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_trained_weights_follow_items_to_new_rows_and_take_new_items(preset, tmp_path):
    shop, state = SHOPS["ordinary"], State(limits=Limits(max_asks=0), history=(("lamp-red",),))
    save_network(network_for(shop, preset), shop.catalogue, tmp_path)
    reversed_shop = replace(shop_of(shop.catalogue.items[::-1], ORDERS), vectors=shop.vectors[::-1].copy())
    moves = [Player(load_policy(each, tmp_path)).move(state) for each in (shop, reversed_shop)]
    assert moves[0] == moves[1]

    new = shop_of([Item("kite", "Kite", ("Toy",)), OUTDOOR[1]], ORDERS)
    assert {offer.value for offer in Player(load_policy(new, tmp_path)).move(state).offers} == {"kite", "tent-blue"}


def test_a_move_depends_on_its_state_alone():
    fresh, used = Player(player("ordinary", "default").policy), player("ordinary", "default")
    state = opening = State(history=(("tent-red",),), limits=Limits(max_asks=0))
    for _ in range(3):
        state = play(state, used.move(state), ["accept", "reject"])
    assert used.move(opening) == fresh.move(opening)
