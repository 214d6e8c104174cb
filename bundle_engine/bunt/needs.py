"""What the answers so far promise about the items still wanted, and what that does to their chances.

"Yes" to a slot's tags promises a wanted item with all of them. "Not for this slot" hints at one with that tag. One item
can keep several such promises, so the beliefs of all slots are worked out together.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from bundle_engine.dialogue.board import ACCEPT, IGNORE, Board, Bools, Floats, Ints
from bundle_engine.dialogue.pools import Position, count_tags
from bundle_engine.shop.catalogue import Catalogue

MOST = 5
CELLS = 2**MOST
_UNIONS = torch.arange(CELLS)[:, None] | torch.arange(CELLS)
_SINGLE = torch.isin(torch.arange(CELLS), 2 ** torch.arange(MOST))
_DOUBLINGS = 6


@dataclass(frozen=True, eq=False)
class Needs:
    items: Bools  # [B, MOST, N]: the items that would meet each need. A spare need is met by any allowed item
    real: Bools  # [B, MOST]
    pinned: Bools  # [B, K]: slots whose promise no kept item has met
    hints: Ints  # [B, L]: the tags of hints that no kept item has met
    contradicted: Bools  # [B, N]: items with a slot's tags and one more that the slot then turned down

    @property
    def cells(self) -> np.ndarray:
        """[B, N]: for each item, the needs that it meets, as bits."""
        return np.einsum("bgn,g->bn", self.items.view(np.uint8), (2 ** np.arange(MOST)).astype(np.uint8))


def needs_of(position: Position, catalogue: Catalogue, rarity: Floats) -> Needs:
    board, pools = position.board, position.pools
    rows, (kept, kept_at) = np.arange(len(board)), board.kept(20)
    later = kept_at[:, :, None] > np.arange(board.tag.shape[1])
    met = catalogue.has(kept[:, :, None], board.tag[:, None]) & later  # [B, S, L]
    accepted = board.of_open_slots() & board.tags_answered(ACCEPT)[:, None]  # [B, K, L]
    settled = np.any(np.all(met[:, None] | ~accepted[:, :, None], axis=3), axis=2)
    pinned: Bools = np.logical_and(~settled, pools.fits.any(axis=2))

    same = board.tag[:, :, None] == board.tag[:, None]
    hinted = board.tags_answered(IGNORE) & ~met.any(axis=1)
    implied = (same & ((accepted & pinned[:, :, None]).sum(axis=1) > 0)[:, None]).any(axis=2)
    fresh = hinted & ~implied & ~np.tril(same & hinted[:, None], -1).any(axis=2)

    slots = pinned.shape[1]
    urgency = np.concatenate([pinned * 100.0, fresh * (1 + rarity[board.tag]), np.zeros((len(board), MOST))], axis=1)
    chosen = np.argsort(-urgency, axis=1, kind="stable")[:, :MOST]
    real = np.take_along_axis(urgency, chosen, 1) > 0
    picks = real[:, :, None] & (chosen[:, :, None] - slots == np.arange(board.tag.shape[1]))
    items = count_tags(catalogue, board.tag, picks) > 0
    row, need = np.nonzero(real & (chosen < slots))
    items[row, need] = pools.fits[row, chosen[row, need]]
    items &= pools.allowed[:, None]
    real &= items.any(axis=2)
    row, need = np.nonzero(~real)
    items[row, need] = pools.allowed[rows[row]]
    return Needs(items, real, pinned, np.where(hinted, board.tag, -1), _contradicted(board, catalogue))


def _contradicted(board: Board, catalogue: Catalogue) -> Bools:
    contradicted = np.zeros((len(board), len(catalogue)), bool)
    row, fact = np.nonzero(board.tags_answered(IGNORE))
    if len(row):
        facts = np.arange(board.tag.shape[1])
        before = board.tags_answered(ACCEPT)[row] & (board.slot[row] == board.slot[row, fact, None])
        before &= facts < fact[:, None]
        narrowed = before.any(axis=1)
        row, tags = row[narrowed], (before | (facts == fact[:, None]))[narrowed]
        counts = count_tags(catalogue, board.tag[row], tags[:, None])[:, 0]
        each, item = np.divmod(np.flatnonzero(counts == tags.sum(1, np.float32, keepdims=True)), len(catalogue))
        contradicted[row[each], item] = True
    return contradicted


def chance_to_meet(rates: Tensor, cells: Tensor) -> Tensor:
    """[B, CELLS]: the chance that items drawn at `rates` [B, N] meet every need, given the needs already met.

    An item's posterior rate is its own times this chance at its cell, over this chance at cell 0. The draw is a chain
    of 64 small steps over the sets of needs met. Inclusion and exclusion would subtract nearly equal numbers.
    """
    masses = rates.new_zeros((len(rates), CELLS)).scatter_add(1, cells, rates).double()
    masses = (masses + 1e-7 * _SINGLE.to(rates.device)) / 2**_DOUBLINGS
    stay = (1 - masses.sum(1)).clamp(min=0)[:, None].expand(-1, CELLS)
    unions = _UNIONS.to(rates.device).expand(len(rates), -1, -1)
    steps = torch.diag_embed(stay).scatter_add(2, unions, masses[:, None].expand(-1, CELLS, -1))
    for _ in range(_DOUBLINGS):
        steps = steps @ steps
    return steps[:, :, -1]
