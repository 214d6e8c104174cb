"""What users built, stored and wrote with the first release still opens, whole."""

import re
from decimal import Decimal

import pytest

from bundle_engine import State
from bundle_engine.aicl.llm.archive import Archive
from bundle_engine.aicl.llm.lesson import Lesson
from bundle_engine.chat import wording
from bundle_engine.shop.examples import labelled
from tests.chat.stage import Shopper
from tests.released import program

SCREENS = ["ask", "proposals", "recommend", "option", "closing", "done", "bundle", "confirm", "wishes"]


@pytest.fixture
def resumed(frozen, old_engine):
    def resume(name):
        talk = frozen("conversations")[name]
        return Shopper(old_engine, talk["stored"]), talk["payload"]

    return resume


def test_a_program_over_the_api_sees_the_same_moves_and_bundles(frozen, old_shop):
    first = frozen("program")["first"]
    for then, now in (
        (first, program.run(old_shop)),
        (frozen("program")["resumed"], program.run(old_shop, first["state"])),
    ):
        assert [now[name] for name in ("moves", "state", "lines", "browsed")] == [
            then[name] for name in ("moves", "state", "lines", "browsed")
        ]
        assert (now["kit"]["intent"], now["kit"]["missing"]) == ("Camping kit", [])
        assert now["kit"]["roles"][:3] == then["kit"]["roles"][:3]
        assert now["started"] == now["kit"]["items"]
        assert now["completed"][0] == "tents-1" and len(now["completed"]) > 3


def test_a_stored_state_comes_back_unchanged(frozen):
    stored = frozen("program")["first"]["state"]
    assert State.from_json(stored).to_json() == stored


def test_cached_demonstrations_are_still_found(old_shop, old_engine):
    catalogue = old_engine.shop.catalogue
    lesson = Lesson.of(labelled(old_engine.shop.sales.sessions, catalogue)[0], catalogue)
    assert Archive(old_shop).messages(lesson.key) == lesson.as_example()


@pytest.mark.parametrize("screen", SCREENS)
def test_a_stored_conversation_shows_what_it_showed_in_every_old_field(resumed, screen):
    shopper, then = resumed(screen)
    now = shopper.say("show my bundle").payload
    assert then.keys() <= now.keys()
    assert [now[name] for name in ("total", "budget", "cart_url")] == [then[n] for n in ("total", "budget", "cart_url")]
    for name, fields in (
        ("bundle", ("id", "variant", "quantity", "price")),
        ("offers", ("n", "kind", "value")),
        ("proposals", ("intent", "total")),
    ):
        for old, new in zip(then[name], now[name], strict=True):
            assert old.keys() <= new.keys()
            assert [old[field] for field in fields] == [new[field] for field in fields]


def test_the_buttons_on_an_old_screen_still_work(resumed):
    shopper, then = resumed("proposals")
    shopper.say(then["proposals"][0]["buttons"][0]["payload"])
    assert shopper.payload["total"] == then["proposals"][0]["total"]

    shopper, then = resumed("recommend")
    assert shopper.say(then["offers"][1]["buttons"][0]["payload"]).bundle[-1] == then["offers"][1]["title"]

    shopper, then = resumed("closing")
    assert shopper.say(then["offers"][0]["buttons"][0]["payload"]).payload["kind"] == "done"

    shopper, then = resumed("confirm")
    assert shopper.say(then["buttons"][0]["payload"]).bundle == [then["offers"][0]["title"]]

    shopper, then = resumed("bundle")
    assert shopper.say(then["bundle"][0]["remove"]).bundle == []


def test_an_old_question_is_answered(resumed):
    shopper, then = resumed("ask")
    shopper.say(then["offers"][0]["buttons"][0]["payload"])
    assert then["offers"][0]["value"] in [need.tag.value for need in shopper.draft.visit.needs if need.tag]


def test_an_old_button_still_brings_a_proposals_products_one_by_one(resumed):
    shopper, then = resumed("proposals")
    shopper.say(next(button["payload"] for button in then["buttons"] if button["title"] == "Pick one by one"))
    assert shopper.payload["kind"] == "recommend" and not shopper.draft.visit.passed


def test_undo_reaches_back_into_an_old_conversation(resumed):
    shopper, then = resumed("bundle")
    assert Decimal(shopper.say("undo").payload["total"]) * 2 == Decimal(then["total"])


def test_old_wishes_still_bind(resumed):
    shopper, _ = resumed("wishes")
    for text in ["something else"] * 4 + ["sneakers"]:
        for item in shopper.say(text).offered:
            assert "canvas" not in f"{item.title} {item.attributes}".lower()
            assert item.categories[-1] not in ("Camping Stoves", "Running Shoes")
    assert shopper.say("1").payload["bundle"][-1]["options"] == "shoe size 9"


def test_every_released_response_keeps_its_name(frozen):
    assert frozen("responses").keys() <= wording.defaults().keys()


@pytest.mark.parametrize("screen", SCREENS)
def test_a_shops_own_wording_still_has_every_field_filled(frozen, resumed, screen):
    shopper, _ = resumed(screen)
    shopper.wording = frozen("responses")
    for text in ("why?", "1", "cheaper", "a kayak", "no red", "hi", "neither", "swap it", "budget 20", "that's all"):
        assert not re.search(r"\{\w+\}", shopper.say(text).text)
