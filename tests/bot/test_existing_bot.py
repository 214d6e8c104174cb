"""A help desk with intents, rules, slots and actions of its own, after `bundlebot init`."""

import shutil
from pathlib import Path

import pytest

from bundle_engine.actions.tracker import TURNS_A_SESSION
from tests.bot.harness import Shopper, bundlebot, serve


@pytest.fixture(scope="module")
def desk(tmp_path_factory, sample_shop):
    project = shutil.copytree(Path(__file__).with_name("host_bot"), tmp_path_factory.mktemp("desk") / "bot")
    assert bundlebot("init", project).returncode == 0
    with (project / "data" / "bundlebot" / "skill_rules.yml").open("a") as rules:
        rules.write("  - action: utter_result\n")
    with serve(project, "--shop", sample_shop) as server:
        yield server.ready()


@pytest.fixture
def visitor(desk):
    return Shopper(desk.url)


def test_its_own_rules_and_actions_work_as_before(visitor):
    for text, reply in [
        ("hello", "Help desk here."),
        ("when do you open", "We open at nine."),
        ("where is my parcel", "Your last parcel was P1."),
    ]:
        assert (visitor.say(text), visitor.text) == (None, reply)


def test_its_rules_answer_in_the_middle_of_a_bundle_and_the_offers_stand(visitor):
    bundle, offer = visitor.start().bundle, visitor.payload["offers"][0]
    assert (visitor.say("what are your opening hours"), visitor.text) == (None, "We open at nine.")
    assert (visitor.say("where is my parcel"), visitor.text) == (None, "Your last parcel was P1.")
    visitor.say("the first one")  # which its classifier knows as its own `affirm`
    assert visitor.bundle == [*bundle, offer["value"]]


def test_its_slots_and_rules_outlast_a_long_bundle(visitor):
    visitor.start()
    for count in range(1, 2 * TURNS_A_SESSION):
        visitor.say("where is my parcel")
        assert visitor.text == f"Your last parcel was P{'1' * count}."
    assert visitor.finish() and "The desk has noted" in visitor.text


def test_a_message_that_neither_has_an_answer_to_gets_a_way_forward(visitor):
    bundle = visitor.start().bundle
    visitor.say("/unanswered")
    assert "I can't help with that" in visitor.text
    assert visitor.say("show my bundle") and visitor.bundle == bundle


def test_its_slots_start_a_bundle_and_read_the_result_in_its_own_wording(visitor):
    opening = visitor.say("/gift")
    assert (opening["kind"], opening["budget"]) == ("proposals", "120.00")
    visitor.say("1")
    done = visitor.finish()
    assert f"Ta-da, {done['name']}!" in visitor.text
    assert visitor.messages[-1]["text"] == f"The desk has noted {visitor.bundle} for {done['total']}."
    assert visitor.say("bundlebot:1:y1")["kind"] == "notice" and "The desk" not in visitor.text  # only once
    assert (visitor.say("hello"), visitor.text) == (None, "Help desk here.")
