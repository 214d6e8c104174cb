"""This shop's vocabulary: which items each word is true of, and which words name a kind of product."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.kits.lexicon import phrase, synonyms
from bundle_engine.chat.words import COLOURS, split, stem, stems, stems_of
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item

Mask = NDArray[np.bool_]


class Lexicon:
    def __init__(self, catalogue: Catalogue, roles: Sequence[str], nouns: Iterable[str], typed: bool) -> None:
        """`roles` names each item's kind, such as "sleeping bag". `nouns` name things that some shop or other sells."""
        self.catalogue, self.typed, self._nouns = catalogue, typed, stems(nouns)
        numbers: dict[str, int] = {}
        self.role_ids = np.array([numbers.setdefault(role, len(numbers)) for role in roles], np.int32)  # [N]
        self.roles, self._role_numbers = tuple(numbers), numbers
        self._role_words = Counter(word for role in self.roles for word in stems_of(role))
        self.kinds: dict[str, list[str]] = defaultdict(list)  # "bag" -> ["sleeping bag", "dry bag"]
        for role in self.roles:
            for noun in {
                stem(words[-1]) for part in role.replace("&", " and ").split(" and ") if (words := split(part))
            }:
                self.kinds[noun].append(role)
        self.titles: dict[str, list[str]] = defaultdict(list)  # the title's words, joined by spaces -> ids
        self.spellings: set[str] = set()  # what a typo may be mended to: a title only where titles are all there is
        rows: dict[str, list[int]] = defaultdict(list)
        labels = {label: split(label) for item in catalogue.items for label in self._labels(item)}
        label_stems = {label: stems(words) for label, words in labels.items()}
        self._label_words = frozenset().union(*label_stems.values())
        self.phrases = {" ".join(words) for words in labels.values() if len(words) > 1}
        self.pairs = {pair for words in labels.values() for pair in pairwise(words)}
        for row, item in enumerate(catalogue.items):
            title = split(item.title)
            self.titles[" ".join(title)].append(item.id)
            self.pairs.update(pairwise(title))
            self.spellings.update(word for word in title if not typed or stem(word) in self._nouns)
            for word in stems(title).union(*(label_stems[label] for label in self._labels(item))):
                rows[word].append(row)
        self.spellings.update(word for words in labels.values() for word in words)
        self._rows: Mapping[str, NDArray[np.int32]] = {word: np.array(at, np.int32) for word, at in rows.items()}
        values = {value for item in catalogue.items for each in item.variants for value in each.options.values()}
        self.option_words = stems_of(*values)
        self.brands = {stems_of(item.brand): item.brand for item in catalogue.items if item.brand}

    def _labels(self, item: Item) -> tuple[str, ...]:
        return (*item.categories, *item.attributes, item.brand, self.role(item.id))

    def knows(self, word: str) -> bool:
        return stem(word) in self._rows or stem(word) in self.option_words

    def is_label(self, word: str) -> bool:
        """Part of a tag, brand, kind or option, and not only of some title."""
        return stem(word) in self._label_words or stem(word) in self.option_words

    def is_kind(self, word: str) -> bool:
        return stem(word) in self.kinds and word not in COLOURS

    def is_theme(self, word: str) -> bool:
        """No kind of product here, but what several kinds are for: "coffee", beside makers, grinders and beans."""
        return not self.is_kind(word) and self._role_words[stem(word)] > 1

    def is_thing(self, word: str) -> bool:
        """A kind of product, whether or not this shop has it."""
        return self.is_kind(word) or (stem(word) in self._nouns and word not in COLOURS)

    def role(self, item_id: str) -> str:
        return self.roles[self.role_ids[self.catalogue.rows[item_id]]]

    def nouns_of(self, role: str) -> frozenset[str]:
        """What such a thing may be called: a torch is also a flashlight."""
        return stems([*split(role)[-1:], *(name[-1] for name in synonyms(phrase(role)) if len(name) == 1)])

    def titled(self, words: Sequence[str]) -> list[str]:
        """The items with that title, or else those with the shortest title that begins so."""
        said = " ".join(words)
        if not words:
            return []
        rows = np.flatnonzero(np.all([self.having(word) for word in words], axis=0))[:200]
        titles = (" ".join(split(self.catalogue.items[row].title)) for row in rows)
        begun = (title for title in titles if f"{title.removeprefix('the ')} ".startswith(f"{said} "))
        return self.titles.get(min(begun, key=len, default=said), [])

    def having(self, word: str) -> Mask:
        """[N]: the word is in the item's title, brand or tags."""
        mask = np.zeros(len(self.catalogue), bool)
        if (rows := self._rows.get(stem(word))) is not None:
            mask[rows] = True
        return mask

    def of_roles(self, roles: Iterable[str]) -> Mask:
        chosen = np.zeros(len(self.roles), bool)
        chosen[[self._role_numbers[role] for role in roles if role in self._role_numbers]] = True
        return chosen[self.role_ids]

    def roles_named(self, words: Sequence[str]) -> list[str]:
        """The kinds that all the words name: "bags" names every kind of bag, and "sleeping bags" one."""
        return [role for role in self.kinds.get(stem(words[-1]), ()) if stems(words) <= stems_of(role)] if words else []

    def mask(self, item_ids: Iterable[str]) -> Mask:
        mask = np.zeros(len(self.catalogue), bool)
        mask[self.catalogue.rows_of(item_ids)] = True
        return mask

    def words_of(self, item: Item) -> frozenset[str]:
        return stems_of(item.title, *self._labels(item))
