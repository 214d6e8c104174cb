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


class Attention(nn.Module):
    """Multi-head attention, added to its input and normalised."""

    def __init__(self, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads, self.dropout = heads, dropout
        self.query, self.key_value = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 2 * WIDTH)
        self.output, self.norm = nn.Linear(WIDTH, WIDTH), nn.LayerNorm(WIDTH)

    def forward(self, tokens: Tensor, sources: Tensor, present: Tensor) -> Tensor:
        """[B, X, WIDTH] attend to those of `sources` [B, Y, WIDTH] that are `present` [B, Y]."""
        queries = self.query(tokens).unflatten(2, (self.heads, -1)).transpose(1, 2)
        keys, values = self.key_value(sources).unflatten(2, (2, self.heads, -1)).permute(2, 0, 3, 1, 4)
        mixed = nn.functional.scaled_dot_product_attention(queries, keys, values, present[:, None, None])
        mixed = self.output(mixed.transpose(1, 2).flatten(2))
        return self.norm(tokens + nn.functional.dropout(mixed, self.dropout, self.training))


class Layer(nn.Module):
    """A transformer layer. At this width, torch's own spend most of their time checking their arguments."""

    def __init__(self, heads: int, dropout: float, decoder: bool = False) -> None:
        super().__init__()
        self.own, self.across = Attention(heads, dropout), Attention(heads, dropout) if decoder else None
        self.feed, self.norm, self.dropout = mlp(WIDTH, 2 * WIDTH, WIDTH), nn.LayerNorm(WIDTH), dropout

    def forward(self, tokens: Tensor, present: Tensor, memory: tuple[Tensor, ...] = ()) -> Tensor:
        tokens = self.own(tokens, tokens, present)
        if self.across is not None:
            tokens = self.across(tokens, *memory)
        return self.norm(tokens + nn.functional.dropout(self.feed(tokens), self.dropout, self.training))


class Backbone(nn.Module):
    """No positions anywhere: bundles, their items and slots are all unordered."""

    def __init__(self, layers: int, heads: int = 2, dropout: float = 0.1) -> None:
        super().__init__()
        self.item_encoder, self.bundle_encoder = Layer(heads, dropout), Layer(heads, dropout)
        self.decoders = nn.ModuleList(Layer(heads, dropout, decoder=True) for _ in range(layers))
        self.fusions = nn.ModuleList(nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(layers))
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(layers))
        self.mask = nn.Parameter(torch.randn(WIDTH) * 0.1)
        self.shopper = nn.Parameter(torch.randn(WIDTH) * 0.1)  # always there to attend to, even with no history

    def remember(self, history: Tensor, embed: Embed) -> tuple[Tensor, Tensor]:
        """Equation 2. `history` [B, H, I] -> long-term preference [B, 1 + H, WIDTH] and which is real [B, 1 + H]."""
        real = history[:, :, 0] >= 0
        shopper, present = self.shopper.expand(len(real), 1, WIDTH), nn.functional.pad(real, (1, 0), value=True)
        if not real.any():
            return shopper, present[:, :1]
        bundles, rows = self.mask.new_zeros((*real.shape, WIDTH)), history[real]
        bundles[real] = average(self.item_encoder(embed(rows), rows >= 0), rows >= 0)
        encoded = self.bundle_encoder(torch.cat([shopper, bundles], dim=1), present)
        return torch.cat([shopper, encoded[:, 1:]], dim=1), present

    def forward(
        self, memory: tuple[Tensor, Tensor], context: Context, masked: Tensor, embed: Embed, embed_tags: Embed
    ) -> Tensor:
        """Equations 3 and 4. `masked` [B, X] marks the open slots. Returns [B, X, WIDTH]."""
        output = torch.where(masked[..., None], self.mask, embed(context.items))
        tags = average(embed_tags(context.tags), context.tags >= 0)
        present = (context.items >= 0) | masked
        for decoder, fusion, norm in zip(self.decoders, self.fusions, self.norms, strict=True):
            output = decoder(norm(output + fusion(tags)), present, memory)
        return output

    def open_slots(
        self, memory: tuple[Tensor, Tensor], context: Context, slots: int, embed: Embed, embed_tags: Embed
    ) -> Tensor:
        """[B, K, WIDTH], for a context whose first `slots` tokens are the open ones."""
        masked = torch.arange(context.items.shape[1], device=context.items.device) < slots
        return self(memory, context, masked.expand_as(context.items), embed, embed_tags)[:, :slots]
