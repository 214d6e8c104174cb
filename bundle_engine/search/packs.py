"""How many people one of a product serves, and so how many of it a party needs."""

import re

import numpy as np

from bundle_engine.search.kinds import Kinds
from bundle_engine.search.postings import Rows
from bundle_engine.shop.records import Item
from bundle_engine.text.numbers import MEASURES, NUMBERS, number
from bundle_engine.text.words import split

MOST_OF_ONE = 99
_N = rf"(\d{{1,3}}|{'|'.join(NUMBERS)})"
_PEOPLE = re.compile(rf"\b{_N} (?:person|people|man|berth)\b|\b(?:for|sleeps|serves|table of) {_N}\b(?: (\w+))?")
_PIECES = re.compile(rf"\b{_N} (?:pack|pk|count|ct|pcs?|pieces?)\b|\b(?:set|pack|box) (?:of )?{_N}\b")
_COUNTED = re.compile(rf"{_N} (?:\w+ )?(\w+s)\b")  # a description that opens "Eight filled bags"
_WORDED = {"solo": 1, "double": 2, "twin": 2, "pair": 2}


def pack_size(item: Item, shared: bool = True) -> int | None:
    """People count before pieces: a 12-piece dinner set "for four" serves four. A chair's "five positions" seat one."""
    title, description = " ".join(split(item.title)), " ".join(split(item.description[:300]))
    for text in title, description:
        for first, second, unit in _PEOPLE.findall(text):
            if unit not in MEASURES - {"people", "persons", "guests", "adults", "kids", "children"}:
                return number(first or second) or None
    if found := _PIECES.search(title) or _PIECES.search(description):
        return number(found[1] or found[2]) or None
    if shared and (found := _COUNTED.match(description)) and found[2] not in MEASURES:
        return number(found[1]) or None
    return next((_WORDED[word] for word in title.split() if word in _WORDED), None)


class Packs:
    def __init__(self, kinds: Kinds) -> None:
        personal, items = kinds.among("personal"), kinds.catalogue.items
        self.shared = kinds.among("shared") & ~personal  # [N]
        self.serves = np.zeros(len(items), np.int64)  # [N]; 0: a party of any size
        for row in np.flatnonzero(personal | self.shared):
            self.serves[row] = pack_size(items[row], self.shared[row]) or personal[row]
        stocks = ([each.stock or 0 for each in item.variants if each.available] for item in items)
        self._most = np.array([min(max(own), MOST_OF_ONE) if own and min(own) > 0 else MOST_OF_ONE for own in stocks])

    def needed(self, party: int) -> Rows:
        """[N]: enough of each, as far as its stock goes."""
        return np.minimum(np.where(self.serves > 0, -(-party // np.maximum(self.serves, 1)), 1), self._most)
