"""Ranks the catalogue for a role or a wish."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.index import Index
from bundle_engine.aicl.kits.filling import Choices
from bundle_engine.aicl.kits.habits import Habits
from bundle_engine.aicl.kits.kit import Kit, Role
from bundle_engine.aicl.kits.request import Request, keywords
from bundle_engine.aicl.kits.roles import Mask, Roles
from bundle_engine.aicl.words import stems
from bundle_engine.shop import encoder
from bundle_engine.shop.catalogue import UNPRICED
from bundle_engine.shop.shop import Shop

Floats = NDArray[np.float32]
MOST_CHOICES = 60
OFF_TOPIC = 0.27  # cosine below which a product only shares a word with a role: a shoe, for a bike's "pump"
DOUBTED = 0.4  # the same, for a product whose title leaves its kind in doubt
FOREIGN = 0.24  # cosine with a kit below which a product's purpose rules it out: a dog bowl, for a movie night
WINDOW = 0.25  # how far below a role's best product another may score and still stand in for it
ALIKE = 0.45  # cosine at which a product answers a request with which it shares no word
_AUDIENCES = (
    ("kid", "child", "youth", "junior", "toddler", "boy", "girl", "son", "daughter"),
    ("women", "woman", "lady", "female", "wife", "girlfriend"),
    ("men", "man", "male", "husband", "boyfriend"),
)


class Finder:
    def __init__(self, shop: Shop, roles: Roles, index: Index, habits: Habits) -> None:
        self.shop, self.roles, self.index, self.habits = shop, roles, index, habits
        catalogue = shop.catalogue
        # A product at no price is a sample or a slip, and would otherwise win under every budget.
        self.on_sale: Mask = catalogue.in_stock & ((catalogue.prices > 0) | (np.median(catalogue.prices) == 0))
        self._popularity = 0.05 * np.log1p(roles.sold) / np.log1p(max(roles.sold.max(), 1))
        self._audiences = [np.any([roles.described[word] for word in group], axis=0) for group in _AUDIENCES]
        # A conversation asks the same at every turn. Each cache holds up to 32 MB of arrays, which callers share.
        remember = lru_cache(maxsize=int(np.clip(8e6 // len(catalogue), 32, 2048)))
        self.appeal, self.fits = remember(self._appeal), remember(self._fits)

    def likeness(self, text: str) -> Floats:
        return self.shop.vectors @ encoder.embed_one(text)

    def wanted(self, request: Request) -> Mask:
        """[N]: what the request does not rule out."""
        wanted = np.ones(len(self.on_sale), bool)
        for thing in request.unwanted:
            wanted &= self.roles.matching(thing) == 0
            if stems(thing)[-1:] and stems(thing)[-1] not in self.roles.nouns:  # "no leather"
                wanted &= ~np.all([self.roles.described[word] for word in stems(thing)], axis=0)
        return wanted

    def belongs(self, row: int, kit: Kit, thing: str = "") -> float:
        """1, unless the product was made for another occasion: then less, or 0 if that is nothing like this one."""
        purpose = self.roles.purposes[row]
        if not purpose or not kit.name or purpose in kit.words or purpose in stems(thing):
            return 1
        return 0.92 if encoder.embed_one(purpose) @ encoder.embed_one(kit.gist) >= FOREIGN else 0

    def label(self, role: str, row: int) -> str:
        """The role's name, unless the product is another of the things that it allows."""
        own = self.roles.names[self.roles.ids[row]]
        return own if self.roles.typed and stems(role)[-1:] and not self.roles.matching(role, True)[row] else role

    def _appeal(self, request: Request, spent: tuple[str, ...] = ()) -> Floats:
        """[N]: how well each product suits the request, whatever its role. `spent` words chose the kit."""
        appeal = self._popularity.astype(np.float32)
        if request.keywords:
            appeal += 0.15 * self.likeness(request.text) + 0.3 * self.habits.shares(request.text)
        for word in set(request.keywords).difference(spent):
            appeal += 0.15 * self.roles.described[word]
        asked = [not set(group).isdisjoint(request.keywords) for group in _AUDIENCES]
        for wanted, suited in zip(asked, self._audiences, strict=True):
            appeal += suited * (0.15 if wanted else -0.15 if any(asked) else -0.04)
        return appeal if asked[0] else appeal - 0.1 * self._audiences[0]

    def _fits(self, role: Role, kit: Kit) -> tuple[str, Floats]:
        """The role's name in this shop, and [N]: how well each product fills it, 0 if not at all."""
        fit, name = np.zeros(len(self.on_sale), np.float32), ""
        for rank, thing in enumerate(role.things):
            match = self.roles.matching(thing, kit.vouches_for(role))
            rows = np.flatnonzero(match)
            if not len(rows):
                continue
            likeness = self.shop.vectors[rows] @ encoder.embed_one(f"{role.wish or thing}. {kit.name}")
            score = 1 + likeness + 0.3 * match[rows] - 0.07 * rank
            if not kit.vouches_for(role) and not role.wish:
                score *= likeness >= np.where(match[rows] < 1, DOUBTED, OFF_TOPIC)
                score *= [self.belongs(row, kit, thing) for row in rows.tolist()]
            fit[rows] = np.maximum(fit[rows], score)
            name = name or (thing if fit.any() else "")
        for word in keywords(role.wish):
            fit += 0.15 * (fit > 0) * self.roles.described[word]
        for rank, row in enumerate(self.shop.catalogue.rows_of(role.pin)):
            fit[row] = 10 - rank
        fit[self.shop.catalogue.rows_of(kit.exclude)] = 0
        return name or role.things[0], fit

    def choices(self, name: str, fit: Floats, appeal: Floats, allowed: Mask, thrift: float) -> Choices:
        rows = np.flatnonzero((fit > 0) & allowed)
        scores = fit[rows] + appeal[rows]
        near = (fit[rows] >= fit[rows].max(initial=0) - WINDOW) | (scores >= scores.max(initial=0) - WINDOW / 2)
        rows, prices = rows[near], self.shop.catalogue.prices[rows[near]]
        priced = prices[prices < UNPRICED] + 1
        dearness = np.log((prices + 1) / np.median(priced)).clip(-0.7, 1.5) if len(priced) else 0
        scores = (scores[near] - thrift * dearness).astype(np.float32)
        order = np.argsort(-scores, kind="stable")
        cheapest = np.argsort(self.shop.catalogue.prices[rows[order]], kind="stable")[:5]  # a tight budget needs them
        kept = order[np.union1d(np.arange(min(len(rows), MOST_CHOICES)), cheapest)]
        return Choices(name, rows[kept], scores[kept])

    def about(self, text: str, words: Sequence[str], loosely: bool = True) -> Floats:
        """[N]: how well each product answers words that name no kind of thing, 0 if not at all."""
        vector = encoder.embed_one(text)
        likeness = self.shop.vectors @ vector
        shared = sum((self.roles.described[word] for word in set(words)), np.zeros(len(likeness))) / max(
            len(set(words)), 1
        )
        answers = (shared > 0.99) | ((shared >= 0.5) & (likeness >= 0.3)) | ((shared > 0) & (likeness >= 0.38))
        if loosely:
            near = self.index.nearest("items", vector[None], 100)[0]
            answers[near[likeness[near] >= ALIKE]] = True
        return (answers * (1 + likeness + 0.3 * shared)).astype(np.float32)
