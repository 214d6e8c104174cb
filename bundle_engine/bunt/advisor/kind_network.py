"""From evidence to the chance that each kind of product is needed."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from bundle_engine.bunt.advisor.kind_signals import SIGNALS
from bundle_engine.bunt.backbone import WIDTH, Layer, mlp

WEIGHED = 40  # the likeliest kinds, which the transformer weighs against each other
TRUST = 0.97  # that a shopper who picks a choice or names a thing does need it


class Inputs(NamedTuple):
    """B visits, over K kinds."""

    signals: Tensor  # [B, K, len(SIGNALS)]
    roles: Tensor  # [B, K, 2]
    needs: Tensor  # [B, P, K]: each open need's share of each kind, narrowest first; padded with zeros
    likelihoods: Tensor  # [B, K]: of the shopper's refusals, if that kind is needed


class KindNetwork(nn.Module):
    """A weighted sum of the signals, two corrections that start at nothing, and Bayes' rule for direct answers."""

    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.tensor(list(SIGNALS.values())))
        self.bias = nn.Parameter(torch.zeros(()))
        self.kit_trust = nn.Parameter(torch.tensor([1.5, -0.5]))  # logits, for the request's kit and the products'
        self.correction = mlp(len(SIGNALS), WIDTH, 1)
        self.embed, self.layer = nn.Linear(len(SIGNALS) + 3, WIDTH), Layer(heads=2, dropout=0.1)
        self.read = nn.Linear(WIDTH, 1)
        for last in self.correction[2], self.read:
            nn.init.zeros_(last.weight), nn.init.zeros_(last.bias)  # type: ignore[arg-type]

    def forward(self, inputs: Inputs) -> Tensor:
        """[B, K] chances."""
        logits = inputs.signals @ self.weights + self.bias + self.correction(inputs.signals)[..., 0]
        with torch.no_grad():
            first = self._chances(logits, inputs)
            chances, kinds = first.topk(min(WEIGHED, logits.shape[1]))
        signals = inputs.signals.take_along_dim(kinds[..., None], 1)
        standing = [chances, (chances + 1e-4).log() / 4, logits.detach().gather(1, kinds) / 4]
        tokens = self.layer(
            self.embed(torch.cat([signals / 2, torch.stack(standing, 2)], 2)), torch.ones_like(kinds, dtype=torch.bool)
        )
        return self._chances(logits.scatter_add(1, kinds, self.read(tokens)[..., 0]), inputs)

    def _chances(self, logits: Tensor, inputs: Inputs) -> Tensor:
        prior = 1 - (1 - logits.sigmoid()) * (1 - inputs.roles * self.kit_trust.sigmoid()).prod(2)
        return conditioned(prior.clamp(1e-7, 0.99), inputs.needs, inputs.likelihoods)


def conditioned(prior: Tensor, needs: Tensor, likelihoods: Tensor) -> Tensor:
    """Kinds are independent until a need says that one of some is wanted. A narrow need explains a broad one."""
    chances = prior * likelihoods / (prior * likelihoods + 1 - prior)
    for shares in needs.unbind(1):
        before, now = (-(-each * shares).log1p().sum(1, keepdim=True).expm1() for each in (prior, chances))
        mistaken = before * (1 - TRUST) / TRUST
        chances = (chances * (shares / (now + mistaken * (1 - now) + 1e-9) + 1 - shares)).clamp(max=0.99)
    return chances
