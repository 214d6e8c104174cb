"""One turn's work in hand: the draft being changed, and what there is to tell the shopper."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.memory import Draft, Thread
from bundle_engine.chat.selling.floor import Floor
from bundle_engine.chat.wording import Wording
from bundle_engine.chat.words import stems, stems_of
from bundle_engine.dialogue.state import NO_SLOT, Fact, note
from bundle_engine.engine import Engine
from bundle_engine.shop.catalogue import TICKS, UNPRICED
from bundle_engine.shop.records import Line


class Refusal(Exception):
    """The message cannot be carried out, so none of it is. Its text says why."""


@dataclass
class Desk:
    engine: Engine
    floor: Floor
    wording: Wording
    draft: Draft
    viewed: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)
    thread: Thread = field(default_factory=Thread)
    spent: bool = False  # the screen has been answered, and another must follow
    products_next: bool = False  # and that one may not be a question
    searching: bool = False  # this message has begun a search
    lead: str = ""  # the name of the wording that introduces it
    browsing: bool = False  # it asked for more, however far afield
    lacking: bool = False  # it asked for something that the shop does not sell
    owned: list[str] = field(default_factory=list)  # an item of each kind that this message says the shopper has
    _stock: tuple[object, Mask, NDArray[np.int64]] | None = None

    def say(self, name: str, /, **fields: object) -> None:
        if (text := self.wording(name, **fields)) not in self.notes:
            self.notes.append(text)

    def refusal(self, name: str, /, **fields: object) -> Refusal:
        return Refusal(self.wording(name, **fields))

    def change(self, **changes: Any) -> None:
        self.draft = replace(self.draft, **changes)

    def change_state(self, **changes: Any) -> None:
        self.change(state=replace(self.draft.state, **changes))

    def move_on(self, products: bool = True) -> None:
        self.spent, self.products_next = True, self.products_next or products

    def forget(self, item_ids: Iterable[str]) -> None:
        """Lets items be offered again."""
        again = set(item_ids) - set(self.draft.state.bundle)
        facts = self.draft.state.facts
        self.change_state(facts=tuple(fact for fact in facts if fact.kind != "item" or fact.value not in again))

    def pass_over(self, item_id: str) -> None:
        self.forget([item_id])
        self.change(
            state=note(self.draft.state, Fact(NO_SLOT, "item", item_id, "ignore")),
            earlier=(*self.draft.earlier, item_id),
        )

    def title(self, item_id: str) -> str:
        if item_id in self.floor.catalogue:
            return self.floor.catalogue[item_id].title
        return self.draft.seen[item_id].title if item_id in self.draft.seen else item_id

    def titles(self, item_ids: Iterable[str], joint: str = "and") -> str:
        return self.wording.listed([self.title(item_id) for item_id in item_ids], joint)

    def line(self, item_id: str) -> Line | None:
        return next((line for line in self.draft.state.lines if line.id == item_id), None)

    @property
    def proposed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(item for kit in self.draft.kits for item in kit.items))

    @property
    def total(self) -> Decimal:
        return self.floor.catalogue.cost(self.draft.state.lines)

    @property
    def left(self) -> Decimal | None:
        return None if self.draft.state.budget is None else self.draft.state.budget - self.total

    def variants(self) -> Mask:
        """[V]: those that suit the shopper, and the colour that they are looking for."""
        return self._suitable()[0]

    def _suitable(self) -> tuple[Mask, NDArray[np.int64]]:
        """Worked out again only when a wish that bears on it has changed."""
        draft, stockroom = self.draft, self.floor.stockroom
        wishes = draft.searches, draft.sizes, draft.avoided, [line for line in draft.state.lines if line.variant]
        if self._stock is None or self._stock[0] != wishes:
            sought = stems(word for search in draft.searches for word in search.words)
            variants = stockroom.preferring(stockroom.suitable(draft), sought)
            self._stock = wishes, variants, stockroom.lowest_prices(variants)
        return self._stock[1:]

    def allowed(self) -> Mask:
        return self.floor.allowed(self.draft, self.variants())

    def taken_kinds(self) -> Mask:
        """[N]: more of what the bundle has, except where this shop's customers do buy several."""
        floor = self.floor
        single = (item for item in self.draft.state.bundle if not floor.roles.repeats(item))
        return floor.lexicon.of_roles(map(floor.lexicon.role, single))

    def role(self, item_id: str) -> str:
        """What the item is, where its title does not say: "Mission" is snowboard bindings."""
        item, role = self.floor.catalogue[item_id], self.floor.lexicon.role(item_id)
        words = stems_of(item.title) - stems_of(item.brand)
        named = any(map(self.floor.lexicon.is_thing, words)) or any(map(item.title.lower().count, stems_of(role)))
        return role if self.floor.roles.typed and len(words) <= 3 and not named else ""

    def name(self, item_id: str) -> str:
        """The title, with the brand and kind of a product that has only a model's name."""
        item = self.floor.catalogue[item_id]
        if not (role := self.role(item_id)):
            return item.title
        branded = item.title if stems_of(item.brand) & stems_of(item.title) else f"{item.brand} {item.title}".strip()
        return self.wording("described", title=branded, role=role)

    def prices(self) -> NDArray[np.int64]:
        return self._suitable()[1]

    def price(self, item_id: str) -> Decimal | None:
        """The least that this shopper can have it for."""
        item = self.floor.catalogue[item_id]
        if line := self.line(item_id):
            return item.price_of(line.variant)
        if not item.variants:
            return item.price
        ticks = int(self.prices()[self.floor.catalogue.rows[item_id]])
        return None if ticks >= UNPRICED else Decimal(ticks) / TICKS
