from bundle_engine.chat.selling.blurbs import Blurbs
from bundle_engine.shop.records import Item


def test_what_is_pasted_under_every_product_is_not_quoted():
    items = [Item(str(n), "Bell", description=f"Free returns. Ask in store\nRings {n} times.") for n in range(9)]
    assert Blurbs(items)(items[3]) == ["Rings 3 times."]
