"""This shop's vocabulary: which items each word is true of, and which words name a kind of product."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bundle_engine.search.kinds import Kinds
from bundle_engine.search.postings import Mask, Postings
from bundle_engine.search.things import phrase, synonyms
from bundle_engine.shop.records import Item
from bundle_engine.text.qualities import COLOURS, akin, is_feature
from bundle_engine.text.stemming import stem, stems, stems_of
from bundle_engine.text.words import STOP_WORDS, split

LONGEST_TITLE = 16  # words


class Vocabulary:
    def __init__(self, kinds: Kinds) -> None:
        self.catalogue, self.typed, self.kind_of = kinds.catalogue, kinds.typed, kinds.name_of
        items, self._nouns = kinds.catalogue.items, stems(kinds.nouns)
        names = dict.fromkeys(kinds.names)
        self._kind_words = Counter(word for name in names for word in stems_of(name))
        self.kinds: dict[str, list[str]] = defaultdict(list)  # "bag" -> ["sleeping bag", "dry bag"]
        for name in names:
            parts = filter(None, map(split, name.replace("&", " and ").split(" and ")))
            for noun in {stem(words[-1]) for words in parts}:
                self.kinds[noun].append(name)
        labels = {label: split(label) for item in items for label in self._labels(item)}
        label_stems = {label: stems(words) for label, words in labels.items()}
        self._label_words = frozenset().union(*label_stems.values())
        titles = [split(item.title) for item in items]
        self.postings = Postings(
            stems(title).union(*(label_stems[label] for label in self._labels(item)))
            for item, title in zip(items, titles, strict=True)
        )
        self.titles: dict[str, list[str]] = defaultdict(list)  # the title's words, joined by spaces -> ids
        for item, title in zip(items, titles, strict=True):
            self.titles[" ".join(title)].append(item.id)
        self.phrases = {" ".join(words) for words in labels.values() if len(words) > 1}
        self.pairs = {pair for words in (*labels.values(), *titles) for pair in pairwise(words)}
        # What a typo may be mended to: any word of a title only where titles are all there is.
        self.spellings = {word for title in titles for word in title if not self.typed or stem(word) in self._nouns}
        self.spellings.update(word for words in labels.values() for word in words)
        self.option_words = stems_of(*{v for item in items for each in item.variants for v in each.options.values()})
        self.brands = {stems_of(item.brand): item.brand for item in items if item.brand}
        # A shop whose tags are its titles' words has said nothing by them.
        own = ((tag, stems(title)) for item, title in zip(items, titles, strict=True) for tag in item.attributes)
        self._traits = {word for tag, title in own if len(label_stems[tag]) == 1 for word in label_stems[tag] - title}
        self.departments = stems_of(*{name for item in items for name in item.categories[:-1]})

    def _labels(self, item: Item) -> tuple[str, ...]:
        return (*item.categories, *item.attributes, item.brand, self.kind_of(item.id))

    def knows(self, word: str) -> bool:
        return stem(word) in self.postings or stem(word) in self.option_words

    def is_label(self, word: str) -> bool:
        """Part of a tag, brand, kind or option, and not only of some title."""
        return stem(word) in self._label_words or stem(word) in self.option_words

    def is_wish(self, word: str) -> bool:
        """It tells one product from others of its kind: a colour, a feature, a brand or a tag of one word."""
        tagged = self.typed and stem(word) in self._traits and not self.is_thing(word)
        return is_feature(word) or stems([word]) in self.brands or tagged

    def is_kind(self, word: str) -> bool:
        return stem(word) in self.kinds and word not in COLOURS

    def is_theme(self, word: str) -> bool:
        """No kind of product here, but what several kinds are for: "coffee", beside makers, grinders and beans."""
        return not self.is_kind(word) and self._kind_words[stem(word)] > 1

    def is_thing(self, word: str) -> bool:
        """A kind of product, whether or not this shop has it."""
        return self.is_kind(word) or (stem(word) in self._nouns and word not in COLOURS)

    def nouns_of(self, kind: str) -> frozenset[str]:
        """What such a thing may be called: a torch is also a flashlight."""
        return stems([*split(kind)[-1:], *(name[-1] for name in synonyms(phrase(kind)) if len(name) == 1)])

    def titled(self, words: Sequence[str]) -> list[str]:
        """The items with that title, or else those with the shortest title that begins so."""
        said = " ".join(words)
        if not words:
            return []
        rows = np.flatnonzero(np.all([self.having(word) for word in words], axis=0))[:200]
        titles = (" ".join(split(self.catalogue.items[row].title)) for row in rows)
        begun = (title for title in titles if f"{title.removeprefix('the ')} ".startswith(f"{said} "))
        return self.titles.get(min(begun, key=len, default=said), [])

    def misleading_titles(self, text: str) -> tuple[tuple[int, int], ...]:
        """Where the text has a whole title with a number or a little word in it, which could pass for a command's."""
        words, found = list(re.finditer(r"[^\W_]+(?:['’.][^\W_]+)*", text)), list[tuple[int, int]]()
        parts = [split(word[0]) for word in words]
        for first, word in enumerate(words):
            for last in range(min(first + LONGEST_TITLE, len(words)) - 1, first, -1):
                said = [part for own in parts[first : last + 1] for part in own]
                if " ".join(said) in self.titles and not (found and word.start() < found[-1][1]):
                    little = (part in STOP_WORDS or part[0].isdigit() or part == "dont" for part in said)
                    found += [(word.start(), words[last].end())] * any(little)
        return tuple(found)

    def titled_as(self, item_id: str) -> list[str]:
        return self.titles[" ".join(split(self.catalogue[item_id].title))]

    def having(self, word: str) -> Mask:
        """[N]: the word is in the item's title, brand or tags; or else the shop's word for the same thing is."""
        names = (stem(word),) if stem(word) in self.postings else (stem(word), *self.nouns_of(word))
        return self.postings[min((name for name in names if name in self.postings), default=names[0])]

    def kinds_named(self, words: Sequence[str]) -> list[str]:
        """The kinds that all the words name: "bags" names every kind of bag, and "sleeping bags" one."""
        return [name for name in self.kinds.get(stem(words[-1]), ()) if stems(words) <= stems_of(name)] if words else []

    def kinds_akin(self, word: str) -> list[str]:
        """The kinds that are near enough to be called so: beanies, for "hat"."""
        return [name for noun in akin(stem(word)) for name in self.kinds_named([noun])]

    def words_of(self, item: Item) -> frozenset[str]:
        return stems_of(item.title, *self._labels(item))
