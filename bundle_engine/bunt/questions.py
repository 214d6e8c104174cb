"""The questions worth considering, and what the beliefs say of each. The network chooses among them."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from bundle_engine.bunt.memory import Memory
from bundle_engine.bunt.signals import Evidence
from bundle_engine.dialogue.board import ACCEPT, Bools, Floats, Ints
from bundle_engine.dialogue.pools import Position
from bundle_engine.dialogue.sums import rows_at, times
from bundle_engine.shop.catalogue import Catalogue

SHORTLIST = 12  # for each slot and kind of tag
FEATURES, SLOT_FEATURES, OVERLAP_FEATURES = 25, 6, 6
TINY = np.float32(1e-6)


@dataclass(frozen=True, eq=False)
class Questions:
    """C = 2 * SHORTLIST for each slot: its categories, then its attributes."""

    tags: Ints  # [B, K, C]: -1 where there are fewer
    features: Floats  # [B, K, C, FEATURES]; the first is the log-odds of "accept" if items were wanted independently
    slots: Floats  # [B, K, SLOT_FEATURES]
    beliefs: Floats  # [B, K, N]: each slot's, summing to 1
    shares: Floats  # [B, K, C]: of the slot's belief, on the tag's carriers
    shares_elsewhere: Floats  # [B, K, C]: the same, of the other slots' beliefs
    spread: Floats  # [B, K, 1]: the chance that two draws from the slot's belief agree
    spread_after: Floats  # [2, B, K, C]: the same, among the carriers and among the rest


def questions_of(
    position: Position, evidence: Evidence, rates: Floats, catalogue: Catalogue, memory: Memory
) -> Questions:
    """`rates` [B, N]: the chance that each item is wanted."""
    board, pools, pinned = position.board, position.pools, evidence.needs.pinned[:, :, None]
    count, slots = board.slots.shape
    columns = np.empty((count, 2 * slots + 1, len(catalogue)), np.float32)
    masses = np.multiply(rates[:, None], pools.fits, out=columns[:, :slots])
    squares = np.multiply(masses, masses, out=columns[:, slots:-1])
    columns[:, -1] = rates
    total, total_square = masses.sum(axis=2, keepdims=True) + TINY, squares.sum(axis=2, keepdims=True)
    sums = times(columns, catalogue.item_tags)
    known = times(evidence.known, memory.repeated_tags)  # [B, T]
    doubt = known * (1 - known) * evidence.known_trust[:, None]
    tags = _shortlist(sums, total, doubt, pools.tags, catalogue.is_attribute)

    by_column = np.concatenate([sums, known[:, None], evidence.lift[:, None]], axis=1)
    picked = _at(by_column, tags)  # [B, K, C, 2 * K + 3]
    own = np.arange(slots)
    inside, square = (picked[:, own, :, first + own].swapaxes(0, 1) for first in (0, slots))
    anywhere, known_share, lift = picked[..., -3], picked[..., -2], picked[..., -1]
    outside, shares = np.maximum(total - inside, 0), np.minimum(inside / total, 1)
    elsewhere = ((picked[..., :slots] / total[:, None, None, :, 0]).sum(axis=3) - shares) / max(slots - 1, 1)
    sizes = np.stack([inside, outside]) + TINY
    typical = np.stack([square, np.maximum(total_square - square, 0)]) / sizes  # an item's rate, on either side
    # A pinned slot holds one sure item and perhaps more; any other slot holds only what chance puts there.
    sure = pinned | (total > 0.999 * rates.sum(axis=1)[:, None, None])
    refusal = (1 - shares * sure) * np.exp(-shares * np.maximum(total - sure, 0))
    accepted = board.of_open_slots() & board.tags_answered(ACCEPT)[:, None]
    in_facts = tags[..., None] == board.tag[:, None, None]  # [B, K, C, L]
    kept = board.kept(8)[0][:, None, None]
    top = masses.argmax(axis=2)[:, :, None]

    beliefs = masses / total
    common = (beliefs * (beliefs.sum(axis=1, keepdims=True) - beliefs)).sum(axis=2, keepdims=True)
    spread = total_square / total**2
    by_slot = [
        _log(total),
        _log(spread),
        np.minimum(np.take_along_axis(masses, top, 2), 1),
        np.minimum(common / (spread + TINY), 2),  # how far the slots chase the same item
        pinned,
        np.log1p(accepted.sum(axis=2, keepdims=True)) / 2,
    ]
    by_tag = [
        np.clip(np.log((1 - refusal + TINY) / (refusal + TINY)), -8, 8) / 4,
        shares,
        entropy(shares),
        _log(inside),
        _log(outside),
        _log(np.maximum(anywhere - inside, 0)),
        _log(np.maximum(rates.sum(axis=1)[:, None, None] - anywhere, 0)),
        *_log(typical),
        elsewhere,
        known_share,
        entropy(known_share),
        evidence.known_trust[:, None, None],
        np.arange(2 * SHORTLIST) >= SHORTLIST,
        (in_facts & (evidence.needs.hints >= 0)[:, None, None]).any(axis=3),
        (in_facts & (accepted.sum(axis=1) > 0)[:, None, None]).any(axis=3),
        catalogue.has(kept, tags[..., None]).sum(axis=3) / np.maximum((kept >= 0).sum(axis=3), 1),
        catalogue.has(top, tags),
        lift / 2,
    ]
    features = np.empty((*tags.shape, FEATURES), np.float32)
    for place, values in enumerate(by_tag + by_slot):
        features[..., place] = values
    of_slots = np.concatenate(by_slot, axis=2, dtype=np.float32)
    return Questions(tags, features, of_slots, beliefs, shares, elsewhere, spread, np.minimum(typical / sizes, 1))


class Ask:
    """One ask in the making: its questions so far, and how far each remaining one would repeat them."""

    def __init__(self, questions: Questions, catalogue: Catalogue, rows: Ints) -> None:
        self.catalogue = catalogue
        self.candidates, self.beliefs, self.shares = (
            questions.tags[rows],
            questions.beliefs[rows],
            questions.shares[rows],
        )
        self.open: Bools = self.candidates >= 0
        self.tags = np.full((*self.candidates.shape[:2], 2), -1)
        # Correlation with, and share within, a question of the same slot; the same for another slot; counts of both.
        self.overlap = np.zeros((*self.candidates.shape, OVERLAP_FEATURES), np.float32)

    def add(self, rows: Ints, choices: Ints, last: bool) -> None:
        """`choices` count through [K, C]. After the `last` question, overlaps no longer matter."""
        place, column = np.divmod(choices, 2 * SHORTLIST)
        kind, tags = column // SHORTLIST, self.candidates[rows, place, column]
        self.tags[rows, place, kind] = tags
        self.open.reshape(*self.tags.shape, SHORTLIST)[rows, place, kind] = False
        self.open[rows] &= self.candidates[rows] != tags[:, None, None]  # nobody is asked the same thing twice at once
        if last:
            return
        within = self.beliefs[rows] * rows_at(tags, self.catalogue.tag_items)[:, None]
        both = np.take_along_axis(times(within, self.catalogue.item_tags), self.candidates[rows], 2)
        theirs, ours = within.sum(axis=2, keepdims=True), self.shares[rows]
        variances = np.maximum(ours * (1 - ours) * theirs * (1 - theirs), TINY)
        correlation, contained = np.minimum((both - ours * theirs) ** 2 / variances, 1), both / (ours + TINY)
        own = (np.arange(self.tags.shape[1]) == place[:, None])[:, :, None]
        news = [values * where for where in (own, ~own) for values in (correlation, contained)]
        self.overlap[rows, ..., :4] = np.maximum(self.overlap[rows, ..., :4], np.stack(news, axis=3))
        self.overlap[rows, ..., 4:] += np.stack([own, ~own], axis=3) / 2


@njit(cache=True, nogil=True, error_model="numpy")
def _shortlist(sums: Floats, totals: Floats, doubt: Floats, askable: Bools, is_attribute: Bools) -> Ints:
    """[B, K, C]: the tags whose answers are least certain, by the slot's belief, by chance, or by the known bundles."""
    tags = np.full((*askable.shape[:2], 2 * SHORTLIST), -1)
    for row, slot in np.ndindex(askable.shape[:2]):
        listed, promises = tags[row, slot], np.full(2 * SHORTLIST, 2e-4)
        for tag in range(askable.shape[2]):
            inside = sums[row, slot, tag]
            if inside <= 0 or not askable[row, slot, tag]:
                continue
            share, by_chance = inside / totals[row, slot, 0], inside / (inside + 0.7)
            promise = share * (1 - share) + by_chance * (1 - by_chance) + doubt[row, tag]
            first = SHORTLIST * is_attribute[tag]
            place = first + SHORTLIST
            while place > first and promise > promises[place - 1]:
                place -= 1
                if place + 1 < first + SHORTLIST:
                    listed[place + 1], promises[place + 1] = listed[place], promises[place]
                listed[place], promises[place] = tag, promise
    return tags


def _at(values: Floats, tags: Ints) -> Floats:
    """[B, G, T] at [B, K, C] -> [B, K, C, G], and zero where there is no tag."""
    if not values.shape[2]:
        return np.zeros((*tags.shape, values.shape[1]), np.float32)
    return values[np.arange(len(tags))[:, None, None], :, tags] * (tags >= 0)[..., None]


def entropy(chances: Floats) -> Floats:
    chances = np.clip(chances, TINY, 1 - TINY)
    return -chances * np.log(chances) - (1 - chances) * np.log(1 - chances)


def _log(values: np.ndarray) -> Floats:
    return np.log(values + np.float32(1e-4)) / 4
