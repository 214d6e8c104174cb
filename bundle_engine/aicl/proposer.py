"""Named bundles from a session or a request."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from bundle_engine.aicl.chain import Chain
from bundle_engine.aicl.detection.detector import Detector
from bundle_engine.aicl.examples import examples
from bundle_engine.aicl.index import Index
from bundle_engine.aicl.kits.finder import Finder
from bundle_engine.aicl.kits.habits import Habits
from bundle_engine.aicl.kits.planner import Need, Planner
from bundle_engine.aicl.kits.roles import Mask, Roles
from bundle_engine.aicl.llm.recipe import Models
from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.aicl.naming import meanings
from bundle_engine.aicl.naming.namer import Namer
from bundle_engine.aicl.naming.phrasebook import Phrasebook
from bundle_engine.aicl.proposal import Proposal
from bundle_engine.errors import BundlebotError
from bundle_engine.shop.catalogue import UNLIMITED, budget_ticks
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision

if TYPE_CHECKING:
    from bundle_engine.aicl.llm.live import Live

log = logging.getLogger(__name__)


class Proposer:
    def __init__(self, shop: Shop, revision: Revision, models: Models | None = None) -> None:
        sessions = examples(shop)
        self.shop, self.roles = shop, Roles(shop.catalogue, sessions)
        index, part = Index(shop, revision.part("index")), revision.part("detector")
        intents = meanings.read(part)
        detector = Detector.read(shop, self.roles, intents, part)
        self.chain = Chain(shop, index, detector, Namer(shop, self.roles, Phrasebook.read(part)))
        self.planner = Planner(
            Finder(shop, self.roles, index, Habits(self.roles, sessions, intents)), revision.directory
        )
        self.live: Live | None = None
        if models:
            from bundle_engine.aicl.llm import live  # the OpenAI client takes a second to import

            self.live = live.Live(models, shop, revision.directory)

    @classmethod
    def load(cls, shop: Shop, revision: Revision) -> "Proposer":
        """With the language model that the environment names, if any."""
        return cls(shop, revision, Models.from_environment())

    def propose(
        self,
        ids: Sequence[str],
        request: str | None = None,
        budget: Decimal | None = None,
        complete: bool = False,
        allowed: Mask | None = None,
        strict: bool = False,
    ) -> list[Proposal]:
        """A model's refused key is raised if `strict`, and otherwise logged, so that a shopper is still served."""
        allowed = self._allowed(allowed)

        def attempt(live: "Live | None") -> list[Proposal]:
            if request and request.strip():
                return self._from_request(request, self.shop.catalogue.rows_of(ids), budget, allowed, live)
            return self._from_session(ids, budget, complete, allowed, live)

        return self._or_local(attempt, strict) if self.live else attempt(None)

    def name(self, ids: Sequence[str]) -> str:
        """A name for products that are known to be one bundle. It calls no model."""
        rows = self.shop.catalogue.rows_of(ids)
        return self.chain.namer.name(rows) if rows else ""

    def search(self, text: str, allowed: Mask | None = None, limit: int = 20) -> list[str]:
        """The products that are what the words name, best first; none if the shop has nothing like it."""
        return self.planner.search(self.planner.read(text), self._allowed(allowed), limit)

    def lacking(self, request: str | None, ids: Sequence[str], allowed: Mask | None = None) -> list[Need]:
        """The roles that `ids` leave open in the request's kit, or with no request in the kit that they suggest."""
        wish, rows = self.planner.read(request or ""), self.shop.catalogue.rows_of(ids)
        advised = self.live.plans.get(wish.text) if self.live else None
        return self.planner.lacking(wish, rows, self._allowed(allowed), advised)

    def _or_local(self, attempt: Callable[["Live | None"], list[Proposal]], strict: bool) -> list[Proposal]:
        from bundle_engine.aicl.llm.client import Misconfigured

        try:
            return attempt(self.live)
        except (Unusable, Misconfigured) as failure:
            if strict and isinstance(failure, BundlebotError):
                raise
            _report(failure)
            return [replace(proposal, source="fallback") for proposal in attempt(None)]

    def _from_request(
        self, text: str, seen: list[int], budget: Decimal | None, allowed: Mask, live: "Live | None"
    ) -> list[Proposal]:
        request = self.planner.read(text)
        asks = request.keywords and len(request.things) < 2 and not self.planner.own_kit(request)
        advised = live.plan(request, self.roles) if live and asks else None
        found = self.planner.propose(request, seen, budget, allowed, advised)
        return [replace(proposal, source="llm") for proposal in found] if advised else found

    def _from_session(
        self, ids: Sequence[str], budget: Decimal | None, complete: bool, allowed: Mask, live: "Live | None"
    ) -> list[Proposal]:
        work = self.chain.begin(tuple(ids))
        work = self.chain.run(replace(work, asker=live.calls(), teacher=live.demonstration) if live else work)
        if work.failure:
            _report(work.failure)
        found = self.chain.proposals(work)
        if complete and len(work.rows):
            last = Proposal((self.shop.catalogue.items[work.rows[-1]].id,), "", work.source)
            found, anchors = [], found or [last]
            for bundle in anchors:  # what one takes, the next may not, so that they still do not overlap
                allowed = allowed.copy()
                allowed[self.shop.catalogue.rows_of(item for each in anchors + found for item in each.items)] = False
                found.append(self.planner.complete(self._trimmed(bundle, budget), budget, allowed))
        found = [self._trimmed(proposal, budget) for proposal in found]
        return [replace(each, intent=each.intent or self.name(each.items)) for each in found if len(each.items) > 1]

    def _trimmed(self, bundle: Proposal, budget: Decimal | None) -> Proposal:
        """Without its dearest products, until the rest fit; it then needs a new name."""
        catalogue, limit, items = self.shop.catalogue, budget_ticks(budget), list(bundle.items)
        while limit < UNLIMITED and sum((prices := catalogue.prices[catalogue.rows_of(items)]).tolist()) > limit:
            del items[prices.argmax()]
        return bundle if len(items) == len(bundle.items) else Proposal(tuple(items), "", bundle.source)

    def _allowed(self, allowed: Mask | None) -> Mask:
        in_stock = self.shop.catalogue.in_stock
        return in_stock if allowed is None else in_stock & allowed


def _report(failure: Exception) -> None:
    log.log(
        logging.WARNING if isinstance(failure, Unusable) else logging.ERROR,
        "Proposing without the language model: %s",
        failure,
    )
