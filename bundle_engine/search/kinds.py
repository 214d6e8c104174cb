"""What kind of thing each product is: its category if that says so, and otherwise its title's subject.

"Myth" in "Snowboard Bindings" is bindings. "Ray Jean" in "Apparel", in "Summer Sale" or in no category is jeans.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from bundle_engine.search import things
from bundle_engine.search.postings import Floats, Mask, Postings
from bundle_engine.search.things import Phrase, Subject, phrase
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.text.words import vocabulary

Path = tuple[str, ...]
TYPED = 0.45  # the share of products that must name a kind of thing
AGREED = 0.5  # the share of a category's titles that must have one subject, for it to be a kind whatever its name
SMALL = 0.05  # of the catalogue: in a well-kept tree, a branch up to this size is taken on trust
CATCH_ALL = vocabulary(
    "accessory apparel clothing component equipment essential gear gift good item misc other part product sale series "
    "supply tool"
)
MISCELLANY = "other"  # the kind of a product of which nothing is known
_SEVERAL = re.compile(r"[&,/]|\band\b", re.IGNORECASE)  # "Cases & Sleeves" is no one thing


class Kinds:
    """N products in K kinds. Two kinds may share a name, as cases for tablets and for cameras do."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, items = catalogue, catalogue.items
        titles = [phrase(item.title) for item in items]
        leaves = ["".join(item.categories[-1:]) for item in items]
        tags = {name: phrase(name) for name in {"", *(name for item in items for name in item.categories)}}
        self.nouns = things.nouns() | _own_nouns(titles, leaves, tags)
        subjects = [things.subject(item.title, self.nouns) for item in items]
        said = {
            name: own if own and own[-1] in self.nouns and not _SEVERAL.search(name) else ()
            for name, own in tags.items()
        }
        # Titles of games and films name no kind of thing, and the odd "Table" among them is not furniture.
        naming = sum(bool(subject.words or said[leaf]) for subject, leaf in zip(subjects, leaves, strict=True))
        self.typed = naming > TYPED * len(items)
        self.subjects = [  # a "Coffee Set" among "Coffee Makers" is not coffee
            subject if self.typed and not set(subject.words[-1:]) & set(said[leaf][:-1]) else Subject()
            for subject, leaf in zip(subjects, leaves, strict=True)
        ]
        self._title_heads = Postings(subject.words[-1:] + subject.also for subject in self.subjects)
        self._category_heads = Postings(said[leaf][-1:] for leaf in leaves)
        self._titled = np.array([bool(subject.words) for subject in self.subjects])
        self._sure = np.array([subject.sure for subject in self.subjects])
        self._named = Postings(
            sum((tags[name] for name in item.categories), title) for item, title in zip(items, titles, strict=True)
        )
        self.ids, self.names, self.paths = self._sorted(said)  # [N], [K], [K]: no path for a kind found in titles
        self.sizes = np.bincount(self.ids)  # [K]
        self._order = np.argsort(self.ids, kind="stable")
        self._starts = np.r_[0, self.sizes.cumsum()]

    def __len__(self) -> int:
        return len(self.names)

    def _sorted(self, said: dict[str, Phrase]) -> tuple[np.ndarray, tuple[str, ...], tuple[Path, ...]]:
        paths = _merged([item.categories for item in self.catalogue.items], self.typed)
        trusted = self._trusted(paths, said)
        by_thing: dict[Phrase, list[Path]] = defaultdict(list)
        for path in (path for path in trusted if said[path[-1]]):
            by_thing[things.synonyms(said[path[-1]])[0]].append(path)
        kinds: dict[tuple[Path, Phrase], tuple[int, str]] = {}
        ids, last = [], Counter(subject.last for subject in self.subjects)
        for subject, path in zip(self.subjects, paths, strict=True):
            thing = (
                ()
                if path in trusted
                else things.kind(subject.words) or subject.last * (not path and last[subject.last] > 1)
            )
            key = things.synonyms(thing)[0] if thing else ()
            if len(by_thing.get(key, ())) == 1:  # a pump filed under "Tools" joins the "Pumps"
                path, thing, key = by_thing[key][0], (), ()
            elif thing:
                path = ()
            name = things.known().get(thing) or " ".join(thing) or self._name(path) or MISCELLANY
            ids.append(kinds.setdefault((path, key if key or path else (name,)), (len(kinds), name))[0])
        return np.array(ids), tuple(name for _, name in kinds.values()), tuple(path for path, _ in kinds)

    def _trusted(self, paths: Sequence[Path], said: dict[str, Phrase]) -> dict[Path, None]:
        """The categories that are kinds, and no mere shelves."""
        heads: dict[Path, list[Phrase]] = defaultdict(list)
        for path, subject in zip(paths, self.subjects, strict=True):
            heads[path].append(subject.words[-1:])
        heads.pop((), None)

        def is_kind(path: Path) -> bool:
            agreeing = max(Counter(filter(None, heads[path])).values(), default=0)
            agreed = agreeing > 1 and agreeing >= AGREED * len(heads[path])
            return CATCH_ALL.isdisjoint(phrase(path[-1])[-1:]) and (bool(said[path[-1]]) or agreed)

        sure = {path for path in heads if not self.typed or is_kind(path)}
        well_kept = 2 * sum(len(heads[path]) for path in sure) >= sum(map(len, heads.values()))
        small = max(SMALL * len(paths), 4) if well_kept else 0
        return dict.fromkeys(path for path in heads if path in sure or (len(path) > 1 and len(heads[path]) <= small))

    def _name(self, path: Path) -> str:
        """ "Herbal", under "Tea", is herbal tea."""
        leaf, parent = phrase("".join(path[-1:])), phrase("".join(path[-2:-1]))
        bare = self.typed and len(leaf) == len(parent) == 1 and leaf[0] not in things.nouns()
        adjective = bare and parent[0] in things.nouns() - CATCH_ALL and not path[-1].endswith("s")
        return " ".join(path[:-3:-1] if adjective else path[-1:]).lower()

    def name_of(self, item_id: str) -> str:
        return self.names[self.ids[self.catalogue.rows[item_id]]]

    def names_of(self, rows: Iterable[int]) -> list[str]:
        return [self.names[self.ids[row]] for row in rows]

    def rows(self, kind: int) -> np.ndarray:
        return self._order[self._starts[kind] : self._starts[kind + 1]]

    def best(self, values: np.ndarray) -> np.ndarray:
        """[N] -> [K]: the greatest among each kind's products."""
        return np.maximum.reduceat(values[self._order], self._starts[:-1])

    def holding(self, kinds: Iterable[int]) -> Mask:
        """[N]"""
        chosen = np.zeros(len(self), bool)
        chosen[list(kinds)] = True
        return chosen[self.ids]

    def called(self, names: Iterable[str]) -> Mask:
        """[N]: of a kind with one of the names."""
        wanted = set(names)
        return self.holding(kind for kind, name in enumerate(self.names) if name in wanted)

    def like(self, item_ids: Iterable[str]) -> Mask:
        """[N]: of the same kind as one of the products. For games or films, of the same finest genre."""
        kinds = self.ids[self.catalogue.rows_of(item_ids)]
        return self.holding(kinds) if self.typed else self.called(self.names[kind] for kind in kinds)

    def matching(self, thing: str, or_tag: bool = False) -> Floats:
        """[N]: 1 for a product that is such a thing, a half where that is in doubt, else 0.

        With `or_tag`, the name of one of the shop's own categories or kinds also stands for all that it holds.
        """
        fit = np.zeros(len(self.ids), np.float32)
        if or_tag:
            fit[self.called([thing.lower()])] = 1
            for tag in self.catalogue.tags:
                if tag.kind == "category" and tag.value.casefold() == thing.casefold():
                    fit[self.catalogue.carriers(tag)] = 1
        for *modifiers, head in filter(None, things.synonyms(phrase(thing))):
            by_title, by_category = self._title_heads[head], self._category_heads[head]
            mask = by_title | by_category if head in self.nouns else self._named[head]
            for word in modifiers:
                mask = mask & self._named[word]
            sure = np.where(by_title, self._sure | by_category, ~self._titled)
            fit = np.maximum(fit, mask * np.where(sure, 1, 0.5), dtype=np.float32)
        return fit

    def among(self, section: str) -> Mask:
        """[N]: one of the things that a section of things.yml lists."""
        return np.any([self.matching(thing) > 0 for thing in things.listed(section)], axis=0)


def _merged(paths: Sequence[Path], typed: bool) -> list[Path]:
    """ "Glow Series > Grips" is "Grips", in a shop that has both. A film's genres are no path, and stay whole."""
    known = set(paths)
    shortest = {
        path: next(path[at:] for at in reversed(range(len(path))) if path[at:] in known) for path in known if path
    }
    return [shortest.get(path, path) if typed else path for path in paths]


def _own_nouns(titles: Sequence[Phrase], leaves: Sequence[str], tags: dict[str, Phrase]) -> set[str]:
    """Kinds of thing that the tables lack: a category's last word, where most of its products' titles have it too."""
    members: defaultdict[str, list[Phrase]] = defaultdict(list)
    for title, name in zip(titles, leaves, strict=True):
        members[name].append(title)
    return {
        tags[name][-1]
        for name, held in members.items()
        if tags[name] and sum(tags[name][-1] in title[-2:] for title in held) > len(held) / 2
    }
