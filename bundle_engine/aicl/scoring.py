"""How good a session's proposals are. A proposal is a hit when it lies within a true bundle (AICL, section 4.1.3)."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Score:
    precision: float  # hits / proposals
    recall: float  # true bundles hit / true bundles
    recall_2024: float  # hits / true bundles, as the authors counted at publication: it can pass 1
    jaccard: float  # each true bundle's overlap with its nearest proposal
    hits: tuple[tuple[int, int], ...]  # a proposal's place, and its true bundle's
    coverage: tuple[float, ...]  # for each hit, the share of its true bundle that it holds


def score(proposals: Sequence[Collection[Hashable]], bundles: Sequence[Collection[Hashable]]) -> Score:
    """A proposal that shares an item with an earlier one is a miss, so that hedging does not pay."""
    truths = [set(bundle) for bundle in bundles]
    kept: dict[int, set[Hashable]] = {}
    for place, items in enumerate(proposals):
        if all(earlier.isdisjoint(items) for earlier in kept.values()):
            kept[place] = set(items)
    holders = {place: [t for t, truth in enumerate(truths) if items <= truth] for place, items in kept.items()}
    hits = tuple((place, found[0]) for place, found in holders.items() if found)
    return Score(
        precision=len(hits) / max(len(proposals), 1),
        recall=len({truth for found in holders.values() for truth in found}) / len(truths),
        recall_2024=len(hits) / len(truths),
        jaccard=fmean(max((len(p & t) / len(p | t) for p in kept.values()), default=0) for t in truths),
        hits=hits,
        coverage=tuple(len(kept[place]) / len(truths[truth]) for place, truth in hits),
    )
