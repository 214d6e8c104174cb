"""What a shopper has told of themselves binds every later offer."""

import pytest

from bundle_engine.chat import commands as c
from tests.chat.stage import Shopper

SETUP = "beginner snowboard setup for a woman under $900"


@pytest.fixture
def rider(real):
    return Shopper(real("snowdevil")).say(SETUP)


def held(shopper, category):
    catalogue = shopper.engine.shop.catalogue
    return next(line for line in shopper.payload["bundle"] if category in catalogue[line["id"]].categories)


def audiences(shopper):
    knowledge = shopper.engine.proposer.knowledge
    ids = [item.id for item in shopper.offered] + list(shopper.turn.items)
    return set(knowledge.facts.audiences.of[knowledge.catalogue.rows_of(ids)])


def test_the_audience_holds_through_cheaper_swaps_and_later_searches(rider):
    assert "women" in audiences(rider)
    seen = audiences(rider.command(c.Swap(how="cheaper"))) | audiences(rider.say("1"))
    seen |= audiences(rider.command(c.Swap((held(rider, "Snowboard Boots")["id"],))))
    assert set(rider.kinds) == {"Snowboard Boots"}
    for text in "something else", "a jacket", "gloves":
        seen |= audiences(rider.say(text))
    assert seen <= {"women", ""}


def test_a_size_that_is_merely_the_last_one_is_confirmed(real):
    engine = real("snowdevil")
    boots = (item for item in engine.shop.catalogue.items if "Snowboard Boots" in item.categories)
    last = next(item for item in boots if sum(each.available for each in item.variants) == 1)
    shopper = Shopper(engine).command(c.Add((last.id,)))
    assert shopper.payload["bundle"][0]["variant"] is None and "only" in shopper.text
    assert shopper.say("yes").payload["bundle"][0]["variant"]


def test_a_size_brings_boots_that_are_in_stock_in_it(rider):
    rider.say("1").command(c.SetSize(("8",)))
    if not rider.payload["form"]:
        assert set(rider.kinds) == {"Snowboard Boots"} and audiences(rider) <= {"women", ""}
        rider.say("1")
    while rider.payload["form"]:
        assert (rider.draft.screen.item, rider.draft.screen.option) != (held(rider, "Snowboard Boots")["id"], "Size")
        rider.say("don't mind")
    assert "size 8," in held(rider, "Snowboard Boots")["options"] + ","


def test_a_size_belongs_to_its_kind(real):
    engine = real("snowdevil")
    items, inventory = engine.shop.catalogue.items, engine.proposer.knowledge.facts.inventory

    def sizes(item):
        return {each.options.get("Size") for each in item.variants if each.available}

    for first, second in ("Snowboard Boots", "Jackets"), ("Gloves", "Jackets"), ("Snowboard Bindings", "Helmets"):
        one, other = (
            max((each for each in items if kind in each.categories), key=lambda each: len(sizes(each)))
            for kind in (first, second)
        )
        shopper = Shopper(engine).command(c.Add((one.id,))).say("don't mind")
        shopper.command(c.SetOption((one.id,), (min(sizes(one)).lower(),))).command(c.Add((other.id,)))
        assert [size.scale for size in shopper.draft.visit.profile.sizes] == [inventory.scale_of(one.id)]
        assert shopper.draft.visit.profile.size_on(inventory.scale_of(other.id)) == ()
        assert shopper.draft.visit.line(other.id).variant is None


@pytest.mark.parametrize(
    ("text", "kind", "people"),
    [
        ("my wife and I are going camping", "Sleeping Bags", 2),
        ("camping, 2 adults and 2 kids", "Sleeping Bags", 4),
        ("camping, 2 adults and 2 kids", "Tents", 4),
        ("party for 12 kids", "Party Tableware", 12),
    ],
)
def test_there_is_enough_for_the_party_and_no_more(shopper, text, kind, people):
    knowledge, line = shopper.engine.proposer.knowledge, held(shopper.say(text).say("1"), kind)
    serves = knowledge.facts.packs.serves[knowledge.catalogue.rows[line["id"]]]
    assert (line["quantity"] - 1) * serves < people <= line["quantity"] * serves


def test_one_form_takes_every_size_and_colour(real):
    shopper = Shopper(real("bicycles")).say("commuter kit").say("1")
    lines = shopper.payload["form"]["lines"]
    assert len(lines) > 1
    shopper.command(c.SetVariants(tuple((line["id"], line["variants"][0]["id"]) for line in lines)))
    assert shopper.payload["form"] is None and shopper.say("that's all").payload["kind"] == "done"


def test_a_colour_is_asked_once(real):
    shopper, blacks = Shopper(real("bicycles")).say("commuter kit").say("1"), 0
    while shopper.payload["form"]:
        black = "Black" in [offer["value"] for offer in shopper.payload["offers"]]
        blacks += black
        shopper.say("black" if black else "don't mind")
    assert blacks == 1 < sum("black" in line["options"].lower() for line in shopper.payload["bundle"])


def test_a_set_for_nobody_in_particular_is_still_for_one_person(real):
    for text in "ski package under 900", "snowboard setup":
        shopper = Shopper(real("snowdevil")).say(text)
        knowledge, first = shopper.engine.proposer.knowledge, shopper.draft.screen.sets[0]
        assert len(set(knowledge.facts.audiences.of[knowledge.catalogue.rows_of(first.items)]) - {""}) <= 1


def test_a_party_on_a_tight_budget_sleeps_in_smaller_tents(shopper):
    assert {"Tents", "Sleeping Bags"} <= set(shopper.say("camping for four under $200").kinds)


def test_a_part_that_the_budget_left_out_is_not_said_to_be_lacking(shopper):
    assert "no room for the sleeping bag" in shopper.say("camping for four under $110").text


def test_a_set_says_whom_its_sizes_are_not_for(sample_engine):
    two, kids, one = (Shopper(sample_engine).say(f"hiking{text}").text for text in (" for two", " for kids", ""))
    assert "for one person" in two and "listed for children" in kids
    assert "for one person" not in one and "listed for children" not in one


def test_a_models_name_is_shown_with_its_audience(rider):
    assert any("(women's snowboard boots)" in item["name"] for item in rider.payload["proposals"][0]["items"])
