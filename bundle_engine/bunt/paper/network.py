"""The paper's network: id embeddings, the backbone, and four heads (Bundle MCR, section 5.2)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from bundle_engine.bunt.backbone import WIDTH, Backbone, Context, mlp

LAYERS, HEADS = 2, 2


@dataclass(frozen=True)
class Inputs:
    """What the network is shown. Table 4 turns each off in turn."""

    history: bool = True
    tags: bool = True
    items: bool = True


class Manager(nn.Module):
    """Equation 5: a gate between a head on the rounds' results and one on the slot. Slots' votes are averaged."""

    def __init__(self) -> None:
        super().__init__()
        self.result_ids = nn.Parameter(torch.randn(5, WIDTH))  # the start, and the four ways that a round can end
        self.from_results, self.from_slot = mlp(WIDTH, WIDTH, 2), mlp(WIDTH, WIDTH, 2)
        self.gate = mlp(2 * WIDTH, WIDTH, 1)

    def forward(self, slots: Tensor, results: Tensor) -> Tensor:
        """[B, K, WIDTH] and counts [B, 4] -> log chances of ask and recommend [B, 2]."""
        counts = nn.functional.pad(results, (1, 0), value=1)
        record = (counts @ self.result_ids / counts.sum(1, keepdim=True))[:, None].expand_as(slots)
        beta = self.gate(torch.cat([record, slots], dim=2)).sigmoid()
        chances = beta * self.from_results(record).softmax(2) + (1 - beta) * self.from_slot(slots).softmax(2)
        return (chances.mean(1) + 1e-8).log()


class PaperBunt(nn.Module):
    """For N items and T tags. Both heads for questions span all tags, and each is masked to its own kind."""

    def __init__(self, items: int, tags: int, inputs: Inputs | None = None) -> None:
        super().__init__()
        self.inputs = inputs or Inputs()
        # The last row of each is for padding.
        self.item_embeddings = nn.Parameter(torch.randn(items + 1, WIDTH) * 0.3)
        self.tag_embeddings = nn.Parameter(torch.randn(tags + 1, WIDTH) * 0.3)
        self.backbone = Backbone(LAYERS, HEADS)
        self.items = mlp(WIDTH, WIDTH, items)
        self.categories, self.attributes = mlp(WIDTH, WIDTH, tags + 1), mlp(WIDTH, WIDTH, tags + 1)
        self.manager = Manager()

    def remember(self, history: Tensor) -> tuple[Tensor, Tensor]:
        history = history if self.inputs.history else torch.full_like(history[:, :1, :1], -1)
        return self.backbone.remember(history, self._embed_items)

    def forward(self, memory: tuple[Tensor, Tensor], context: Context, masked: Tensor) -> Tensor:
        """[B, X, WIDTH]; `masked` [B, X] marks the open slots."""
        items = context.items if self.inputs.items else torch.full_like(context.items, -1)
        tags = context.tags if self.inputs.tags else torch.full_like(context.tags, -1)
        return self.backbone(memory, Context(items, tags), masked, self._embed_items, self._embed_tags)

    def _embed_items(self, rows: Tensor) -> Tensor:
        return nn.functional.embedding(rows % len(self.item_embeddings), self.item_embeddings)

    def _embed_tags(self, columns: Tensor) -> Tensor:
        return nn.functional.embedding(columns % len(self.tag_embeddings), self.tag_embeddings)


def realigned(network: PaperBunt, item_rows: list[int], tag_columns: list[int]) -> PaperBunt:
    """For a changed catalogue, given each item's and tag's old place. A new one (-1), never learned, ranks last."""
    weights = network.state_dict()
    items, tags = torch.tensor(item_rows), torch.tensor([*tag_columns, -1])
    for name, places in ("item_embeddings", torch.tensor([*item_rows, -1])), ("tag_embeddings", tags):
        weights[name] = weights[name][places] * (places >= 0)[:, None]
    for head, places in ("items", items), ("categories", tags), ("attributes", tags):
        weights[f"{head}.2.weight"] = weights[f"{head}.2.weight"][places] * (places >= 0)[:, None]
        weights[f"{head}.2.bias"] = weights[f"{head}.2.bias"][places].where(places >= 0, -100)
    changed = PaperBunt(len(item_rows), len(tag_columns))
    changed.load_state_dict(weights)
    return changed.eval()
