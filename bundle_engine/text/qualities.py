"""English words that describe products."""

from functools import lru_cache

from bundle_engine.text.stemming import stems
from bundle_engine.text.words import vocabulary

COLOURS = vocabulary(
    "black white grey red blue green yellow orange purple pink brown navy teal beige cream gold silver olive lime tan "
    "khaki maroon burgundy turquoise violet ivory charcoal"
)
MATERIALS = vocabulary(
    "leather cotton wool linen silk denim canvas fleece merino nylon plastic rubber silicone wood bamboo oak metal "
    "steel aluminium aluminum alloy titanium carbon iron copper brass glass ceramic paper suede wicker rattan latex "
    "polyester"
)
_QUALITIES = vocabulary("vegan vegetarian organic insulated electric solar recycled folding wooden heated bluetooth")
_COMPARATIVES = {  # each with the words by which a listing would claim it
    "bigger": "big family double", "larger": "big family double", "smaller": "compact mini pocket", "heavier": "",
    "cooler": "", "lighter": "lightweight ultralight", "warmer": "warm insulated thermal", "brighter": "bright",
    "darker": "dark black", "longer": "long", "shorter": "short", "taller": "tall", "wider": "wide",
    "narrower": "narrow slim", "thinner": "thin slim", "thicker": "thick", "softer": "soft", "stronger": "strong",
    "sturdier": "sturdy", "tougher": "tough", "faster": "fast", "quieter": "quiet silent", "simpler": "simple basic",
    "plainer": "plain", "newer": "", "older": "", "nicer": "", "prettier": "", "comfier": "padded comfort",
    "easier": "easy",
}  # fmt: skip
# Not the same thing, but near enough that "the lamp" means the lantern on screen.
_AKIN = """
    lamp light lantern torch headlamp headlight flashlight, cup mug tumbler, shoe boot sneaker trainer,
    coat jacket parka, bag backpack pack,
    stove cooker burner, pant trouser jean, hat beanie cap, top shirt tee, mat pad, seat chair stool, seat
    saddle, pan pot, board snowboard, bottle flask, headphone headset, screen monitor display, cable cord lead wire,
    case cover sleeve, sweater hoodie sweatshirt, glass goggle sunglass shade, blanket throw rug, bar handlebar,
    helmet lid, eyewear goggle sunglass, footwear boot shoe sneaker, table desk, glove mitt mitten
"""
WHOLES = vocabulary(  # as stems: words for a whole bundle
    "kit set setup gear bundle essential equipment supply outfit starter trip party weekend stuff holiday"
)
LETTER_SIZES = ("xxs", "xs", "s", "m", "l", "xl", "xxl", "xxxl")


def is_feature(word: str) -> bool:
    """Whether the word plainly describes a product, even in a shop that has none like it."""
    endings = ("proof", "less", "free", "able", "resistant", "weight")
    return word in COLOURS | MATERIALS | _QUALITIES or (len(word) > 7 and word.endswith(endings))


def comparable(word: str) -> list[str]:
    """What a listing says of something "lighter", or "light"."""
    return (_COMPARATIVES.get(word) or _COMPARATIVES.get(f"{word}er", "")).split()


def is_comparative(word: str) -> bool:
    return word in _COMPARATIVES


@lru_cache(maxsize=4096)
def akin(noun: str) -> frozenset[str]:
    groups = (stems(group.split()) for group in _AKIN.split(","))
    return frozenset().union(*(group for group in groups if noun in group))
