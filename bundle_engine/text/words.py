"""Titles and messages as words."""

import html
import re
import unicodedata

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

# scikit-learn's list holds some words that name or describe products.
STOP_WORDS = ENGLISH_STOP_WORDS - {"top", "bottom", "back", "front", "fire", "system", "mill", "can", "side", "full"}
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_WORD_OR_NUMBER = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_MARKS = re.compile("[\u0300-\u036f'\u2018\u2019`\u00b4]")
_EXTRA = re.compile(r"\b(?:(2 ?x|xx)|x|extra)[ -]?(?:(s)(?:mall)?|l(?:arge)?)\b")


def vocabulary(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def whole(text: str) -> str:
    """Without the half of an emoji that a channel has cut in two."""
    return text.encode(errors="replace").decode()


def plain(text: str) -> str:
    """Lower case, without accents or apostrophes, and with "extra large" as one word."""
    text = _MARKS.sub("", unicodedata.normalize("NFKD", _MARKS.sub("", text))).casefold()
    return _EXTRA.sub(lambda size: ("xx" if size[1] else "x") + (size[2] or "l"), text)


def words(text: str) -> list[str]:
    """Lower case, without punctuation or a possessive's ending. A model's number, such as "d3100", stays whole."""
    found = _WORD.findall(html.unescape(text).casefold())
    return [word if word.isalnum() else re.sub(r"['’]s?$|['’]", "", word) for word in found]


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in STOP_WORDS]


def split(text: str) -> list[str]:
    """Plain words and numbers apart, so that "54cm" and "54 cm" agree."""
    return _WORD_OR_NUMBER.findall(plain(text.replace("&amp;", "&").replace("&", " and ")))
