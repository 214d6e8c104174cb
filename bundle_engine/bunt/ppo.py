"""Proximal policy optimisation (Schulman and others, 2017), for heads that choose among masked options."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.decisions import FORBIDDEN, Decisions
from bundle_engine.bunt.epochs import descend, minibatches

CLIP = 0.2


@dataclass(frozen=True)
class Update:
    batch: int
    passes: int
    device: str
    entropy: float = 0.0


def advantages(rewards: Tensor, values: Tensor, acted: Tensor, discount: float, decay: float) -> Tensor:
    """Generalised advantage estimates. All are [B, rounds]; an agent's own turns are those where it `acted`."""
    gains = torch.zeros_like(rewards)
    later_value, later_gain = torch.zeros(len(rewards)), torch.zeros(len(rewards))
    for turn in reversed(range(rewards.shape[1])):
        gains[:, turn] = rewards[:, turn] + discount * (later_value + decay * later_gain) - values[:, turn]
        later_value = values[:, turn].where(acted[:, turn], later_value)
        later_gain = gains[:, turn].where(acted[:, turn], later_gain)
    return gains * acted


def improve(
    head: nn.Module,
    optimizer: torch.optim.Optimizer,
    made: Sequence[Decisions],
    gains: Tensor,
    update: Update,
    random: np.random.Generator,
) -> None:
    """The clipped objective. `gains` holds the advantage of each decision made, in order."""
    inputs = [torch.cat(each) for each in zip(*(decisions.inputs for decisions in made), strict=True)]
    columns = zip(*((each.options, each.choices, each.log_chances) for each in made), strict=True)
    table = [*map(torch.cat, columns), (gains - gains.mean()) / (gains.std(correction=0) + 1e-8), *inputs]
    for rows in minibatches(len(gains), update.batch, update.passes, random):
        options, choices, before, gain, *given = (each[rows].to(update.device) for each in table)
        logs = head(*given).masked_fill(~options, FORBIDDEN).log_softmax(1)
        ratio = (logs.gather(1, choices[:, None])[:, 0] - before).exp()
        objective = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
        if update.entropy:
            objective = objective - update.entropy * (logs.exp() * logs).sum(1).mean()
        descend(-objective, optimizer, 0.5)


def fit_critic(
    critic: nn.Module,
    optimizer: torch.optim.Optimizer,
    states: Tensor,
    returns: Tensor,
    update: Update,
    random: np.random.Generator,
) -> None:
    for rows in minibatches(len(states), update.batch, update.passes, random):
        guesses = critic(states[rows].to(update.device))[:, 0]
        descend(nn.functional.mse_loss(guesses, returns[rows].to(update.device)), optimizer, 0.5)
