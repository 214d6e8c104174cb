"""What kind of thing each product is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from bundle_engine.aicl.kits import lexicon
from bundle_engine.aicl.kits.kit import Kit, occasions
from bundle_engine.aicl.kits.lexicon import Phrase, phrase
from bundle_engine.aicl.words import stems
from bundle_engine.shop.catalogue import Catalogue, incidence
from bundle_engine.shop.records import Session

Mask = NDArray[np.bool_]
COVERED = 0.4  # the coverage at which a shop offers a built-in kit
_SEVERAL = re.compile(r"[&,/]|\band\b", re.IGNORECASE)  # "Cases & Sleeves" is no one kind of thing


class Postings:
    """From a word to the rows that have it."""

    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        self._columns: dict[str, int] = {}
        held = [[self._columns.setdefault(word, len(self._columns)) for word in set(doc)] for doc in documents]
        self._rows = incidence(held, len(self._columns)).tocsc()

    def __getitem__(self, word: str) -> Mask:
        mask = np.zeros(self._rows.shape[0], bool)
        if (column := self._columns.get(word)) is not None:
            mask[self._rows.indices[self._rows.indptr[column] : self._rows.indptr[column + 1]]] = True
        return mask

    def __contains__(self, word: str) -> bool:
        return word in self._columns


class Roles:
    """A product's role is its finest category if that names a kind of thing, else its title's subject.

    "Myth" in "Snowboard Bindings" is bindings; "Ray Jean" in "Apparel" is jeans.
    """

    def __init__(self, catalogue: Catalogue, examples: Sequence[Session] = ()) -> None:
        self.catalogue = catalogue
        titles = [phrase(item.title) for item in catalogue.items]
        finest = ["".join(item.categories[-1:]) for item in catalogue.items]
        tags = {name: phrase(name) for name in ("", *(tag.value for tag in catalogue.tags))}
        self.nouns = lexicon.nouns() | _own_nouns(titles, finest, tags)
        subjects = [lexicon.subject(item.title, self.nouns) for item in catalogue.items]
        kinds = {
            name: tags[name] if tags[name] and tags[name][-1] in self.nouns and not _SEVERAL.search(name) else ()
            for name in set(finest)
        }
        # Titles of games and films name no kind of thing, and the odd "Table" among them is not furniture.
        self.typed = sum(bool(subject.words or kinds[name]) for subject, name in zip(subjects, finest, strict=True)) > (
            0.45 * len(catalogue)
        )
        subjects = [  # a "Coffee Set" among "Coffee Makers" is not coffee
            subject if self.typed and not set(subject.words[-1:]) & set(kinds[name][:-1]) else lexicon.Subject()
            for subject, name in zip(subjects, finest, strict=True)
        ]
        self._title_heads = Postings(subject.words[-1:] + subject.also for subject in subjects)
        self._category_heads = Postings(kinds[name][-1:] for name in finest)
        self._titled = np.array([bool(subject.words) for subject in subjects])
        self._sure = np.array([subject.sure for subject in subjects])
        self.combined = np.array([bool(subject.also) for subject in subjects])  # [N]: two things in one
        # [N]: the word before its noun, where that calls for an occasion: the dog of "dog bowl"
        self.purposes = [
            next((word for word in (*subject.words[-2:-1], *tags[name][-2:-1]) if word in lexicon.cue_words()), "")
            for subject, name in zip(subjects, finest, strict=True)
        ]
        named = [
            sum((tags[name] for name in item.categories), title)
            for item, title in zip(catalogue.items, titles, strict=True)
        ]
        self.named = Postings(named)  # title and categories
        self.described = Postings(
            sum((tags[name] for name in item.attributes), (*own, *stems(item.title), *phrase(item.brand)))
            for item, own in zip(catalogue.items, named, strict=True)
        )
        places: dict[Phrase, tuple[int, str]] = {}
        ids = []
        for item, subject, name in zip(catalogue.items, subjects, finest, strict=True):
            own = () if subject.also and name else lexicon.kind(subject.words)
            thing = kinds[name] or own or (() if name else subject.last)
            key = lexicon.synonyms(thing)[0] if thing else ("", name or item.title)
            spelt = name.lower() if kinds[name] else lexicon.known().get(thing) or " ".join(thing) or key[-1].lower()
            ids.append(places.setdefault(key, (len(places), spelt))[0])
        self.ids = np.array(ids)  # [N]
        self.names = tuple(name for _, name in places.values())
        self._stocked: dict[Kit, list[NDArray[np.int64]]] = {}
        self._count(examples)

    def _count(self, examples: Sequence[Session]) -> None:
        bundles = incidence([self.catalogue.rows_of(b.items) for s in examples for b in s.bundles], len(self.ids))
        self._held, self.sold = bundles, bundles.sum(0)  # [bundles, N], [N]
        counts = bundles @ incidence(self.ids[:, None].tolist(), len(self.names))  # [bundles, roles]
        held = (counts > 0).astype(np.float32)
        self._bundles = held.sum(0)
        self._repeated = (counts > 1).sum(0) > 0.3 * self._bundles + 1
        self._together: sparse.csr_array = (held.T @ held).tocsr()

    def stocked(self, kit: Kit) -> list[NDArray[np.int64]]:
        """For each role, the rows that are such a thing. By words alone, so it is cheap for every kit."""
        if kit not in self._stocked:
            self._stocked[kit] = [
                np.union1d(
                    np.flatnonzero(sum(self.matching(thing, kit.vouches_for(role)) for thing in role.things)),
                    self.catalogue.rows_of(role.pin),
                ).astype(np.int64)
                for role in kit.roles
            ]
        return self._stocked[kit]

    def coverage(self, kit: Kit) -> float:
        """The share of a kit's roles that the shop can fill, weighted to the first."""
        filled = [place for place, rows in enumerate(self.stocked(kit)) if len(rows)]
        if kit.own or len(filled) < 2:
            return float(kit.own and bool(filled))
        return sum(1 / (2 + place) for place in filled) / sum(1 / (2 + place) for place in range(len(kit.roles)))

    @cached_property
    def offered(self) -> tuple[Kit, ...]:
        """The K built-in occasions of which the shop has enough."""
        return tuple(kit for kit in occasions() if self.typed and self.coverage(kit) >= COVERED)

    @cached_property
    def occasions(self) -> Mask:
        """[N, K]: whether each product has a role in each."""
        found = np.zeros((len(self.ids), len(self.offered)), bool)
        for place, kit in enumerate(self.offered):
            found[np.concatenate(self.stocked(kit)), place] = True
        return found

    def occasion_of(self, rows: Sequence[int], vectors: NDArray[np.float32]) -> str:
        """The occasion in which all of the products have a role, and whose other products are most like them."""
        shared = np.flatnonzero(self.occasions[list(rows)].all(0))
        centre = vectors[list(rows)].mean(0)
        likeness = [vectors[np.flatnonzero(self.occasions[:, place])[:500]].mean(0) @ centre for place in shared]
        return self.offered[shared[np.argmax(likeness)]].name if len(shared) else ""

    def of(self, item_id: str) -> str:
        return self.names[self.ids[self.catalogue.rows[item_id]]]

    def mates(self, item_id: str) -> Mask:
        """[N]: the products of the same kind, itself included."""
        return self.ids == self.ids[self.catalogue.rows[item_id]]

    def repeats(self, item_id: str) -> bool:
        """Whether people take several of its kind. Of games or films they do, with or without orders to show it."""
        return not self.typed or bool(self._repeated[self.ids[self.catalogue.rows[item_id]]])

    def bought_with(self, rows: Sequence[int]) -> NDArray[np.float32]:
        """[N], from 0 to 1: how often each product shared a bundle with them."""
        counts = self._held[:, list(rows)].sum(1) @ self._held
        counts[list(rows)] = 0
        return (counts / max(counts.max(), 3)).astype(np.float32)

    def companions(self, rows: Sequence[int]) -> list[int]:
        """The roles that were bundled with those of `rows` more than once, and more than by chance; commonest first."""
        own = np.unique(self.ids[list(rows)])
        counts = self._together[own].toarray()
        share = ((counts > 1) * counts / np.maximum(self._bundles[own], 1)[:, None]).mean(0)
        share[own] = 0
        return [int(role) for role in np.argsort(-share, kind="stable")[:8] if share[role] >= 0.08]

    def matching(self, thing: str, or_tag: bool = False) -> NDArray[np.float32]:
        """[N]: 1 for a product that is such a thing, a half where that is in doubt, else 0.

        With `or_tag`, the name of one of the shop's own categories or roles also stands for all that it holds.
        """
        fit = np.zeros(len(self.ids), np.float32)
        if or_tag:
            fit[np.isin(self.ids, [role for role, name in enumerate(self.names) if name == thing.lower()])] = 1
            for tag in self.catalogue.tags:
                if tag.kind == "category" and tag.value.casefold() == thing.casefold():
                    fit[self.catalogue.carriers(tag)] = 1
        for *modifiers, head in filter(None, lexicon.synonyms(phrase(thing))):
            by_title, by_category = self._title_heads[head], self._category_heads[head]
            mask = by_title | by_category if head in self.nouns else self.named[head]
            for word in modifiers:
                mask = mask & self.named[word]
            sure = np.where(by_title, self._sure | by_category, ~self._titled)
            fit = np.maximum(fit, mask * np.where(sure, 1, 0.5), dtype=np.float32)
        return fit


def _own_nouns(titles: Sequence[Phrase], finest: Sequence[str], tags: dict[str, Phrase]) -> set[str]:
    """Kinds of thing that the tables lack: a category's last word, where most of its products' titles have it too."""
    members: defaultdict[str, list[Phrase]] = defaultdict(list)
    for title, name in zip(titles, finest, strict=True):
        members[name].append(title)
    found = set()
    for name, held in members.items():
        if tags[name] and Counter(tags[name][-1] in title[-2:] for title in held)[True] > len(held) / 2:
            found.add(tags[name][-1])
    return found
