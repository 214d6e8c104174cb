"""Everything that a message can point at, and which of it some words mean."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal

from bundle_engine.chat.memory import Conversation, Thread
from bundle_engine.search.vocabulary import Vocabulary
from bundle_engine.text.qualities import COLOURS, akin
from bundle_engine.text.stemming import stem, stems, stems_of
from bundle_engine.text.words import split, vocabulary

_LOOKS = vocabulary("big large small little tall short long cute shiny dark bright plain simple basic new old")
Place = Literal["offer", "bundle", "proposed", "earlier"]


@dataclass(frozen=True)
class Thing:
    place: Place
    n: int
    item: str | None  # None: a tag, an option's value or a whole proposal
    name: tuple[str, ...]  # its words as written
    nouns: frozenset[str] = frozenset()  # what it is; these sets hold stems
    words: frozenset[str] = frozenset()  # all that is true of it
    options: frozenset[str] = frozenset()  # what it can be had in
    price: Decimal | None = None
    parts: frozenset[str] = frozenset()  # what a proposal holds


@dataclass(frozen=True)
class Scene:
    lexicon: Vocabulary
    kind: str  # the screen's
    offers: tuple[Thing, ...]
    bundle: tuple[Thing, ...]
    within_reach: tuple[Thing, ...]  # the proposals' items, and what was on screen lately
    thread: Thread
    chosen: Thing | None  # the item whose option is being asked

    @property
    def things(self) -> tuple[Thing, ...]:
        return (*self.offers, *self.bundle, *self.within_reach)

    @property
    def products(self) -> tuple[Thing, ...]:
        """The offers that are items."""
        return tuple(thing for thing in self.offers if thing.item)

    @property
    def opening(self) -> bool:
        """Nothing has been asked for or offered yet, though the bot may have put its first questions."""
        return self.kind in ("none", "ask") and not self.bundle

    @cached_property
    def spellings(self) -> frozenset[str]:
        """The words that the shopper can see, and the offers' colours."""
        colours = (thing.words & COLOURS for thing in self.offers)
        return frozenset(word for thing in self.things for word in thing.name).union(*colours)

    def mentions(self, word: str) -> bool:
        return any(stem(word) in thing.words or stem(word) in thing.nouns for thing in self.things)

    def foreign(self, words: Iterable[str]) -> list[str]:
        """The words that have nothing to do with this shop."""
        return [word for word in words if not (self.lexicon.knows(word) or self.mentions(word))]

    def numbered(self, n: int) -> list[Thing]:
        return [thing for thing in self.offers if thing.n == n]

    def meant(self, words: Sequence[str], bundle_first: bool = False) -> list[Thing]:
        """What the words describe: several where they fit several alike. Words that the shop lacks may be left over."""
        named = frozenset().union(*(thing.words for thing in self.things))
        known = stems(word for word in words if self.lexicon.knows(word) or stem(word) in named)
        fitting = [thing for thing in self.things if known and known <= thing.words | thing.options]
        return self._best(fitting, known, bundle_first)

    def resembling(self, words: Sequence[str], bundle_first: bool = False) -> list[Thing]:
        """What "the ..." means when said loosely: "that red lamp" of a lantern, "the one with the cup holder"."""
        found = []
        for thing in (thing for thing in self.things if thing.place != "earlier"):
            called = thing.words.union(*map(akin, thing.nouns))
            unmatched = [word for word in words if stem(word) not in called]
            if len(unmatched) < len(words):  # "the head torch" of a headlamp
                unmatched = [word for word in unmatched if not any(noun.startswith(word) for noun in thing.nouns)]
            if unmatched and thing.item in self.lexicon.catalogue:
                told = stems_of(self.lexicon.catalogue[thing.item or ""].description[:400])
                if len(words) > 1 and stems(words) <= called | told:
                    unmatched = []
            if len(unmatched) < len(words) and all(word in _LOOKS for word in unmatched):
                found.append(thing)
        return self._best(found, stems(words), bundle_first)

    def mentioned(self, words: Sequence[str], bundle_first: bool = False) -> list[Thing]:
        """What the words name, whatever else they say of it, as in "is the tent waterproof"."""
        said = stems(words)
        return self._best(
            [thing for thing in self.things if said & (thing.nouns | stems(thing.name))], said, bundle_first
        )

    def _best(self, things: list[Thing], said: frozenset[str], bundle_first: bool) -> list[Thing]:
        places = ["bundle", "offer"] if bundle_first else ["offer", "bundle"]
        places += ["proposed", "earlier"]

        def fit(thing: Thing) -> tuple[bool, bool, int, bool, bool, int]:
            name = stems(thing.name)
            direct = (
                thing.nouns | name | (thing.words if self.kind != "proposals" and thing.place == "offer" else set())
            )
            is_it = bool(said & thing.nouns)
            place = -places.index(thing.place)
            return said == name, is_it, len(said & direct), bool(said & name) or is_it, said <= thing.words, place

        best = max(map(fit, things), default=None)
        return list({thing.item or thing.n: thing for thing in things if fit(thing) == best}.values())

    def spoken_of(self) -> list[Thing]:
        """What the last reply was about."""
        if self.thread.n:
            return self.numbered(self.thread.n)
        found = (next((thing for thing in self.things if thing.item == item), None) for item in self.thread.items)
        return [thing for thing in found if thing]


def scene_of(conversation: Conversation, lexicon: Vocabulary) -> Scene:
    draft, catalogue = conversation.draft, lexicon.catalogue

    def product(place: Place, n: int, item_id: str) -> Thing:
        if item_id not in catalogue:  # it still has its number, so that an answer to it can be explained
            name = tuple(split(draft.seen[item_id].title if item_id in draft.seen else ""))
            return Thing(place, n, item_id, name, words=stems(name))
        item = catalogue[item_id]
        options = stems_of(*{value for each in item.variants if each.available for value in each.options.values()})
        nouns = lexicon.nouns_of(lexicon.kind_of(item_id))
        name = tuple(split(item.title))
        return Thing(place, n, item_id, name, nouns, lexicon.words_of(item) | nouns, options, item.lowest_price)

    def label(n: int, text: str, price: Decimal | None = None) -> Thing:
        return Thing("offer", n, None, tuple(split(text)), words=stems_of(text), price=price)

    def products(place: Place, item_ids: Iterable[str]) -> tuple[Thing, ...]:
        return tuple(product(place, n, item) for n, item in enumerate(dict.fromkeys(item_ids), start=1))

    screen, kits = draft.screen, draft.screen.sets
    offers = [
        product("offer", offer.n, offer.value) if offer.kind == "item" else label(offer.n, offer.value)
        for offer in screen.offers
    ]
    for n, kit in enumerate(kits, start=1):
        prices = (catalogue[item].lowest_price or Decimal(0) for item in kit.items if item in catalogue)
        whole = label(n, kit.intent, sum(prices, Decimal(0)))
        kinds = Counter(name for item in kit.items if item in catalogue for name in catalogue[item].categories[:-1])
        departments = stems_of(*(name for name, count in kinds.items() if 2 * count > len(kit.items)))
        parts = stems_of(
            *(f"{catalogue[item].title} {lexicon.kind_of(item)}" for item in kit.items if item in catalogue)
        )
        offers.append(replace(whole, nouns=departments - whole.words, words=whole.words | departments, parts=parts))
    bundle = products("bundle", draft.visit.bundle)
    lately = (item for item in draft.earlier if item not in (*screen.items, *draft.visit.bundle))
    within_reach = products("proposed", (item for kit in kits for item in kit.items)) + products("earlier", lately)
    chosen = next((thing for thing in bundle if thing.item == screen.item), None)
    return Scene(lexicon, screen.kind, tuple(offers), bundle, within_reach, conversation.thread, chosen)
