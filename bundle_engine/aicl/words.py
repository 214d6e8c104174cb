"""Titles and requests as words."""

import html
import re
from functools import lru_cache

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

# scikit-learn's list holds some words that name or describe products.
STOP_WORDS = ENGLISH_STOP_WORDS - {"top", "bottom", "back", "front", "fire", "system", "mill", "can", "side", "full"}
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_ALWAYS_PLURAL = frozenset({"glasses", "shorts", "tights", "series", "species", "news", "lens", "canvas", "christmas"})
_IRREGULAR = {
    "knives": "knife", "shelves": "shelf", "scarves": "scarf", "leaves": "leaf", "lenses": "lens", "mice": "mouse",
    "cookies": "cookie", "beanies": "beanie", "hoodies": "hoodie", "movies": "movie", "brownies": "brownie",
    "smoothies": "smoothie", "booties": "bootie", "tomatoes": "tomato", "potatoes": "potato", "skis": "ski",
    "bikinis": "bikini", "mens": "men", "womens": "women", "children": "child",
}  # fmt: skip


def words(text: str) -> list[str]:
    """Lower case, without punctuation or a possessive's ending."""
    found = _WORD.findall(html.unescape(text).casefold())
    return [word if word.isalnum() else re.sub(r"['’]s?$|['’]", "", word) for word in found]


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in STOP_WORDS]


@lru_cache(maxsize=1 << 16)
def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 4 or word in _ALWAYS_PLURAL or word.endswith(("ss", "us", "is")) or not word.endswith("s"):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


@lru_cache(maxsize=1 << 14)
def stems(text: str) -> tuple[str, ...]:
    """Content words in the singular, so that "Locks" finds "lock"."""
    return tuple(map(singular, content_words(text)))
