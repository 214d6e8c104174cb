"""One spelling for a word, whether a shopper typed it or a catalogue holds it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_MARKS = re.compile("[\u0300-\u036f'\u2018\u2019`\u00b4]")
_SAME = {"gray": "grey", "color": "colour", "small": "s", "medium": "m", "med": "m", "large": "l", "xsmall": "xs"}
_SAME |= {"xlarge": "xl", "xxlarge": "xxl", "knives": "knife", "shelves": "shelf", "scarves": "scarf", "mice": "mouse"}
_EXTRA = re.compile(r"\b(?:(2 ?x|xx)|x|extra)[ -]?(?:(s)(?:mall)?|l(?:arge)?)\b")


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


COLOURS = vocabulary(
    "black white grey red blue green yellow orange purple pink brown navy teal beige cream gold silver olive lime tan "
    "khaki maroon burgundy turquoise violet ivory charcoal"
)
MATERIALS = vocabulary(
    "leather cotton wool linen silk denim canvas fleece merino nylon plastic rubber silicone wood bamboo oak metal "
    "steel aluminium aluminum alloy titanium carbon iron copper brass glass ceramic paper"
)
_QUALITIES = vocabulary("vegan vegetarian organic insulated electric solar recycled folding wooden heated bluetooth")
_COMPARATIVES = {  # each with the words by which a listing would claim it
    word: said.split()
    for word, _, said in (
        entry.strip().partition(" ")
        for entry in [
            "bigger big family double",
            " larger big family double",
            " smaller compact mini pocket",
            " heavier",
            " cooler",
            "\n        lighter lightweight ultralight",
            " warmer warm insulated thermal",
            " brighter bright",
            " darker dark black",
            " longer long",
            "\n        shorter short",
            " taller tall",
            " wider wide",
            " narrower narrow slim",
            " thinner thin slim",
            " thicker thick",
            " softer soft",
            "\n        stronger strong",
            " sturdier sturdy",
            " tougher tough",
            " faster fast",
            " quieter quiet silent",
            " simpler simple basic",
            "\n        plainer plain",
            " newer",
            " older",
            " nicer",
            " prettier",
            " comfier padded comfort",
            " easier easy",
        ]
    )
}
# Not the same thing, but near enough that "the lamp" means the lantern on screen.
_AKIN = """
    lamp light lantern torch headlamp headlight flashlight, cup mug tumbler, shoe boot sneaker trainer,
    coat jacket parka, bag backpack pack,
    stove cooker burner, pant trouser jean, hat beanie cap, top shirt tee, mat pad, seat chair stool, seat
    saddle, pan pot, board snowboard, bottle flask, headphone headset, screen monitor display, cable cord lead wire,
    case cover sleeve, sweater hoodie sweatshirt, glass goggle sunglass shade, blanket throw rug, bar handlebar,
    table desk, glove mitt mitten
"""
WHOLES = vocabulary(  # as stems: words for a whole bundle
    "kit set setup gear bundle essential equipment supply outfit starter trip party weekend stuff holiday"
)
LETTER_SIZES = vocabulary("xxs xs s m l xl xxl xxxl")


def plain(text: str) -> str:
    """Lower case, without accents or apostrophes, and with "extra large" as one word."""
    text = _MARKS.sub("", unicodedata.normalize("NFKD", _MARKS.sub("", text))).casefold()
    return _EXTRA.sub(lambda size: ("xx" if size[1] else "x") + (size[2] or "l"), text)


def split(text: str) -> list[str]:
    """Words and numbers, so that "54cm" and "54 cm" agree."""
    return _WORD.findall(plain(text.replace("&amp;", "&").replace("&", " and ")))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """The singular, near enough: both sides of a comparison go through it."""
    if word in _SAME:
        return _SAME[word]
    if len(word) > 3 and not word.endswith(("ss", "us")):
        word = re.sub(r"(?<=ss|ch|sh)es$|(?<=[xo])es$|s$", "", word)
    word = re.sub(r"(?<=\w\w)ie$", "y", re.sub(r"(?<=\w)oe$", "o", word))
    return _SAME.get(word, word)


def stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


@lru_cache(maxsize=16384)
def stems_of(*texts: str) -> frozenset[str]:
    return stems(split(" ".join(texts)))


def is_feature(word: str) -> bool:
    """Whether the word plainly describes a product, even in a shop that has none like it."""
    endings = ("proof", "less", "free", "able", "resistant", "weight")
    return word in COLOURS | MATERIALS | _QUALITIES or (len(word) > 7 and word.endswith(endings))


def comparable(word: str) -> list[str]:
    """What a listing says of something "lighter", or "light"."""
    return _COMPARATIVES.get(word) or _COMPARATIVES.get(f"{word}er", [])


def is_comparative(word: str) -> bool:
    return word in _COMPARATIVES


@lru_cache(maxsize=4096)
def akin(noun: str) -> frozenset[str]:
    groups = (stems(group.split()) for group in _AKIN.split(","))
    return frozenset().union(*(group for group in groups if noun in group))
