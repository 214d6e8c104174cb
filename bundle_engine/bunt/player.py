"""A trained policy playing one live conversation at a time."""

from copy import copy
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch

from bundle_engine.bunt.paper.network import PaperBunt
from bundle_engine.bunt.paper.policy import PaperPolicy
from bundle_engine.bunt.policy import BuntPolicy
from bundle_engine.bunt.weights import load_network
from bundle_engine.dialogue.board import Board
from bundle_engine.dialogue.policy import Mover, Policy
from bundle_engine.dialogue.pools import Position, pools_of
from bundle_engine.dialogue.state import Move, State
from bundle_engine.shop.shop import Shop

REMEMBERED = 400_000  # openings times items, at about 150 bytes each


def load_policy(shop: Shop, part: Path) -> BuntPolicy | PaperPolicy:
    network = load_network(shop.catalogue, part)
    return PaperPolicy(shop.catalogue, network) if isinstance(network, PaperBunt) else BuntPolicy(shop, network)


class Player:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.opening = lru_cache(max(REMEMBERED // len(policy.catalogue), 2))(self._opening)

    @classmethod
    def load(cls, shop: Shop, part: Path) -> "Player":
        return cls(load_policy(shop, part))

    @torch.inference_mode()
    def _opening(self, history: tuple[tuple[str, ...], ...], request: str | None) -> Mover:
        return self.policy.begin(Board.of([State(history, request)], self.policy.catalogue))

    @torch.inference_mode()
    def move(self, state: State) -> Move:
        """The move is "done" once the rounds are spent or nothing is left to offer."""
        if state.limits.rounds is not None and state.round >= state.limits.rounds:
            return Move("done")
        catalogue = self.policy.catalogue
        board = Board.of([state], catalogue)
        pools = pools_of(board, catalogue, self.policy.filters)
        if not pools.allowed.any():
            return Move("done")
        moves = copy(self.opening(state.history, state.request))(Position(np.zeros(1, np.int64), board, pools))
        return moves.named(0, state.slots, catalogue)
