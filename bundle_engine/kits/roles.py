"""Which of a shop's products fill the roles of a kit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from bundle_engine.kits.kit import Kit, Role, occasions
from bundle_engine.search.kinds import Kinds
from bundle_engine.search.postings import Floats, Mask, Rows
from bundle_engine.search.things import phrase
from bundle_engine.shop import encoder
from bundle_engine.text.stemming import content_stems

COVERED = 0.4  # the coverage at which a shop offers a built-in kit
PINNED = 10.0  # a pinned product's fit, which no other reaches


@dataclass(frozen=True)
class FitConfig:
    """Cosines, and what is added to them."""

    off_topic: float = 0.27  # below it, a product only shares a word with a role: a shoe, for a bike's "pump"
    doubted: float = 0.4  # the same, for a product whose title leaves its kind in doubt
    foreign: float = 0.24  # with the kit; below it, a product's purpose rules it out: a dog bowl, for a movie night
    borrowed: float = -0.15  # for a product made for another occasion that is like this one
    sure: float = 0.3  # for being such a thing beyond doubt
    later: float = -0.07  # for each place that a thing stands behind the role's first
    window: float = 0.3  # how far below a role's best product another may still stand in for it


@dataclass(frozen=True, eq=False)
class Fitting:
    """The products that fill one role."""

    name: str  # the role's, in this shop
    rows: Rows
    fits: Floats  # 0 for the best, less for the others, and more for a pin


class Roles:
    def __init__(self, kinds: Kinds, vectors: Floats, config: FitConfig = FitConfig()) -> None:
        self.kinds, self.vectors, self.config = kinds, vectors, config
        self.stocked, self.fitting = lru_cache(1024)(self._stocked), lru_cache(1024)(self._fitting)

    def _stocked(self, kit: Kit) -> list[Rows]:
        """For each role, the rows that are such a thing. By words alone, so it is cheap for every kit."""
        return [
            np.union1d(
                np.flatnonzero(sum(self.kinds.matching(thing, kit.vouches_for(role)) for thing in role.things)),
                self.kinds.catalogue.rows_of(role.pin),
            ).astype(np.int64)
            for role in kit.roles
        ]

    def coverage(self, kit: Kit) -> float:
        """The share of a kit's roles that the shop can fill, weighted to the first."""
        filled = [place for place, rows in enumerate(self.stocked(kit)) if len(rows)]
        if kit.own or len(filled) < 2:
            return float(kit.own and bool(filled))
        return sum(1 / (2 + place) for place in filled) / sum(1 / (2 + place) for place in range(len(kit.roles)))

    @cached_property
    def offered(self) -> tuple[Kit, ...]:
        """The O built-in occasions of which the shop has enough."""
        return tuple(kit for kit in occasions() if self.kinds.typed and self.coverage(kit) >= COVERED)

    @cached_property
    def occasions(self) -> Mask:
        """[N, O]: whether each product has a role in each."""
        found = np.zeros((len(self.vectors), len(self.offered)), bool)
        for place, kit in enumerate(self.offered):
            found[np.concatenate(self.stocked(kit)), place] = True
        return found

    def occasion_of(self, rows: Sequence[int]) -> str:
        """The occasion in which all of the products have a role, and whose other products are most like them."""
        shared, centre = np.flatnonzero(self.occasions[list(rows)].all(0)), self.vectors[list(rows)].mean(0)
        likeness = [self.vectors[np.flatnonzero(self.occasions[:, place])[:500]].mean(0) @ centre for place in shared]
        return self.offered[shared[np.argmax(likeness)]].name if len(shared) else ""

    def _fitting(self, kit: Kit) -> tuple[Fitting, ...]:
        """Role by role, by words and meaning."""
        return tuple(self._filling(role, kit) for role in kit.roles)

    def _filling(self, role: Role, kit: Kit) -> Fitting:
        config, catalogue, vouched = self.config, self.kinds.catalogue, kit.vouches_for(role)
        fit, name = np.full(len(self.vectors), -np.inf, np.float32), ""
        for rank, thing in enumerate(role.things):
            match = self.kinds.matching(thing, vouched)
            if not len(rows := np.flatnonzero(match)):
                continue
            likeness = self.vectors[rows] @ encoder.embed_one(f"{thing}. {kit.name}")
            score = likeness + config.sure * match[rows] + config.later * rank
            if not vouched:
                score += [self._belonging(row, kit, thing) for row in rows.tolist()]
                score[likeness < np.where(match[rows] < 1, config.doubted, config.off_topic)] = -np.inf
            fit[rows] = np.maximum(fit[rows], score)
            name = name or (thing if np.isfinite(score).any() else "")
        fit -= fit.max() if name else 0
        for rank, row in enumerate(catalogue.rows_of(role.pin)):
            fit[row] = max(PINNED - rank, 1)
        fit[catalogue.rows_of(kit.exclude)] = -np.inf
        rows = np.flatnonzero(np.isfinite(fit) & (vouched | (fit >= -config.window)))
        return Fitting(name or role.things[0], rows, fit[rows])

    def _belonging(self, row: int, kit: Kit, thing: str) -> float:
        """0, unless the word before the product's noun calls for another occasion: the dog of "dog bowl"."""
        leaf = phrase("".join(self.kinds.catalogue.items[row].categories[-1:]))
        purpose = next((word for word in (*self.kinds.subjects[row].words[-2:-1], *leaf[-2:-1]) if word in _cues()), "")
        if not purpose or purpose in kit.words or purpose in content_stems(thing):
            return 0
        alike = encoder.embed_one(purpose) @ encoder.embed_one(kit.gist) >= self.config.foreign
        return self.config.borrowed if alike else -np.inf


@cache
def _cues() -> frozenset[str]:
    """Single words that call for an occasion."""
    return frozenset(found[0] for kit in occasions() for cue in kit.when if len(found := phrase(cue)) == 1)
