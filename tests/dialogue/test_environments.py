import re
import runpy
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from bundle_engine.dialogue.board import Board
from bundle_engine.dialogue.env import BundleEnv
from bundle_engine.dialogue.episodes import CHAT_LIMITS, PAPER_LIMITS, split_episodes
from bundle_engine.dialogue.policy import converse
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.state import State
from bundle_engine.shop.catalogue import Catalogue
from tests.conftest import ROOT
from tests.made_shops import OUTDOOR

NAME = "bundle_engine.gym:BundleMCR-v0"


def test_the_registered_environment_passes_gymnasiums_checks(sample_shop):
    check_env(gymnasium.make(NAME, shop=sample_shop).unwrapped)


def test_the_vector_environment_is_native_and_starts_again_by_itself(sample_shop):
    env = gymnasium.make_vec(NAME, 5, shop=sample_shop, chat=True)
    assert type(env).__name__ == "BundleVectorEnv"
    env.reset(seed=0)
    env.action_space.seed(0)
    ends = np.zeros(5, int)
    for _ in range(22):
        observations, _, ended, _, _ = env.step(env.action_space.sample())
        assert observations in env.observation_space
        ends += ended
    assert (ends >= 2).all()


def test_masks_and_reward_of_a_known_conversation():
    catalogue = Catalogue(OUTDOOR)
    env = BundleEnv(catalogue, [Episode(State(limits=CHAT_LIMITS), ("tent-red", "mug-red"))])
    env.reset(seed=0)
    blue, green = (1 + catalogue.columns["attribute", colour] for colour in ("blue", "green"))
    env.step([0, 0, 0, 0, blue, 0, 0])
    env.step([0, 0, 0, 0, green, 0, 0])
    masks = env.action_masks()
    assert list(masks[:2]) == [False, True]  # two asks in a row are all that chat allows
    assert [OUTDOOR[row].id for row in np.flatnonzero(masks[3:15])] == ["tent-red", "stove-red", "lamp-red", "mug-red"]
    assert env.step([1, 1, 4, 0, 0, 0, 0])[1:3] == (0, False)
    assert env.step([1, 10, 7, 0, 0, 0, 0])[1:3] == (pytest.approx(2 / 3), True)


@pytest.mark.parametrize("limits", [PAPER_LIMITS, CHAT_LIMITS])
def test_both_environments_score_as_the_independent_judge_does(shared, sample_engine, limits):
    judge = runpy.run_path(shared / "tools/judge_conversations.py")
    shop, policy = sample_engine.shop, sample_engine.player.policy
    episodes = split_episodes(shop.sales.orders, "valid")[:15]
    episodes = [replace(each, opening=replace(each.opening, limits=limits, request=None)) for each in episodes]
    tags = {
        "category": {item.id: set(item.categories) for item in shop.catalogue.items},
        "attribute": {item.id: set(item.attributes) for item in shop.catalogue.items},
    }
    judged, single = [], []
    for episode in episodes:
        opening = {"history": episode.opening.history} | (judge["CHAT_LIMITS"] if limits == CHAT_LIMITS else {})
        judged.append(judge["converse"](sample_engine, opening, judge["Shopper"](episode.target, tags, 0), []))

        env, ended = BundleEnv(shop.catalogue, [episode]), False
        env.reset(seed=0)
        move = policy.begin(Board.of([episode.opening], shop.catalogue))
        while not ended:
            _, _, ended, _, _ = env.step(env.vector.actions(move(env.vector.position))[0])
        scores = env.vector.scores()
        single.append([each[0] for each in (scores.precision, scores.recall, scores.accuracy, scores.rounds)])

    scores = converse(policy, episodes)
    assert np.mean(judged, axis=0)[1] > 0.2
    assert np.allclose(single, judged)
    assert np.allclose(np.column_stack([scores.precision, scores.recall, scores.accuracy, scores.rounds]), judged)


def test_the_docs_example_trains_an_off_the_shelf_agent(sample_shop):
    page = (ROOT / "docs/bunt.md").read_text(encoding="utf-8")
    example = next(code for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "MaskablePPO" in code)
    names = {}
    exec(example.replace('"shops/steam"', repr(str(sample_shop))).replace("100_000", "1"), names)
    assert names["agent"].num_timesteps > 0
