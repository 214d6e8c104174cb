"""The measures of a finished conversation (Bundle MCR, section 6.1)."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bundle_engine.dialogue.board import Ints


@dataclass(frozen=True, eq=False)
class Scores:
    """Of B conversations. A slot that a recommendation leaves empty counts as shown."""

    hits: Ints  # [B]
    shown: Ints  # [B]
    size: Ints  # [B]: of the wanted bundle
    rounds: Ints  # [B]
    curve: NDArray[np.float64]  # [B, rounds]: accuracy after each round

    @classmethod
    def join(cls, parts: Sequence["Scores"]) -> "Scores":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def take(self, rows: Any) -> "Scores":
        return Scores(*(getattr(self, field.name)[rows] for field in fields(self)))

    @property
    def precision(self) -> NDArray[np.float64]:
        return self.hits / np.maximum(self.shown, 1)

    @property
    def recall(self) -> NDArray[np.float64]:
        return self.hits / self.size

    @property
    def accuracy(self) -> NDArray[np.float64]:
        return self.hits / (self.shown + self.size - self.hits)

    @property
    def own_f1(self) -> NDArray[np.float64]:
        return 2 * self.hits / (self.shown + self.size)

    @property
    def f1(self) -> float:
        """The harmonic mean of mean precision and mean recall, as in the scripts of the paper's authors."""
        precision, recall = self.precision.mean(), self.recall.mean()
        return float(2 * precision * recall / (precision + recall or 1))

    def summary(self) -> dict[str, float]:
        return {
            "precision": float(self.precision.mean()),
            "recall": float(self.recall.mean()),
            "f1": self.f1,
            "accuracy": float(self.accuracy.mean()),
            "rounds": float(self.rounds.mean()),
        }
