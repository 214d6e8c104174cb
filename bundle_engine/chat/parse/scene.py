"""Everything that a message can point at."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal

from bundle_engine.chat.memory import Conversation, Proposed, Thread
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.text.qualities import COLOURS
from bundle_engine.text.stemming import stems, stems_of
from bundle_engine.text.words import split

Place = Literal["offer", "bundle", "proposed", "earlier", "shop"]


@dataclass(frozen=True)
class Thing:
    place: Place
    n: int
    item: str | None  # None: a choice, an option's value or a whole set
    name: tuple[str, ...]  # its words as written
    nouns: frozenset[str] = frozenset()  # what it is; these sets hold stems
    words: frozenset[str] = frozenset()  # all that is true of it
    options: frozenset[str] = frozenset()  # what it can be had in
    price: Decimal | None = None
    parts: tuple[str, ...] = ()  # a set's products


@dataclass(frozen=True)
class Scene:
    knowledge: Knowledge
    conversation: Conversation
    page: str | None = None  # the product whose page sent the message

    @property
    def kind(self) -> str:
        return self.conversation.draft.screen.kind

    @property
    def thread(self) -> Thread:
        return self.conversation.thread

    @property
    def opening(self) -> bool:
        """Nothing has been offered or taken yet, though the bot may have put its first questions."""
        return self.kind in ("none", "ask") and not self.bundle

    @cached_property
    def offers(self) -> list[Thing]:
        """What has a number on screen."""
        screen = self.conversation.draft.screen
        return [
            self.product("offer", offer.value, offer.n) if offer.kind == "item" else _label(offer.n, offer.value)
            for offer in screen.offers
        ] + [self._set(n, proposed) for n, proposed in enumerate(screen.sets, start=1)]

    @property
    def products(self) -> list[Thing]:
        return [thing for thing in self.offers if thing.item]

    @cached_property
    def bundle(self) -> list[Thing]:
        return self._row("bundle", self.conversation.draft.visit.bundle)

    @cached_property
    def proposed(self) -> list[Thing]:
        return self._row("proposed", self.conversation.draft.screen.proposed)

    @cached_property
    def things(self) -> list[Thing]:
        """With the products that were on screen or in the bundle lately."""
        present = [*self.offers, *self.bundle, *self.proposed]
        gone = (item for item in self.conversation.draft.earlier[::-1] if item not in items_of(present))
        return present + self._row("earlier", gone)

    @property
    def chosen(self) -> list[Thing]:
        """The line whose option is being asked, if any is."""
        return [thing for thing in self.bundle if thing.item == self.conversation.draft.screen.item]

    @property
    def spoken_of(self) -> list[Thing]:
        """What the last reply was about."""
        return [thing for thing in self.offers if thing.n == self.thread.n] or self.placed(self.thread.items)

    def placed(self, item_ids: Iterable[str]) -> list[Thing]:
        known = {thing.item: thing for thing in reversed(self.things)}
        return [known.get(item) or self.product("shop", item) for item in item_ids]

    def listing(self, item_ids: Iterable[str]) -> "Scene":
        """As if those were on offer, though they can only be taken by name."""
        scene = replace(self)
        vars(scene)["offers"] = self._row("earlier", item_ids)
        return scene

    def spelt(self, text: str) -> str:
        return self.knowledge.spelt(text, self._in_view)

    @cached_property
    def _in_view(self) -> frozenset[str]:
        return frozenset(word for thing in self.things for word in (*thing.name, *thing.words & COLOURS))

    def product(self, place: Place, item_id: str, n: int = 0) -> Thing:
        vocabulary, seen = self.knowledge.facts.vocabulary, self.conversation.draft.seen
        if item_id not in vocabulary.catalogue:  # it still has its number, so that an answer to it can be explained
            name = tuple(split(seen[item_id].title if item_id in seen else ""))
            return Thing(place, n, item_id, name, words=stems(name))
        item, nouns = vocabulary.catalogue[item_id], vocabulary.nouns_of(vocabulary.kind_of(item_id))
        options = stems_of(*{value for variant in item.variants for value in variant.options.values()})
        words = vocabulary.words_of(item) | nouns
        return Thing(place, n, item_id, tuple(split(item.title)), nouns, words, options, item.lowest_price)

    def _row(self, place: Place, item_ids: Iterable[str]) -> list[Thing]:
        return [self.product(place, item, n) for n, item in enumerate(dict.fromkeys(item_ids), start=1)]

    def _set(self, n: int, proposed: Proposed) -> Thing:
        catalogue, label = self.knowledge.catalogue, _label(n, proposed.intent)
        items = [catalogue[item] for item in proposed.items if item in catalogue]
        counts = Counter(name for item in items for name in item.categories[:-1])
        departments = stems_of(*(name for name, count in counts.items() if 2 * count > len(items)))
        price = sum((item.lowest_price or Decimal(0) for item in items), Decimal(0))
        return replace(label, words=label.words | departments, price=price, parts=proposed.items)


def items_of(things: Iterable[Thing]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.item for thing in things if thing.item))


def _label(n: int, text: str) -> Thing:
    return Thing("offer", n, None, tuple(split(text)), words=stems_of(text))
