"""Sums of money, as a shopper words them and as a reply shows them."""

import re
from decimal import Decimal
from functools import lru_cache

from babel.numbers import format_currency, get_currency_precision
from price_parser import Price

from bundle_engine.text.numbers import MEASURES, in_digits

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
_WEIGHT = re.compile(r" ?(?:pounds? of$|pound (?!for$|to$|and$)\w)")  # "2 pounds of coffee", "10 pound weights"
_AGE = re.compile(r"\b(?:kids?|child|children|ages?|aged|toddlers?|boys?|girls?) $")


def mark_money(text: str) -> str:
    """Replaces each sum in plain text with `LIMIT:150`, `FLOOR:150` or, where no word says which, `MONEY:150`."""
    return _AMOUNT.sub(_mark, in_digits(text))


def without_money(text: str) -> str:
    return " ".join(re.sub(r"(?:for )? *(?:LIMIT|FLOOR|MONEY):[\d.]+", " ", mark_money(text)).split())


def budget_in(text: str) -> Decimal | None:
    """The last sum in plain text that is not a least price."""
    found = re.findall(r"(?:LIMIT|MONEY):([\d.]+)", mark_money(text))
    return Decimal(found[-1]) if found else None


def amount_of(figure: str) -> Decimal | None:
    return Price.fromstring(figure).amount


def _mark(found: re.Match[str]) -> str:
    following = re.match(r"[ -]?([a-z]*)", found.string[found.end() :])
    measured = following is not None and following[1] in MEASURES
    if following and _WEIGHT.match(f"{found['name']} {following[1]}") and not (found["limit"] or found["after"]):
        return found[0]
    named = found["sign"] or found["name"]
    bounded = (found["limit"] or found["after"]) and not found["floor"]
    amount = amount_of(found["figure"].rstrip("k"))
    if amount is None or not (named or (bounded and not measured and not _AGE.search(found.string, 0, found.start()))):
        return found[0]
    if not named and "between" in found[0] and amount < 10:  # "the difference between 1 and 2"
        return found[0]
    amount *= 1000 if found["figure"].endswith("k") else 1
    return f" {'LIMIT' if bounded else 'FLOOR' if found['floor'] else 'MONEY'}:{amount} "


def as_decimal(amount: Decimal | None, currency: str | None) -> str | None:
    """With the currency's decimals, and more only where the price has more."""
    if amount is None:
        return None
    rounded = amount.quantize(Decimal(10) ** -(get_currency_precision(currency) if currency else 2))
    return f"{rounded if rounded == amount else amount.normalize():f}"


@lru_cache(maxsize=4096)
def formatted(amount: Decimal | None, currency: str | None) -> str:
    if amount is None or not currency:
        return as_decimal(amount, currency) or ""
    return format_currency(amount, currency, locale="en_US", decimal_quantization=False)
