"""What a product is, in shops that are filed well, badly, or not at all."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundle_engine.dialogue.choices import Choices
from bundle_engine.search.facts import Facts
from bundle_engine.search.packs import pack_size
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item

THINGS = {"Tents": "Tent", "Helmets": "Helmet", "Sleeping Bags": "Sleeping Bag", "Kettles": "Kettle"}
ITEMS = [Item(f"{name} {thing}", f"{name} {thing}", (kind,)) for kind, thing in THINGS.items() for name in "ABCD"]
JUNK = ("Summer Sale", "New In", "all_products", "Home page")
FILINGS = {
    "well": ITEMS,
    "not at all": [replace(item, categories=()) for item in ITEMS],
    "in one heap": [replace(item, categories=("Uncategorized",)) for item in ITEMS],
    "under junk": [replace(item, categories=(JUNK[row % 4],)) for row, item in enumerate(ITEMS)],
}


@pytest.mark.parametrize("filing", FILINGS)
def test_the_same_kinds_are_found_and_asked_about_however_products_are_filed(filing):
    facts = Facts(Catalogue(FILINGS[filing]))
    choices = Choices(facts)
    assert facts.kinds.ids.tolist() == [row // 4 for row in range(len(ITEMS))]
    assert sorted(choices.title(tag).lower() for tag in choices.tags) == sorted(map(str.lower, THINGS))


def test_a_category_names_the_kind_where_titles_do_not():
    items = [
        Item(name, name, (kind,)) for name, kind in (("Myth", "Bindings"), ("Cartel", "Bindings"), ("Mint", "Boots"))
    ]
    assert Facts(Catalogue(items)).kinds.names_of(range(3)) == ["bindings", "bindings", "boots"]


def test_an_audience_is_read_from_the_title_the_category_or_a_tag():
    items = [
        Item("1", "Women's Rain Jacket", ("Jackets",)),
        Item("2", "Rain Jacket", ("Men", "Jackets")),
        Item("3", "Puddle Jacket", ("Jackets",), ("Kids",)),
        Item("4", "Shell Jacket", ("Jackets",)),
    ]
    audiences = Facts(Catalogue(items)).audiences
    assert audiences.of.tolist() == ["women", "men", "kids", ""]
    assert audiences.suiting("women").tolist() == [True, False, False, True]


@pytest.mark.parametrize(
    ("title", "description", "size"),
    [
        ("4-Person Tunnel Tent", "", 4),
        ("12-Piece Dinner Set", "Serves four.", 4),
        ("Paper Plates, Pack of 8", "", 8),
        ("Double Sleeping Bag", "", 2),
        ("Camp Lantern", "Burns for 12 hours.", None),
    ],
)
def test_a_pack_size_counts_people_before_pieces(title, description, size):
    assert pack_size(Item("1", title, description=description)) == size


@given(st.integers(1, 24), st.integers(1, 60))
def test_a_party_gets_the_fewest_packs_that_are_enough(pack, party):
    (count,) = Facts(Catalogue([Item("1", f"Paper Plates, Pack of {pack}", ("Plates",))])).packs.needed(party)
    assert (count - 1) * pack < party <= count * pack


@given(st.lists(st.tuples(st.text(max_size=20), st.lists(st.text(max_size=8), max_size=3)), min_size=1, max_size=6))
def test_any_product_has_one_named_kind(listed):
    kinds = Facts(Catalogue(Item(str(n), title, tuple(path)) for n, (title, path) in enumerate(listed))).kinds
    assert kinds.sizes.sum() == len(listed) and kinds.sizes.all() and all(kinds.names)
