"""Which kit a request, or a few products, calls for."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.kits.finder import Finder
from bundle_engine.aicl.kits.kit import Kit
from bundle_engine.aicl.kits.request import Request
from bundle_engine.aicl.kits.roles import COVERED
from bundle_engine.shop import encoder

MEANT = 0.42  # cosine at which a request means an occasion with none of whose words it shares


class Chooser:
    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self.stocked, self.coverage = finder.roles.stocked, finder.roles.coverage

    def cued(self, kits: Sequence[Kit], request: Request) -> dict[Kit, int]:
        """The kits whose words the request has, each with the length of the longest such cue."""
        lengths = {kit: max((len(cue.split()) for cue in kit.when if request.mentions(cue)), default=0) for kit in kits}
        return {kit: length for kit, length in lengths.items() if length}

    def for_request(self, kits: Sequence[Kit], request: Request) -> Kit | None:
        cued = self.cued(kits, request)
        if any(not kit.roles for kit in cued):
            return None
        offered = [kit for kit in cued or kits if self.coverage(kit) >= COVERED]
        if not offered:
            return None
        if not request.keywords:
            return max(offered, key=self._share_of_shop)
        likeness = dict(zip(offered, _meanings(offered) @ encoder.embed_one(request.text), strict=True))
        if not cued:
            best = max(offered, key=likeness.__getitem__)
            return best if likeness[best] >= MEANT else None
        return max(offered, key=lambda kit: likeness[kit] + 0.2 * (cued[kit] + self.coverage(kit) + kit.own))

    def for_items(self, kits: Sequence[Kit], rows: Sequence[int]) -> Kit | None:
        """The kit in which most of the products have a role, the earlier the better."""
        scores = {}
        for kit in kits:
            places = [[place for place, held in enumerate(self.stocked(kit)) if row in held] for row in rows]
            if 2 * sum(map(bool, places)) >= len(rows) and self.coverage(kit) >= COVERED:
                scores[kit] = np.mean([1 + 0.3 / (1 + found[0]) if found else 0 for found in places])
        if not scores:
            return None
        likeness = _meanings(list(scores)) @ self.finder.shop.vectors[list(rows)].mean(0)
        totals = np.array(list(scores.values())) + likeness + 0.2 * np.array([self.coverage(kit) for kit in scores])
        return list(scores)[totals.argmax()] if likeness[totals.argmax()] >= 0.2 else None

    def _share_of_shop(self, kit: Kit) -> float:
        return len(np.unique(np.concatenate(self.stocked(kit)))) * self.coverage(kit)


def _meanings(kits: Sequence[Kit]) -> NDArray[np.float32]:
    return np.array([encoder.embed_one(f"{kit.name}: {', '.join(kit.when[:6])}") for kit in kits])
