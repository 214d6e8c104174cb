"""Ranks the catalogue for a role or a wish."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.index import Index
from bundle_engine.aicl.kits.filling import Choices
from bundle_engine.aicl.kits.kit import Kit, Role
from bundle_engine.aicl.kits.request import Request, keywords
from bundle_engine.aicl.kits.roles import Mask, Roles
from bundle_engine.shop import encoder
from bundle_engine.shop.shop import Shop

Floats = NDArray[np.float32]
MOST_CHOICES = 60
OFF_TOPIC = 0.27  # cosine below which a product only shares a word with a role: a shoe, for a bike's "pump"
WINDOW = 0.25  # how far below a role's best product another may score and still stand in for it
ALIKE = 0.45  # cosine at which a product answers a request with which it shares no word
_AUDIENCES = (
    ("kid", "child", "youth", "junior", "toddler", "boy", "girl", "son", "daughter"),
    ("women", "woman", "lady", "female", "wife", "girlfriend"),
    ("men", "man", "male", "husband", "boyfriend"),
)


class Finder:
    def __init__(self, shop: Shop, roles: Roles, index: Index) -> None:
        self.shop, self.roles, self.index = shop, roles, index
        catalogue = shop.catalogue
        # A product at no price is a sample or a slip, and would otherwise win under every budget.
        self.on_sale: Mask = catalogue.in_stock & ((catalogue.prices > 0) | (np.median(catalogue.prices) == 0))
        self._popularity = 0.05 * np.log1p(roles.sold) / np.log1p(max(roles.sold.max(), 1))
        self._audiences = [np.any([roles.described[word] for word in group], axis=0) for group in _AUDIENCES]

    def appeal(self, request: Request) -> Floats:
        """[N]: how well each product suits the request, whatever its role."""
        appeal = self._popularity.astype(np.float32)
        if request.keywords:
            appeal += 0.15 * (self.shop.vectors @ encoder.embed_one(request.text))
        for word in set(request.keywords):
            appeal += 0.06 * self.roles.described[word]
        asked = [not set(group).isdisjoint(request.keywords) for group in _AUDIENCES]
        for wanted, suited in zip(asked, self._audiences, strict=True):
            appeal += suited * (0.15 if wanted else -0.15 if any(asked) else -0.04)
        return appeal if asked[0] else appeal - 0.1 * self._audiences[0]

    def fits(self, role: Role, kit: Kit) -> tuple[str, Floats]:
        """The role's name in this shop, and [N]: how well each product fills it, 0 if not at all."""
        fit, name = np.zeros(len(self.on_sale), np.float32), ""
        for rank, thing in enumerate(role.things):
            match = self.roles.matching(thing, kit.own)
            rows = np.flatnonzero(match)
            if not len(rows):
                continue
            likeness = self.shop.vectors[rows] @ encoder.embed_one(f"{role.wish or thing}. {kit.name}")
            score = 1 + likeness + 0.3 * match[rows] - 0.04 * rank
            fit[rows] = np.maximum(fit[rows], score * (kit.own or bool(role.wish) or likeness >= OFF_TOPIC))
            name = name or (thing if fit.any() else "")
        for word in keywords(role.wish):
            fit += 0.15 * (fit > 0) * self.roles.described[word]
        for rank, row in enumerate(self.shop.catalogue.rows_of(role.pin)):
            fit[row] = 10 - rank
        fit[self.shop.catalogue.rows_of(kit.exclude)] = 0
        return name or role.things[0], fit

    def choices(self, name: str, fit: Floats, appeal: Floats, allowed: Mask) -> Choices:
        rows = np.flatnonzero((fit > 0) & allowed)
        rows = rows[fit[rows] >= fit[rows].max(initial=0) - WINDOW]
        scores = fit[rows] + appeal[rows]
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
        answers = (shared > 0.99) | ((shared >= 0.5) & (likeness >= 0.2)) | ((shared > 0) & (likeness >= 0.33))
        if loosely:
            near = self.index.nearest("items", vector[None], 100)[0]
            answers[near[likeness[near] >= ALIKE]] = True
        return (answers * (1 + likeness + 0.3 * shared)).astype(np.float32)
