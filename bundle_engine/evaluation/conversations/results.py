"""Scores over seeds, as means with intervals."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from bundle_engine.bunt.epochs import Run
from bundle_engine.dialogue.scores import Scores
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.evaluation.conversations.methods import METHODS, Lab
from bundle_engine.evaluation.conversations.one_shot import trained_on
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Figure:
    mean: float
    interval: float | None  # half the width of Student's 95% interval over the seeds; None with one seed
    seeds: list[float]

    @classmethod
    def of(cls, values: Sequence[float]) -> "Figure":
        interval = float(stats.t.ppf(0.975, len(values) - 1) * stats.sem(values)) if len(values) > 1 else None
        return cls(float(np.mean(values)), interval, list(values))

    def text(self, digits: int = 3) -> str:
        return f"{self.mean:.{digits}f}" + ("" if self.interval is None else f" ±{self.interval:.{digits}f}")


Figures = dict[str, Figure]


@dataclass(frozen=True)
class Result:
    method: str
    title: str
    overall: Figures
    seen: Figures | None  # over the bundles that are also among the training orders, if there are any
    unseen: Figures | None
    accuracy_by_round: list[float]


@dataclass(frozen=True)
class Results:
    conversations: int
    seen: int
    seeds: list[int]
    methods: list[Result]


def evaluate(
    shop: Shop, revision: Revision, episodes: Sequence[Episode], names: Sequence[str], run: Run, seeds: int
) -> Results:
    """Each seed, from `run.seed` on, trains afresh."""
    known = set(trained_on(shop))
    seen = np.array([frozenset(episode.target) in known for episode in episodes])
    scores: dict[str, list[Scores]] = {name: [] for name in names}
    for seed in range(run.seed, run.seed + seeds):
        lab = Lab(shop, revision, replace(run, seed=seed))
        for name in names:
            scores[name].append(METHODS[name].score(lab, episodes))
            log.info("%s, seed %d: F1 %.3f", METHODS[name].title, seed, scores[name][-1].f1)
    results = [
        Result(
            name,
            METHODS[name].title,
            _figures(runs),
            _figures([each.take(seen) for each in runs]) if seen.any() else None,
            _figures([each.take(~seen) for each in runs]) if not seen.all() else None,
            np.mean([each.curve.mean(axis=0) for each in runs], axis=0).tolist(),
        )
        for name, runs in scores.items()
    ]
    return Results(len(episodes), int(seen.sum()), list(range(run.seed, run.seed + seeds)), results)


def _figures(runs: Sequence[Scores]) -> Figures:
    summaries = [scores.summary() for scores in runs]
    return {measure: Figure.of([summary[measure] for summary in summaries]) for measure in summaries[0]}
