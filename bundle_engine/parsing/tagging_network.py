"""The sentence encoder with low-rank adapters (Hu et al., 2021), and heads for a message's flags and spans."""

from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn.utils import parametrize

from bundle_engine.parsing.reading import FLAGS, SPANS
from bundle_engine.shop import encoder

WEIGHTS = Path(__file__).with_name("weights.safetensors")
RANK = 64
OUTSIDE, BEGINS, INSIDE = range(3)


class Logits(NamedTuple):
    flags: Tensor  # [B, FLAGS]
    edges: Tensor  # [B, P, 3]: whether a word is outside a span, begins one, or goes on with one
    labels: Tensor  # [B, P, SPANS]


class Adapter(nn.Module):
    def __init__(self, outputs: int, inputs: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, weight: Tensor) -> Tensor:
        return weight + self.up @ self.down


class TaggingNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base: Any = encoder.model()[0].auto_model
        shared = base.embeddings.word_embeddings
        self.body = deepcopy(base, {id(shared): shared}).float().requires_grad_(False)
        self.body.pooler = None
        for module in list(self.body.encoder.modules()):
            if isinstance(module, nn.LayerNorm):
                module.requires_grad_()
            elif isinstance(module, nn.Linear):
                module.bias.requires_grad_()
                parametrize.register_parametrization(module, "weight", Adapter(*module.weight.shape))
        self.dropout = nn.Dropout(0.1)
        self.flags = nn.Linear(2 * encoder.WIDTH, len(FLAGS))
        self.edges, self.labels = nn.Linear(encoder.WIDTH, 3), nn.Linear(encoder.WIDTH, len(SPANS))
        self.temperatures = nn.Parameter(torch.ones(3), requires_grad=False)  # one a head, fitted after training

    def forward(self, ids: Tensor) -> Logits:
        """`ids` is [B, P], padded with 0."""
        present = ids > 0
        states = self.dropout(self.body(ids, attention_mask=present).last_hidden_state)
        mean = (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        raw = self.flags(torch.cat([states[:, 0], mean], -1)), self.edges(states), self.labels(states)
        return Logits(*(each.float() / heat for each, heat in zip(raw, self.temperatures, strict=True)))

    def own(self) -> dict[str, Tensor]:
        """All that is not the sentence encoder's."""
        return {name: each for name, each in self.named_parameters() if each.requires_grad or name == "temperatures"}

    def load(self, path: Path) -> None:
        stored = load_file(path)
        for name, parameter in self.own().items():
            parameter.data.copy_(stored[name])

    def write(self, path: Path) -> None:
        path.write_bytes(save({name: each.detach().half().cpu() for name, each in self.own().items()}))

    @classmethod
    def read(cls, path: Path = WEIGHTS) -> "TaggingNetwork":
        """With the adapters merged, for reading only."""
        with torch.random.fork_rng():  # a seeded training may be the first to read a message
            network = cls()
        network.load(path)
        for module in [module for module in network.modules() if parametrize.is_parametrized(module)]:
            parametrize.remove_parametrizations(module, "weight")
        return network.eval().requires_grad_(False)
