"""Many conversations as arrays of row numbers: the form in which rules and policies read them.

Shapes: B conversations, K open slots, L facts, S kept items, N items, T tags. -1 is padding everywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bundle_engine.dialogue.state import ANSWERS, NO_SLOT, Move, Offer, State, result_id
from bundle_engine.shop.catalogue import UNLIMITED, Catalogue, budget_ticks
from bundle_engine.shop.records import Tag

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.float32]
ACCEPT, IGNORE, REJECT, SKIP = range(4)
NO_LIMIT = 10**9


@dataclass(frozen=True, eq=False)
class Moves:
    """One move for each conversation. Offers are made slot by slot, a slot's category before its attribute."""

    recommend: Bools  # [B]
    items: Ints  # [B, K]
    tags: Ints  # [B, K, 2]: category, attribute

    def named(self, row: int, slots: Sequence[int], catalogue: Catalogue) -> Move:
        if self.recommend[row]:
            items = zip(slots, self.items[row], strict=True)
            offers = [Offer(slot, "item", catalogue.items[item].id) for slot, item in items if item >= 0]
            return Move("recommend" if offers else "done", tuple(offers))
        tags = zip(slots, self.tags[row], strict=True)
        return Move("ask", tuple(Offer(slot, *catalogue.tags[tag]) for slot, pair in tags for tag in pair if tag >= 0))


@dataclass(eq=False)
class Board:
    history: NDArray[np.object_]  # [B]: lists of bundles, each a list of rows
    request: NDArray[np.object_]  # [B]: text or None
    funds: Ints  # [B]: what is left of the budget, in ticks
    limits: Ints  # [B, 3]: rounds, asks in a row, questions in an ask
    results: Ints  # [B, 4]
    asks: Ints  # [B]: in a row
    slots: Ints  # [B, K]
    slot: Ints  # [B, L]
    item: Ints  # [B, L]: of a fact about an item
    tag: Ints  # [B, L]: of a fact about a tag
    answer: Ints  # [B, L]

    @classmethod
    def of(cls, states: Sequence[State], catalogue: Catalogue, room: int = 1) -> "Board":
        """Leaves `room` for more facts. Whatever has left the catalogue is passed over."""
        facts = [_facts(state, catalogue) for state in states]
        table = np.full((4, len(states), max(map(len, facts)) + room), -1, np.int64)
        history, request = np.empty(len(states), object), np.empty(len(states), object)
        for row, state in enumerate(states):
            table[:, row, : len(facts[row])] = np.array(facts[row], np.int64).reshape(-1, 4).T
            history[row] = [rows for bundle in state.history if (rows := catalogue.rows_of(bundle))]
            request[row] = state.request
        limits = [(state.limits.rounds, state.limits.max_asks, state.limits.max_questions) for state in states]
        return cls(
            history,
            request,
            np.array([_funds(state, catalogue) for state in states], np.int64),
            np.array([[NO_LIMIT if limit is None else min(limit, NO_LIMIT) for limit in each] for each in limits]),
            np.array([state.results for state in states]),
            np.array([state.asks_in_a_row for state in states]),
            np.array([state.slots for state in states]),
            *table,
        )

    def __len__(self) -> int:
        return len(self.slots)

    def take(self, rows: Any) -> "Board":
        return Board(*(getattr(self, field.name)[rows] for field in fields(self)))

    def put(self, rows: Ints, other: "Board") -> None:
        for field in fields(self):
            getattr(self, field.name)[rows] = getattr(other, field.name)

    @property
    def round(self) -> Ints:
        return self.results.sum(axis=1)

    def tags_answered(self, answer: int) -> Bools:
        """[B, L]"""
        return (self.tag >= 0) & (self.answer == answer)

    def items_answered(self, answer: int) -> Bools:
        """[B, L]"""
        return (self.item >= 0) & (self.answer == answer)

    def of_open_slots(self) -> Bools:
        """[B, K, L]: the facts of each open slot."""
        return self.slot[:, None, :] == self.slots[:, :, None]

    def kept(self, most: int) -> tuple[Ints, Ints]:
        """[B, S] twice: the latest accepted items, and where each stands among the facts."""
        accepted = self.items_answered(ACCEPT)
        places = np.where(accepted, np.arange(accepted.shape[1]), -1)
        places = np.sort(places, axis=1)[:, ::-1][:, : min(most, max(accepted.sum(axis=1).max(), 1))].copy()
        return np.where(places >= 0, np.take_along_axis(self.item, places, 1), -1), places

    def record(self, rows: Ints, moves: Moves, answers: Ints, prices: Ints) -> None:
        """`state.play` for many conversations at once. `answers` is [B, K, 2], an item's answer in the first place."""
        recommend = moves.recommend[:, None, None]
        items = np.where(recommend & (np.arange(2) == 0), moves.items[:, :, None], -1)
        tags = np.where(recommend, -1, moves.tags)
        offered = ((items >= 0) | (tags >= 0)).reshape(len(rows), -1)
        places = (self.answer[rows] >= 0).sum(axis=1, keepdims=True) + offered.cumsum(axis=1) - 1
        at = rows[np.nonzero(offered)[0]], places[offered]
        slots = np.repeat(self.slots[rows], 2, axis=1)
        for column, values in (self.slot, slots), (self.item, items), (self.tag, tags), (self.answer, answers):
            column[at] = values.reshape(offered.shape)[offered]

        accepted = (answers == ACCEPT) & offered.reshape(answers.shape)
        self.results[rows, result_id(moves.recommend, accepted.any(axis=(1, 2)))] += 1
        self.asks[rows] = np.where(moves.recommend, 0, self.asks[rows] + 1)
        closed = accepted[:, :, 0] & moves.recommend[:, None]
        fresh = self.slots[rows].max(axis=1, keepdims=True) + closed.cumsum(axis=1)
        self.slots[rows] = np.where(closed, fresh, self.slots[rows])
        self.funds[rows] -= (prices[moves.items] * closed).sum(axis=1) * (self.funds[rows] < UNLIMITED)


def _funds(state: State, catalogue: Catalogue) -> int:
    if state.budget is None or not catalogue.priced:
        return UNLIMITED
    return budget_ticks(state.budget - catalogue.cost(state.lines))


def _facts(state: State, catalogue: Catalogue) -> list[tuple[int, int, int, int]]:
    """The bundle's lines say what is kept: a line may have been added or removed since its item was offered."""
    facts, unexplained = [], dict.fromkeys(state.bundle)
    for fact in state.facts:
        answer = ANSWERS.index(fact.answer)
        if fact.kind != "item":
            if (column := catalogue.columns.get(Tag(fact.kind, fact.value))) is not None:
                facts.append((fact.slot, -1, column, answer))
        elif fact.value in catalogue:
            if answer == ACCEPT and unexplained.pop(fact.value, True):
                answer = SKIP
            facts.append((fact.slot, catalogue.rows[fact.value], -1, answer))
    return facts + [(NO_SLOT, row, -1, ACCEPT) for row in catalogue.rows_of(unexplained)]
