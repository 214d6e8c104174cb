"""Every way to split a short session into bundles, how likely each is, and which is best to propose.

A bundle is a bit mask over the session's items. A partition is a row of masks padded with 0; an item that is in none of
them stays unbundled. A partition's log-probability is, up to a constant, the sum of its bundles' scores.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax

LONGEST = 10  # items that are weighed exactly: they have 115,975 partitions
MOST_BUNDLES = LONGEST // 2
USUAL_COVERAGE = 0.8  # a hit that holds less of its true bundle lowers the mean
NO_BUNDLE = 0.7  # the chance of there being no bundle at which none is proposed
Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Aim:
    """What each measure of a proposal is worth: the operating point."""

    precision: float = 1.0
    recall: float = 0.2
    jaccard: float = 1.0
    coverage: float = 0.4


@dataclass(frozen=True, eq=False)
class Table:
    members: Floats  # [2**n, n]: each mask's items
    masks: NDArray[np.int16]  # [P, n // 2]
    counts: NDArray[np.int64]  # [P]: bundles in each partition
    holds: sparse.csr_array  # [P, 2**n + MOST_BUNDLES + 1]: ones at a partition's bundles, then at its count


@cache
def table(n: int) -> Table:
    members = (np.arange(1 << n)[:, None] >> np.arange(n) & 1).astype(np.float32)
    blocks, used = np.zeros((1, n), np.int16), np.zeros(1, np.int64)
    for item in range(n):  # each item joins one of the blocks so far, or opens the next
        parent, block = np.nonzero(np.arange(n) <= used[:, None])
        blocks, used = blocks[parent], np.maximum(used[parent], block + 1)
        blocks[np.arange(len(blocks)), block] |= 1 << item
    blocks[members.sum(1)[blocks] < 2] = 0
    masks = -np.sort(-blocks, axis=1)[:, : n // 2]
    counts = (masks > 0).sum(1)
    rows, places = np.nonzero(masks)
    where = np.r_[rows, np.arange(len(masks))], np.r_[masks[rows, places], (1 << n) + counts]
    shape = len(masks), (1 << n) + MOST_BUNDLES + 1
    return Table(members, masks, counts, sparse.csr_array((np.ones(len(where[0]), np.float32), where), shape=shape))


def posterior(n: int, scores: Floats) -> Floats:
    """[P, ...] from `scores` [2**n + MOST_BUNDLES + 1, ...]: one for each mask, then for each number of bundles."""
    logits = table(n).holds @ scores
    return softmax(np.maximum(logits, logits.max(0) - 40), axis=0)  # denormal numbers would slow all that follows


def best(n: int, scores: Floats, aim: Aim) -> list[int]:
    """The bundles with the best expected precision, recall, overlap and coverage, surest first.

    The likeliest partition is often not that one: leaving a doubtful item out keeps a proposal inside the true bundle.
    """
    ways, chance = table(n), posterior(n, scores)
    if chance[ways.counts == 0].sum() > NO_BUNDLE:
        return []
    is_true = (chance @ ways.holds)[: 1 << n]
    share = ((chance / np.maximum(ways.counts, 1).astype(np.float32)) @ ways.holds)[: 1 << n]  # of the session's recall
    truths = _top(is_true, 160)
    truths = truths[ways.members[truths].any(1)]
    size = ways.members.sum(1, keepdims=True)
    common = ways.members @ ways.members[truths].T  # [2**n, truths]
    inside = ((common == size) & (size > 0)).astype(np.float32)
    overlap = common / (size + size[truths].T - common)
    hit = inside @ is_true[truths]
    covered = inside * (overlap - USUAL_COVERAGE) @ is_true[truths]
    tried = _top(chance, 1000)
    tried = tried[ways.counts[tried] > 0]
    masks = ways.masks[tried]
    worth = (
        aim.precision * hit[masks].sum(1) / ways.counts[tried]
        + aim.recall * inside[masks].max(1) @ share[truths]
        + aim.jaccard * overlap[masks].max(1) @ share[truths]
        + aim.coverage * covered[masks].sum(1)
    )
    return sorted((int(mask) for mask in masks[worth.argmax()] if mask), key=lambda mask: -hit[mask])


def _top(values: Floats, count: int) -> NDArray[np.int64]:
    return np.argpartition(-values, count)[:count] if len(values) > count else np.arange(len(values))
