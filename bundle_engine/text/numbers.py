"""Numbers written out in words, and the units that follow numbers."""

import re

from bundle_engine.text.words import plain, split, vocabulary

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
NUMBERS = {word: value for value, word in enumerate(f"{_UNITS} eighteen nineteen".split(" "), start=1)}
ORDINALS = {word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"], start=1)}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_DIGIT = "|".join(list(NUMBERS)[:9])
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{_DIGIT}))?|{'|'.join(reversed(NUMBERS))})"
_SPELT = re.compile(
    rf"\b(?:(?:(?:a couple(?: of)?|an?|\d+|{_BELOW_100}) )?(?:hundred|thousand|grand(?! [a-z]{{4}}))"
    rf"(?: (?:{_DIGIT}) hundred)?(?: (?:and )?{_BELOW_100})?"
    rf"|(?:(?:{_DIGIT}) )?(?:{'|'.join(_TENS)})(?:[ -](?:{_DIGIT}))?|{'|'.join(list(NUMBERS)[9:])}"
    rf"|(?:{_DIGIT})(?= (?:dollar|buck|euro|quid)))\b"
)
_ROUGHLY = {"zero": 0, "none": 0, "few": 3, "several": 3, "triple": 3, "trio": 3}
_ROUGHLY |= dict.fromkeys(("a", "an", "another", "single", "second", "third", "spare", "extra", "more"), 1)
_ROUGHLY |= dict.fromkeys(("couple", "pair", "both", "double", "twice"), 2)
MEASURES = vocabulary(
    "people person persons man guests kids children adults players year years yr yrs yo month months day days night "
    "nights hour hours minutes mins cm mm m km ft feet inch inches kg g grams lb lbs oz ounce ounces l litre litres "
    "liter liters ml gb tb mb w watt watts mah piece pieces pack speed degrees percent items things products"
)


def in_digits(text: str) -> str:
    """Plain text with "two hundred and fifty" as 250. A lone word under ten stays, since "one" is seldom a number."""
    return _SPELT.sub(_digits, text)


def number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else NUMBERS.get(word)


def count_in(text: str) -> int | None:
    """Of words that are known to give one: "x3", "a couple of", "half a dozen", "another"."""
    said = split(in_digits(plain(text)))
    counts = [count for word in said if (count := number(word)) is not None]
    if "dozen" in said:
        return 6 if "half" in said else 12 * max(counts, default=1)
    loose = [_ROUGHLY[word] for word in said if word in _ROUGHLY]
    return counts[-1] if counts else max(loose, default=None)


def _digits(spelt: re.Match[str]) -> str:
    total = part = 0
    for word in re.split("[ -]", spelt[0]):
        if word in ("thousand", "grand"):
            total, part = (part or 1) * 1000, 0
        elif word == "hundred":
            part = (part or 1) * 100
        elif word in _TENS:
            part = part * (100 if part < 10 else 1) + _TENS[word]  # "one fifty"
        else:
            part += int(word[:9]) if word.isdecimal() else NUMBERS.get(word, 2 * (word == "couple"))
    return str(total + part)
