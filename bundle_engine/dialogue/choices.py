"""What a shopper can be asked to pick among: the shop's categories, and the kinds that it has no category for."""

import re
from collections import defaultdict

import numpy as np
from scipy import sparse

from bundle_engine.search.facts import Facts
from bundle_engine.search.kinds import CATCH_ALL, MISCELLANY
from bundle_engine.search.postings import Mask
from bundle_engine.search.things import nouns, phrase
from bundle_engine.shop.catalogue import incidence
from bundle_engine.shop.records import Tag
from bundle_engine.text.stemming import plural, singular, stems_of
from bundle_engine.text.words import words

WHOLE = 0.6  # a category is asked if it holds this share of its products' kinds. "Summer Sale" has a little of each
LONGEST = 48  # characters
_UNREADABLE = re.compile(r"[_=<>|#{}\[\]]|^[\W\d]*$")


class Choices:
    """C choices over K kinds."""

    def __init__(self, facts: Facts) -> None:
        self.kinds, catalogue = facts.kinds, facts.catalogue
        self._parents: dict[str, set[str]] = defaultdict(set)
        for path in {item.categories for item in catalogue.items}:
            for parent, name in zip(("", *path), path, strict=False):
                self._parents[name].add(parent)
        of_kind = incidence(self.kinds.ids[:, None].tolist(), len(self.kinds))  # [N, K]
        counts = catalogue.tag_items @ of_kind  # [T, K]
        shares = sparse.csr_array(counts.multiply(1 / self.kinds.sizes))
        whole = counts.multiply(shares).sum(1) >= WHOLE * counts.sum(1)
        whole &= counts.sum(1) < len(catalogue)  # what everything is tells nothing
        columns = [at for at, tag in enumerate(catalogue.tags) if whole[at] and self._reads_well(tag)]
        self.tags = [catalogue.tags[column] for column in columns]
        self._own = self._uncategorised(facts)
        own = incidence(list(self._own.values()), len(self.kinds))
        self.tags += list(self._own)
        self.shares = sparse.csr_array(sparse.vstack([shares[columns], own]), dtype=np.float32)  # [C, K]
        self.places = {tag: place for place, tag in enumerate(self.tags)}

    def _reads_well(self, tag: Tag) -> bool:
        """The "Accessories" of several departments are no one thing."""
        vague = CATCH_ALL.issuperset(phrase(tag.value)) and self._parents[tag.value] != {""}
        return tag.kind == "category" and not vague and len(tag.value) <= LONGEST and not _UNREADABLE.search(tag.value)

    def _uncategorised(self, facts: Facts) -> dict[Tag, list[int]]:
        """Each is asked by the shop's own tag for it, where there is one."""
        written = {stems_of(tag.value): tag for tag in reversed(facts.catalogue.tags) if tag.kind == "attribute"}
        asked, found = {stems_of(tag.value) for tag in self.tags}, defaultdict(list)
        for kind, (name, path) in enumerate(zip(self.kinds.names, self.kinds.paths, strict=True)):
            thing = phrase(name)[-1:]
            named = bool(thing) and thing[0] in self.kinds.nouns and thing[0] not in CATCH_ALL
            if not path and named and name != MISCELLANY and stems_of(name) not in asked:
                found[written.get(stems_of(name), Tag("category", name))].append(kind)
        return {tag: kinds for tag, kinds in found.items() if tag not in self.tags}

    def carriers(self, tag: Tag) -> Mask:
        """[N]. The tag need not be one of the choices."""
        return self.kinds.holding(self._own[tag]) if tag in self._own else self.kinds.catalogue.carriers(tag)

    def title(self, tag: Tag) -> str:
        """ "Herbal" says little without its "Tea"."""
        if tag in self._own or (tag.value.islower() and self.kinds.typed and tag.value in self.kinds.names):
            return plural(tag.value.lower()).capitalize()
        parents, own = self._parents.get(tag.value, set()), words(tag.value)
        parent = next(iter(parents)) if len(parents) == 1 else ""
        if not self.kinds.typed or not parent or len(own) != 1 or singular(own[0]) != own[0]:
            return tag.value
        return tag.value if self._parents[parent] == {""} and own[0] in nouns() else f"{parent}: {tag.value}"
