"""A choice made by one of Bunt's heads, kept so that PPO can learn from it."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.dialogue.board import Ints

FORBIDDEN = -1e9


@dataclass(frozen=True, eq=False)
class Decisions:
    """One choice in each of D conversations."""

    head: str  # its name in the network
    rows: Ints  # [D]: which conversations, of the position
    inputs: tuple[Tensor, ...]
    options: Tensor  # [D, C]: which choices were lawful
    choices: Tensor  # [D]
    log_chances: Tensor  # [D]
    place: int = 0  # of the slot, for a choice made slot by slot


class Chooser:
    """Takes a head's likeliest option. With `random`, draws one instead, and keeps a record."""

    def __init__(self, network: nn.Module, random: np.random.Generator | None = None) -> None:
        self.network, self.random = network, random
        self.made: list[Decisions] = []

    def __call__(self, head: str, rows: Ints, inputs: tuple[Tensor, ...], lawful: np.ndarray, place: int = 0) -> Ints:
        options = torch.from_numpy(lawful)
        logits = self.network.get_submodule(head)(*inputs).masked_fill(~options, FORBIDDEN)
        if self.random is None:
            return logits.argmax(1).numpy()
        logs = logits.log_softmax(1)
        sums = logs.exp().cumsum(1)
        draws = torch.from_numpy(1 - self.random.random((len(rows), 1), np.float32)) * sums[:, -1:]
        choices = torch.searchsorted(sums, draws)
        self.made.append(Decisions(head, rows, inputs, options, choices[:, 0], logs.gather(1, choices)[:, 0], place))
        return choices[:, 0].numpy()
