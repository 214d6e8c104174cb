"""What plays the system's side, and how it is played against simulated shoppers."""

from collections.abc import Callable, Sequence
from typing import Protocol

from bundle_engine.dialogue.board import Board, Moves
from bundle_engine.dialogue.pools import Position
from bundle_engine.dialogue.scores import Scores
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.vector_env import BundleVectorEnv
from bundle_engine.shop.catalogue import Catalogue

Mover = Callable[[Position], Moves]
CELLS = 350_000  # conversations at once times items: more than this falls out of the processor's caches


class Policy(Protocol):
    catalogue: Catalogue
    filters: bool  # which transitions it plays by: see `pools_of`

    def begin(self, board: Board) -> Mover:
        """Reads the openings once, and returns what moves in those conversations."""


def seat(policy: Policy, episodes: Sequence[Episode], seed: int = 0) -> BundleVectorEnv:
    env = BundleVectorEnv(policy.catalogue, episodes, len(episodes), policy.filters, autoreset=False)
    env.reset(seed=seed, options={"episodes": episodes})
    return env


def batches(episodes: Sequence[Episode], catalogue: Catalogue) -> list[Sequence[Episode]]:
    size = min(max(CELLS // len(catalogue), 4), 512)
    return [episodes[start : start + size] for start in range(0, len(episodes), size)]


def converse(policy: Policy, episodes: Sequence[Episode], seed: int = 0) -> Scores:
    scores = []
    for number, batch in enumerate(batches(episodes, policy.catalogue)):
        env = seat(policy, batch, seed + number)
        move = policy.begin(env.board)
        while env.live.any():
            env.step(env.actions(move(env.position)))
        scores.append(env.scores())
    return Scores.join(scores)
