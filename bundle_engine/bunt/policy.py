"""How the default Bunt makes a move: evidence, then beliefs, then ask or recommend, then what."""

from copy import copy
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from bundle_engine.bunt.backbone import Context, context_of, history_of
from bundle_engine.bunt.content import Content
from bundle_engine.bunt.decisions import Chooser
from bundle_engine.bunt.memory import Memory
from bundle_engine.bunt.merits import merits_of
from bundle_engine.bunt.needs import chance_to_meet
from bundle_engine.bunt.network import Bunt
from bundle_engine.bunt.questions import Ask, Questions, questions_of
from bundle_engine.bunt.signals import Evidence, Signals
from bundle_engine.dialogue.board import ACCEPT, NO_LIMIT, Board, Floats, Ints, Moves
from bundle_engine.dialogue.pools import Position, best_items
from bundle_engine.shop.shop import Shop

HORIZON = 10  # rounds. It trains on this many; with no limit it plays one such stretch after another
HISTORY = (4, 8)  # the bundles, and items of each, that the backbone reads. The signals read them all
CONTEXT = (8, 6)  # the kept items, and tags of each slot, likewise
NOT_ALLOWED = -1e4


class BuntPolicy:
    filters = True

    def __init__(self, shop: Shop, network: Bunt) -> None:
        self.catalogue, self.network = shop.catalogue, network
        self.content = Content(shop, network.axes.numpy())
        self.memory = Memory(shop, self.content)
        self.vectors, self.columns = torch.from_numpy(self.content.vectors), torch.from_numpy(self.content.columns)
        self.tag_vectors = torch.from_numpy(self.content.tag_vectors)

    def begin(self, board: Board, left_out: Ints | None = None) -> "Reasoner":
        """In training, `left_out` [B] names the order to forget in each conversation: the one that it aims for."""
        return Reasoner(self, board, np.full(len(board), -1) if left_out is None else left_out)


@dataclass(frozen=True, eq=False)
class Thought:
    """All that leads up to one move of B conversations."""

    evidence: Evidence
    context: Context
    slots: Tensor  # [B, K, WIDTH]
    rates: Floats  # [B, N]: the chance that each item is wanted
    items: Ints  # [B, K]: what it would recommend
    questions: Questions
    merits: Floats  # [B, K, C, len(MERITS)]
    clock: Floats  # [B, CLOCK]
    outlook: Floats  # [B, MANAGER_INPUTS]


class Reasoner:
    """Moves in the conversations of one board."""

    def __init__(self, policy: BuntPolicy, board: Board, left_out: Ints) -> None:
        self.policy, self.network = policy, policy.network
        self.signals = Signals(policy.catalogue, policy.content, policy.memory, board, left_out)
        self.history = history_of(board.history, *HISTORY)
        with torch.no_grad():
            self.remembered = self.network.remember(self.history, policy.vectors)

    def __copy__(self) -> "Reasoner":
        """One that goes on from here by itself. Of all that a reasoner holds, only its signals change."""
        twin = object.__new__(Reasoner)
        vars(twin).update(vars(self), signals=copy(self.signals))
        twin.signals.table, twin.signals.kept_counts = self.signals.table.copy(), self.signals.kept_counts.copy()
        return twin

    def __call__(self, position: Position) -> Moves:
        if position.pools.may_ask.any():
            return self.decide(position, self.think(position), Chooser(self.network))
        items = best_items(position, self._read(position)[3])  # no question needs weighing
        return Moves(np.ones(len(items), bool), items, np.full((*items.shape, 2), -1))

    @torch.no_grad()
    def think(self, position: Position) -> Thought:
        policy, board = self.policy, position.board
        evidence, context, slots, rates = self._read(position)
        items = best_items(position, rates)
        questions = questions_of(position, evidence, rates, policy.catalogue, policy.memory)
        merits = merits_of(questions, self.network.answers(torch.from_numpy(questions.features)).softmax(3).numpy())

        chances = np.minimum(np.take_along_axis(rates, items, 1), 1) * (items >= 0)
        information = (merits[..., 1] * (questions.tags >= 0)).max(axis=2)
        clock = _clock(board)
        outlook = np.column_stack(
            [
                *(chances.mean(axis=1), chances.max(axis=1), chances.min(axis=1), np.log1p(rates.sum(axis=1))),
                *(information.mean(axis=1), information.max(axis=1)),
                *(questions.slots.mean(axis=1), questions.slots.max(axis=1), evidence.summary, clock),
            ]
        )
        return Thought(evidence, context, slots, rates, items, questions, merits, clock, outlook.astype(np.float32))

    @torch.no_grad()
    def decide(self, position: Position, thought: Thought, choose: Chooser) -> Moves:
        # With no limit on rounds, every stretch ends in products.
        due = (_left(position.board) == 1) & (position.board.limits[:, 0] == NO_LIMIT)
        free = position.pools.may_ask & (thought.questions.tags >= 0).any(axis=(1, 2)) & ~due
        recommend, rows = ~free, np.flatnonzero(free)
        if len(rows):
            inputs = torch.from_numpy(thought.outlook[rows]), thought.slots[rows].mean(1)
            recommend[rows] = choose("manager", rows, inputs, np.ones((len(rows), 2), bool)) == 1
        tags = np.full((*thought.items.shape, 2), -1)
        if len(rows := np.flatnonzero(~recommend)):
            tags[rows] = self._ask(rows, position.board.limits[rows, 2], thought, choose)
        return Moves(recommend, thought.items, tags)

    @torch.no_grad()
    def _read(self, position: Position) -> tuple[Evidence, Context, Tensor, Floats]:
        policy, board = self.policy, position.board
        evidence, context = self.signals(position), context_of(board, *CONTEXT)
        remembered = self.remembered[0][position.rows], self.remembered[1][position.rows]
        slots = self.network.open_slots(remembered, context, board.slots.shape[1], policy.vectors, policy.tag_vectors)
        return evidence, context, slots, self._believe(position, evidence, slots)

    def _believe(self, position: Position, evidence: Evidence, slots: Tensor) -> Floats:
        allowed = torch.from_numpy(position.pools.allowed)
        summary, signals = torch.from_numpy(evidence.summary), torch.from_numpy(evidence.signals)
        logs = self.network.items(slots, summary, signals, self.policy.columns, ~allowed * NOT_ALLOWED)
        rates = logs.clamp_(-25, 3).exp_() * allowed
        cells = torch.from_numpy(evidence.needs.cells).long()
        chances = chance_to_meet(rates, cells)
        return (rates * (chances / chances[:, :1]).clamp(max=1e20).float().gather(1, cells)).numpy()

    def _ask(self, rows: Ints, most: Ints, thought: Thought, choose: Chooser) -> Ints:
        """Picks one question after another, each knowing those before it, while limit and candidates last."""
        questions, ask = thought.questions, Ask(thought.questions, self.policy.catalogue, rows)
        shape = (*ask.candidates.shape, -1)
        others = questions.slots[rows].sum(axis=1, keepdims=True) - questions.slots[rows]
        others /= max(shape[1] - 1, 1)
        around = np.concatenate([others, np.repeat(thought.clock[rows, None], shape[1], axis=1)], axis=2)
        around = np.repeat(around[:, :, None], shape[2], axis=2)
        merits, fixed = thought.merits[rows], np.concatenate([questions.features[rows], around], axis=3)
        turns = min(most.max(), 2 * shape[1])
        for turn in range(turns):
            if not len(asking := np.flatnonzero((most > turn) & ask.open.any(axis=(1, 2)))):
                break
            novelty = (1 - ask.overlap[..., :1]) * (1 - ask.overlap[..., 2:3] / 2)
            inputs = np.concatenate([merits * novelty, ask.overlap, fixed], axis=3)[asking]
            flat = torch.from_numpy(inputs.reshape(len(asking), -1, inputs.shape[3]))
            choices = choose("questions", rows[asking], (flat,), ask.open[asking].reshape(len(asking), -1))
            ask.add(asking, choices, last=turn + 1 == turns)
        return ask.tags


def _left(board: Board) -> Ints:
    limit = board.limits[:, 0]
    return np.where(limit == NO_LIMIT, HORIZON - board.round % HORIZON, np.minimum(limit - board.round, HORIZON))


def _clock(board: Board) -> Floats:
    left = _left(board)
    asks_left = np.minimum(board.limits[:, 1] - board.asks, left - 1)
    hits, recommended = board.items_answered(ACCEPT).sum(axis=1), board.results[:, 2:].sum(axis=1)
    return np.column_stack(
        [
            *(left / HORIZON, 1 / np.maximum(left, 1), left % 3 == 0, left % 3 == 1),
            *(board.limits[:, 1] < HORIZON, board.limits[:, 2] < 2 * board.slots.shape[1]),
            *(np.minimum(asks_left, 4) / 4, asks_left == 1),
            *(np.minimum(hits, 10) / 5, np.minimum(recommended, 10) / 5),
            np.minimum(hits / np.maximum(recommended * board.slots.shape[1], 1), 1),
        ]
    ).astype(np.float32)
