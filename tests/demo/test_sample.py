import os
import shutil
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from bundle_engine import demo


@pytest.fixture(scope="module")
def catalogue():
    return demo.sample()[0]


@pytest.fixture(scope="module")
def sales():
    return demo.sample()[1]


def test_there_are_400_distinct_products_each_with_an_alternative(catalogue):
    assert len(catalogue) >= 400
    for field in ("id", "title", "description"):
        assert len({getattr(item, field) for item in catalogue.items}) == len(catalogue)
    assert all(item.price > 0 and len(item.categories) == 2 for item in catalogue.items)
    assert min(Counter(item.categories for item in catalogue.items).values()) >= 2


def test_some_products_and_sizes_are_sold_out_but_never_a_whole_type(catalogue):
    assert any(not item.in_stock for item in catalogue.items)
    assert any(not variant.available for item in catalogue.items for variant in item.variants)
    on_sale = {item.categories for item in catalogue.items if item.in_stock}
    assert on_sale == {item.categories for item in catalogue.items}


def test_a_variant_has_its_own_id_and_price(catalogue):
    ids = [variant.id for item in catalogue.items for variant in item.variants]
    assert len(set(ids) - set(catalogue.rows)) == len(ids)
    regular, long = catalogue["sleeping-bags-2"].variants
    assert (regular.price, long.price, long.options) == (Decimal(49), Decimal(55), {"Length": "Long"})


def test_coffee_has_no_colour_to_be_asked_about(catalogue):
    assert catalogue["coffee-beans-3"].attributes == ("caffeine-free",)


def test_every_role_of_every_occasion_can_be_filled(catalogue):
    occasions = [demo.Occasion(**fields) for fields in demo._source("shop")["occasions"]]
    assert len(occasions) >= 15
    for occasion in occasions:
        assert {*occasion.only, *occasion.several} <= set(occasion.roles)
        suited = [
            item for item in catalogue.items for theme in occasion.themes or [None] if occasion.suits(item, theme)
        ]
        assert set(occasion.roles) <= {item.categories[-1] for item in suited}, occasion.intents


def test_people_buy_several_board_games_but_seldom_two_tents(catalogue, sales):
    def repeated(kind):
        counts = [sum(catalogue[item].categories[-1] == kind for item in order.items) for order in sales.orders]
        return sum(count > 1 for count in counts) / sum(count > 0 for count in counts)

    assert repeated("Tents") < 0.03
    assert repeated("Board Games") > 0.3


def test_a_party_keeps_to_one_theme(catalogue, sales):
    parties = [bundle for session in sales.sessions for bundle in session.bundles if "party" in bundle.intent]
    assert parties
    for party in parties:
        attributes = {attribute for item in party.items for attribute in catalogue[item].attributes}
        assert not {"dinosaur", "space"} <= attributes


def test_a_sessions_bundles_are_separate_parts_of_what_was_browsed(sales):
    assert sales.sessions
    assert sales.valid_sessions
    for session in (*sales.sessions, *sales.valid_sessions):
        bundled = [item for bundle in session.bundles for item in bundle.items]
        assert len(set(bundled)) == len(bundled)
        assert set(bundled) <= set(session.items)
        assert min(len(bundle.items) for bundle in session.bundles) >= 2


def test_another_process_makes_the_same_sales(sales):
    script = "from bundle_engine.demo import sample; print(sample()[1])"
    other = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "1"}, text=True)
    assert other.strip() == str(sales)


def test_every_product_has_a_picture(catalogue, tmp_path):
    demo.write_pictures(tmp_path)
    assert all(len(ElementTree.parse(tmp_path / item.image).getroot()) > 3 for item in catalogue.items)


def test_the_fingerprint_follows_the_source(tmp_path, monkeypatch):
    before = demo.fingerprint()
    monkeypatch.setattr(demo, "HERE", shutil.copytree(demo.HERE, tmp_path / "demo"))
    assert demo.fingerprint() == before
    products = demo.HERE / "source" / "products.yml"
    products.write_bytes(products.read_bytes().replace(b"| 69 |", b"| 68 |"))
    assert demo.fingerprint() != before
