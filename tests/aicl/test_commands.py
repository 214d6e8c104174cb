import csv
import io
import json

import pytest

from bundle_engine.evaluation.sessions.methods import GROUPS, PROMPTED

HELD_OUT = [
    {"id": "a", "items": ["bag", "tent", "whisk"], "bundles": [{"intent": "Camping", "items": ["tent", "bag"]}]},
    {"id": "b", "items": ["tin", "bowl", "whisk"], "bundles": [{"intent": "Cakes", "items": ["tin", "bowl", "whisk"]}]},
]


@pytest.fixture
def sessions(tmp_path):
    (path := tmp_path / "sessions.jsonl").write_text("\n".join(map(json.dumps, HELD_OUT)))
    return path


def test_ids_give_a_table(small, cli, caplog):
    status, out, _ = cli("propose", "--shop", small, "tent", "bag", "nope", "lipstick")
    assert status == 0 and "(130 USD)" in out and "tent  80  Two-Person Dome Tent" in out and "Lipstick" not in out
    assert "not in the catalogue: nope" in caplog.text


def test_a_request_gives_json(small, cli):
    (kit,) = json.loads(cli("propose", "--shop", small, "--request", "baking", "--budget", 21, "--format", "json")[1])[
        "proposals"
    ]
    assert [(line["id"], line["role"]) for line in kit["items"]] == [("bowl", "mixing bowl"), ("tin", "cake tin")]
    assert (kit["total"], kit["source"]) == ("21", "local")


def test_a_file_of_sessions_gives_csv(small, cli, sessions):
    rows = csv.DictReader(io.StringIO(cli("propose", "--shop", small, "--sessions", sessions, "--format", "csv")[1]))
    assert [row["session"] + row["id"] for row in rows] == ["abag", "atent", "btin", "bbowl", "bwhisk"]


def test_a_spreadsheet_finds_no_formula(small, cli):
    (small / "kits.yml").write_text("kits: [{name: Prank, roles: [{role: joke, pin: [007]}, tent]}]")
    row = next(csv.DictReader(io.StringIO(cli("propose", "--shop", small, "--request", "prank", "--format", "csv")[1])))
    assert row["id"] == "'007" and row["title"].startswith("'=")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["propose"], "nothing to propose from"),
        (["propose", "nope"], "not in the catalogue: nope"),
        (["propose", "--sessions", "absent.jsonl"], "absent.jsonl"),
        (["eval", "--sessions", __file__], "row 1"),
        (["eval", "--sessions", __file__, "--methods", "bunt"], "use local, titles"),
        (["eval", "--sessions", __file__, "--methods", "aicl"], "set BUNDLEBOT_LLM_MODEL"),
    ],
)
def test_bad_input_is_one_line(small, cli, arguments, message):
    status, out, error = cli(*arguments, "--shop", small)
    assert (status, out, error.count("\n")) == (1, "", 1) and message in error


def test_eval_runs_every_method_with_its_own_demonstration(endpoint, small, cli, sessions, tmp_path):
    status, out, _ = cli("eval", "--shop", small, "--sessions", sessions, "--methods", "all", "--out", tmp_path / "out")
    methods = json.loads((tmp_path / "out/sessions.json").read_text())["methods"]
    assert status == 0 and list(methods) == list(GROUPS["all"]) and all(f"\n{name} " in out for name in methods)
    assert methods["freq"]["figures"]["jaccard"]["mean"] == 1
    for name in PROMPTED:  # the scripted model finds all of one true bundle, and two thirds of the other
        assert methods[name]["figures"]["coverage"]["mean"] == 0.833 and not methods[name]["fallbacks"]


STAGES = {"self": "regroup", "auto": "compared with the right", "rules": "Look back", "intent": "three to five words"}


@pytest.mark.parametrize(
    ("method", "stages"),
    [
        ("zero-shot", ""),
        ("few-shot-top", "intent"),
        ("aicl", "self auto rules intent"),
        ("aicl-no-self", "auto rules intent"),
        ("aicl-no-auto", "self rules intent"),
        ("aicl-no-context", "rules intent"),
        ("aicl-no-rules", "self auto intent"),
        ("aicl-no-intent", "auto rules"),
    ],
)
def test_an_ablation_leaves_out_its_stage(endpoint, small, cli, sessions, method, stages):
    cli("eval", "--shop", small, "--sessions", sessions, "--methods", method, "--limit", 1)
    shown = json.dumps(endpoint.requests[-2]["messages"])
    assert [stage for stage, words in STAGES.items() if words in shown] == stages.split()


def test_eval_counts_a_fallback_and_gives_the_model_no_credit_for_it(endpoint, small, cli, sessions):
    endpoint.script = ["nonsense"]
    out = cli("eval", "--shop", small, "--sessions", sessions, "--methods", "zero-shot", "--workers", 1, "--json")[1]
    result = json.loads(out)["methods"]["zero-shot"]
    assert result["fallbacks"] == {"malformed reply": 1}
    assert (result["figures"]["precision"]["mean"], result["answered"]["precision"]["mean"]) == (0.5, 1)
