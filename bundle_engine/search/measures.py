"""Which of several products is the lightest, the brightest and so on, where their listings' figures settle it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_GRAMS = {"g|gr|grams?": 1, "kg|kilos?": 1000, "oz|ounces?": 28.35, "lbs?|pounds?": 453.6}
_LITRES = {"ml": 0.001, "cl": 0.01, "l|lit(?:er|re)s?": 1}
_HOURS = {"min(?:ute)?s?": 1 / 60, "h|hrs?|hours?": 1}
_NUMBER = r"(?<![\w.,/])(\d{1,3}(?:,\d{3})+|\d+(?:[.,]\d{1,2}|\.\d+)?)"
# A range, a bound, a difference, or a figure for one of several, or for a part.
_LOOSE = re.compile(
    r"\d ?(?:-|–|to) ?\d|\b(?:under|over|less|more|than|saves?|shaves?|per|each|pair|without|excluding)\b",
    re.IGNORECASE,
)
_TIE = 1.01  # closer than this, a difference may be only the rounding of a unit
_SAME = 1.05  # a ratio within which two figures are one, as are "410 g" and "14.5 oz"


@dataclass(frozen=True)
class Superlative:
    name: str
    asks: str
    units: Mapping[str, float]
    stated: str  # a passage that has this is about the product's own figure
    sign: int = 1

    def amounts(self, passage: str) -> list[float]:
        return [
            float(re.sub(r",(?=\d{3})", "", number).replace(",", ".")) * worth
            for unit, worth in self.units.items()
            for number in re.findall(rf"{_NUMBER}[ -]?(?:{unit})\b", passage, re.IGNORECASE)
        ]

    def figure(self, passages: Sequence[str]) -> float | None:
        """The one amount that the passages give; None if they give none, several, or a loose one."""
        figured = list(filter(self.amounts, passages))
        if not figured or any(_LOOSE.search(each) or not re.search(self.stated, each, re.I) for each in figured):
            return None
        amounts = [amount for passage in figured for amount in self.amounts(passage)]
        return amounts[0] if max(amounts) <= min(amounts) * _SAME else None

    def winner(self, listings: Sequence[Sequence[str]]) -> int | None:
        """The place of the listing that wins, if each has a figure and one stands out."""
        figures = [figure for passages in listings if (figure := self.figure(passages))]
        if len(figures) != len(listings) or len(figures) < 2:
            return None
        first, second = sorted(figures, reverse=self.sign > 0)[:2]
        return None if max(first, second) <= min(first, second) * _TIE else figures.index(first)


_WEIGHT = r"^\W*(?:[\d.,]+ ?\w+\W*){1,2}$|(?<!light)(?<!light )weigh"
_SUPERLATIVES = (
    Superlative("lightest", r"light(?:er|est)|weighs? (?:the )?le(?:ss|ast)|less heavy", _GRAMS, _WEIGHT, sign=-1),
    Superlative("heaviest", r"heavie(?:r|st)|weighs? (?:the )?mo(?:re|st)", _GRAMS, _WEIGHT),
    Superlative("brightest", r"bright(?:er|est)|mo(?:re|st) lumens", {"lumens?|lm": 1}, ""),
    Superlative("roomiest", r"holds? (?:the )?mo(?:re|st)|(?:bigg|larg|roomi)(?:er|est)", _LITRES, ""),
    Superlative(
        "longest_running", r"(?:last|run|burn)s? (?:the )?long(?:er|est)", _HOURS, r"^(?!.*charg(?:es?|ing)\b)"
    ),
)


def superlative_in(question: str) -> Superlative | None:
    return next((each for each in _SUPERLATIVES if re.search(rf"\b(?:{each.asks})\b", question, re.IGNORECASE)), None)
