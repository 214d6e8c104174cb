from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from bundle_engine import BundlebotError, Engine, Move, Offer


def accept_all(engine, rounds=6, **opening):
    state = engine.start(rounds=rounds, max_asks=0, **opening)
    while (move := engine.next_move(state)).kind != "done":
        state = engine.apply(state, move, ["accept"] * len(move.offers))
    return state


def test_a_request_steers_the_first_products(sample_engine):
    for request, word in ("a tent", "tent"), ("headphones", "headphones"):
        first = accept_all(sample_engine, 1, request=request).bundle
        assert any(word in sample_engine.shop.catalogue[item].text.lower() for item in first)


def test_the_budget_holds_however_much_is_accepted(sample_engine):
    state = accept_all(sample_engine, 30, budget="60.50")
    assert len(state.bundle) > 1
    assert sample_engine.shop.catalogue.cost(state.lines) <= Decimal("60.50")


def test_an_item_over_the_budget_cannot_be_forced_in(sample_engine):
    dearest = max(sample_engine.shop.catalogue.items, key=lambda item: item.lowest_price)
    with pytest.raises(BundlebotError, match="over its budget"):
        sample_engine.apply(
            sample_engine.start(budget=5), Move("recommend", (Offer(0, "item", dearest.id),)), ["accept"]
        )


def test_a_chosen_proposal_is_the_starting_state(sample_engine):
    proposal = sample_engine.propose(request="camping")[0]
    state = sample_engine.start(proposal=proposal, max_asks=0)
    assert (state.bundle, state.request) == (tuple(proposal.items), proposal.intent)
    assert not {offer.value for offer in sample_engine.next_move(state).offers} & set(proposal.items)


def test_threads_share_one_engine(sample_engine):
    alone = [accept_all(sample_engine, slots=slots) for slots in (1, 2, 3, 4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda slots: accept_all(sample_engine, slots=slots), (1, 2, 3, 4))) == alone


@pytest.mark.parametrize(
    ("opening", "message"),
    [
        ({"slots": 0}, "at least 1"),
        ({"rounds": 2.5}, "whole number"),
        ({"budget": "cheap"}, "give an amount"),
        ({"budget": -1}, "give an amount"),
        ({"budget": float("nan")}, "give an amount"),
        ({"history": ["sku1"]}, "list of ids"),
        ({"history": [[1, 2]]}, "list of ids"),
    ],
)
def test_a_wrong_opening_says_what_to_give(sample_engine, opening, message):
    with pytest.raises(BundlebotError, match=message):
        sample_engine.start(**opening)


def test_a_folder_that_is_no_shop_says_how_to_make_one(tmp_path):
    with pytest.raises(BundlebotError, match="bundlebot build"):
        Engine.load(tmp_path)
