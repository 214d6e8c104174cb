"""Kits: roles from the request, kits.yml, a language model, the built-in occasions, orders or categories."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

import numpy as np

from bundle_engine.aicl.kits import kitfile
from bundle_engine.aicl.kits.choosing import Chooser
from bundle_engine.aicl.kits.filling import Choices, fill
from bundle_engine.aicl.kits.finder import Finder, Floats
from bundle_engine.aicl.kits.kit import Kit
from bundle_engine.aicl.kits.request import Request, read
from bundle_engine.aicl.kits.roles import Mask
from bundle_engine.aicl.proposal import Proposal
from bundle_engine.aicl.words import STOP_WORDS, words
from bundle_engine.shop.catalogue import UNLIMITED, budget_ticks

LARGEST, ESSENTIALS, UNPLANNED = 7, 3, 4  # products in a kit; in its short form; in one that no occasion explains


@dataclass(frozen=True)
class Need:
    """A role that is still open, and the products that could fill it, best first."""

    name: str
    items: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Plan:
    name: str
    fits: list[tuple[str, Floats]]  # each role's name and [N] fit, most needed first
    most: int = LARGEST
    asked: int = 0  # how many of the first roles the shopper named


class Planner:
    def __init__(self, finder: Finder, directory: Path) -> None:
        self.finder, self.roles, self.catalogue = finder, finder.roles, finder.shop.catalogue
        self.chooser = Chooser(finder)
        self.book = kitfile.Watched(directory / kitfile.NAME)

    def read(self, text: str) -> Request:
        return read(text, self.roles.nouns)

    def own_kit(self, request: Request) -> bool:
        """Whether the merchant has said what this request gets."""
        return any(kit.own for kit in self.chooser.cued(self.book.current().kits, request))

    def propose(
        self, request: Request, seen: Sequence[int], budget: Decimal | None, allowed: Mask, advised: Kit | None = None
    ) -> list[Proposal]:
        """The whole kit, then its essentials at a lower price. Products in `seen` are preferred."""
        if (plan := self._plan(request, (), advised)) is None:
            return []
        appeal = self.finder.appeal(request)
        appeal[list(seen)] += 0.5
        roles = self._choices(plan, appeal, self._allowed(allowed, request))
        limit = budget_ticks(request.budget if budget is None else budget)
        whole = self._proposal(_named(plan.name, "kit"), plan, roles, limit)
        if plan.asked and set(whole.roles).isdisjoint(role.name for role in roles[: plan.asked]):
            return []
        if len(whole.items) <= max(ESSENTIALS + 1, plan.asked):
            return [whole] if whole.items else []
        thrifty = [replace(role, scores=role.scores - 0.15 * self._dearness(role)) for role in roles]
        short = replace(plan, most=max(ESSENTIALS, plan.asked))
        return [whole, self._proposal(_named(plan.name, "essentials"), short, thrifty, limit)]

    def complete(self, bundle: Proposal, budget: Decimal | None, allowed: Mask) -> Proposal:
        """The bundle, and a product for each role that it lacks."""
        rows, request = self.catalogue.rows_of(bundle.items), self.read("")
        if not rows or (plan := self._plan(request, rows)) is None:
            return bundle
        limit = budget_ticks(budget)
        limit -= int(self.catalogue.prices[rows].sum()) if limit < UNLIMITED else 0
        plan = replace(plan, most=max(min(plan.most, LARGEST - len(rows)), 1))
        roles = self._choices(plan, self._appeal(request, rows), self._allowed(allowed, request, rows))
        added = self._proposal("", plan, roles, limit)
        return replace(
            bundle,
            items=bundle.items + added.items,
            intent=_named(plan.name, "kit") if plan.name and added.items else bundle.intent,
            roles=(*map(self.roles.of, bundle.items), *added.roles),
            missing=added.missing,
        )

    def lacking(self, request: Request, rows: Sequence[int], allowed: Mask, advised: Kit | None = None) -> list[Need]:
        plan = self._plan(request, rows, advised)
        roles = self._choices(plan, self._appeal(request, rows), self._allowed(allowed, request, rows)) if plan else []
        return [Need(role.name, self._ids(role.rows.tolist())) for role in roles if len(role.rows)]

    def search(self, request: Request, allowed: Mask, limit: int) -> list[str]:
        if request.things:
            fit = np.max([self.finder.fits(role, Kit("", (), ()))[1] for role in request.things], axis=0)
        else:
            fit = self.finder.about(request.text, request.keywords)
        allowed = allowed & self._wanted(request) & (self.catalogue.prices <= budget_ticks(request.budget))
        rows = np.flatnonzero((fit > 0) & allowed)
        order = np.argsort(-(fit + self.finder.appeal(request))[rows], kind="stable")
        return list(self._ids(rows[order[:limit]].tolist()))

    def _plan(self, request: Request, held: Sequence[int], advised: Kit | None = None) -> Plan | None:
        """The roles that `held` leaves open."""
        kits = self.book.current().kits
        cued = self.chooser.cued(kits, request)
        kit = None
        if request.text and (cued or not request.things) and (request.keywords or not held):
            kit = advised or self.chooser.for_request(kits, request)
        named = [self.finder.fits(role, kit or Kit("", (), ())) for role in request.things]
        anchors = [*held, *(int(fit.argmax()) for _, fit in named if fit.any())]
        if len(named) > 1 and not kit and anchors:
            plan = Plan(" and ".join(name for name, fit in named if fit.any()), named, len(named))
        elif kit or (anchors and (kit := advised or self.chooser.for_items(kits, anchors))):
            plan = Plan(kit.name, named + [self.finder.fits(role, kit) for role in kit.roles])
        elif anchors:
            plan = Plan(named[0][0] if named else "", named + self._companions(anchors), UNPLANNED)
        elif request.keywords and not (named and self.roles.typed):
            plan, named = self._theme(request, loosely=not cued), []
        else:
            return None
        taken = np.zeros(len(self.catalogue), bool)
        for _, fit in named:
            taken |= fit > 0
        unwanted = ~self._wanted(request)
        fits = [
            (name, fit)
            for place, (name, fit) in enumerate(plan.fits)
            if not fit[list(held)].any()
            and name not in request.unwanted
            and (place < len(named) or name not in dict(named))
            and not (place >= len(named) and fit.any() and (taken[fit.argmax()] or unwanted[fit > 0].all()))
        ]
        return replace(plan, fits=fits, most=max(plan.most, len(named)), asked=0 if held else len(named))

    def _companions(self, rows: Sequence[int]) -> list[tuple[str, Floats]]:
        likeness = 2 + self.finder.shop.vectors @ self.finder.shop.vectors[list(rows)].mean(0)
        if not self.roles.typed:
            likeness[list(rows)] = 0
            return [("more like it", likeness)] * UNPLANNED
        return [(self.roles.names[role], likeness * (self.roles.ids == role)) for role in self.roles.companions(rows)]

    def _theme(self, request: Request, loosely: bool) -> Plan:
        """With no occasion to go by: the different kinds of thing among the products that answer the request."""
        fit = self.finder.about(request.text, request.keywords, loosely)
        best = np.argsort(-fit, kind="stable")[: min(np.count_nonzero(fit), 100)]
        name = " ".join([word for word in words(request.text) if word not in STOP_WORDS][-4:])
        if not self.roles.typed:
            return Plan(name, [(name, fit)] * min(len(best), UNPLANNED), UNPLANNED)
        kinds = list(dict.fromkeys(self.roles.ids[best].tolist()))[:LARGEST]
        fits = [(self.roles.names[role], fit * (self.roles.ids == role)) for role in kinds]
        return Plan(name, fits + (self._companions(best[:1].tolist()) if 0 < len(kinds) < 3 else []), UNPLANNED)

    def _wanted(self, request: Request) -> Mask:
        wanted = np.ones(len(self.catalogue), bool)
        for thing in request.unwanted:
            wanted &= self.roles.matching(thing) == 0
            if thing.split()[-1] not in self.roles.nouns:  # "no leather"
                wanted &= ~np.all([self.roles.described[word] for word in thing.split()], axis=0)
        return wanted

    def _allowed(self, allowed: Mask, request: Request, held: Sequence[int] = ()) -> Mask:
        allowed = allowed & self.finder.on_sale & self._wanted(request)
        allowed[[*held, *self.catalogue.rows_of(self.book.current().exclude)]] = False
        return allowed

    def _appeal(self, request: Request, held: Sequence[int]) -> Floats:
        vectors = self.finder.shop.vectors
        return self.finder.appeal(request) + (0.2 * vectors @ vectors[list(held)].mean(0) if held else 0)

    def _choices(self, plan: Plan, appeal: Floats, allowed: Mask) -> list[Choices]:
        return [self.finder.choices(name, fit, appeal, allowed) for name, fit in plan.fits]

    def _dearness(self, role: Choices) -> Floats:
        return np.log1p(self.catalogue.prices[role.rows]).astype(np.float32)

    def _proposal(self, intent: str, plan: Plan, roles: Sequence[Choices], limit: int) -> Proposal:
        chosen = fill(roles, self.catalogue.prices, limit, plan.most)
        names = tuple(roles[place].name for place in chosen)
        wanted = roles[: max(plan.asked, min(plan.most, ESSENTIALS))]
        missing = tuple(dict.fromkeys(role.name for role in wanted if role.name not in names))
        return Proposal(self._ids(list(chosen.values())), intent, roles=names, missing=missing)

    def _ids(self, rows: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.catalogue.items[row].id for row in rows)


def _named(name: str, ending: str) -> str:
    """Two to five words."""
    said = name.split()
    if len(said) > 4:
        said = ["your", "chosen"]
    elif said and said[-1].lower() in ("kit", "set", "bundle", "essentials"):
        if ending == "kit" and len(said) > 1:
            return name[0].upper() + name[1:]
        said.pop()
    text = " ".join([*(said or ["starter"]), ending])
    return text[0].upper() + text[1:]
