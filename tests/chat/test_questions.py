"""Questions about products, as the conversation answers them."""

from dataclasses import replace

import pytest

from bundle_engine.chat import commands as c
from tests.chat.stage import Shopper, id_of, staged

TENTS = ["Dome Tent", "Solo Trekking Tent", "Family Tent", "Pop-Up Festival Tent"]
CAMP = ["Dome Tent", "Summer Sleeping Bag", "Foam Roll Mat", "Pocket Gas Stove", "LED Lantern", "Folding Camp Chair"]


@pytest.fixture
def ask(sample_engine):
    """The lines of the answer to a question about products that are on offer."""

    def ask(titles, text, topic="has"):
        ids = tuple(id_of(sample_engine, title) for title in titles)
        shopper = staged(sample_engine, offers=titles[:6]).command(c.Question(topic, 0, ids, text))
        return shopper.text.split("\n\n")[0].splitlines()

    return ask


def test_the_passage_that_answers_is_quoted(ask):
    assert ask(["LED Lantern"], "what batteries does it take?") == [
        "The listing for Brackenby Collapsible LED Lantern says: “Takes three AA batteries.”"
    ]


def test_a_listing_that_does_not_say_is_said_not_to(ask):
    assert ask(["Dome Tent"], "where is it made?") == ["The listing for Fernhollow 2-Person Dome Tent doesn't say."]


def test_of_several_products_those_that_answer_come_first(ask):
    first, rest = ask(CAMP, "do any of these take batteries?")
    assert "AA batteries" in first and rest == "The other listings don't say."
    assert ask(CAMP, "is there a warranty?") == ["The listings don't say."]


def test_many_answers_make_no_wall_of_text(sample_engine, ask):
    titles = [item.title for item in sample_engine.shop.catalogue.items if "waterproof" in item.attributes][:12]
    lines = ask(titles, "are they waterproof?")
    assert len(lines) == 5 and "others" in lines[-1] and "don't say" not in lines[-1]


def test_a_question_about_a_set_is_put_to_its_products(sample_engine):
    shopper = staged(sample_engine, proposals={"Camping": CAMP})
    assert "AA batteries" in shopper.command(c.Question("has", 1, (), "do I need batteries?")).text.splitlines()[0]
    assert shopper.command(c.Question("detail", 1)).text.startswith("Camping (")


def test_a_question_that_names_nothing_is_put_to_the_bundle_or_asked_back(sample_engine):
    question = c.Question("has", text="do I need batteries?")
    assert "AA batteries" in staged(sample_engine, bundle=CAMP).command(question).text
    assert Shopper(sample_engine).command(question).text.startswith("Which product")


@pytest.mark.parametrize(
    ("title", "text", "first"),
    [
        ("28 L Hiking", "does it come in red?", "is in stock in colour red."),
        ("28 L Hiking", "does it come in pink?", "isn't listed in that colour."),
        ("Packaway Rain", "does it come in a large?", "is in stock in size L."),
        ("Packaway Rain", "is it available in a small?", "isn't in stock in size S."),
        ("Mid Hiking Boots", "does 2 come in a size ten", "is in stock in shoe size 10."),
        ("Mid Hiking Boots", "does it come in a 14?", "isn't listed in that size."),
        ("Dome Tent", "does it come in green?", "is in stock in colour green."),
        ("Dome Tent", "is it in stock?", "is in stock, in one version only."),
    ],
)
@pytest.mark.parametrize("topic", ["options", "has"])
def test_a_size_or_colour_is_looked_up_in_the_variants(ask, title, text, first, topic):
    assert ask([title], text, topic)[0].endswith(first)


def test_of_several_products_only_those_in_the_colour_are_named(ask):
    assert ask(["Dome Tent", "28 L Hiking", "Packaway Rain"], "do any come in red?", "options") == [
        "Fernhollow 28 L Hiking Backpack is in stock in colour red.",
        "The others aren't in stock in that.",
    ]


def test_a_comparison_leads_with_the_verdict_of_the_figures(ask):
    verdict, small, large = ask(["25 L Cool Box", "50 L Cooler"], "which holds more?", "differ")
    assert verdict == "By the listed figures, Fernhollow Wheeled 50 L Cooler holds the most."
    assert "$39.00" in small and "$95.00" in large


def test_one_figure_gives_no_verdict(ask):
    solo, dome = ask(TENTS[:2], "which is lighter?", "differ")
    assert "Weighs 1.1 kg" in solo and dome == "Fernhollow 2-Person Dome Tent ($69.00): the listing doesn't say."


def test_products_are_compared_by_price_and_in_general(ask):
    assert ask(TENTS, "which is cheapest?", "differ")[0] == "Brackenby Pop-Up Festival Tent costs the least."
    assert ask(TENTS, "which is the most expensive?", "differ")[0] == "Fernhollow 4-Person Family Tent costs the most."
    dome, solo, saving = ask(TENTS[:2], "what's the difference between the tents?", "differ")
    assert "porch" in dome and "lightweight" in solo and saving.endswith("costs $80.00 less.")
    assert ask(TENTS[:2], "which is quieter?", "differ")[0].startswith("The listings don't say.")


@pytest.mark.parametrize("topic", ["has", "options", "differ", "price", "why", "detail"])
@pytest.mark.parametrize(
    "scene", [{"offers": TENTS}, {"proposals": {"A": CAMP[:3], "B": CAMP[3:]}}, {"questions": ["category: Tents"]}, {}]
)
def test_no_question_changes_anything_or_is_quoted_back(sample_engine, topic, scene):
    shopper = staged(sample_engine, bundle=["Telescopic Walking Poles"], budget=500, **scene)
    before = replace(shopper.draft, seen={})
    for items in (), before.visit.bundle, (*before.visit.bundle, id_of(sample_engine, "Dome Tent"), "gone"):
        for text in "", "does it come in zorblax {title} 9999, or is it lighter?":
            shopper.command(c.Question(topic, 0, items, text))
            assert replace(shopper.draft, seen={}) == before
            assert shopper.text and not any(scrap in shopper.text for scrap in ("zorblax", "9999", "{"))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("how heavy is the second one?", "1.1 kg"),
        ("is the first one machine washable?", "doesn't say"),
        ("which is lighter?", "1.1 kg"),
        ("does the first one come in blue?", "that colour"),
    ],
)
def test_plain_sentences(sample_engine, text, answer):
    shopper = staged(sample_engine, offers=TENTS[:2]).say(text)
    assert answer in shopper.text and not shopper.bundle and len(shopper.offered) == 2
