"""Adaptive auto-feedback (section 3.2.2): what is wrong with a model's bundles and intents, given the labels."""

from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from statistics import fmean

from bundle_engine.aicl.llm.replies import CRITERIA

Rating = Mapping[tuple[int, str], tuple[int, int]]  # (bundle, criterion) -> the model's intent's score, the label's


class Signal(IntEnum):
    """Numbered as in the paper."""

    CORRECT = 1
    INVALID = 2
    UNRELATED = 3
    INCOMPLETE = 4
    ALONE = 5


def match(group: Collection[int], truths: Sequence[Collection[int]]) -> int | None:
    """The place of the true bundle with the highest Jaccard similarity, if any shares a product."""
    overlaps = [len({*group} & {*truth}) / len({*group, *truth}) for truth in truths]
    return overlaps.index(max(overlaps)) if any(overlaps) else None


def signals(group: Collection[int], truths: Sequence[Collection[int]]) -> list[Signal]:
    """One signal; or two, for a bundle that has both too much and too little."""
    if (place := match(group, truths)) is None:
        return [Signal.INVALID]
    if len(group) == 1:
        return [Signal.ALONE]
    ours, truth = set(group), set(truths[place])
    faults = {Signal.UNRELATED: ours - truth, Signal.INCOMPLETE: truth - ours}
    return [signal for signal, products in faults.items() if products] or [Signal.CORRECT]


def shortfalls(by_rater: Sequence[Sequence[Rating]]) -> dict[int, list[str]]:
    """For each bundle, the criteria on which some rater's mean score is below the label's."""
    low = {
        key
        for ratings in by_rater
        for key in ratings[0]
        if fmean(rating[key][0] - rating[key][1] for rating in ratings) < 0
    }
    return {number: [name for name in CRITERIA if (number, name) in low] for number in sorted({n for n, _ in low})}
