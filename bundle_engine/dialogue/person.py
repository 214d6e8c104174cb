"""A simulated shopper who needs one product of each of a few kinds, takes substitutes, and has a person's patience."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.shop.records import Tag


@dataclass(frozen=True)
class Goal:
    """What one shopper has come for. The policy never sees it."""

    target: tuple[str, ...]
    exact: bool = False  # only these very products will do
    screens: int = 6  # that they answer before they leave
    products: int = 16  # that they read


@dataclass(frozen=True)
class Result:
    filled: float  # the share of needs met
    precision: float  # needs met, of products read
    screens: int


class Person:
    def __init__(self, knowledge: Knowledge, goal: Goal) -> None:
        self.knowledge, self.goal, self.screens = knowledge, goal, 0
        self.read: dict[str, int] = {}
        self.open: dict[int, list[int]] = {}  # for each need, the rows that it stands for
        for row in knowledge.catalogue.rows_of(goal.target):
            self.open.setdefault(self._need_of(row), []).append(row)
        self.needs = len(self.open)

    def _need_of(self, row: int) -> int:
        """One game is no substitute for another of its genre."""
        kinds = self.knowledge.kinds
        return row if self.goal.exact or not kinds.typed else -1 - int(kinds.ids[row])

    @property
    def stays(self) -> bool:
        return bool(self.open) and self.screens < self.goal.screens and len(self.read) < self.goal.products

    def picks(self, tags: Sequence[Tag]) -> list[Tag]:
        self.screens += 1
        rows = [row for need in self.open.values() for row in need]
        return [tag for tag in tags if self.knowledge.choices.carriers(tag)[rows].any()]

    def takes(self, item_ids: Sequence[str]) -> list[str]:
        self.screens += 1
        taken = []
        for item_id in item_ids:
            in_time = self.read.setdefault(item_id, len(self.read)) < self.goal.products
            if in_time and (need := self._need_of(self.knowledge.catalogue.rows[item_id])) in self.open:
                del self.open[need]
                taken.append(item_id)
        return taken

    def wanted(self) -> np.ndarray:
        """[K]: the kinds that are still needed. For training alone."""
        wanted = np.zeros(len(self.knowledge.kinds), bool)
        wanted[self.knowledge.kinds.ids[[row for need in self.open.values() for row in need]]] = True
        return wanted

    def result(self) -> Result:
        met = self.needs - len(self.open)
        return Result(met / self.needs, met / max(min(len(self.read), self.goal.products), 1), self.screens)
