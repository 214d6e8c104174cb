from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundle_engine.kits.filling import Part, fill
from bundle_engine.kits.kit import occasions
from bundle_engine.kits.request import request_of
from bundle_engine.parsing.tagger import tag
from bundle_engine.search import things
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item, Order, Sales


@pytest.mark.parametrize(
    ("text", "budget"),
    [
        ("commuter kit under $200", "200"),
        ("camping, budget of 1,250.50", "1250.50"),
        ("a tent for £80", "80"),
        ("ski package under 900", "900"),
        ("a tent under 2 kg", None),
        ("2 pounds of coffee and a grinder", None),
        ("10 pound dumbbells", None),
        ("a grinder, I have 50 pounds", "50"),
        ("toys for kids under 5 years", None),
    ],
)
def test_a_budget_is_told_from_other_numbers(text, budget):
    assert request_of(tag(text)).budget == (budget and Decimal(budget))


@pytest.mark.parametrize(
    ("words", "party", "audience"),
    [
        ("camping for two", 2, ""),
        ("three of us, for two nights", 3, ""),
        ("family of 4", 4, ""),
        ("for 5 year olds", 0, "kids"),
        ("my wife and I are going camping", 2, ""),
        ("2 adults and 2 kids", 4, ""),
        ("party for 12 kids", 12, "kids"),
        ("a jacket for my wife", 0, "women"),
    ],
)
def test_people_are_told_from_other_numbers(words, party, audience):
    request = request_of(tag(words))
    assert (request.party, request.audience) == (party, audience)


def test_every_thing_of_an_occasion_is_a_known_kind():
    roles = (role for kit in occasions() for role in (*kit.roles, *kit.adds))
    assert {thing for role in roles for thing in role.things if things.phrase(thing) not in things.known()} == set()


def test_things_wanted_owned_and_ruled_out_are_told_apart():
    request = request_of(tag("a blue helmet and a lock for my new bike, no leather"))
    assert [want.words for want in request.wants] == [("blue", "helmet"), ("lock",)]
    assert (request.owned, request.unwanted) == ((("bike",),), (("leather",),))


@pytest.mark.parametrize(
    ("title", "thing"),
    [
        ("Case for iPad 2", "case"),
        ("Down Sleeping Bag, 3 Season", "sleeping bag"),
        ("Coffee, 12-Ounce Bags", "coffee"),
    ],
)
def test_a_title_names_its_kind(title, thing):
    assert " ".join(things.kind(things.subject(title, things.nouns()).words)) == thing


@given(st.lists(st.integers(1, 50), min_size=6, max_size=6), st.integers(0, 150), st.randoms())
def test_filling_keeps_to_the_budget_and_fills_every_role_that_it_can(prices, budget, draw):
    scores = np.array([draw.random() for _ in prices], np.float32)
    roles = [Part(str(n), np.array([2 * n, 2 * n + 1]), scores[2 * n : 2 * n + 2]) for n in range(3)]
    chosen = fill(roles, np.array(prices), budget, 3)
    assert sum(prices[row] for row in chosen.values()) <= budget
    assert (len(chosen) == 3) == (sum(min(prices[n : n + 2]) for n in (0, 2, 4)) <= budget)


WORDS = ["no", "my", "for", "and", "under", "$", "9", "tent", "kit", ",", "set", "camping", "0", "-", "é\0", "without"]


@given(text=st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_request_gets_distinct_products_in_stock(sample_engine, text):
    for proposal in sample_engine.propose(request=text, budget=100):
        items = [sample_engine.shop.catalogue[item] for item in proposal.items]
        assert len(set(proposal.items)) == len(items) > 0 and all(item.in_stock for item in items)
        assert sum(item.lowest_price for item in items) <= 100


def test_roles_that_no_table_has_come_from_orders(build, tmp_path):
    kinds = ("Smoker", "Veil", "Hive", "Anvil")
    catalogue = Catalogue(Item(f"{k}{n}", f"{n} {k}", (f"{k}s",)) for k in kinds for n in ("Small", "Large"))
    order = Order(("SmokerSmall", "VeilLarge", "HiveSmall"), split="offline", intent="Keeping bees")
    proposer = build(tmp_path, catalogue, Sales((order,) * 5))
    for kit in (proposer.propose((), "beekeeping")[0], proposer.propose(["HiveLarge"], complete=True)[0]):
        assert sorted(catalogue[item].categories[0] for item in kit.items) == ["Hives", "Smokers", "Veils"]


def test_products_of_no_kind_are_bundled_by_their_tags(build, tmp_path):
    titles = {"Dead Dawn": "Zombies", "Last Light Out": "Zombies", "Rot City": "Zombies", "Pole Position": "Racing"}
    proposer = build(tmp_path, Catalogue(Item(title, title, ("Games",), (tag,)) for title, tag in titles.items()))
    (bundle,) = proposer.propose((), "zombies")
    assert set(bundle.items) == {"Dead Dawn", "Last Light Out", "Rot City"}
