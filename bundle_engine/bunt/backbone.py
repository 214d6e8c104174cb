"""Bunt's transformer: the hierarchical history encoder and the slot decoder (Bundle MCR, section 5.1)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.dialogue.board import ACCEPT, Board

Embed = Callable[[Tensor], Tensor]  # rows or columns, -1 for padding -> [..., WIDTH]
WIDTH = 32


class Context(NamedTuple):
    """The short-term context. X = K + S tokens: the open slots, then the closed ones."""

    items: Tensor  # [B, X]: a closed slot's item; -1 for an open slot and for padding
    tags: Tensor  # [B, X, A]: each slot's accepted tags


def context_of(board: Board, most_items: int, most_tags: int) -> Context:
    kept, places = board.kept(most_items)
    closed = np.where(places >= 0, np.take_along_axis(board.slot, places, 1), -1)
    slots = np.concatenate([board.slots, closed], axis=1)[:, :, None]
    own = (board.slot[:, None] == slots) & (slots >= 0) & board.tags_answered(ACCEPT)[:, None]
    tags = np.sort(np.where(own, board.tag[:, None], -1), axis=2)[:, :, -most_tags:]
    items = np.concatenate([np.full_like(board.slots, -1), kept], axis=1)
    return Context(torch.from_numpy(items), torch.from_numpy(tags))


def history_of(histories: Sequence[Sequence[Sequence[int]]] | np.ndarray, bundles: int, items: int) -> Tensor:
    """[B, H, I]: the latest bundles, and the first items of each."""
    latest = [history[-bundles:] for history in histories]
    longest = max((len(bundle) for history in latest for bundle in history), default=1)
    rows = np.full((len(latest), max(1, *map(len, latest)), min(longest, items)), -1)
    for row, history in enumerate(latest):
        for place, bundle in enumerate(history):
            rows[row, place, : min(len(bundle), items)] = bundle[:items]
    return torch.from_numpy(rows)


def average(vectors: Tensor, present: Tensor) -> Tensor:
    """The mean over the last axis but one, of the vectors that are present."""
    return (vectors * present[..., None]).sum(-2) / present.sum(-1, keepdim=True).clamp(min=1)


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Backbone(nn.Module):
    """No positions anywhere: bundles, their items and slots are all unordered."""

    def __init__(self, layers: int, heads: int = 2, dropout: float = 0.1) -> None:
        super().__init__()
        shape = (WIDTH, heads, 2 * WIDTH, dropout)
        self.item_encoder = nn.TransformerEncoderLayer(*shape, batch_first=True)
        self.bundle_encoder = nn.TransformerEncoderLayer(*shape, batch_first=True)
        self.decoders = nn.ModuleList(nn.TransformerDecoderLayer(*shape, batch_first=True) for _ in range(layers))
        self.fusions = nn.ModuleList(nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(layers))
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(layers))
        self.mask = nn.Parameter(torch.randn(WIDTH) * 0.1)
        self.shopper = nn.Parameter(torch.randn(WIDTH) * 0.1)  # always there to attend to, even with no history

    def remember(self, history: Tensor, embed: Embed) -> tuple[Tensor, Tensor]:
        """Equation 2. `history` [B, H, I] -> long-term preference [B, 1 + H, WIDTH] and its padding [B, 1 + H]."""
        real = history[:, :, 0] >= 0
        bundles = self.mask.new_zeros((*real.shape, WIDTH))
        if real.any():
            rows = history[real]
            bundles[real] = average(self.item_encoder(embed(rows), src_key_padding_mask=rows < 0), rows >= 0)
        bundles = torch.cat([self.shopper.expand(len(real), 1, WIDTH), bundles], dim=1)
        padding = nn.functional.pad(~real, (1, 0), value=False)
        return self.bundle_encoder(bundles, src_key_padding_mask=padding), padding

    def forward(
        self, memory: tuple[Tensor, Tensor], context: Context, masked: Tensor, embed: Embed, embed_tags: Embed
    ) -> Tensor:
        """Equations 3 and 4. `masked` [B, X] marks the open slots. Returns [B, X, WIDTH]."""
        output = torch.where(masked[..., None], self.mask, embed(context.items))
        tags = average(embed_tags(context.tags), context.tags >= 0)
        padding = (context.items < 0) & ~masked
        for decoder, fusion, norm in zip(self.decoders, self.fusions, self.norms, strict=True):
            fused = norm(output + fusion(tags))
            output = decoder(fused, memory[0], tgt_key_padding_mask=padding, memory_key_padding_mask=memory[1])
        return output

    def open_slots(
        self, memory: tuple[Tensor, Tensor], context: Context, slots: int, embed: Embed, embed_tags: Embed
    ) -> Tensor:
        """[B, K, WIDTH], for a context whose first `slots` tokens are the open ones."""
        masked = torch.arange(context.items.shape[1], device=context.items.device) < slots
        return self(memory, context, masked.expand_as(context.items), embed, embed_tags)[:, :slots]
