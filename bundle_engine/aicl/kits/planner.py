"""From a plan's roles to products: a whole kit, the rest of one, or a search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

import numpy as np

from bundle_engine.aicl.kits import kitfile
from bundle_engine.aicl.kits.filling import Choices, fill
from bundle_engine.aicl.kits.finder import Finder
from bundle_engine.aicl.kits.kit import NO_KIT, Kit
from bundle_engine.aicl.kits.plans import LARGEST, Plan, Plans
from bundle_engine.aicl.kits.request import Request, read
from bundle_engine.aicl.kits.roles import Mask
from bundle_engine.aicl.proposal import Proposal
from bundle_engine.aicl.words import stems
from bundle_engine.shop.catalogue import UNLIMITED, budget_ticks

ESSENTIALS = 3  # products in a kit's short form
_COLLECTIVE = ("kit", "set", "bundle", "essentials", "outfit", "accessories", "gear", "supplies", "setup")


@dataclass(frozen=True)
class Need:
    """A role that is still open, and the products that could fill it, best first."""

    name: str
    items: tuple[str, ...]


class Planner:
    def __init__(self, finder: Finder, directory: Path) -> None:
        self.finder, self.roles, self.catalogue = finder, finder.roles, finder.shop.catalogue
        self.plans, self.book = Plans(finder), kitfile.Watched(directory / kitfile.NAME, self.catalogue)

    def read(self, text: str) -> Request:
        return read(text, self.roles.nouns)

    def own_kit(self, request: Request) -> bool:
        """Whether the merchant has said what this request gets."""
        return any(kit.own for kit in self.plans.chooser.cued(self.book.current().kits, request))

    def propose(
        self, request: Request, seen: Sequence[int], budget: Decimal | None, allowed: Mask, advised: Kit | None = None
    ) -> list[Proposal]:
        """The whole kit, then its essentials at a lower price. Products in `seen` are preferred."""
        if (plan := self.plans.make(self.book.current().kits, request, (), advised)) is None:
            return []
        roles = self._choices(plan, request, allowed, seen=seen)
        limit = min(budget_ticks(request.budget), budget_ticks(budget))
        chosen = self._fill(roles, limit, plan.most)
        if len(chosen) == 1 and not plan.asked:  # a budget that buys only the helmet may buy a lock and lights
            rest = [replace(role, rows=role.rows[:0]) if place in chosen else role for place, role in enumerate(roles)]
            chosen = max(chosen, self._fill(rest, limit, plan.most), key=len)
        if not chosen or (plan.asked and min(chosen) >= plan.asked):
            return []
        found = [self._proposal(_named(plan.name, "kit" if self.roles.typed else "bundle"), plan, roles, chosen)]
        if len(chosen) > max(ESSENTIALS + 1, plan.asked):
            thrifty = self._choices(plan, replace(request, thrift=request.thrift + 0.2), allowed, seen=seen)
            fewer = self._fill(thrifty, limit, max(ESSENTIALS, plan.asked))
            found.append(self._proposal(_named(plan.name, "essentials"), plan, thrifty, fewer))
        return found

    def complete(self, bundle: Proposal, budget: Decimal | None, allowed: Mask) -> Proposal:
        """The bundle, and a product for each role that it lacks."""
        rows, request = self.catalogue.rows_of(bundle.items), self.read("")
        if not rows or (plan := self.plans.make(self.book.current().kits, request, rows, None)) is None:
            return bundle
        limit = budget_ticks(budget)
        limit -= int(self.catalogue.prices[rows].sum()) if limit < UNLIMITED else 0
        plan = replace(plan, most=max(min(plan.most, LARGEST - len(rows)), 1))
        roles = self._choices(plan, request, allowed, held=rows)
        added = self._proposal("", plan, roles, self._fill(roles, limit, plan.most))
        name = _named(plan.name, "kit") if plan.name else ""  # with none, the larger bundle is named afresh
        return replace(
            bundle,
            items=bundle.items + added.items,
            intent=name if added.items else bundle.intent,
            roles=(*map(self.roles.of, bundle.items), *added.roles),
            missing=added.missing,
        )

    def lacking(self, request: Request, rows: Sequence[int], allowed: Mask, advised: Kit | None = None) -> list[Need]:
        plan = self.plans.make(self.book.current().kits, request, rows, advised)
        roles = self._choices(plan, request, allowed, held=rows) if plan else []
        return [Need(role.name, self._ids(role.rows.tolist())) for role in roles if len(role.rows)]

    def search(self, request: Request, allowed: Mask, limit: int) -> list[str]:
        if request.things and self.roles.typed:
            fit = np.max([self.finder.fits(role, NO_KIT)[1] for role in request.things], axis=0)
        else:
            fit = self.finder.about(request.text, request.keywords)
        allowed = allowed & self.finder.wanted(request) & (self.catalogue.prices <= budget_ticks(request.budget))
        rows = np.flatnonzero((fit > 0) & allowed)
        order = np.argsort(-(fit + self.finder.appeal(request))[rows], kind="stable")
        return list(self._ids(rows[order[:limit]].tolist()))

    def _choices(
        self, plan: Plan, request: Request, allowed: Mask, seen: Sequence[int] = (), held: Sequence[int] = ()
    ) -> list[Choices]:
        allowed = allowed & self.finder.on_sale & self.finder.wanted(request)
        allowed[[*held, *self.catalogue.rows_of(self.book.current().exclude)]] = False
        spent = stems(plan.name) if self.roles.typed else ()  # a dinner party does not want party plates
        appeal, vectors = self.finder.appeal(request, spent).copy(), self.finder.shop.vectors
        appeal[list(seen)] += 0.6
        if held:
            appeal += 0.2 * (vectors @ vectors[list(held)].mean(0)) + 0.1 * self.roles.bought_with(held)
        return [self.finder.choices(name, fit, appeal, allowed, request.thrift) for name, fit in plan.fits]

    def _fill(self, roles: list[Choices], limit: int, most: int) -> dict[int, int]:
        """Beside "Plates and Cups", no other plates are needed."""
        chosen = fill(roles, self.catalogue.prices, limit, most)
        for own, row in chosen.items():
            for place in chosen if self.roles.combined[row] else ():
                if place != own and row in roles[place].rows:
                    roles[place] = replace(roles[place], rows=roles[place].rows[:0], name="")
                    roles[own] = replace(roles[own], rows=np.array([row]), scores=np.ones(1, np.float32))
                    return self._fill(roles, limit, most)
        return chosen

    def _proposal(self, intent: str, plan: Plan, roles: Sequence[Choices], chosen: dict[int, int]) -> Proposal:
        names = tuple(self.finder.label(roles[place].name, row) for place, row in chosen.items())
        needed = roles[: max(plan.asked, min(plan.most, ESSENTIALS))]
        unfilled = (role for place, role in enumerate(needed) if place not in chosen and role.name)
        missing = dict.fromkeys(role.name for role in unfilled if set(chosen.values()).isdisjoint(role.rows.tolist()))
        return Proposal(self._ids(list(chosen.values())), intent, roles=names, missing=tuple(missing))

    def _ids(self, rows: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.catalogue.items[row].id for row in rows)


def _named(name: str, ending: str) -> str:
    """Two to five words."""
    said = name.split() or ["starter"]
    if said[-1].lower() in _COLLECTIVE and len(said) > 1:
        said = [*said[:-1], said[-1] if ending != "essentials" else ending]
    else:
        said.append(ending)
    text = " ".join(said if len(said) <= 5 else ["your", ending])
    return text[0].upper() + text[1:]
