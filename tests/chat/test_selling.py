"""Whole conversations on the sample shop."""

from decimal import Decimal

import pytest

from bundle_engine.chat.assistant import Assistant
from bundle_engine.chat.turn import Message
from tests.chat.stage import Shopper, id_of, staged


def test_from_a_request_to_a_cart_link(shopper):
    shopper.say("camping trip for two under $200")
    proposal = shopper.payload["proposals"][0]
    assert shopper.payload["kind"] == "proposals"
    assert Decimal(proposal["total"]) <= 200

    shopper.say("1")
    state = shopper.draft.visit
    assert list(state.bundle) == [item["id"] for item in proposal["items"]]
    assert state.request == "camping trip for two"

    shopper.say("that's all")
    while shopper.turn.active:
        shopper.say("don't mind")
    assert shopper.payload["kind"] == "done"
    assert proposal["intent"] in shopper.text
    assert shopper.turn.items == state.bundle
    lines = shopper.payload["bundle"]
    assert Decimal(shopper.turn.total) == sum(Decimal(line["price"]) * line["quantity"] for line in lines)
    assert all(item in shopper.payload["cart_url"] for item in state.bundle)


@pytest.mark.parametrize("budget", [120, 200, 400])
def test_a_kit_for_two_sleeps_two_within_the_budget(shopper, budget):
    proposal = shopper.say(f"camping for two under ${budget}").payload["proposals"][0]
    lines = shopper.say("1").payload["bundle"]
    assert [(each["id"], each["quantity"]) for each in proposal["items"]] == [(x["id"], x["quantity"]) for x in lines]
    assert Decimal(proposal["total"]) == Decimal(shopper.payload["total"]) <= budget
    bag, tent = (next(line for line in lines if kind in line["title"]) for kind in ("Sleeping Bag", "Tent"))
    assert (bag["quantity"], tent["quantity"]) == (1 if "Double" in bag["title"] else 2, 1)


def test_a_cheaper_kit_for_four_keeps_its_tent_for_four(shopper):
    shopper.say("camping for a family of four").say("cheaper")
    assert all("4-Person" in item.title for item in shopper.offered if "Tents" in item.categories)


def test_boots_come_before_the_shoes_filed_with_them(shopper):
    assert ["Boots" in item.title for item in shopper.say("I need hiking boots").offered[:2]] == [True, True]


def test_asking_for_a_kind_that_is_kept_says_so(sample_engine):
    assert (
        "already has Brackenby Enamel Camp Mug" in staged(sample_engine, ["Enamel Camp Mug"]).say("I need a mug").text
    )


def test_the_payload_has_the_promised_fields(sample_engine):
    payload = staged(sample_engine, ["Enamel Camp Mug"], ["Dome Tent"], budget=200).say("show my bundle").payload
    tent, mug = id_of(sample_engine, "Dome Tent"), id_of(sample_engine, "Enamel Camp Mug")
    promised = {"kind": "bundle", "turn": 4, "total": "7.00", "budget": "200.00", "currency": "USD", "proposals": []}
    assert promised.items() <= payload.items()
    assert {"n": 1, "kind": "item", "value": tent, "price": "69.00"}.items() <= payload["offers"][0].items()
    assert {"id": mug, "variant": None, "quantity": 1, "price": "7.00"}.items() <= payload["bundle"][0].items()


def test_bunt_picks_every_question_and_recommendation(shopper, monkeypatch):
    advisor = shopper.engine.proposer.advisor
    moves, advise = [], advisor.advise
    monkeypatch.setattr(advisor, "advise", lambda *args: moves.append(advise(*args)) or moves[-1])
    for text in ["hi", "neither", "neither", "add a mug", "1", "neither", "neither", "neither"]:
        if not any("option" in offer for offer in shopper.say(text).payload["offers"]):
            advised = [tag.value for tag in moves[-1].choices] + [pick.item for pick in moves[-1].picks]
            assert [offer["value"] for offer in shopper.payload["offers"]] == advised
    assert {"ask", "recommend"} <= {move.kind for move in moves}


def test_questions_come_at_most_twice_in_a_row_and_read_as_questions(shopper):
    kinds = [shopper.say("hi").payload["kind"]]
    for _ in range(15):
        for offer in shopper.payload["offers"]:
            assert offer["kind"] == "item" or offer["question"].endswith("?")
        assert not {"slot", "attribute", "category"} & set(shopper.text.lower().split())
        kinds.append(shopper.say("neither").payload["kind"])
    assert "ask ask ask" not in " ".join(kinds)


def test_after_a_tent_come_things_that_go_with_it(shopper):
    shopper.say("I need a tent").say("1")
    if shopper.payload["kind"] == "ask":
        shopper.say("don't mind")
    assert shopper.offered
    assert all(item.categories[0] == "Camping" for item in shopper.offered)
    for _ in range(10):
        assert not any("Tents" in item.categories for item in shopper.offered)
        shopper.say("something else")


def test_no_one_item_takes_the_whole_budget(shopper):
    shopper.say("camping under 120").say("one by one")
    assert shopper.offered
    assert all(item.lowest_price <= 80 for item in shopper.offered)


@pytest.mark.parametrize("text", ["2", "both", "ten mugs", "make it $20"])
def test_what_would_pass_the_budget_is_refused_with_the_reason(sample_engine, text):
    shopper = staged(sample_engine, ["Camp Mug", "Mess Tin", "Foam Roll"], ["Camp Chair", "Dome Tent"], budget=60)
    assert len(shopper.say(text).bundle) == 3
    assert (shopper.payload["total"], shopper.payload["budget"]) == ("28.00", "60.00")
    assert "budget" in shopper.text


def test_a_size_is_asked_once_and_remembered(sample_engine):
    shopper = staged(sample_engine, offers=["Mid Hiking Boots"]).say("1")
    in_stock = [each for each in sample_engine.shop.catalogue[shopper.draft.visit.bundle[0]].variants if each.available]
    assert [offer["value"] for offer in shopper.payload["offers"]] == [each.options["Shoe size"] for each in in_stock]
    shopper.say("size 10").say("running shoes").say("1")
    assert [line["options"] for line in shopper.payload["bundle"]] == ["shoe size 10", "shoe size 10"]


def test_a_variant_sets_the_price_and_must_fit_the_budget(sample_engine):
    assert staged(sample_engine, offers=["Mummy"]).say("the first, long").payload["total"] == "55.00"
    tight = staged(sample_engine, offers=["Mummy"], budget=50).say("1")
    assert (tight.payload["bundle"][0]["options"], tight.payload["total"]) == ("Regular", "49.00")


def test_an_option_that_the_merchant_names_agrees_across_the_bundle(later_engine):
    shopper = staged(later_engine, offers=["Insulated Steel Bottle", "Dotted Hardback Journal"]).say("both").say("pink")
    assert [line["options"] for line in shopper.payload["bundle"]] == ["pink", "pink"]


def test_what_is_ruled_out_stays_out(shopper):
    shopper.say("camping").say("nothing from Brackenby, and I already have a tent")
    for _ in range(6):
        assert not any(item.brand == "Brackenby" or "Tents" in item.categories for item in shopper.offered)
        shopper.say("something else")


def test_the_bot_says_what_the_shop_lacks(shopper):
    assert "nothing like “kayak”" in shopper.say("I need a kayak").text
    assert "no laptop for sale" in shopper.say("I need a laptop").text
    assert "listed as “waterproof”" in shopper.say("a waterproof toaster").text
    assert all("Toasters" in item.categories for item in shopper.offered)


def test_a_question_is_answered_from_the_catalogue_and_keeps_the_offers(sample_engine):
    shopper = staged(sample_engine, offers=["Dome Tent", "Pop-Up Festival Tent"]).say("how do they differ?")
    assert "$30.00 less" in shopper.text
    assert "says: “waterproof”" in shopper.say("is the first waterproof?").text
    assert "Festival Tent doesn't say" in shopper.say("is the second waterproof?").text
    assert shopper.say("2").bundle == ["Brackenby Pop-Up Festival Tent"]


def test_browsed_and_named_products_bring_up_proposals(sample_engine):
    viewed = tuple(id_of(sample_engine, title) for title in ("Dome Tent", "Summer Sleeping Bag"))
    for shopper in (
        Shopper(sample_engine, viewed=(*viewed, "unknown")).say("hi"),
        Shopper(sample_engine, viewed=viewed[:1]).say("what goes with this?"),
        Shopper(sample_engine).say("what goes with the Fernhollow 2-Person Dome Tent?"),
    ):
        proposal = shopper.payload["proposals"][0]
        assert viewed[0] in [item["id"] for item in proposal["items"]]
        assert shopper.say("1").draft.visit.request == proposal["intent"]


def test_a_title_shop_offers_more_of_a_kind_and_things_like_a_named_one(games_engine):
    shopper = Shopper(games_engine).say("something like DiRT Rally")
    assert shopper.offered
    assert "DiRT Rally" not in [item.title for item in shopper.offered]
    shopper.say("add GRID 2").say("any racing games?")
    assert shopper.bundle == ["GRID 2"]
    assert all("Racing" in item.categories for item in shopper.offered)


def test_a_signed_customer_brings_their_history(sample_engine):
    from bundle_engine.demo import sample

    order = next(order for order in sample()[1].orders if order.customer)
    assert Shopper(sample_engine, customer=order.customer).say("hi").draft.visit.history
    assert not Shopper(sample_engine, customer="a stranger").say("hi").draft.visit.history


def test_a_host_starts_a_bundle_and_keeps_its_own_messages(sample_engine):
    shopper = Shopper(sample_engine).say("anything", request="camping", budget="150")
    assert (shopper.payload["kind"], shopper.payload["budget"]) == ("proposals", "150.00")
    assistant = Assistant(sample_engine)
    for text in ("when do you open?", "I want to book a flight"):
        assert assistant.respond(shopper.stored, Message(text, "faq", 0.9)) is None
    assert assistant.respond(shopper.stored, Message("the first one", "faq", 0.9)).items


def test_a_shop_changes_the_wording_by_name(sample_engine):
    wording = {"utter_bundlebot_budget_set": [{"text": "Up to {budget}, {unknown}."}]}
    turn = Assistant(sample_engine, wording).respond(None, Message("camping under $90"))
    assert turn.reply.text.startswith("Up to $90.00, {unknown}.")
