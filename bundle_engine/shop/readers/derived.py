"""Tags for products that lack them, from brands, options, and the words of titles."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files

import numpy as np
import yaml

from bundle_engine.shop import encoder
from bundle_engine.shop.readers import text
from bundle_engine.shop.readers.report import Section, counted
from bundle_engine.shop.readers.tags import key, spellings
from bundle_engine.shop.records import Item

_WORDS = yaml.safe_load((files(__package__) / "words.yml").read_text("utf-8"))
COLOURS, _FILLER = (frozenset(_WORDS[name].split()) for name in ("colours", "filler"))
_THINGS, _QUALITIES = (_WORDS[name].split() for name in ("things", "qualities"))
_ASIDE = re.compile(r"[,(\[|:;]|\s[-–—]+\s|\s(?:for|with|w/|in|on|by)\s")  # "Case for iPad" is a case
MOST_WORDS = 3000


def derive(items: Sequence[Item], section: Section, embed: bool = True) -> list[Item]:
    """Title words are used only where the shop's own tags leave most products undescribed."""
    branded = len({item.brand for item in items} - {""}) > 1
    bare = sum(not item.attributes and not (branded and item.brand) for item in items) > len(items) / 2
    words = title_words([item.title for item in items]) if bare else [[] for _ in items]
    unsorted = [place for place, item in enumerate(items) if not item.categories]
    kinds = dict(zip(unsorted, _kinds(items, unsorted), strict=True)) if embed and unsorted else {}
    found = [[item.brand, *_option_values(item), *own] for item, own in zip(items, words, strict=True)]
    carriers = Counter(name for tags in found for name in {key(tag) for tag in tags if tag})
    categories = spellings(filter(None, kinds.values())) | spellings(tag for item in items for tag in item.categories)
    given = spellings(tag for item in items for tag in item.attributes)
    names = spellings(tag for tags in found for tag in tags) | spellings(item.brand for item in items) | given
    wanted = {name for name, count in carriers.items() if 1 < count < len(items) or name in given} - set(categories)

    def tagged(place: int, item: Item) -> Item:
        kind = key(kinds.get(place, ""))
        added = (names[key(tag)] for tag in found[place] if key(tag) in wanted)
        own = item.categories or ((categories[kind],) if kind and kind not in given else ())
        return replace(item, categories=own, attributes=text.distinct([*item.attributes, *added]))

    derived = [tagged(place, item) for place, item in enumerate(items)]
    new = {tag for item in derived for tag in item.tags} - {tag for item in items for tag in item.tags}
    if new:
        counts = Counter(tag.kind for tag in new)
        made = " and ".join(counted(counts[kind], kind) for kind in ("category", "attribute") if counts[kind])
        section.note(f"derived {made} from brands, options and titles")
    if unsorted and not embed:
        section.note(f"{counted(len(unsorted), 'product')} with no category; a full run derives them from titles")
    return derived


def title_words(titles: Sequence[str]) -> list[list[str]]:
    """Each title's words that enough other titles share, and not too many, to make a question."""
    words = [_words(title) for title in titles]
    counts = Counter(name for own in words for name in set(map(key, own)))
    least, most = 2 if len(titles) < 100 else 3 if len(titles) < 1000 else 8, max(len(titles) * 0.3, 3)
    common = {name for name, count in counts.most_common(MOST_WORDS) if least <= count <= most}
    names = spellings(word for own in words for word in own)
    return [list(text.distinct(names[key(word)] for word in own if key(word) in common)) for own in words]


def _words(title: str) -> list[str]:
    words = re.findall(r"(?<![\w'’])(?:[^\W\d_]-)?[^\W\d_]{3,}(?:['’]s)?(?![\w'’])", title.lower())
    return [word for word in words if word not in _FILLER and word.removesuffix("s") not in _FILLER]


def _option_values(item: Item) -> list[str]:
    """Colours, and choices such as a material. Sizes are left for when the product is accepted."""
    found = [word for word in _words(item.title) if word in COLOURS]
    for variant in item.variants:
        for name, value in variant.options.items() if variant.available or not item.in_stock else ():
            if re.search(r"(?i)colou?r|farbe|couleur", name):
                found += [word for word in _words(value) if word in COLOURS]
            elif re.search(r"(?i)material|fabric|pattern|style|flavou?r|scent|finish|gender|age group", name):
                found.append(value)
    return found


def _kinds(items: Sequence[Item], places: list[int]) -> list[str]:
    """The word of each title that best names what the product is, or nothing.

    Three things speak for a word: its embedding lies among products' names, it often ends a title, and it comes late
    in this one.
    """
    clauses = [[_words(clause) for clause in _ASIDE.split(item.title.lower())] for item in items]
    subjects = [[word for word in next(filter(None, own), []) if word not in COLOURS] for own in clauses]
    counts = Counter(name for subject in subjects for name in set(map(key, subject)))
    endings = Counter(key(subject[-1]) for subject in subjects if subject)
    names = spellings(word for subject in subjects for word in subject)
    wanted = {key(word) for place in places for word in subjects[place]}
    least = 1 if len(items) < 100 else 2 if len(items) < 1000 else 3
    candidates = [name for name, count in counts.most_common(MOST_WORDS) if count >= least and name in wanted]
    if not candidates:
        return [""] * len(places)
    vectors = encoder.embed([*_THINGS, *_QUALITIES, *(names[name] for name in candidates)])
    things, qualities, vectors = np.split(vectors, [len(_THINGS), len(_THINGS) + len(_QUALITIES)])
    axis = things.mean(0) - qualities.mean(0)
    leaning = (vectors - (things.mean(0) + qualities.mean(0)) / 2) @ axis / (axis @ axis)  # things average 0.5
    anchors = dict.fromkeys(map(key, _THINGS), 0.5) | dict.fromkeys(map(key, _QUALITIES), -0.5)
    leaning = np.array([anchors.get(name, found) for name, found in zip(candidates, leaning, strict=True)])
    ends = np.array([(endings[name] + 0.3) / (counts[name] + 1) for name in candidates])
    scores = dict(zip(candidates, leaning + 0.5 * ends, strict=True))

    def kind(subject: list[str]) -> str:
        ranked = [(scores[name] + 0.05 * n, n) for n, name in enumerate(map(key, subject)) if scores.get(name, 0) > 0.3]
        if not ranked:
            return ""
        best = max(ranked)[1]
        while best + 1 < len(subject) and scores.get(key(subject[best + 1]), 0) > 0.3:  # a "drawer knob" is a knob
            best += 1
        return names[key(subject[best])]

    return [kind(subjects[place]) for place in places]
