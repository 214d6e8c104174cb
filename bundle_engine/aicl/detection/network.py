"""The model over a whole session: from evidence about pairs to a score for every subset of its items."""

import torch
from torch import Tensor, nn

from bundle_engine.aicl.detection import partitions

HIDDEN, CHANNELS = 24, 4


class Network(nn.Module):
    centre: Tensor
    spread: Tensor

    def __init__(self, features: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(features))
        self.register_buffer("spread", torch.ones(features))
        self.pair = nn.Sequential(nn.Dropout(0.2), nn.Linear(features, HIDDEN), nn.SiLU())
        self.context = nn.Linear(2 * HIDDEN, HIDDEN, bias=False)
        self.own = nn.Linear(HIDDEN, HIDDEN)
        self.link = nn.Linear(HIDDEN, CHANNELS)
        self.direct = nn.Linear(features, CHANNELS, bias=False)
        self.subset = nn.Sequential(nn.Linear(5 * CHANNELS + 5, HIDDEN), nn.SiLU(), nn.Linear(HIDDEN, 1))
        self.counts = nn.Parameter(torch.zeros(partitions.MOST_BUNDLES + 1))

    def links(self, evidence: Tensor) -> Tensor:
        """[B, n, n, CHANNELS] from [B, n, n, F]. Channel 0 is the log-odds that two items share a bundle.

        A pair is judged beside its items' other pairs: two cables belong together unless each has its own device.
        """
        n = evidence.shape[1]
        others = 1 - torch.eye(n)[:, :, None]
        evidence = ((evidence - self.centre) / self.spread).clamp(-5, 5)
        pairs = self.pair(evidence)
        around = self.context(torch.cat([(pairs * others).sum(2) / (n - 1), (pairs * others).amax(2)], -1))
        links = self.link(nn.functional.silu(self.own(pairs) + around[:, None] + around[:, :, None]))
        links = links + self.direct(evidence)
        return (links + links.transpose(1, 2)) / 2 * others

    def scores(self, links: Tensor) -> Tensor:
        """[B, 2**n + MOST_BUNDLES + 1], as `partitions` takes them."""
        batch, n = links.shape[:2]
        members = torch.from_numpy(partitions.table(n).members).T  # [n, S]
        size = members.sum(0)
        pull = links.permute(0, 3, 1, 2) @ members / (size - members).clamp(min=1)  # [B, C, n, S]: mean link to it
        inside = (pull * members).sum(2) / size.clamp(min=1)
        outside = (pull * (1 - members)).sum(2) / (n - size).clamp(min=1)
        weakest = (pull + 99 * (1 - members)).amin(2) * (size > 0)
        left_out = (pull - 99 * members).amax(2) * (size < n)
        shape = torch.stack([size / 4, size / n, size == 2, size == n, torch.full_like(size, n / 5)])
        summary = torch.cat([inside, inside * size / 4, outside, weakest, left_out, shape.expand(batch, -1, -1)], 1)
        subsets = self.subset(summary.transpose(1, 2))[..., 0] + inside[:, 0] * (size - 1)
        return torch.cat([subsets, self.counts.expand(batch, -1)], 1)
