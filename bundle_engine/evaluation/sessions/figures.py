"""Means over sessions, with bootstrap intervals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bundle_engine.aicl.proposal import Proposal
from bundle_engine.aicl.scoring import score
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Session

MEASURES = ("precision", "recall", "coverage", "jaccard", "recall_2024", "intent_cosine")
DRAWS = 1000


@dataclass(frozen=True)
class Figure:
    mean: float
    low: float  # to `high`: a 95% interval
    high: float


def figures(sessions: Sequence[Session], proposals: Sequence[Sequence[Proposal]]) -> dict[str, Figure]:
    """Coverage and the intents' cosine are means over hits, so they are absent where there is none."""
    values: list[dict[str, Sequence[float]]] = []
    for session, own in zip(sessions, proposals, strict=True):
        found = score([proposal.items for proposal in own], [bundle.items for bundle in session.bundles])
        names = [(own[ours].intent, session.bundles[theirs].intent) for ours, theirs in found.hits]
        cosines = [float(encoder.embed_one(a) @ encoder.embed_one(b)) for a, b in names if a and b]
        single = {name: [getattr(found, name)] for name in ("precision", "recall", "jaccard", "recall_2024")}
        values.append({**single, "coverage": found.coverage, "intent_cosine": cosines})
    result = {}
    for name in MEASURES:
        totals, counts = (np.array([reduce(each[name]) for each in values]) for reduce in (sum, len))
        if counts.sum():
            draws = np.random.default_rng(0).integers(len(values), size=(DRAWS, len(values)))
            means = [totals[draw].sum() / counts[draw].sum() for draw in draws if counts[draw].any()]
            low, high = np.percentile(means, [2.5, 97.5])
            result[name] = Figure(*(round(float(x), 3) for x in (totals.sum() / counts.sum(), low, high)))
    return result
