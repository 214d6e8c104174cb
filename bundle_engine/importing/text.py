"""Titles, descriptions, lists and links as a shopper should see them."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser

LONGEST_DESCRIPTION = 2000
_BREAK = re.compile(r"(?i)(?=</?(?:p|div|li|br|tr|td|th|h\d)\b)")


@lru_cache(maxsize=1 << 14)  # most cells of a large file are repeats
def line(text: str) -> str:
    """One line of plain text. Only whole entities are undone: `Salt&not pepper` has none."""
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", text)).split())


def description(text: str) -> str:
    """Plain text, with a line for each paragraph or list entry."""
    if re.search(r"</\w+>|<(?:br|img|p)\b", text, re.IGNORECASE):
        page = LexborHTMLParser(_BREAK.sub("\n", " ".join(text.split())))
        page.strip_tags(["script", "style", "iframe", "noscript"])
        text = page.text()
    text = "\n".join(filter(None, map(line, text.splitlines())))
    return text if len(text) <= LONGEST_DESCRIPTION else text[: LONGEST_DESCRIPTION - 1].rsplit(" ", 1)[0] + "…"


def distinct(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, values)))


@lru_cache(maxsize=1 << 14)
def listed(text: str) -> tuple[str, ...]:
    """A shop's list: separated by bars or semicolons, or else by commas, which a backslash escapes."""
    parts = re.split(r"\||(?<!&amp);", text) if "|" in text or "," not in text else re.split(r"(?<!\\),", text)
    return distinct(line(part.replace("\\,", ",")) for part in parts)


@lru_cache(maxsize=1 << 14)
def path(text: str) -> tuple[str, ...]:
    """`Clothing > Hoodies`, broadest first."""
    return distinct(part.strip() for part in re.split(r">|\|", line(text)))


def link(text: str) -> str:
    """The first address of a cell, unless a browser would run it."""
    first = re.split(r"\s*[,|]\s*(?=https?:)", text)[0]
    scheme = re.match(r"([^/?#]*):", first)
    if scheme and scheme[1].lower() not in {"http", "https"} and not first.startswith("data:image/"):
        return ""
    return f"https:{first}" if first.startswith("//") else first
