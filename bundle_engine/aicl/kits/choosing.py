"""Which kit a request, or a few products, calls for."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.kits.finder import Finder
from bundle_engine.aicl.kits.kit import Kit
from bundle_engine.aicl.kits.request import Request
from bundle_engine.shop import encoder

COVERED = 0.4  # the share of a kit, weighted to its first roles, that a shop must have to offer it
MEANT = 0.42  # cosine at which a request means an occasion with none of whose words it shares


class Chooser:
    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self._stocked: dict[Kit, list[NDArray[np.int64]]] = {}

    def stocked(self, kit: Kit) -> list[NDArray[np.int64]]:
        """For each role, the rows that are such a thing. By words alone, so it is cheap for every kit."""
        if kit not in self._stocked:
            roles, rows_of = self.finder.roles, self.finder.shop.catalogue.rows_of
            self._stocked[kit] = [
                np.union1d(np.flatnonzero(sum(map(roles.matching, role.things))), rows_of(role.pin)).astype(np.int64)
                for role in kit.roles
            ]
        return self._stocked[kit]

    def coverage(self, kit: Kit) -> float:
        filled = np.array([len(rows) > 0 for rows in self.stocked(kit)])
        if filled.sum() < 2:
            return 0
        return 1 if kit.own else float(np.average(filled, weights=1 / (2 + np.arange(len(filled)))))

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
