"""What "this" and "these" mean to a shopper who is browsing."""

import pytest

from tests.chat.stage import Shopper, id_of


@pytest.fixture(params=["page", "viewed"])
def browsing(request, sample_engine):
    """On a page of running shoes, which an older client gives only as the last product viewed."""
    shoes = id_of(sample_engine, "Running Shoes")
    return Shopper(sample_engine, viewed=(shoes,), page=shoes if request.param == "page" else None)


@pytest.mark.parametrize("text", ["I'll take this", "I'll take this kit", "I like this one"])
def test_beside_a_set_the_pages_product_is_not_added_on_a_doubt(browsing, text):
    assert not any("Shoes" in title for title in browsing.say("camping kit").say(text).bundle)


def test_the_doubt_is_settled_by_a_yes(browsing):
    assert "Running Shoes" in browsing.say("camping kit").say("add this").say("yes").bundle[0]


def test_an_edit_is_of_the_bundle_that_the_pages_product_is_not_in(browsing):
    (tent,) = browsing.say("a tent").say("1").say("make this 2").payload["bundle"]
    assert "Tent" in tent["title"] and tent["quantity"] == 2
    assert browsing.say("remove this").bundle == [] and "Shoes" not in browsing.text.split("\n")[0]


def test_a_complaint_is_of_the_set_on_screen(browsing):
    before = float(browsing.say("camping kit").payload["proposals"][0]["total"])
    assert float(browsing.say("this is too expensive").payload["proposals"][0]["total"]) < before


def test_this_outweighs_what_the_shopper_owns(browsing):
    assert "Running Shoes" in browsing.say("I already have a tent").say("what goes with this?").offered[0].title


def test_these_are_all_that_was_browsed(sample_engine):
    viewed = tuple(id_of(sample_engine, title) for title in ("Dome Tent", "Pocket Gas Stove", "Running Shoes"))
    shopper = Shopper(sample_engine, viewed=viewed, page=viewed[-1]).say("What goes with these?")
    assert set(viewed[:2]) <= {item["id"] for item in shopper.payload["proposals"][0]["items"]}
