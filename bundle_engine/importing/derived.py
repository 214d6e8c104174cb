"""Tags for products that lack them, from brands, options, and the words of titles."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.importing import text
from bundle_engine.importing.report import Section, counted
from bundle_engine.importing.tags import key, spellings
from bundle_engine.importing.titles import AUDIENCES, COLOURS, MOST_WORDS, kinds_of, words_of
from bundle_engine.shop.records import Item


def derive(items: Sequence[Item], section: Section, embed: bool = True) -> list[Item]:
    """Title words are used only where the shop's own tags leave most products undescribed."""
    branded = len({item.brand for item in items} - {""}) > 1
    bare = sum(not item.attributes and not (branded and item.brand) for item in items) > len(items) / 2
    words = title_words([item.title for item in items]) if bare else [[] for _ in items]
    unsorted = [place for place, item in enumerate(items) if not item.categories]
    kinds = dict(zip(unsorted, kinds_of(items, unsorted), strict=True)) if embed and unsorted else {}
    # A derived word is written as the shop writes its own tags.
    own_tags = [tag.value for item in items for tag in item.tags]
    styled = _capital if sum(tag[0].isupper() for tag in own_tags) > len(own_tags) / 2 else str
    kinds = {place: tuple(map(styled, kind)) for place, kind in kinds.items()}
    found = [
        [item.brand, *map(styled, (*_option_values(item), *_audiences(item), *own))]
        for item, own in zip(items, words, strict=True)
    ]
    carriers = Counter(name for tags in found for name in {key(tag) for tag in tags if tag})
    categories = spellings(tag for kind in kinds.values() for tag in kind)
    categories |= spellings(tag for item in items for tag in item.categories)
    given = spellings(tag for item in items for tag in item.attributes)
    names = spellings(tag for tags in found for tag in tags) | spellings(item.brand for item in items) | given
    wanted = {name for name, count in carriers.items() if 1 < count < len(items) or name in given} - set(categories)

    def tagged(place: int, item: Item) -> Item:
        added = (names[key(tag)] for tag in found[place] if key(tag) in wanted)
        own = item.categories or tuple(categories[key(tag)] for tag in kinds.get(place, ()) if key(tag) not in given)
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
    words = [words_of(title) for title in titles]
    counts = Counter(name for own in words for name in set(map(key, own)))
    least, most = 2 if len(titles) < 100 else 3 if len(titles) < 1000 else 8, max(len(titles) * 0.3, 3)
    common = {name for name, count in counts.most_common(MOST_WORDS) if least <= count <= most}
    names = spellings(word for own in words for word in own)
    return [list(text.distinct(names[key(word)] for word in own if key(word) in common)) for own in words]


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]


def _audiences(item: Item) -> list[str]:
    said = f"{item.id} {item.title}".lower()
    return [name.lower() for name, pattern in AUDIENCES.items() if re.search(pattern, said)]


def _option_values(item: Item) -> list[str]:
    """Colours, and choices such as a material. Sizes are left for when the product is accepted."""
    found = [word for word in words_of(item.title) if word in COLOURS]
    for variant in item.variants:
        for name, value in variant.options.items() if variant.available or not item.in_stock else ():
            if re.search(r"(?i)colou?r|farbe|couleur", name):
                found += [word for word in words_of(value) if word in COLOURS]
            elif re.search(r"(?i)material|fabric|pattern|style|flavou?r|scent|finish|gender|age group", name):
                found.append(value)
    return found
