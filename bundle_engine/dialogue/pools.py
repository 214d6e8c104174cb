"""What the facts of a conversation leave to offer (Bundle MCR, section 4.3)."""

from dataclasses import dataclass

import numpy as np

from bundle_engine.dialogue.board import ACCEPT, IGNORE, REJECT, Board, Bools, Floats, Ints
from bundle_engine.dialogue.sums import sum_rows
from bundle_engine.shop.catalogue import UNLIMITED, Catalogue


@dataclass(frozen=True, eq=False)
class Pools:
    allowed: Bools  # [B, N]: in stock, affordable, not yet shown, with no rejected tag
    fits: Bools  # [B, K, N]: allowed, and within the slot's filters; may be empty
    tags: Bools  # [B, K, T]
    may_ask: Bools  # [B]
    prices: Ints  # [N]


@dataclass(frozen=True, eq=False)
class Position:
    """All that a policy is shown of the conversations still running."""

    rows: Ints  # [B]: which ones, of the board that the policy began with
    board: Board
    pools: Pools


def pools_of(board: Board, catalogue: Catalogue, filters: bool = True) -> Pools:
    """Without `filters`, as in the paper, an accepted or ignored tag leaves its slot's items as they were."""
    rejected, own = board.tags_answered(REJECT), board.of_open_slots()

    allowed = (count_tags(catalogue, board.tag, rejected[:, None])[:, 0] == 0) & catalogue.in_stock
    if (board.funds < UNLIMITED).any():
        allowed &= catalogue.prices <= board.funds[:, None]
    shown = np.nonzero(board.item >= 0)
    allowed[shown[0], board.item[shown]] = False

    fits = np.repeat(allowed[:, None], own.shape[1], axis=1)
    if filters:
        accepted, ignored = own & board.tags_answered(ACCEPT)[:, None], own & board.tags_answered(IGNORE)[:, None]
        matched = count_tags(catalogue, board.tag, accepted.astype(np.float32) - ignored * own.shape[2])
        fits &= matched == accepted.sum(axis=2, keepdims=True, dtype=np.float32)

    tags = np.ones((*board.slots.shape, len(catalogue.tags)), bool)
    row, slot, fact = np.nonzero((own & (board.tag >= 0)[:, None]) | rejected[:, None])
    tags[row, slot, board.tag[row, fact]] = False
    patient = (board.asks < board.limits[:, 1]) & (board.limits[:, 2] > 0)
    return Pools(allowed, fits, tags, patient & tags.any(axis=(1, 2)) & allowed.any(axis=1), catalogue.prices)


def count_tags(catalogue: Catalogue, tags: Ints, weights: Floats | Bools) -> Floats:
    """[B, G, N]: for G weightings [B, G, L] of the tags [B, L], the sum of the weights that each item carries."""
    return sum_rows(tags, weights, catalogue.tag_items)


class Shelf:
    """Fills one recommendation slot by slot: no item twice, and all of them within the budget together."""

    def __init__(self, position: Position) -> None:
        self.pools, self.left = position.pools, position.pools.allowed.copy()
        self.funds = position.board.funds.copy()
        self.items = np.full(position.board.slots.shape, -1)
        self.rows = np.arange(len(self.items))

    def options(self, place: int | Ints) -> Bools:
        """[B, N]: the slot's own items, or where its filters leave none, all that are left."""
        return _first_with_any(self.pools.fits[self.rows, place] & self.left, self.left)

    def put(self, place: int | Ints, items: Ints) -> None:
        """An item that is no longer on the shelf leaves its slot empty."""
        taken = (items >= 0) & self.left[self.rows, items]
        self.items[self.rows, place] = np.where(taken, items, -1)
        self.left[self.rows[taken], items[taken]] = False
        if (budgeted := taken & (self.funds < UNLIMITED)).any():
            self.funds -= self.pools.prices[items] * budgeted
            self.left[budgeted] &= self.pools.prices <= self.funds[budgeted, None]


def best_items(position: Position, scores: Floats) -> Ints:
    """[B, K]: each slot's best item by `scores` [B, N]. The slot with the fewest items chooses first."""
    shelf = Shelf(position)
    sizes = np.count_nonzero(position.pools.fits, axis=2)
    for place in np.argsort(np.where(sizes > 0, sizes, scores.shape[1] + 1), axis=1, kind="stable").T:
        shelf.put(place, np.where(shelf.options(place), scores, -np.inf).argmax(axis=1))
    return shelf.items


def _first_with_any(*masks: Bools) -> Bools:
    """Row by row, the first mask that is not empty. Writes into the first."""
    chosen = masks[0]
    for mask in masks[1:]:
        empty = ~chosen.any(axis=1)
        chosen[empty] = mask[empty]
    return chosen
