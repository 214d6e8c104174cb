"""Named bundles from a session or a request."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

import numpy as np
from langchain_core.runnables import RunnableLambda
from numpy.typing import NDArray

from bundle_engine.aicl.detection import partitions
from bundle_engine.aicl.index import Index
from bundle_engine.aicl.proposal import Proposal
from bundle_engine.aicl.words import content_words
from bundle_engine.shop import encoder
from bundle_engine.shop.catalogue import budget_ticks
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


class Proposer:
    def __init__(self, shop: Shop, index: Index) -> None:
        self.shop, self.index = shop, index
        self.chain = RunnableLambda(self._detect) | RunnableLambda(self._name)

    @classmethod
    def load(cls, shop: Shop, revision: Revision) -> "Proposer":
        return cls(shop, Index(shop, revision.part("index")))

    def propose(
        self,
        ids: Sequence[str],
        request: str | None = None,
        budget: Decimal | None = None,
        complete: bool = False,
        allowed: NDArray[np.bool_] | None = None,
    ) -> list[Proposal]:
        catalogue = self.shop.catalogue
        if not request:
            return self.chain.invoke(catalogue.rows_of(dict.fromkeys(ids))[-partitions.LONGEST :])
        left, kit = budget_ticks(budget), {}
        for row in self.index.nearest("items", encoder.embed_one(request)[None], 40)[0]:
            item = catalogue.items[row]
            role = item.categories[-1] if item.categories else item.title
            fits = item.in_stock and catalogue.prices[row] <= left and (allowed is None or allowed[row])
            if fits and role not in kit and len(kit) < 4:
                kit[role], left = item.id, left - catalogue.prices[row]
        return [Proposal(tuple(kit.values()), request, roles=tuple(kit))] if len(kit) > 1 else []

    def _detect(self, rows: list[int]) -> list[list[int]]:
        if (n := len(rows)) < 2:
            return []
        members, vectors = partitions.table(n).members, self.shop.vectors[rows]
        pull = (vectors @ vectors.T - 0.3) * (1 - np.eye(n, dtype=np.float32))
        scores = 4 * (members @ pull * members).sum(1) / np.maximum(members.sum(1) - 1, 1)
        masks = partitions.best(n, np.r_[scores, -3, np.zeros(partitions.MOST_BUNDLES)].astype(np.float32))
        return [[row for row, held in zip(rows, members[mask], strict=True) if held] for mask in masks]

    def _name(self, bundles: list[list[int]]) -> list[Proposal]:
        proposals = []
        for rows in bundles:
            items = [self.shop.catalogue.items[row] for row in rows]
            counts = Counter(word for item in items for word in content_words(item.text))
            word = next((word for word, _ in counts.most_common()), "product")
            proposals.append(Proposal(tuple(item.id for item in items), f"{word.capitalize()} set"))
        return proposals
