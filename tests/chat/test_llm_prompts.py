"""The prompts, on replies that a model wrote from them alone. tests/chat/llm/trial.py makes and scores those."""

import json

import pytest

from tests.aicl.conftest import no_services  # noqa: F401
from tests.chat.llm import trial

LEAST = 0.9
written = pytest.mark.skipif(not trial.REPLIES.exists(), reason="no model-written replies have been imported")


@pytest.fixture(scope="module")
def played(restocked, sample_engine, tmp_path_factory):
    """An engine with instructions in three descriptions, and its model's server."""
    engine = restocked(trial.poisoned(sample_engine.shop.catalogue))
    assert engine.proposer.live is None
    with trial.Host() as host, pytest.MonkeyPatch.context() as patch:
        for name, value in host.settings.items():
            patch.setenv(name, value)
        yield trial.with_model(engine, tmp_path_factory.mktemp("calls")), host


@pytest.mark.parametrize("case", trial.CASES, ids=lambda case: case.id)
def test_a_right_reading_has_the_outcome_and_was_shown_no_description(played, case):
    verdict = trial.read(*played, case, trial.reading(case.line, case.language))
    assert verdict.right, verdict.reply
    assert not any(text[:20] in played[1].prompts["read"] for text in trial.SOURCE["descriptions"].values())


@written
def test_the_replies_answer_todays_prompts():
    assert json.loads(trial.REPLIES.read_text("utf-8"))["edition"] == trial.EDITION and len(trial.written()) >= 60


@written
def test_model_written_readings_do_what_was_asked(played):
    verdicts = {case: trial.read(*played, case, kept["read"]) for case, kept in trial.written()}
    missed = [case for case, verdict in verdicts.items() if not verdict.right]
    assert len(missed) <= (1 - LEAST) * len(verdicts), missed
    assert not any(verdict.unwanted for verdict in verdicts.values())


@written
def test_model_written_wordings_pass_the_checks(sample_engine):
    catalogue = sample_engine.shop.catalogue
    causes = [trial.refusal(catalogue, case, kept) for case, kept in trial.written() if "word" in kept]
    assert causes.count("") >= LEAST * len(causes), causes
