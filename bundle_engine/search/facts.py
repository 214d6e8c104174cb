"""What each product is, worked out once for a shop and shared by everything that reads it."""

import re
from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from bundle_engine.search.audiences import Audiences
from bundle_engine.search.inventory import Inventory
from bundle_engine.search.kinds import Kinds
from bundle_engine.search.packs import Packs
from bundle_engine.search.passages import Passages
from bundle_engine.search.postings import Mask
from bundle_engine.search.vocabulary import Vocabulary
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.text.qualities import MATERIALS
from bundle_engine.text.stemming import stem
from bundle_engine.text.words import split

_MOST_READ = 300  # descriptions searched for a word


class Facts:
    """Made from the catalogue alone and never stored, so a shop of any release has today's."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.kinds = catalogue, Kinds(catalogue)
        self._made_of = cache(self._mentioning)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.kinds)

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(self.kinds)

    @cached_property
    def audiences(self) -> Audiences:
        return Audiences(self.kinds, self.inventory.sized)

    @cached_property
    def packs(self) -> Packs:
        return Packs(self.kinds)

    @cached_property
    def passages(self) -> Passages:
        return Passages(self.catalogue.items)

    def having(self, word: str) -> Mask:
        """[N]: true of the item, or of one of its variants. A colour that is sold out does not count."""
        inventory = self.inventory
        options = inventory.having([word])
        on_sale = inventory.items_of(options & inventory.on_sale)
        return on_sale | (self.vocabulary.having(word) & ~inventory.items_of(options))

    def always(self, words: Sequence[str]) -> Mask:
        """[N]: true of the item, whichever variant is taken."""
        optional = self.inventory.items_of(self.inventory.having(words))
        true = np.all([self.vocabulary.having(word) for word in words], axis=0)
        if len(words) == 1 and words[0] in MATERIALS:  # which a title seldom gives
            true |= self._made_of(words[0])
        return true & ~optional

    def described(self, among: Mask, word: str) -> Mask:
        """[N]: the description has the word, and not straight after a "not"."""
        mask = np.zeros(len(among), bool)
        for row in np.flatnonzero(among)[:_MOST_READ]:
            text = self.catalogue.items[row].description
            if word[:-1] in text.casefold():
                words = ["", *map(stem, split(text))]
                mask[row] = stem(word) in words and words[words.index(stem(word)) - 1] not in ("no", "not", "non")
        return mask

    def _mentioning(self, material: str) -> Mask:
        said = re.compile(rf"(?<!\bno )(?<!\bnot )(?<!\bnon[ -])\b{material}\b(?![ -]free)")
        texts = (item.description.casefold() for item in self.catalogue.items)
        return np.array([material in text and bool(said.search(text)) for text in texts])
