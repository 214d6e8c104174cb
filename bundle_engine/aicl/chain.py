"""AICL as one LangChain chain: retrieve neighbours, detect bundles, name them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from langchain_core.runnables import Runnable, RunnableLambda
from langsmith import tracing_context
from numpy.typing import NDArray

from bundle_engine.aicl.detection.detector import Detector
from bundle_engine.aicl.detection.evidence import NEIGHBOURS
from bundle_engine.aicl.index import Index
from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.aicl.naming.namer import Namer
from bundle_engine.aicl.proposal import Proposal, Source
from bundle_engine.shop.shop import Shop

if TYPE_CHECKING:
    from bundle_engine.aicl.llm.client import Asker, Message

LONGEST_SESSION = 200  # of a longer one, the latest items are used


@dataclass(frozen=True, eq=False)
class Work:
    """What passes down the chain. With no `asker`, every step is local."""

    rows: NDArray[np.int64]
    titles: tuple[str, ...]
    asker: "Asker | None" = None
    teacher: "Callable[[tuple[str, ...]], list[Message]] | None" = None  # from titles to a neighbour's demonstration
    neighbours: NDArray[np.int64] | None = None
    messages: "tuple[Message, ...]" = ()
    bundles: tuple[tuple[int, ...], ...] = ()  # places in `rows`
    intents: tuple[str, ...] = ()
    source: Source = "local"
    failure: Unusable | None = None


class Chain:
    def __init__(self, shop: Shop, index: Index, detector: Detector, namer: Namer) -> None:
        self.shop, self.index, self.detector, self.namer = shop, index, detector, namer
        self.runnable: Runnable[Work, Work] = (
            RunnableLambda(self.retrieve) | RunnableLambda(self.detect) | RunnableLambda(self.name)
        )

    def begin(self, ids: tuple[str, ...]) -> Work:
        """Repeats and unknown ids are dropped."""
        rows = self.shop.catalogue.rows_of(dict.fromkeys(ids))[-LONGEST_SESSION:]
        return Work(np.array(rows, np.int64), tuple(self.shop.catalogue.items[row].title for row in rows))

    def run(self, work: Work) -> Work:
        """If a language model fails at any step, the whole result is the local one, and says so."""
        if len(work.rows) < 2:
            return work
        with tracing_context(enabled=False):  # LANGSMITH_TRACING, set for another program, must send nothing out
            try:
                return self.runnable.invoke(work)
            except Unusable as failure:
                return self.runnable.invoke(Work(work.rows, work.titles, source="fallback", failure=failure))

    def proposals(self, work: Work) -> list[Proposal]:
        items = self.shop.catalogue.items
        return [
            Proposal(tuple(items[work.rows[place]].id for place in bundle), intent, work.source)
            for bundle, intent in zip(work.bundles, work.intents, strict=True)
        ]

    def retrieve(self, work: Work) -> Work:
        if work.asker:
            return replace(work, messages=tuple(work.teacher(work.titles) if work.teacher else ()))
        return replace(work, neighbours=self.index.nearest("seen", self.shop.vectors[work.rows], NEIGHBOURS))

    def detect(self, work: Work) -> Work:
        if work.asker:
            from bundle_engine.aicl.llm import guided

            return guided.detect(work, work.asker)
        assert work.neighbours is not None
        return replace(work, bundles=tuple(self.detector.detect(work.rows, work.neighbours)))

    def name(self, work: Work) -> Work:
        if work.asker:
            from bundle_engine.aicl.llm import guided

            return guided.name(work, work.asker)
        return replace(work, intents=self.namer.each([work.rows[list(bundle)].tolist() for bundle in work.bundles]))
