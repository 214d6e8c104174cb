"""Named bundles from a session or a request."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property

import numpy as np
from langchain_core.runnables import RunnableLambda

from bundle_engine.aicl.detection import partitions
from bundle_engine.aicl.examples import examples
from bundle_engine.aicl.index import Index
from bundle_engine.aicl.kits.finder import Finder
from bundle_engine.aicl.kits.planner import Need, Planner
from bundle_engine.aicl.kits.roles import Mask, Roles
from bundle_engine.aicl.proposal import Proposal
from bundle_engine.aicl.words import content_words
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


class Proposer:
    def __init__(self, shop: Shop, revision: Revision) -> None:
        self.shop, self.revision, self.index = shop, revision, Index(shop, revision.part("index"))
        self.chain = RunnableLambda(self._detect) | RunnableLambda(self._name)

    @classmethod
    def load(cls, shop: Shop, revision: Revision) -> "Proposer":
        return cls(shop, revision)

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.shop.catalogue, examples(self.shop))

    @cached_property
    def planner(self) -> Planner:
        return Planner(Finder(self.shop, self.roles, self.index), self.revision.directory)

    def propose(
        self,
        ids: Sequence[str],
        request: str | None = None,
        budget: Decimal | None = None,
        complete: bool = False,
        allowed: Mask | None = None,
    ) -> list[Proposal]:
        rows, allowed = self.shop.catalogue.rows_of(dict.fromkeys(ids)), self._allowed(allowed)
        if request:
            return self.planner.propose(self.planner.read(request), rows, budget, allowed)
        found = self.chain.invoke(rows[-partitions.LONGEST :])
        if complete and rows:
            found = [self.planner.complete(each, budget, allowed) for each in found or [Proposal((ids[-1],), "")]]
        return [each for each in found if len(each.items) > 1]

    def search(self, text: str, allowed: Mask | None = None, limit: int = 20) -> list[str]:
        """The products that are what the words name, best first; none if the shop has nothing like it."""
        return self.planner.search(self.planner.read(text), self._allowed(allowed), limit)

    def lacking(self, request: str | None, ids: Sequence[str], allowed: Mask | None = None) -> list[Need]:
        """The roles that `ids` leave open in the request's kit, or with no request in the kit that they suggest."""
        rows = self.shop.catalogue.rows_of(ids)
        return self.planner.lacking(self.planner.read(request or ""), rows, self._allowed(allowed))

    def _allowed(self, allowed: Mask | None) -> Mask:
        in_stock = self.shop.catalogue.in_stock
        return in_stock if allowed is None else in_stock & allowed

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
