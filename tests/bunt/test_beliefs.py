import itertools
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from bundle_engine.bunt.content import DIMENSIONS
from bundle_engine.bunt.needs import CELLS, chance_to_meet
from bundle_engine.bunt.network import WIDTH, ItemHead
from bundle_engine.bunt.policy import BuntPolicy
from bundle_engine.bunt.signals import SALES_SIGNALS, SIGNALS, SUMMARY
from bundle_engine.bunt.training import untrained
from bundle_engine.dialogue.board import Board
from bundle_engine.dialogue.pools import Position, pools_of
from bundle_engine.dialogue.state import Fact, State, note
from bundle_engine.shop.records import Sales
from tests.made_shops import collectors_shop


def evidence(shop, state, left_out=-1):
    policy, board = BuntPolicy(shop, untrained(shop, 0)), Board.of([state], shop.catalogue)
    position = Position(np.zeros(1, int), board, pools_of(board, shop.catalogue))
    return policy.begin(board, np.array([left_out])).signals(position).signals[0]


@pytest.mark.parametrize("returning", [True, False])
def test_in_training_the_target_is_as_if_never_sold(returning):
    shop = collectors_shop(customers=30)
    orders, place = shop.sales.orders, 4
    own = [order for order in orders if order.customer == orders[place].customer]
    state = State(history=(own[0].items,) if returning else ())
    state = note(state, Fact(0, "item", orders[place].items[0], "accept"))
    forgotten = [orders[place]] if returning else own
    without = replace(shop, sales=Sales(tuple(order for order in orders if order not in forgotten)))

    sales = [SIGNALS[name] for name in SALES_SIGNALS if name != "sold_to_like_customers"]
    assert not np.allclose(evidence(shop, state)[sales], evidence(without, state)[sales], atol=0.05)
    assert np.allclose(evidence(shop, state, place)[sales], evidence(without, state)[sales], atol=0.05)


def test_valid_orders_are_no_evidence():
    shop = collectors_shop(customers=30)
    without = replace(shop, sales=Sales(tuple(order for order in shop.sales.orders if order.split != "valid")))
    state = note(State(history=(("3.1",),)), Fact(0, "item", "5.0", "accept"))
    assert np.allclose(evidence(shop, state), evidence(without, state))


@settings(max_examples=20)
@given(st.sampled_from(sorted(SALES_SIGNALS)), st.integers(0, 2**30))
def test_whatever_the_weights_a_sale_never_counts_against_an_item(name, seed):
    torch.manual_seed(seed)
    head = ItemHead()
    for parameter in head.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    signals = torch.randn(1, len(SIGNALS), 1).repeat(1, 1, 2)
    signals[0, SIGNALS[name], 1] += 1
    logs = head(torch.randn(1, 2, WIDTH), torch.randn(1, SUMMARY), signals, torch.zeros(DIMENSIONS, 2), torch.zeros(2))
    assert logs[0, 1] >= logs[0, 0] - 1e-4


@settings(max_examples=20)
@given(st.lists(st.tuples(st.floats(0.01, 0.5), st.integers(0, CELLS - 1)), min_size=1, max_size=6))
def test_the_chance_to_meet_every_need_is_that_of_counting_all_bundles(items):
    rates, cells = np.array(items).T
    exact = 0.0
    for wanted in map(np.array, itertools.product([False, True], repeat=len(items))):
        if np.bitwise_or.reduce(cells[wanted].astype(int)) == CELLS - 1:
            exact += np.where(wanted, -np.expm1(-rates), np.exp(-rates)).prod()
    chance = chance_to_meet(torch.tensor(rates[None]).float(), torch.tensor(cells[None]).long())[0, 0]
    assert chance == pytest.approx(exact, rel=0.1, abs=1e-4)
