"""Which roles to fill: from the request, kits.yml, a language model, the built-in occasions, sales or categories."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from bundle_engine.aicl.kits.choosing import Chooser
from bundle_engine.aicl.kits.finder import WINDOW, Finder, Floats
from bundle_engine.aicl.kits.kit import NO_KIT, Kit, Role
from bundle_engine.aicl.kits.request import Request, keywords

LARGEST, UNPLANNED = 7, 4  # products in a kit; in one that no occasion explains
LEADERS = 30
Fits = list[tuple[str, Floats]]  # each role's name and [N] fit, most needed first


@dataclass(frozen=True, eq=False)
class Plan:
    name: str
    fits: Fits
    most: int = LARGEST
    asked: int = 0  # how many of the first roles the shopper named


class Plans:
    def __init__(self, finder: Finder) -> None:
        self.finder, self.roles, self.chooser = finder, finder.roles, Chooser(finder)

    def make(self, kits: tuple[Kit, ...], request: Request, held: Sequence[int], advised: Kit | None) -> Plan | None:
        """The roles that `held` leaves open."""
        cued = self.chooser.cued(kits, request)
        if any(not kit.roles for kit in cued):  # the merchant has switched it off
            return None
        kit = None
        if request.text and (cued or not request.things) and (request.keywords or not held):
            kit = advised or self.chooser.for_request(kits, request)
        named = [self._named(role, kit or NO_KIT) for role in request.things]
        anchors = [*held, *(int(fit.argmax()) for _, fit in named if fit.any())]
        if len(named) > 1 and (request.is_list or not kit) and anchors:
            *others, last = [name for name, fit in named if fit.any()] or [""]
            plan = Plan(f"{', '.join(others)} and {last}" if others else last, named, len(named))
        elif kit or (anchors and (kit := advised or self.chooser.for_items(kits, anchors))):
            plan = Plan(kit.name, named + [self.finder.fits(role, kit) for role in kit.roles])
        elif anchors and (named or not request.keywords or not self._theme(request, cued).fits):
            plan = Plan(named[0][0] if named else "", named + self._companions(anchors), UNPLANNED)
        elif request.keywords and not (named and self.roles.typed):
            plan, named = self._theme(request, cued), []
        else:
            return None
        fits = self._open(plan.fits, len(named), request, held)
        return replace(plan, fits=fits, most=max(plan.most, len(named)), asked=0 if held else len(named))

    def _named(self, role: Role, kit: Kit) -> tuple[str, Floats]:
        """Where nothing is called just that, what the kit takes for it: beans, for "coffee"."""
        name, fit = self.finder.fits(role, kit)
        alike = [each for each in kit.roles if each.things[:1] == role.things]
        return self.finder.fits(alike[0], kit) if alike and not fit.any() else (name, fit)

    def _open(self, fits: Fits, asked: int, request: Request, held: Sequence[int]) -> Fits:
        """Less the roles that the shopper has filled, rules out, owns already, or named in other words."""
        taken = np.zeros(len(self.roles.ids), bool)
        for _, fit in fits[:asked]:
            taken |= fit > 0
        for thing in request.owned:
            taken |= self.roles.matching(thing) > 0
        unwanted, names = ~self.finder.wanted(request), {name for name, _ in fits[:asked]} | {*request.unwanted}
        kept = fits[:asked] + [
            (name, fit)
            for name, fit in fits[asked:]
            if name not in names | {*request.owned}
            and not (fit.any() and (taken[fit.argmax()] or unwanted[fit > 0].all()))
        ]
        return [(name, fit) for name, fit in kept if not (self.roles.typed and fit[list(held)].any())]

    def _companions(self, rows: Sequence[int]) -> Fits:
        likeness = 2 + self.finder.shop.vectors @ self.finder.shop.vectors[list(rows)].mean(0)
        if not self.roles.typed:
            return [("more like it", _leaders(likeness + self.roles.bought_with(rows)))] * UNPLANNED
        return [(self.roles.names[role], likeness * (self.roles.ids == role)) for role in self.roles.companions(rows)]

    def _theme(self, request: Request, cued: dict[Kit, float]) -> Plan:
        """With no occasion to go by: the different kinds of thing among the products that answer the request."""
        # If it names an occasion that the shop cannot equip, half of its words are not enough: "pizza night".
        cues = [word for kit in cued for cue in kit.when if request.mentions(cue) for word in keywords(cue)]
        fit = self.finder.about(request.text, cues or request.keywords, loosely=not cues)
        if not self.roles.typed:
            return Plan(
                request.title, [(request.title, _leaders(fit))] * min(int(np.count_nonzero(fit)), UNPLANNED), UNPLANNED
            )
        if (shares := self.finder.habits.shares(request.text)).any():
            fit = np.where(shares > 0, 2 + shares + self.finder.likeness(request.text), fit)
        best = np.argsort(-fit, kind="stable")[: np.count_nonzero(fit)]
        kinds = list(dict.fromkeys(self.roles.ids[best[:2000]].tolist()))[:LARGEST]
        fits = [(self.roles.names[role], fit * (self.roles.ids == role)) for role in kinds]
        if 0 < len(kinds) < 3:
            fits += [each for each in self._companions(best[:1].tolist()) if each[0] not in dict(fits)]
        if len(fits) == 1:  # a shop of books or wines has little else, so several of one kind make the bundle
            fits = [(fits[0][0], _leaders(fits[0][1]))] * UNPLANNED
        return Plan(request.title, fits, int(np.clip(len(set(self.roles.ids[shares > 0])), UNPLANNED, LARGEST)))


def _leaders(fit: Floats) -> Floats:
    """The best few, in order but nearly level, so that one role can be filled from them several times."""
    order = np.argsort(-fit, kind="stable")[: min(np.count_nonzero(fit), LEADERS)]
    level = np.zeros(len(fit), np.float32)
    level[order] = 2 - WINDOW * np.arange(len(order)) / LEADERS
    return level
