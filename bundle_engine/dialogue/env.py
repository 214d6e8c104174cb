"""Bundle MCR as an ordinary Gymnasium environment, for off-the-shelf agents."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from bundle_engine.dialogue.board import Bools
from bundle_engine.dialogue.episodes import CHAT_LIMITS, PAPER_LIMITS, split_episodes
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.vector_env import BundleVectorEnv, Observation
from bundle_engine.shop import store
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.shop import Shop


class BundleEnv(gymnasium.Env):
    """One place of a `BundleVectorEnv`, which describes actions and rewards."""

    def __init__(self, catalogue: Catalogue, episodes: Sequence[Episode], filters: bool = True) -> None:
        self.vector = BundleVectorEnv(catalogue, episodes, 1, filters, autoreset=False)
        self.action_space = self.vector.single_action_space
        self.observation_space = self.vector.single_observation_space

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, dict]:
        super().reset(seed=seed)
        self.vector.np_random = self.np_random
        return _first(self.vector.reset(options=options)[0]), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict]:
        observations, rewards, ended, _, info = self.vector.step(np.asarray(action)[None])
        return _first(observations), float(rewards[0]), bool(ended[0]), False, _first(info)

    def action_masks(self) -> Bools:
        return self.vector.action_masks()[0]


def make_env(shop: str | PathLike[str], split: str = "online", chat: bool = False) -> BundleEnv:
    catalogue, episodes, filters = _read(shop, split, chat)
    return BundleEnv(catalogue, episodes, filters)


def make_vector_env(
    shop: str | PathLike[str], split: str = "online", chat: bool = False, num_envs: int = 1
) -> BundleVectorEnv:
    catalogue, episodes, filters = _read(shop, split, chat)
    return BundleVectorEnv(catalogue, episodes, num_envs, filters)


def _read(directory: str | PathLike[str], split: str, chat: bool) -> tuple[Catalogue, list[Episode], bool]:
    revision, limits = store.current(Path(directory)), CHAT_LIMITS if chat else PAPER_LIMITS
    shop = Shop.read(revision)
    episodes = split_episodes(shop.sales.orders, split)
    episodes = [replace(episode, opening=replace(episode.opening, limits=limits)) for episode in episodes]
    return shop.catalogue, episodes, revision.manifest.settings.preset != "paper"


def _first(batch: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {name: values[0] for name, values in batch.items()}
