"""The loop around every stage of training: progress, the best network by the valid split, and resuming."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from tqdm import tqdm

from bundle_engine.shop.store import write_atomically

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Run:
    seed: int = 0
    effort: float = 1.0
    device: str = "cpu"  # where gradients are taken; conversations are simulated on the CPU
    checkpoint: Path | None = None

    def scaled(self, amount: float, least: int = 1) -> int:
        return max(round(amount * self.effort), least)


def run_epochs(
    title: str,
    run: Run,
    network: nn.Module,
    optimizer: torch.optim.Optimizer,
    epochs: int,
    train: Callable[[np.random.Generator], None],
    score: Callable[[], float],
    checks: int = 100,
) -> None:
    """Leaves the best of at most `checks` scored networks in `network`. The learning rate falls linearly.

    Each epoch is seeded by its number, so a resumed run ends exactly where an unbroken one would.
    """
    rates = [group["lr"] for group in optimizer.param_groups]
    done, best_score, best = 0, -np.inf, _copy(network)
    if run.checkpoint and run.checkpoint.exists():
        done, best_score, best = _restore(run.checkpoint, network, optimizer)
        log.info("%s: resuming after %d of %d", title, done, epochs)
    with tqdm(desc=title, total=epochs, initial=done, unit="epoch", disable=not sys.stderr.isatty()) as progress:
        for epoch in range(done, epochs):
            random = np.random.default_rng([run.seed, epoch])
            torch.manual_seed(random.integers(2**31))
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * (1 - 0.9 * epoch / epochs)
            train(random)
            network.cpu().eval()
            if (epoch + 1) * checks // epochs > epoch * checks // epochs:
                if (latest := score()) >= best_score:
                    best_score, best = latest, _copy(network)
                progress.set_postfix_str(f"valid {latest:.3f}")
                if progress.disable:
                    log.info("%s: %d of %d, valid %.3f", title, epoch + 1, epochs, latest)
            if run.checkpoint:
                _save(
                    run.checkpoint, network, optimizer, best, torch.tensor([epoch + 1, best_score], dtype=torch.double)
                )
            progress.update()
    network.load_state_dict(best)


def descend(loss: Tensor, optimizer: torch.optim.Optimizer, most: float) -> None:
    """One step, with the gradient's norm clipped to `most`."""
    optimizer.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_([each for group in optimizer.param_groups for each in group["params"]], most)
    optimizer.step()


def minibatches(count: int, size: int, passes: int, random: np.random.Generator) -> list[Tensor]:
    orders = (torch.from_numpy(random.permutation(count)) for _ in range(passes if count else 0))
    return [rows for order in orders for rows in order.tensor_split(max(count // size, 1))]


def to_device(network: nn.Module, optimizer: torch.optim.Optimizer, device: str) -> None:
    network.to(device)
    optimizer.load_state_dict(optimizer.state_dict())  # moves its moments to their parameters


def _copy(network: nn.Module) -> dict[str, Tensor]:
    return {name: value.clone() for name, value in network.state_dict().items()}


def _save(
    path: Path, network: nn.Module, optimizer: torch.optim.Optimizer, best: dict[str, Tensor], at: Tensor
) -> None:
    groups = {"now": network.state_dict(), "best": best, "at": {"": at}} | optimizer.state_dict()["state"]
    path.parent.mkdir(exist_ok=True)
    tensors = {f"{group}/{name}": value.cpu() for group, values in groups.items() for name, value in values.items()}
    write_atomically(path, save(tensors))


def _restore(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer) -> tuple[int, float, dict[str, Tensor]]:
    groups: dict[str, dict[str, Tensor]] = {}
    for key, value in load_file(path).items():
        group, name = key.split("/")
        groups.setdefault(group, {})[name] = value
    network.load_state_dict(groups["now"])
    moments = {int(group): values for group, values in groups.items() if group.isdigit()}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})
    done, best_score = groups["at"][""].tolist()
    return int(done), best_score, groups["best"]
