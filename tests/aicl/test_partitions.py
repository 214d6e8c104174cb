import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundle_engine.aicl.detection import partitions
from bundle_engine.aicl.detection.partitions import MOST_BUNDLES, Aim
from bundle_engine.aicl.scoring import score


def scores(n, masks):
    values = np.r_[np.full(1 << n, -20), np.zeros(MOST_BUNDLES + 1)].astype(np.float32)
    values[list(masks)] = list(masks.values())
    return values


@pytest.mark.parametrize(("n", "bell"), [(2, 2), (3, 5), (5, 52), (10, 115_975)])
def test_every_partition_is_listed_once(n, bell):
    assert len(np.unique(partitions.table(n).masks, axis=0)) == len(partitions.table(n).masks) == bell


def test_clear_bundles_are_proposed_surest_first():
    assert partitions.best(5, scores(5, {0b00011: 2, 0b11100: 9}), Aim()) == [0b11100, 0b00011]


def test_a_doubtful_item_is_left_out_though_the_likeliest_bundle_has_it():
    close = scores(4, {0b1111: 10.2, 0b0111: 10})
    assert partitions.best(4, close, Aim()) == [0b0111]
    assert partitions.best(4, close, Aim(precision=0, recall=0)) == [0b1111]


def test_nothing_is_proposed_where_no_bundle_is_likely():
    assert partitions.best(3, scores(3, {}), Aim()) == []


@given(st.integers(2, 7), st.integers(0, 1000))
def test_proposals_never_overlap_or_hold_one_item(n, seed):
    values = np.random.default_rng(seed).normal(0, 3, (1 << n) + MOST_BUNDLES + 1).astype(np.float32)
    masks = partitions.best(n, values, Aim())
    assert all(mask.bit_count() > 1 for mask in masks)
    assert sum(masks).bit_count() == sum(mask.bit_count() for mask in masks)


def test_two_hits_on_one_bundle_count_twice_only_in_the_2024_recall():
    found = score(["ab", "cd", "de", "xy"], ["abcd", "ef"])  # "de" overlaps an earlier proposal
    assert (found.precision, found.recall, found.recall_2024, found.jaccard) == (0.5, 0.5, 1, 0.25)
    assert found.coverage == (0.5, 0.5)
