"""A learned name where one fits, else a description."""

from collections.abc import Sequence
from dataclasses import dataclass

from bundle_engine.aicl.naming.describing import describe
from bundle_engine.aicl.naming.phrasebook import Phrasebook
from bundle_engine.kits.roles import Roles
from bundle_engine.shop.shop import Shop


@dataclass(frozen=True, eq=False)
class Namer:
    shop: Shop
    roles: Roles
    phrasebook: Phrasebook | None

    def name(self, rows: list[int], taken: Sequence[str] = ()) -> str:
        if self.phrasebook:
            items = [self.shop.catalogue.items[row] for row in rows]
            if name := self.phrasebook.name(items, self.shop.vectors[rows], self.roles.kinds.names_of(rows), taken):
                return name
        return describe(rows, self.roles.kinds, self.roles.occasion_of(rows), taken)

    def each(self, bundles: Sequence[list[int]]) -> tuple[str, ...]:
        """Different names where it can, since a shopper picks a proposal by its name."""
        names: list[str] = []
        for rows in bundles:
            names.append(self.name(rows, names))
        return tuple(names)
