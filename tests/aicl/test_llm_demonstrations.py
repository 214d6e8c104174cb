import json
import threading

import pytest

from bundle_engine.aicl.llm.demonstrating import Demonstrator
from bundle_engine.aicl.llm.feedback import Signal, signals
from bundle_engine.aicl.llm.lesson import Lesson
from bundle_engine.aicl.llm.recipe import Models, Recipe

LESSON = Lesson(("Tent", "Sleeping Bag", "Stove", "Lipstick"), ((1, 2, 3),), ("Going camping",))
OFF = {"self_corrections": 0, "bundle_feedback": 0, "intent_feedback": 0, "rules": False}


def bundles(*groups):
    return {"bundles": [{"products": group} for group in groups]}


def intent(text):
    return {"intents": [{"bundle": 1, "intent": text}]}


@pytest.fixture
def demonstrate(endpoint, tmp_path):
    def demonstrate(**stages):
        demonstrator = Demonstrator(tmp_path, Models.required(), cap=100, workers=1)
        return [text for _, text in demonstrator.demonstrate(LESSON, Recipe(**OFF | stages))]

    return demonstrate


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        ((1, 2, 3), [Signal.CORRECT]),
        ((6, 7), [Signal.INVALID]),
        ((4, 5, 6), [Signal.UNRELATED]),
        ((1, 2), [Signal.INCOMPLETE]),
        ((4,), [Signal.ALONE]),
        ((3, 4, 5), [Signal.UNRELATED]),  # by Jaccard it is the second true bundle, though it touches the first
        ((1, 2, 7), [Signal.UNRELATED, Signal.INCOMPLETE]),
    ],
)
def test_the_five_signals(group, expected):
    assert signals(group, [(1, 2, 3), (4, 5)]) == expected


def test_self_correction_names_again_only_if_the_bundles_changed(demonstrate, endpoint):
    endpoint.script = [
        bundles([1, 4]),
        intent("Odd things"),
        bundles([1, 2]),
        intent("Sleeping outdoors"),
        bundles([2, 1]),
    ]
    said = demonstrate(self_corrections=3)
    assert len(endpoint.requests) == 5 and "regroup" in said[4] and "Sleeping outdoors" in said[7]


def test_bundle_feedback_goes_on_until_all_is_right(demonstrate, endpoint):
    endpoint.script = [bundles([1, 2], [4]), bundles([1, 2, 3, 4]), bundles([1, 2, 3])]
    demonstrate(bundle_feedback=4, intents=False)
    _, first, second = endpoint.prompts
    assert "Bundle 1 lacks" in first and "Bundle 2 is no bundle" in first and "do not belong" in second


def test_bundle_feedback_stops_after_its_rounds(demonstrate, endpoint):
    demonstrate(bundle_feedback=4, intents=False)
    assert len(endpoint.requests) == 5


def test_two_raters_rate_three_times_and_either_can_ask_for_better(demonstrate, endpoint, monkeypatch):
    def rate(request):
        (shown,) = json.loads(request["messages"][-1]["content"].split("\n")[-2])
        low = {side: request["model"] == "hard" and shown[side] != "Going camping" for side in "ab"}
        scores = {side: {"naturalness": 3, "coverage": 3, "motivation": 2 - low[side]} for side in "ab"}
        return {"ratings": [{"bundle": 1, **scores}]}

    monkeypatch.setenv("BUNDLEBOT_LLM_RATERS", "easy, hard")
    endpoint.script = [bundles([1, 2, 3]), intent("Outdoor products"), *[rate] * 6, intent("Camping this weekend")]
    said = demonstrate(intent_feedback=1)
    assert [request["model"] for request in endpoint.requests[2:]] == ["easy"] * 3 + ["hard"] * 3 + ["scripted"]
    assert "Intent 1 should say what the shopper means to do." in said[-2] and "Camping this weekend" in said[-1]


def test_an_intent_rated_as_high_as_the_label_gets_no_feedback(demonstrate, endpoint):
    assert len(demonstrate(intent_feedback=1)) == 4 and len(endpoint.requests) == 8


def test_rules_end_the_demonstration(demonstrate):
    assert json.loads(demonstrate(rules=True)[-1]) == {"rules": ["Keep to one purpose."]}


def test_a_live_proposal_is_shown_its_nearest_neighbours_demonstration(endpoint, small, cli, load):
    proposer = load(small)
    assert cli("demonstrate", "--shop", small)[0] == 0
    for session, shown, other in ((["whisk", "bowl"], "Cake Tin", "Stove"), (["bag", "tent"], "Stove", "Cake Tin")):
        endpoint.requests.clear()
        proposer.propose(session)
        context = json.dumps(endpoint.requests[0]["messages"])
        assert shown in context and other not in context and "Keep to one purpose." in context
        assert len(endpoint.requests) == 2


def test_the_estimate_comes_first_and_costs_nothing(endpoint, small, cli):
    status, out, _ = cli("demonstrate", "--shop", small, "--dry-run")
    assert status == 0 and "2 of 2 sessions" in out and "8 to 34 calls" in out and not endpoint.requests


def test_a_capped_run_resumes_and_pays_for_no_call_twice(endpoint, small, cli):
    status, _, error = cli("demonstrate", "--shop", small, "--max-calls", 5)
    assert status == 1 and "run it again" in error and len(endpoint.requests) == 5
    assert "Made 2 demonstrations in 23 calls" in cli("demonstrate", "--shop", small)[1]
    assert "0 of 2 sessions" in cli("demonstrate", "--shop", small)[1]
    assert len(endpoint.requests) == 28


def test_sessions_are_demonstrated_at_once(endpoint, small, cli):
    both = threading.Barrier(2, timeout=30)
    endpoint.script = [lambda request: both.wait() is None or endpoint.usual(request)] * 2
    assert "Made 2" in cli("demonstrate", "--shop", small, "--workers", 2)[1] and not both.broken


def test_a_rate_limit_is_retried_and_a_bad_reply_is_counted(endpoint, small, cli):
    endpoint.refuses_schemas, endpoint.script = True, [429, "nonsense"]
    out = cli("demonstrate", "--shop", small, "--workers", 1)[1]
    assert "Made 1" in out and "1 failed: malformed reply" in out


def test_a_wrong_key_stops_the_run(endpoint, small, cli):
    endpoint.script = [401, 401]
    status, _, error = cli("demonstrate", "--shop", small)
    assert status == 1 and "refused the key" in error and "test-key" not in error


def test_no_model_named_is_one_line(small, cli):
    status, _, error = cli("demonstrate", "--shop", small)
    assert status == 1 and "set BUNDLEBOT_LLM_MODEL" in error
