"""Sums of money, as a shopper words them and as a reply shows them."""

import re
from decimal import Decimal
from functools import lru_cache

from babel.numbers import format_currency, get_currency_precision
from price_parser import Price

from bundle_engine.text.numbers import in_digits, number
from bundle_engine.text.words import plain, split

LARGEST_SUM = Decimal(10) ** 12
_FIGURE = re.compile(r"(\d(?:[\d.,]*\d)?)( ?k\b)?")


def sum_in(text: str) -> Decimal | None:
    """Of words that are known to give one: "two hundred quid", "1.5k". Of a range, its top."""
    figures = _FIGURE.findall(in_digits(plain(text))) or [(str(n), "") for n in filter(None, map(number, split(text)))]
    amount = amount_of(figures[-1][0][:40]) if figures else None
    if amount is None or (amount := amount * (1000 if figures[-1][1] else 1)) >= LARGEST_SUM:
        return None
    return amount


def amount_of(figure: str) -> Decimal | None:
    return Price.fromstring(figure).amount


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
