import json
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundle_engine import BundlebotError
from bundle_engine.dialogue.board import Board, Moves
from bundle_engine.dialogue.pools import Position, best_items, pools_of
from bundle_engine.dialogue.state import ANSWERS, Limits, Move, Offer, State, play
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Tag
from tests.made_shops import OUTDOOR

CATALOGUE = Catalogue(OUTDOOR)
RED = {item.id for item in OUTDOOR if "red" in item.attributes}
EVERYTHING = set(CATALOGUE.rows)


def position(state, filters=True):
    board = Board.of([state], CATALOGUE)
    return Position(np.zeros(1, int), board, pools_of(board, CATALOGUE, filters))


def pools(state, filters=True):
    return [{OUTDOOR[row].id for row in np.flatnonzero(fits)} for fits in position(state, filters).pools.fits[0]]


def asked_red(answer):
    return play(State(), Move("ask", (Offer(0, "attribute", "red"),)), [answer])


@pytest.mark.parametrize(
    ("answer", "first", "second"),
    [
        ("accept", RED, EVERYTHING),
        ("ignore", EVERYTHING - RED, EVERYTHING),
        ("reject", EVERYTHING - RED, EVERYTHING - RED),
        ("skip", EVERYTHING, EVERYTHING),
    ],
)
def test_what_each_answer_to_a_tag_leaves_in_both_slots(answer, first, second):
    state = asked_red(answer)
    assert pools(state) == [first, second]
    askable = position(state).pools.tags[0, :, CATALOGUE.columns[Tag("attribute", "red")]]
    assert list(askable) == [False, answer != "reject"]


@pytest.mark.parametrize("answer", ANSWERS)
def test_by_the_papers_rules_only_a_rejected_tag_removes_items(answer):
    assert pools(asked_red(answer), filters=False) == [EVERYTHING - RED if answer == "reject" else EVERYTHING] * 2


def test_an_accepted_item_closes_its_slot_and_the_new_slot_has_no_filters():
    offers = Offer(0, "item", "mug-red"), Offer(1, "item", "tent-blue")
    state = play(asked_red("accept"), Move("recommend", offers), ["accept", "skip"])
    assert (state.bundle, state.slots, state.round) == (("mug-red",), (2, 1), 2)
    assert pools(state) == [EVERYTHING - {"mug-red", "tent-blue"}] * 2


def test_a_slot_whose_filters_leave_nothing_gets_the_best_from_outside_them():
    state = play(asked_red("accept"), Move("ask", (Offer(0, "attribute", "blue"),)), ["accept"])
    assert pools(state)[0] == set()
    assert sorted(best_items(position(state), np.arange(12.0)[None])[0]) == [10, 11]


@pytest.mark.parametrize(
    ("answers", "slot", "message"),
    [([], 0, "one answer for each"), (["yes"], 0, "not an answer"), (["accept"], 7, "slot 7 is not open")],
)
def test_a_wrong_answer_is_refused(answers, slot, message):
    with pytest.raises(BundlebotError, match=message):
        play(State(), Move("ask", (Offer(slot, "attribute", "red"),)), answers)


def test_a_state_from_a_later_release_is_refused():
    with pytest.raises(BundlebotError, match="upgrade"):
        State.from_json(State().to_json() | {"version": 99})


def test_a_state_outlives_the_items_and_tags_that_it_names():
    state = play(asked_red("reject"), Move("recommend", (Offer(0, "item", "mug-blue"),)), ["accept"])
    smaller = Catalogue(item for item in OUTDOOR if item.id not in RED | {"mug-blue"})
    assert pools_of(Board.of([state], smaller), smaller).allowed.all()


@given(st.integers(1, 4), st.none() | st.decimals(0, 400, places=2), st.integers(0, 2**30))
def test_any_conversation_keeps_the_rules_as_a_state_and_as_a_board(slots, budget, seed):
    random = np.random.default_rng(seed)
    state = State(budget=budget, slots=tuple(range(slots)), limits=Limits(8))
    board, shown, rejected = Board.of([state], CATALOGUE, room=16 * slots), set(), set()
    for _ in range(8):
        tags = np.stack([random.choice(np.flatnonzero(CATALOGUE.is_attribute == kind), slots) for kind in (0, 1)], 1)
        items = best_items(position(state), random.random((1, len(CATALOGUE))))
        moves = Moves(random.random(1) < 0.6, items, np.where(random.random(tags.shape) < 0.3, tags, -1)[None])
        move = moves.named(0, state.slots, CATALOGUE)
        if move.kind == "done":
            break
        answers = random.integers(4, size=(1, slots, 2))
        said = answers[0, items[0] >= 0, 0] if move.kind == "recommend" else answers[moves.tags >= 0]
        for offer, answer in zip(move.offers, said, strict=True):
            if offer.kind == "item":
                assert offer.value not in shown
                assert not rejected & set(CATALOGUE[offer.value].tags)
                shown.add(offer.value)
            elif ANSWERS[answer] == "reject":
                rejected.add(Tag(offer.kind, offer.value))
        before, state = state, play(state, move, [ANSWERS[answer] for answer in said])
        board.record(np.zeros(1, int), moves, answers, CATALOGUE.prices)

        assert budget is None or CATALOGUE.cost(state.lines) <= budget
        assert len(set(state.slots)) == slots
        assert all(slot in before.slots or slot > max(before.slots) for slot in state.slots)
        assert State.from_json(json.loads(json.dumps(state.to_json()))) == state
        again = Board.of([state], CATALOGUE)
        for name in "funds", "results", "asks", "slots":
            assert (getattr(board, name) == getattr(again, name)).all()
        assert (pools_of(board, CATALOGUE).fits == pools_of(again, CATALOGUE).fits).all()


def test_an_item_priced_at_exactly_what_is_left_fits():
    assert pools(State(budget=Decimal("30.30")))[0] == {"tent-red", "tent-blue", "tent-green"}
    assert pools(replace(State(), budget=Decimal("30.29")))[0] == {"tent-red", "tent-blue"}
