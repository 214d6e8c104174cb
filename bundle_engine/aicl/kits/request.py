"""What a worded request asks for."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

from price_parser import Price

from bundle_engine.aicl.kits import lexicon
from bundle_engine.aicl.kits.kit import Role
from bundle_engine.aicl.words import singular, stems, words

LONGEST = 1000  # characters read
_BUDGET = re.compile(
    r"(?:\b(?:under|below|within|up to|less than|no more than|at most|max(?:imum)?|budget(?: of| is)?)\s*|(?=[$£€]))"
    r"([$£€]?\s*\d+(?:[.,]\d+)*)(?![.,]?\d)(?:\s*(?:[$£€]|dollars?|bucks|pounds|euros?|usd|gbp|eur)(?!\w)"
    r"|(?!\s*(?:\w\b|kg|lbs?|cm|mm|inch|feet|ft|lit|oz|year|month|people|person|items|hours|min|gb|tb|%)))",
    re.IGNORECASE,
)
_UNWANTED = re.compile(
    r"\b(?:no|not|without|except|nothing|don['’]?t (?:need|want)|already (?:have|own|got))\b(.*?)(?=[,.;]|\bbut\b|$)",
    re.IGNORECASE,
)
_LIST = re.compile(r"[,.;:&+]|\b(?:and|with|plus|including|or|but)\b", re.IGNORECASE)
_PURPOSE = re.compile(r"(?<=\w)\s(?:for|to|that|so|in|on|at)\s", re.IGNORECASE)
_OPENER = re.compile(
    r"\b(?:looking|shopping|searching) for\b|\b(?:want|like|need) to (?:buy|get|find)\b", re.IGNORECASE
)
_WHOLE = frozenset(stems("kit set setup gear essentials equipment supplies bundle accessories stuff things starter"))
_FILLER = _WHOLE | frozenset(
    stems("need want like looking buy help please new good nice complete basic beginner started start pack hi hello "
          "recommend suggest pick choose d m ll im id just shop products items idea going getting")
)  # fmt: skip


@dataclass(frozen=True)
class Request:
    text: str  # without its budget and what it rules out
    budget: Decimal | None
    things: tuple[Role, ...]  # kinds of product that it names
    unwanted: tuple[str, ...]
    keywords: tuple[str, ...]  # none in "a starter kit, please"

    def mentions(self, cue: str) -> bool:
        """Whether the cue's words stand together in it."""
        return f" {_plain(cue)} " in f" {_plain(self.text)} "


def read(text: str, nouns: Collection[str]) -> Request:
    """`nouns` are the words that name a kind of thing."""
    text = " ".join(text[:LONGEST].split())
    amounts = [Price.fromstring(found).amount for found in _BUDGET.findall(text)]
    text = _BUDGET.sub(" ", text)
    unwanted = [part for span in _UNWANTED.findall(text) for part in _LIST.split(span)]
    text = " ".join(_OPENER.sub(" ", _UNWANTED.sub(" ", text)).split()).strip(" ,.;")
    things: dict[str, Role] = {}
    for part in _LIST.split(text):
        wish = _PURPOSE.split(part.strip())[0]
        if thing := _thing(wish, nouns):
            things.setdefault(thing, Role((thing,), wish=wish))
    return Request(
        text,
        amounts[-1] if amounts else None,
        tuple(things.values()),
        tuple(filter(None, (_thing(part, nouns) or " ".join(keywords(part)) for part in unwanted))),
        keywords(text),
    )


def keywords(text: str) -> tuple[str, ...]:
    return tuple(word for word in stems(text) if word not in _FILLER)


def _thing(wish: str, nouns: Collection[str]) -> str:
    """ "A warm sleeping bag" names a thing; "a coffee kit" and "bike repair" do not."""
    said = [word for word in words(wish) if word not in ("please", "too", "also")]
    found = lexicon.phrase(" ".join(said))
    if not found or found[-1] not in nouns:
        return ""
    thing = lexicon.ending(found)
    name = lexicon.known().get(thing, " ".join(thing))
    return "" if singular(said[-1]) in _WHOLE and not name.endswith(said[-1]) else name


def _plain(text: str) -> str:
    return " ".join(map(singular, words(text)))
