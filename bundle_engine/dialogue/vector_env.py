"""Bundle MCR as a natively batched Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from bundle_engine.dialogue.board import Board, Bools, Ints, Moves
from bundle_engine.dialogue.pools import Position, Shelf, pools_of
from bundle_engine.dialogue.scores import Scores
from bundle_engine.dialogue.shopper import Episode, Shoppers
from bundle_engine.errors import BundlebotError
from bundle_engine.shop.catalogue import Catalogue

Observation = dict[str, np.ndarray]
HISTORY_SEEN = 50  # items


class BundleVectorEnv(VectorEnv):
    """One conversation in each of `num_envs` places, drawn from `episodes`, which all have the same slots and rounds.

    An action is [recommend?, an item for each slot, a category and an attribute for each slot]. Items and tags count
    from 1 in the catalogue's order; 0 offers nothing, and so does an offer that the rules forbid. The reward is the
    conversation's F1, at its end. `reset(options={"episodes": [...]})` seats given episodes in place of drawn ones.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        episodes: Sequence[Episode],
        num_envs: int = 1,
        filters: bool = True,
        autoreset: bool = True,
    ) -> None:
        if not episodes or episodes[0].opening.limits.rounds is None:
            raise BundlebotError("the environment needs at least one order to aim for, and a limit on rounds")
        self.catalogue, self.episodes, self.num_envs, self.filters = catalogue, episodes, num_envs, filters
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP if autoreset else AutoresetMode.DISABLED}
        self.slots, self.rounds = len(episodes[0].opening.slots), episodes[0].opening.limits.rounds
        self.room = 2 * self.slots * self.rounds
        self.board = Board.of([episodes[0].opening], catalogue, self.room).take(np.zeros(num_envs, int))
        self.shoppers = Shoppers(catalogue, num_envs, self.slots, max(len(episode.target) for episode in episodes))
        self.shown, self.live = np.zeros(num_envs, np.int64), np.zeros(num_envs, bool)
        self.curve = np.zeros((num_envs, self.rounds))
        self.history = np.zeros((num_envs, HISTORY_SEEN), np.int64)

        items, tags = len(catalogue) + 1, len(catalogue.tags) + 1
        self.single_action_space = spaces.MultiDiscrete([2, *[items] * self.slots, *[tags] * (2 * self.slots)])
        tops = {"slot": self.room, "item": items, "tag": tags, "answer": 4}
        self.single_observation_space = spaces.Dict(
            {name: spaces.Box(0, top, (self.room,), np.int64) for name, top in tops.items()}
            | {
                "history": spaces.Box(0, items, (HISTORY_SEEN,), np.int64),
                "slots": spaces.Box(0, self.room, (self.slots,), np.int64),
                "results": spaces.Box(0, self.rounds, (4,), np.int64),
            }
        )
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, dict]:
        super().reset(seed=seed)
        options = options or {}
        self._seat(np.flatnonzero(options.get("reset_mask", np.ones(self.num_envs))), options.get("episodes"))
        return self._observe(), {}

    def step(self, actions: Any) -> tuple[Observation, np.ndarray, Bools, Bools, dict]:
        rows, resting = self.position.rows, np.flatnonzero(~self.live)
        answers, ended = np.full((self.num_envs, self.slots, 2), -1), np.zeros(self.num_envs, bool)
        if len(rows):
            moves = self._lawful(np.asarray(actions)[rows] - 1)
            answers[rows] = self.shoppers.answer(rows, moves, self.np_random)
            self.board.record(rows, moves, answers[rows], self.catalogue.prices)
            self.shown[rows] += self.slots * moves.recommend
            scores = self.scores()
            later = self.live[:, None] & (np.arange(1, self.rounds + 1) >= scores.rounds[:, None])
            self.curve = np.where(later, scores.accuracy[:, None], self.curve)
            ended = self.live & ((scores.hits == scores.size) | (scores.rounds >= self.rounds))
            self.live &= ~ended
        rewards = self.scores().own_f1 * ended
        if self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP and len(resting):
            self._seat(resting, None)
        return self._observe(), rewards, ended, np.zeros_like(ended), {"answers": answers}

    def action_masks(self) -> Bools:
        """[num_envs, sum of the action's sizes]: each part's lawful values, side by side."""
        position, kinds = self.position, (~self.catalogue.is_attribute, self.catalogue.is_attribute)
        shelf, always = Shelf(position), np.ones((len(position.rows), 1), bool)
        parts = [position.pools.may_ask[:, None], always]
        for place in range(self.slots):
            options = shelf.options(place)
            parts += [options.sum(axis=1, keepdims=True) == 0, options]
        for place in range(self.slots):
            parts += [part for kind in kinds for part in (always, position.pools.tags[:, place] & kind)]
        lawful = np.concatenate(parts, axis=1)
        masks = np.ones((self.num_envs, lawful.shape[1]), bool)
        masks[position.rows] = lawful
        return masks

    def actions(self, moves: Moves) -> Ints:
        """The moves of the running conversations as this environment's actions."""
        actions = np.zeros((self.num_envs, 1 + 3 * self.slots), np.int64)
        tags = moves.tags.reshape(len(moves.tags), -1)
        actions[self.position.rows] = np.column_stack([moves.recommend, moves.items + 1, tags + 1])
        return actions

    def scores(self) -> Scores:
        shoppers = self.shoppers
        return Scores(shoppers.hits.copy(), self.shown.copy(), shoppers.size.copy(), self.board.round, self.curve)

    def _seat(self, rows: Ints, episodes: Sequence[Episode] | None) -> None:
        seated = episodes or [
            self.episodes[each] for each in self.np_random.integers(len(self.episodes), size=len(rows))
        ]
        self.board.put(rows, Board.of([episode.opening for episode in seated], self.catalogue, self.room))
        self.shoppers.seat(rows, seated)
        self.shown[rows], self.live[rows], self.curve[rows], self.history[rows] = 0, True, 0, 0
        for row in rows:
            latest = [item + 1 for bundle in self.board.history[row][-HISTORY_SEEN:] for item in bundle][-HISTORY_SEEN:]
            self.history[row, : len(latest)] = latest

    def _observe(self) -> Observation:
        rows = np.flatnonzero(self.live)
        running = self.board.take(rows)
        self.position = Position(rows, running, pools_of(running, self.catalogue, self.filters))
        counted_from_one = {name: getattr(self.board, name) + 1 for name in ("slot", "item", "tag", "answer", "slots")}
        return counted_from_one | {"history": self.history.copy(), "results": self.board.results.copy()}

    def _lawful(self, actions: Ints) -> Moves:
        position, shelf = self.position, Shelf(self.position)
        for place in range(self.slots):
            shelf.put(place, actions[:, 1 + place])
        tags = actions[:, 1 + self.slots :].reshape(-1, self.slots, 2)
        row, slot, kind = np.nonzero(tags >= 0)
        asked, lawful = tags[row, slot, kind], np.zeros(tags.shape, bool)
        lawful[row, slot, kind] = position.pools.tags[row, slot, asked] & (self.catalogue.is_attribute[asked] == kind)
        lawful &= lawful.reshape(len(tags), -1).cumsum(axis=1).reshape(tags.shape) <= position.board.limits[:, 2:, None]
        return Moves((actions[:, 0] == 0) | ~position.pools.may_ask, shelf.items, np.where(lawful, tags, -1))
