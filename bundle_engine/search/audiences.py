"""Whom a product is for, and whom a shopper is buying for."""

import re
from collections.abc import Collection
from typing import Literal

import numpy as np

from bundle_engine.search.kinds import Kinds
from bundle_engine.search.postings import Mask
from bundle_engine.shop.records import Item
from bundle_engine.text.numbers import in_digits, number
from bundle_engine.text.stemming import stems, stems_of
from bundle_engine.text.words import plain, split, vocabulary

Audience = Literal["", "women", "men", "kids"]
OWN_RANGE = 0.1  # the share of a kind made for women or children at which the rest of it is taken not to be
OLDEST_CHILD = 12  # years
_AGE = re.compile(r"(\w+) ((?:year|yr|month)s? old|yo\b|y o\b)")

# As stems. A "Gingerbread Man" is not for men, so a listing says it in fewer ways than a shopper does.
_LISTED: dict[Audience, frozenset[str]] = {
    "kids": vocabulary("kid child youth junior toddler"),
    "women": vocabulary("women woman ladies lady"),
    "men": vocabulary("men"),
}
_SAID: dict[Audience, frozenset[str]] = {
    "kids": _LISTED["kids"] | vocabulary("boy girl son daughter niece nephew grandson granddaughter"),
    "women": _LISTED["women"] | vocabulary("female wife girlfriend mum mom mother sister aunt grandma fiancee gal"),
    "men": _LISTED["men"] | vocabulary("man male husband boyfriend dad father brother uncle grandpa guy bloke"),
}
_GROWN: dict[Audience, frozenset[str]] = {
    "women": vocabulary("girl daughter niece granddaughter"),
    "men": vocabulary("boy son nephew grandson"),
}
PEOPLE = vocabulary("people person adult family friend someone partner couple guest gift present").union(
    *_SAID.values()
)


def listed_for(item: Item) -> Audience:
    """Shops often say it in a tag or the product's address alone, or in a line of its own: "Kids fit"."""
    labelled = listed_in(stems_of(item.id, item.title, *item.categories, *item.attributes))
    return labelled or listed_in(stems_of(*(line for line in item.description.splitlines() if len(line.split()) < 3)))


def listed_in(stems: Collection[str]) -> Audience:
    return _only(stems, _LISTED)


def said_for(stems: Collection[str]) -> Audience:
    return _only(stems, _SAID)


def meant_by(who: str) -> Audience:
    """Of words for a person. An age outweighs the rest: "my 8 year old", "my 30 year old son"."""
    said, age = stems(split(who)), _AGE.search(" ".join(split(in_digits(plain(who)))))
    if age is None or (count := number(age[1])) is None:
        return said_for(said)
    if age[2].startswith("month") or count <= OLDEST_CHILD:
        return "kids"
    return _only(said, {audience: _SAID[audience] | grown for audience, grown in _GROWN.items()})


def _only(stems: Collection[str], table: dict[Audience, frozenset[str]]) -> Audience:
    found = [audience for audience, words in table.items() if not words.isdisjoint(stems)]
    return found[0] if len(found) == 1 else ""


class Audiences:
    def __init__(self, kinds: Kinds, sized: Mask) -> None:
        listed = np.array([listed_for(item) for item in kinds.catalogue.items], "U5")
        self.of = np.where((listed == "") & kinds.among("womens"), "women", listed)  # [N]
        self._kinds, self._sized = kinds, sized

    def suiting(self, audience: Audience) -> Mask:
        """[N]. A shop that marks its women's boots seldom marks the men's, so unmarked boots are not for women."""
        if not audience or not self._kinds.typed:
            return np.ones(len(self.of), bool)
        own, ids = self.of == audience, self._kinds.ids
        ranged = (np.bincount(ids, own) >= OWN_RANGE * self._kinds.sizes)[ids] & self._sized & (audience != "men")
        return own | ((self.of == "") & ~ranged)
