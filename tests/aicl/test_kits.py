"""Requests on real catalogues. A role is checked by the shop's own words, never by the label that the kit gives it."""

import re
from decimal import Decimal
from functools import cache

import pytest

from bundle_engine.importing.shop_files import read_shop

FILES = {
    "bikes": "shopify/products-bicycles.csv",
    "snow": "shopify/products-snowdevil.csv",
    "home": "shopify/products-home-and-garden.csv",
    "woo": "woocommerce/sample_products.csv",
}
# The shop, the request, what different products of the kit must be, and what none may be.
REQUESTS = [
    ("bikes", "commuter kit under $200", "helmet, lock, light", "jean|tee|bicycle"),
    ("bikes", "I'm going to start cycling to work", "helmet, lock, light", "jean"),
    ("bikes", "everything to fix a flat", "tube, pump, lever, patch", "helmet"),
    ("bikes", "riding at night", "front light, rear light, helmet", "bicycle"),
    ("bikes", "build a fixie", "frame, wheel, crank, handlebar, saddle", "helmet|bicycle"),
    ("bikes", "a new bike with a helmet and lock under 600", "bicycle|gear bike, helmet, lock", "pump"),
    ("bikes", "carry groceries", "basket, rack", "jean"),
    ("bikes", "tools for bike maintenance", "wrench, lubricant, lever", "bicycle"),
    ("bikes", "accessories for my bike", "helmet, lock, light", "bicycle|gear bike"),
    ("bikes", "gift for a cyclist under 50", "lock, light", "bicycle|gear bike"),
    ("bikes", "winter riding", "gloves, light", "shorts"),
    ("bikes", "new handlebars and grips", "handlebar, grip", "helmet"),
    ("bikes", "commuting, I already have a helmet", "lock, light", "helmet"),
    ("bikes", "an outfit", "tee|shirt, jean, hoodie", "lock"),
    ("snow", "my first snowboard setup", "snowboards, snowboard boots, snowboard bindings", r"\bskis?\b"),
    ("snow", "ski setup", "skis, ski boots, ski bindings", "snowboard"),
    ("snow", "women's snowboard setup under $700", "snowboards, snowboard boots, snowboard bindings", r"\bskis?\b"),
    ("snow", "beginner skiing package under 900", "skis, ski boots, ski bindings", "snowboard"),
    ("snow", "stay warm on the mountain", "jacket, glove, beanie", "binding"),
    ("snow", "protection for the park", "helmet, goggles", "boots"),
    ("snow", "goggles and a helmet", "goggles, helmet", "jacket"),
    ("snow", "boots and bindings for my snowboard", "snowboard boots, snowboard bindings", r"snowboards|\bskis?\b"),
    ("home", "living room", "sofa, light, pillow", "trowel|fence"),
    ("home", "start a garden", "trowel, watering can, pot", "sofa"),
    ("home", "bedroom makeover", "bed clothes, bedside table, light", "outdoor"),
    ("home", "patio furniture", "outdoor table", "bed"),
    ("woo", "casual outfit", "t-shirt, hoodie, cap|beanie", "album"),
    ("woo", "merch with the logo", "t-shirt.*logo, hoodie.*logo", "single"),
]


@pytest.fixture(scope="module")
def shops(shared, build, tmp_path_factory):
    @cache
    def shop(name):
        return build(tmp_path_factory.mktemp(name), read_shop(shared / "data/originals" / FILES[name]).catalogue)

    return shop


def texts(proposer, proposal):
    items = (proposer.shop.catalogue[item] for item in proposal.items)
    return [" ".join([item.title, *item.categories[-1:]]).lower() for item in items]


def check(proposer, request, wanted, unwanted):
    proposals = proposer.propose((), request)
    left = texts(proposer, proposals[0])
    assert not [text for text in left if re.search(unwanted, text)]
    for role in wanted.split(", "):
        filling = [text for text in left if re.search(role, text)]
        assert filling, f"no {role} in {left}"
        left.remove(filling[0])
    limit = re.search(r"under \$?(\d+)", request)
    for proposal in proposals:
        items = [proposer.shop.catalogue[item] for item in proposal.items]
        assert all(item.in_stock for item in items) and 2 <= len(proposal.intent.split()) <= 5
        assert not limit or sum(item.lowest_price for item in items) <= int(limit[1])


@pytest.mark.parametrize(("shop", "request_", "wanted", "unwanted"), REQUESTS, ids=[case[1] for case in REQUESTS])
def test_a_kit_covers_its_roles(shops, shop, request_, wanted, unwanted):
    check(shops(shop), request_, wanted, unwanted)


@pytest.mark.parametrize(
    ("request_", "wanted", "unwanted"),
    [
        ("a weekend of camping for two, under 200", "tent, sleeping bag, stove", "solo|4-person"),
        ("outfit for a wedding under 300", "blazer, trousers, shoes", "beanie"),
        ("hiking in the rain", "hiking boots, rain jacket", "umbrella"),
        ("coffee at home under 100", "coffee beans, coffee maker, grinder", "pour-over"),
        ("movie night", "popcorn", "dog"),
        ("dinner party for six", "dinner set, cutlery", "party"),
        ("school supplies for a 7 year old", "pencil, lunch", "balloon"),
    ],
)
def test_the_sample_shop_makes_a_good_first_impression(sample_engine, request_, wanted, unwanted):
    check(sample_engine.proposer, request_, wanted, unwanted)


@pytest.mark.parametrize(
    ("shop", "request_"), [("bikes", "camping"), ("snow", "beach day"), ("home", "quantum physics"), ("woo", "hello")]
)
def test_a_shop_with_nothing_for_a_request_proposes_nothing(shops, shop, request_):
    assert shops(shop).propose((), request_) == []


def test_a_first_setup_costs_less_than_a_premium_one(shops):
    snow = shops("snow")
    first, premium = (snow.propose((), f"{word} snowboard setup")[0] for word in ("beginner", "premium"))
    cheap, dear = (snow.shop.catalogue.prices[snow.shop.catalogue.rows_of(p.items)].sum() for p in (first, premium))
    assert cheap < 0.8 * dear


def test_a_browsed_board_is_completed_with_what_fits_it(shops):
    snow = shops("snow")
    board = next(item.id for item in snow.shop.catalogue.items if item.categories[-1] == "Snowboards")
    (kit,) = snow.propose([board], complete=True)
    kinds = [snow.shop.catalogue[item].categories[-1] for item in kit.items]
    assert kit.items[0] == board and kinds[:3] == ["Snowboards", "Snowboard Boots", "Snowboard Bindings"]
    assert snow.propose([board]) == []


def test_a_request_prefers_what_was_browsed(shops):
    bikes = shops("bikes")
    usual = bikes.propose((), "commuting")[0].items[0]
    other = next(
        item.id for item in bikes.shop.catalogue.items if "Helmet" in item.title and item.in_stock and item.id != usual
    )
    assert bikes.propose([other], "commuting")[0].items[0] == other


def test_a_role_that_the_budget_cannot_fill_is_named(small, load):
    (kit,) = load(small).propose((), "camping", Decimal(79))
    assert kit.items == ("bag", "stove") and "tent" in kit.missing
