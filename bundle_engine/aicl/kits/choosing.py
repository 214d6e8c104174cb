"""Which kit a request, or a few products, calls for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.kits.finder import Finder
from bundle_engine.aicl.kits.kit import Kit
from bundle_engine.aicl.kits.request import Request
from bundle_engine.aicl.kits.roles import COVERED
from bundle_engine.shop import encoder

COVERED_IF_NAMED = 0.3  # a kit that the request names is offered on less
MEANT = 0.42  # cosine at which a request means an occasion with none of whose words it shares


class Chooser:
    def __init__(self, finder: Finder) -> None:
        self.finder, self.stocked, self.coverage = finder, finder.roles.stocked, finder.roles.coverage
        self.cued, self.for_request = lru_cache(1024)(self._cued), lru_cache(1024)(self._for_request)

    def _cued(self, kits: tuple[Kit, ...], request: Request) -> dict[Kit, float]:
        """The kits whose words the request has, each with the strength of its best cue."""
        strengths = {kit: max(map(request.mentions, kit.when), default=0) for kit in kits}
        return {kit: strength for kit, strength in strengths.items() if strength}

    def _for_request(self, kits: tuple[Kit, ...], request: Request) -> Kit | None:
        cued = self.cued(kits, request)
        offered = [kit for kit in cued or kits if self.coverage(kit) >= (COVERED_IF_NAMED if cued else COVERED)]
        if not offered:
            return None
        if not cued and not request.keywords:
            return max(offered, key=self._share_of_shop) if request.wants_kit else None
        likeness = dict(zip(offered, _meanings(offered) @ encoder.embed_one(request.text), strict=True))
        if not cued:
            best = max(offered, key=likeness.__getitem__)
            return best if likeness[best] >= MEANT else None
        main = [kit for kit in offered if not kit.adds or kit.own] or offered
        best = max(main, key=lambda kit: likeness[kit] + 0.2 * (cued[kit] + self.coverage(kit) + 2 * kit.own))
        added = [role for kit in cued if kit is not best and not best.own for role in kit.adds]
        rest = [role for role in best.roles[3:] if all(set(role.things).isdisjoint(a.things) for a in added)]
        added = [role for role in added if all(set(role.things).isdisjoint(b.things) for b in best.roles[:3])]
        return replace(best, roles=(*best.roles[:3], *added, *rest))

    def for_items(self, kits: Sequence[Kit], rows: Sequence[int]) -> Kit | None:
        """The kit in which most of the products have a role, the earlier the better."""
        scores = {}
        for kit in (kit for kit in kits if self.coverage(kit) >= COVERED):
            places = [
                [
                    place
                    for place, held in enumerate(self.stocked(kit))
                    if row in held and (kit.own or self.finder.belongs(row, kit))
                ]
                for row in rows
            ]
            if 2 * sum(map(bool, places)) >= len(rows):
                scores[kit] = np.mean([1 + 0.3 / (1 + found[0]) if found else 0 for found in places])
        if not scores:
            return None
        likeness = _meanings(list(scores)) @ self.finder.shop.vectors[list(rows)].mean(0)
        totals = np.array(list(scores.values())) + likeness + 0.2 * np.array([self.coverage(kit) for kit in scores])
        best = list(scores)[totals.argmax()]
        return best if best.own or likeness[totals.argmax()] >= 0.12 else None

    def _share_of_shop(self, kit: Kit) -> float:
        return len(np.unique(np.concatenate(self.stocked(kit)))) * self.coverage(kit)


def _meanings(kits: Sequence[Kit]) -> NDArray[np.float32]:
    return np.array([encoder.embed_one(kit.gist) for kit in kits])
