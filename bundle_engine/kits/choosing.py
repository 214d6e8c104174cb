"""Which kit a request, or a few products, calls for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from bundle_engine.kits.kit import Kit
from bundle_engine.kits.roles import COVERED, Roles
from bundle_engine.search.postings import Floats
from bundle_engine.search.ranking import keywords
from bundle_engine.shop import encoder
from bundle_engine.text.stemming import singular
from bundle_engine.text.words import STOP_WORDS, words

DEARER = 3  # times
CORE = 3  # the first roles of a kit, which make its essentials


@dataclass(frozen=True)
class ChoiceConfig:
    covered_if_named: float = 0.28  # a kit that the request names is offered on less
    meant: float = 0.42  # the cosine at which a request means an occasion with none of whose words it shares
    # What is added to the cosine between a request and a kit that it names:
    cue: float = 0.08  # for each word of the cue
    coverage: float = 0.2
    narrowness: float = 1.0  # by how alike its roles are, so that "kitchen" outweighs "first flat"
    upsell: float = -0.15  # for products, if the kit's first role costs several times what they do


@dataclass(frozen=True)
class Occasion:
    kit: Kit | None = None
    named: bool = False  # the request has its words, whether or not the shop can equip it
    cue: tuple[str, ...] = ()  # those words
    off: bool = False  # the merchant has switched it off


class KitChooser:
    def __init__(self, roles: Roles, config: ChoiceConfig = ChoiceConfig()) -> None:
        self.roles, self.config = roles, config
        self.for_request, self.for_items = lru_cache(2048)(self._for_request), lru_cache(2048)(self._for_items)
        self.likeliest, self._places = lru_cache(4)(self._likeliest), lru_cache(4)(self._first_roles)

    def _for_request(self, kits: tuple[Kit, ...], text: str) -> Occasion:
        config, coverage, said = self.config, self.roles.coverage, _plain(text)
        cues = {kit: max(kit.when, key=lambda cue: _strength(cue, said)) for kit in kits if kit.when}
        cued = {kit: strength for kit, cue in cues.items() if (strength := _strength(cue, said))}
        offered = [kit for kit in cued or kits if coverage(kit) >= (config.covered_if_named if cued else COVERED)]
        if not offered or not (cued or keywords(text)):
            return Occasion(None, bool(cued), off=any(not kit.roles for kit in cued))
        likeness = dict(zip(offered, _meanings(offered) @ encoder.embed_one(text), strict=True))
        if not cued:
            best = max(offered, key=likeness.__getitem__)
            return Occasion(best if likeness[best] >= config.meant else None)

        def is_broader(kit: Kit) -> bool:
            """Baking is, beside bread making, one of whose cues is "bread baking"."""
            own = set(_plain(cues[kit]))
            others = (other for other in offered if cues[other] not in kit.when and not other.adds)
            return any(own < set(_plain(cue)) and cues[other] not in own for other in others for cue in other.when)

        def merit(kit: Kit) -> float:
            stated = config.cue * cued[kit] + config.narrowness * self._narrowness(kit)
            return likeness[kit] + stated + config.coverage * coverage(kit)

        best = max(offered, key=lambda kit: (kit.own, not kit.adds, not is_broader(kit), merit(kit)))
        added = [role for kit in cued if kit is not best and not best.own for role in kit.adds]
        rest = [role for role in best.roles[CORE:] if all(set(role.things).isdisjoint(a.things) for a in added)]
        added = [role for role in added if all(set(role.things).isdisjoint(b.things) for b in best.roles[:CORE])]
        return Occasion(replace(best, roles=(*best.roles[:CORE], *added, *rest)), True, _plain(cues[best]))

    def _narrowness(self, kit: Kit) -> float:
        centres = [self.roles.vectors[rows[:50]].mean(0) for rows in self.roles.stocked(kit) if len(rows)]
        return float(np.linalg.norm(np.mean([centre / np.linalg.norm(centre) for centre in centres], axis=0)))

    def _for_items(self, kits: tuple[Kit, ...], rows: tuple[int, ...]) -> Kit | None:
        """The kit in which most of the products have a role, the earlier the better."""
        scores = {}
        for kit, places in self._places(kits).items():
            found = [places[row] for row in rows if row in places]
            if found and 2 * len(found) >= len(rows):
                scores[kit] = sum(1 + 0.3 / (1 + place) for place in found) / len(rows)
        if not scores:
            return None
        likeness = _meanings(list(scores)) @ self.roles.vectors[list(rows)].mean(0)
        prices = self.roles.kinds.catalogue.prices
        firsts = (next(each.rows for each in self.roles.fitting(kit) if len(each.rows)) for kit in scores)
        dear = np.array([np.median(prices[first]) > DEARER * prices[list(rows)].max() for first in firsts])
        merits = (
            likeness + self.config.upsell * dear + [self.config.coverage * self.roles.coverage(kit) for kit in scores]
        )
        return list(scores)[int((merits + list(scores.values())).argmax())]

    def _first_roles(self, kits: tuple[Kit, ...]) -> dict[Kit, dict[int, int]]:
        """For each kit on offer, the first role of each product that has one."""
        return {
            kit: {
                row: place
                for place, role in reversed(list(enumerate(self.roles.fitting(kit))))
                for row in role.rows.tolist()
            }
            for kit in self.likeliest(kits)
        }

    def _likeliest(self, kits: tuple[Kit, ...]) -> list[Kit]:
        """The kits on offer: the merchant's own, then those that most of the shop is for."""

        def share(kit: Kit) -> float:
            return len(np.unique(np.concatenate(self.roles.stocked(kit)))) * self.roles.coverage(kit) ** 2

        def is_offered(kit: Kit) -> bool:
            whole = self.roles.kinds.typed and sum(len(rows) > 0 for rows in self.roles.stocked(kit)) >= CORE
            return (whole or kit.own) and self.roles.coverage(kit) >= COVERED

        return sorted(filter(is_offered, kits), key=lambda kit: (not kit.own, -share(kit)))


def _strength(cue: str, said: tuple[str, ...]) -> float:
    """0 if the cue's words were not said; more for a longer cue, and a little more for an earlier one."""
    wanted = _plain(cue)
    if not wanted or not set(wanted) <= set(said):
        return 0
    together = any(said[start : start + len(wanted)] == wanted for start in range(len(said)))
    if not together and not STOP_WORDS.isdisjoint(wanted):  # "outfit for a wedding" is a "wedding outfit"
        return 0
    return len(wanted) + 0.5 * (1 - min(map(said.index, wanted)) / len(said))


@lru_cache(maxsize=4096)
def _plain(text: str) -> tuple[str, ...]:
    return tuple(map(singular, words(text)))


def _meanings(kits: Sequence[Kit]) -> Floats:
    return np.array([encoder.embed_one(kit.gist) for kit in kits])
