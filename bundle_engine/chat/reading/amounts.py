"""Sums of money in a message, and numbers written out in words."""

import re

from price_parser import Price

from bundle_engine.chat.words import vocabulary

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
MEASURES = vocabulary(
    "people person persons man guests kids children adults players year years yr yrs yo month months day days night "
    "nights hour hours minutes mins cm mm m km ft feet inch inches kg g grams lb lbs oz ounce ounces l litre litres "
    "liter liters ml gb tb mb w watt watts mah piece pieces pack speed degrees percent items things products"
)
_SIGN = r"(?:[$€£¥₹]|\b(?:usd|eur|gbp|cad|aud|chf|inr|jpy)(?![a-z]))"
_NAME = rf"(?:{_SIGN}(?! ?\d)|(?:dollars?|dolars?|bucks?|euros?|pounds?|quid|rupees?|yen|kr)\b)"
_FIGURE = r"(?<![\d.,])\d{1,9}(?:[.,]\d{1,3}){0,3}k?(?![\d])"
_LIMIT = (
    r"(?:(?:no|not|nothing|never|(?:do ?nt|cant|cannot|wont)(?: want to| wanna)?)(?: (?:go|going|spend|pay|costing))? "
    r"(?:more than|over|above|higher than|exceed(?:ing)?)|und?er|undr|udner|below|beneath|less th[ae]n|cheaper than"
    r"|lower than|up ?to|at most|max(?:imum)?(?: is| of)?|within|<=?"
    r"|(?:keep(?:ing)? (?:it|this|things|everything|the (?:whole )?\w+)|stay(?:ing)?|stick(?:ing)?)"
    r" (?:to|at|around|near)(?= \D?\d\d)"
    r"|(?:budge?ts?|buget|limit|cap|spend|afford)"
    r"(?: (?:it|is|of|to|at|now|from \D?\d+(?= to)|should be|will be|up|down|actually))*:?)"
)
_ROUGH = r"(?:(?:about|around|roughly|approx(?:imately)?|only|just|like|maybe|say|~) ?)*"
_AMOUNT = re.compile(
    rf"(?P<floor>\b(?:over|above|more than|at least) )?(?P<limit>(?<![a-z])(?:{_LIMIT} ?)+|\bbetween )?{_ROUGH}"
    rf"(?:{_SIGN}? ?{_FIGURE} ?(?:-|to|(?<=\d )and(?= {_SIGN}?\d+\W*$)) ?)?"
    rf"(?P<sign>{_SIGN} ?)?(?P<figure>{_FIGURE})(?P<name> ?{_NAME})?"
    r"(?P<after> (?:max(?:imum)?|tops|or (?:less|under|below)|at (?:the )?most|budget|limit|to spend|(?:in )?total)\b)?"
)
_AGE = re.compile(r"(?:kids?|child|children|ages?|aged|toddlers?|boys?|girls?) $")


def mark_money(text: str) -> str:
    """Replaces each sum in plain text with `LIMIT:150`, `FLOOR:150` or, where no word says which, `MONEY:150`."""
    return _AMOUNT.sub(_mark, _SPELT.sub(_digits, text))


def without_money(text: str) -> str:
    return " ".join(re.sub(r"(?:for )? *(?:LIMIT|FLOOR|MONEY):[\d.]+", " ", mark_money(text)).split())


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


def _mark(found: re.Match[str]) -> str:
    following = re.match(r"[ -]?([a-z]*)", found.string[found.end() :])
    measured = following is not None and following[1] in MEASURES
    named = found["sign"] or found["name"]
    bounded = (found["limit"] or found["after"]) and not found["floor"]
    amount = Price.fromstring(found["figure"].rstrip("k")).amount
    if amount is None or not (named or (bounded and not measured and not _AGE.search(found.string, 0, found.start()))):
        return found[0]
    if not named and "between" in found[0] and amount < 10:  # "the difference between 1 and 2"
        return found[0]
    amount *= 1000 if found["figure"].endswith("k") else 1
    return f" {'LIMIT' if bounded else 'FLOOR' if found['floor'] else 'MONEY'}:{amount} "
