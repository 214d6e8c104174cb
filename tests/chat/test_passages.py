import pytest

from bundle_engine.search.passages import Passages
from bundle_engine.shop.records import Item


def test_a_sentence_pasted_under_every_product_says_nothing_of_any():
    items = [
        Item(str(n), "Board", description=f"This is a demonstration store. It flexes like no {n}.") for n in range(9)
    ]
    assert Passages(items)(items[3]) == ["It flexes like no 3."]


@pytest.mark.parametrize(
    ("description", "fact"),
    [
        ("You know us, we crush on the daily. It has a steel frame.", "It has a steel frame"),
        ("Flex: 5\nShape: twin\n3 strap", ""),
        ("Simply the best.", ""),
    ],
)
def test_a_reason_is_a_useful_fact_or_nothing(description, fact):
    item = Item("a", "Board", description=description)
    assert Passages([item]).fact(item) == fact
