"""The share of needs that each method meets, over seeds."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from bundle_engine.aicl.proposer import Proposer
from bundle_engine.bunt.advisor.advisor import Advisor
from bundle_engine.bunt.epochs import Run
from bundle_engine.chat.assistant import Assistant
from bundle_engine.dialogue.person import Goal, Person
from bundle_engine.engine import Engine
from bundle_engine.errors import BundlebotError
from bundle_engine.evaluation.conversations.names import LIVE
from bundle_engine.evaluation.conversations.results import Figure
from bundle_engine.evaluation.live_chat.ablations import Ablations
from bundle_engine.evaluation.live_chat.talking import chatting, searching
from bundle_engine.shop.records import Order

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    method: str
    title: str
    filled: Figure  # the share of needs met
    precision: Figure  # needs met, of products read


def score(
    engine: Engine, targets: Sequence[Order], names: Sequence[str], run: Run, seeds: int, exact: bool
) -> list[Row]:
    """An order's intent is its shopper's opening. A product that the shop lacks is no need."""
    proposer = engine.proposer = Proposer(engine.shop, engine.revision)  # with no language model
    knowledge = proposer.knowledge
    targets = [order for order in targets if knowledge.catalogue.rows_of(order.items)]
    if not targets:
        raise BundlebotError("no bundle to aim for has a product of this shop; give --test")
    means: dict[str, list[np.ndarray]] = {name: [] for name in names}
    for seed in range(run.seed, run.seed + seeds):
        ablations = Ablations(engine.shop, engine.revision, replace(run, seed=seed))
        for name in names:
            people = [(Person(knowledge, Goal(order.items, exact)), order.intent or "") for order in targets]
            if name == "search":
                results = [searching(knowledge, *each) for each in people]
            else:
                proposer.advisor = Advisor(knowledge, ablations.network(name))
                results = [chatting(Assistant(engine), *each) for each in people]
            means[name].append(np.mean([(result.filled, result.precision) for result in results], axis=0))
            log.info("%s, seed %d: needs met %.3f", LIVE[name], seed, means[name][-1][0])
    return [Row(name, LIVE[name], *(Figure.of(each.tolist()) for each in np.array(means[name]).T)) for name in names]


def table(rows: Sequence[Row]) -> str:
    width = max(len(row.title) for row in rows)
    lines = (f"{row.title:<{width}}  {row.filled.text():<13}  {row.precision.text()}" for row in rows)
    return "\n".join([f"{'':<{width}}  {'needs met':<13}  precision", *lines])
