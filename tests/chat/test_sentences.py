"""Whole sentences, read by the parser that ships, about a camping kit that has been taken."""

from decimal import Decimal

import pytest

from tests.chat.stage import Shopper, staged


@pytest.fixture(scope="module")
def taken(sample_engine):
    shopper = Shopper(sample_engine).say("A camping weekend for two, under $300").say("1")
    while shopper.payload["form"]:
        shopper.say("1")
    return shopper


@pytest.fixture
def kit(taken):
    return Shopper(taken.engine, taken.stored)


def counts(shopper):
    """By each line's last category."""
    catalogue = shopper.engine.shop.catalogue
    return {catalogue[line.id].categories[-1]: line.quantity for line in shopper.draft.visit.lines}


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("I only need one sleeping bag", {"Sleeping Bags": 1}),
        ("I only want 1 chair", {"Camping Chairs": 1}),
        ("remove the stove and make it 3 chairs", {"Camping Stoves": 0, "Camping Chairs": 3}),
        ("can i get a discount for the first one?", {}),
        ("I've lost 30 pounds", {}),
        ("my first tent was green", {}),
    ],
)
def test_a_sentence_makes_its_changes_and_no_other(kit, text, changes):
    wanted = {kind: count for kind, count in (counts(kit) | changes).items() if count}
    assert (counts(kit.say(text)), kit.draft.visit.budget) == (wanted, 300)


def test_a_number_before_a_title_is_a_quantity(kit):
    before = counts(kit.say("no budget"))
    assert counts(kit.say("add 2 Enamel Camp Mug")) == before | {"Mugs": 2}


def test_making_it_cheaper_is_about_the_bundle(kit):
    before, total = counts(kit.say("no budget")), Decimal(kit.payload["total"])
    kit.say("upgrade the tent").say("1").say("show my bundle")
    assert (dearer := Decimal(kit.payload["total"])) > total
    assert Decimal(kit.say("make it cheaper").payload["total"]) < dearer
    assert counts(kit) == before


def test_a_swap_for_a_quality_stays_within_the_kind(kit):
    assert set(kit.say("no budget").say("swap the sleeping bags for something warmer").kinds) == {"Sleeping Bags"}


def test_two_single_bags_give_way_to_one_double(kit):
    before = counts(kit.say("no budget"))
    assert counts(kit.say("swap the sleeping bags for the double sleeping bag")) == before | {"Sleeping Bags": 1}
    assert any("Double Sleeping Bag" in title for title in kit.bundle)


def test_what_was_removed_can_be_put_back(kit):
    before = counts(kit)
    assert "Camping Stoves" not in counts(kit.say("remove the stove"))
    assert counts(kit.say("actually put the stove back")) == before


def test_scrapping_the_plan_starts_another(kit):
    kit.say("scrap that, I want a birthday party instead")
    assert (kit.bundle, kit.payload["kind"]) == ([], "proposals")
    assert "Tents" not in kit.kinds


@pytest.mark.parametrize("text", ["I need a headlamp", "hi"])
def test_a_finished_bundle_is_not_wiped_in_silence(kit, text):
    before = kit.say("that's all").bundle
    assert kit.say(text).bundle == before or "undo" in kit.text


def test_a_new_plan_is_not_mixed_into_a_finished_bundle(kit):
    kit.say(kit.say("show my bundle").payload["checkout"]).say("A home office under $500")
    assert (kit.bundle, kit.payload["kind"], kit.draft.visit.budget) == ([], "proposals", 500)


def test_what_a_shopper_lacks_is_needed(shopper):
    assert {"Bike Lights", "Bike Locks", "Bike Helmets"} <= set(shopper.say("no lights no lock no helmet lol").kinds)
    assert not Shopper(shopper.engine).say("not even a bike").draft.visit.profile.unwanted


@pytest.mark.parametrize("text", ["tyres, 700x25", "I've lost 30 pounds", "air max 90"])
def test_other_numbers_are_no_budget(shopper, text):
    assert shopper.say(text).draft.visit.budget is None


def test_a_reason_does_not_hide_the_rest_of_a_message(sample_engine):
    shopper = staged(sample_engine, ["Dome Tent", "Tabletop Camping Stove"], ["Rechargeable Storm Lantern"])
    shopper.say("add the lantern because i need light and remove the stove")
    assert set(counts(shopper)) == {"Tents", "Lanterns"}


def test_a_corrected_size_is_the_one_sold(sample_engine):
    shopper = staged(sample_engine, offers=["Mid Hiking Boots"], said=["1", "size 6"])
    shopper.say("I never said size 6. I'm an 8").say("that's all")
    assert "8" in shopper.payload["bundle"][0]["options"].split()


def test_another_language_gets_one_line(shopper):
    assert (shopper.say("je cherche une robe noire").text, shopper.offered) == ("Sorry, I can only read English.", [])


@pytest.mark.parametrize("text", ["camping, 200 max", "a tent and a stove over $100", "a no-sew craft kit"])
def test_the_api_reads_a_request_as_chat_does(shopper, text):
    proposed = [item for proposal in shopper.engine.propose(request=text)[:1] for item in proposal.items]
    sets = shopper.say(text).draft.screen.sets
    assert proposed == [item for each in sets[:1] for item in each.items]
    assert shopper.draft.visit.profile.unwanted == shopper.draft.visit.profile.avoided == ()
