"""What the shop and the screen make of a reading that is given, so that no weights are involved."""

import pytest

from bundle_engine.chat.parse.interpreting import interpret
from bundle_engine.chat.parse.rereading import reread
from bundle_engine.kits.request import request_of
from bundle_engine.parsing.reading import from_line
from tests.chat.stage import Shopper, staged


def read(shopper, line):
    scene = shopper.scene
    return shopper.command(*interpret(reread(from_line(line), scene), scene))


def holding(engine, title):
    shopper = Shopper(engine).say(f"add {title}")
    while any(offer.get("option") for offer in shopper.payload["offers"]):
        shopper.say("1")
    return shopper


def proposed(shopper):
    return [[item["id"] for item in each["items"]] for each in shopper.payload["proposals"]]


@pytest.mark.parametrize(
    ("name", "n"), [("the full kit", 0), ("the big one", 0), ("the basic set", 1), ("the essentials one", 1)]
)
def test_a_set_is_taken_by_its_size_or_its_name(shopper, name, n):
    sets = proposed(shopper.say("a camping weekend"))
    assert list(read(shopper, f"| I'll have {{take:{name}}}").draft.visit.bundle) == sets[n]


def test_the_basket_is_a_product_where_baskets_are_sold(real):
    shopper = Shopper(real("bicycles")).say("bike commuting kit")
    read(shopper, "| add {want:a basket}")
    wanted = [item.id for item in shopper.offered[: len(shopper.kinds)] if "Baskets" not in item.categories]
    assert len(wanted) == len(shopper.kinds) - 1
    assert list(read(shopper, "| {take:the first} without {drop:the basket}").draft.visit.bundle) == wanted


def test_a_pronoun_after_parts_of_a_set_means_those_parts_or_else_the_set(shopper):
    whole = proposed(shopper.say("a camping weekend"))[0]
    parts = read(
        Shopper(shopper.engine, shopper.stored), "| {only:the tent} and {only:the stove}, add {take:those two}"
    )
    assert len(parts.bundle) == 2
    read(shopper, "| I have {own:a tent} and {own:a sleeping bag}, so {take:those} without them")
    assert list(shopper.draft.visit.bundle) == whole[2:]


def test_what_was_just_removed_comes_back_before_its_like_on_offer(sample_engine):
    shopper = read(staged(sample_engine, ["Dome Tent"], ["Festival Tent"]), "| remove {drop:the dome tent}")
    assert "Dome Tent" in read(shopper, "| put {take:the tent} back").bundle[0]


def test_a_price_in_words_points_at_an_offer(sample_engine):
    shopper = staged(sample_engine, offers=["Foam Roll Mat", "Summer Sleeping Bag"])
    assert read(shopper, "| {take:the twenty four dollar one}").bundle == ["Brackenby Summer Sleeping Bag"]


@pytest.mark.parametrize(("start", "is_set"), [("she'd love", True), ("not", False)])
def test_another_version_of_the_line_in_hand_is_an_option_unless_it_is_refused(real, start, is_set):
    shopper = read(holding(real("snowdevil"), "Daily Sparkle"), f"| {start} {{swap:the turquoise one}}, switch it")
    assert any("Turquoise" in line["options"] for line in shopper.payload["bundle"]) == is_set


def test_no_set_takes_the_place_of_a_product(shopper):
    read(shopper.say("a camping weekend"), "| swap {swap:the tent} for {take:the bigger one}")
    assert shopper.bundle == [] and "Tents" in shopper.kinds


def test_a_length_admits_the_nearest_of_another_make(real):
    shopper = read(holding(real("snowdevil"), "Antler Flying V"), "| a cheaper {cheaper:board}")
    assert set(shopper.kinds) == {"Snowboards"}
    lengths = shopper.say("1").payload["offers"]
    assert len(lengths) in (1, 2) and all(abs(float(each["value"][:3]) - 157.5) < 5 for each in lengths)


@pytest.mark.parametrize(
    ("shop", "line", "kinds"),
    [
        ("snowdevil", "| normal {want:snowboard} boots pinch", {"Snowboard Boots"}),
        ("snowdevil", "| done with skiing: {want:a board} and {want:boots}", {"Snowboards", "Snowboard Boots"}),
        ("bicycles", "| only {want:a frame}", {"Framesets"}),
    ],
)
def test_a_name_is_completed_from_the_shop(real, shop, line, kinds):
    assert set(read(Shopper(real(shop)), line).kinds) == kinds


def test_a_product_is_singled_out_by_a_kindred_noun(real):
    assert read(Shopper(real("snowdevil")), "| throw in {take:that neff cupcake hat}").bundle == ["Cupcake"]


@pytest.mark.parametrize(
    ("who", "audience"),
    [
        ("my 8 year old", "kids"),
        ("an eighteen-month-old", "kids"),
        ("my thirty-two year old son", "men"),
        ("my son", "kids"),
        ("my wife of 10 years", "women"),
    ],
)
def test_an_age_tells_a_child_from_an_adult(who, audience):
    assert request_of(from_line(f"| {{want:a helmet}} for {{who:{who}}}")).audience == audience


def test_a_listing_may_give_its_audience_in_a_line_of_its_own(real):
    offered = read(Shopper(real("snowdevil")), "| {want:goggles} for {who:my son}").offered
    assert offered and all("kids" in item.description.lower() for item in offered)


def test_a_refused_material_is_looked_for_in_descriptions(real):
    offered = read(Shopper(real("bicycles")), "| {want:a saddle}, no {avoid:leather}").offered
    assert offered and not any("leather" in f"{item.title} {item.description}".lower() for item in offered)


def test_a_lone_use_is_searched_with_its_whole_message(real):
    line = "| I do the farmers market by bike, so I need somewhere to {use:put the veg}"
    assert {"Baskets", "Bike Racks"} & set(read(Shopper(real("bicycles")), line).kinds)


def test_it_is_the_product_that_a_confirmation_has_just_named(sample_engine):
    shopper = read(staged(sample_engine, offers=["Dome Tent", "Festival Tent"]), "| maybe {maybe:the second}")
    assert "Dome Tent" not in read(shopper, "price | how much is {about:it}?").text.partition("Still on offer")[0]
    assert "Festival Tent" in shopper.text.partition("Still on offer")[0]


def test_a_reply_asks_one_question_though_the_choices_stay(sample_engine):
    shopper = staged(sample_engine, ["Dome Tent"], questions=["category: Lanterns", "category: Mugs"])
    read(shopper, "| maybe {maybe:the Tarnwick Pocket Gas Stove}")
    assert shopper.text.count("?") == 1 and len(shopper.payload["offers"]) == 2


@pytest.mark.parametrize("line", ["| {take:both} are for camping", "thanks | camping gear"])
def test_a_first_message_that_the_shop_can_serve_is_a_plan_though_it_was_read_as_a_reply(shopper, line):
    assert "Tents" in read(shopper, line).kinds


def test_a_sure_greeting_is_no_story_whatever_it_resembles(shopper):
    assert read(shopper, "greet | help me find somewhere to sleep outdoors").draft.visit.request == ""
