"""One spelling for a word, whether a shopper typed it or a catalogue holds it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bundle_engine.text.words import content_words, split, vocabulary

_ALWAYS_PLURAL = vocabulary("glasses shorts tights series species news lens canvas christmas")
_UNCOUNTED = vocabulary(
    "bedding bunting charcoal chocolate coffee confetti cutlery flour food glue luggage oil paint paper pasta popcorn "
    "rice salt soil sugar sunscreen tape tea tinsel wax wrap yarn"
)
_IRREGULAR = {
    "knives": "knife", "shelves": "shelf", "scarves": "scarf", "leaves": "leaf", "lenses": "lens", "mice": "mouse",
    "cookies": "cookie", "beanies": "beanie", "hoodies": "hoodie", "movies": "movie", "brownies": "brownie",
    "smoothies": "smoothie", "booties": "bootie", "tomatoes": "tomato", "potatoes": "potato", "skis": "ski",
    "bikinis": "bikini", "mens": "men", "womens": "women", "children": "child", "childrens": "child",
    "zombies": "zombie", "fixies": "fixie", "veggies": "veggie", "onesies": "onesie", "canvases": "canvas",
    "hoody": "hoodie", "gray": "grey",
}  # fmt: skip
_SAME = {"color": "colour", "small": "s", "medium": "m", "med": "m", "large": "l"}


@lru_cache(maxsize=1 << 16)
def singular(word: str) -> str:
    """Still a word, so it can be shown."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 4 or word in _ALWAYS_PLURAL or word.endswith(("ss", "us", "is")) or not word.endswith("s"):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """The singular, with a size as its letter. Both sides of a comparison go through it, and it is never stored."""
    return _SAME.get(singular(word), singular(word))


def stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


@lru_cache(maxsize=1 << 14)
def stems_of(*texts: str) -> frozenset[str]:
    return stems(split(" ".join(texts)))


@lru_cache(maxsize=1 << 14)
def content_stems(text: str) -> tuple[str, ...]:
    """In order, without stop words."""
    return tuple(map(singular, content_words(text)))


def plural(name: str) -> str:
    """Of a thing's name, for a label. What is not counted stays as it is."""
    *before, last = name.split() or [""]
    if last != singular(last) or last in _ALWAYS_PLURAL | _UNCOUNTED or last.endswith(("ware", "wear")):
        return name
    many = next((word for word, one in _IRREGULAR.items() if one == last and word.endswith(("ves", "ice", "oes"))), "")
    many = many or re.sub(r"(?<=[^aeiou])y$", "ie", last) + ("es" if last.endswith(("s", "sh", "ch", "x")) else "s")
    return " ".join([*before, many])
