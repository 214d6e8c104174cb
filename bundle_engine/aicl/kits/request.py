"""What a worded request asks for."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

from price_parser import Price

from bundle_engine.aicl.kits import lexicon
from bundle_engine.aicl.kits.kit import Role
from bundle_engine.aicl.words import STOP_WORDS, singular, stems, words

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
_GENERAL = _WHOLE | frozenset(stems("clothes clothing furniture food tools package"))
_OWNED = re.compile(
    r"\b(?:my|our) (?!first|own)(.*?)(?=[,.;]|\b(?:and|with|for|from|to|so|in|on|at|is|has)\b|$)", re.IGNORECASE
)
_PEOPLE = re.compile(r"\b(?:for|of) (two|three|four|five|six|eight)\b", re.IGNORECASE)  # to find a "2-Person" tent
_FIGURES = {"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "eight": "8"}
_THRIFT = {
    0.25: {"first", "beginner", "starter", "basic", "cheap", "cheapest", "budget", "affordable", "student"},
    -0.2: {"premium", "luxury", "professional", "advanced", "expert", "splurge"},
}
_FILLER = _WHOLE | frozenset(
    stems("need want like looking buy help please new good nice complete basic beginner started start pack hi hello "
          "recommend suggest pick choose d m ll im id cheap cheapest budget affordable just shop products items "
          "idea going getting")
)  # fmt: skip


@dataclass(frozen=True)
class Request:
    text: str  # without its budget and what it rules out
    budget: Decimal | None
    things: tuple[Role, ...]  # kinds of product that it names
    unwanted: tuple[str, ...]
    keywords: tuple[str, ...]  # none in "a starter kit, please"
    owned: tuple[str, ...]  # the bike of "lights for my bike"
    is_list: bool  # it opens with a thing: "boots and bindings", unlike "camping, with a tent and a stove"
    thrift: float  # how much a lower price counts

    @cached_property
    def _words(self) -> tuple[str, ...]:
        return _plain(self.text)

    @property
    def wants_kit(self) -> bool:
        return not _WHOLE.isdisjoint(self._words)

    @property
    def title(self) -> str:
        """Its last few telling words, as typed."""
        typed = re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", self.text)
        return " ".join([word for word in typed if keywords(word)][-4:])

    def mentions(self, cue: str) -> float:
        """0 if the cue's words are not in it; more for a longer cue, and a little more for an earlier one."""
        own, wanted = self._words, _plain(cue)
        if not wanted or not set(wanted) <= set(own):
            return 0
        together = any(own[start : start + len(wanted)] == wanted for start in range(len(own)))
        if not together and not STOP_WORDS.isdisjoint(wanted):  # "outfit for a wedding" is a "wedding outfit"
            return 0
        return len(wanted) + 0.5 * (1 - min(map(own.index, wanted)) / len(own))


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
        keywords(text) + tuple(_FIGURES[number.lower()] for number in _PEOPLE.findall(text)),
        tuple(filter(None, (_thing(part, nouns) for part in _OWNED.findall(text)))),
        bool(_thing(_PURPOSE.split(_LIST.split(text)[0].strip())[0], nouns)),
        next((thrift for thrift, said in _THRIFT.items() if not said.isdisjoint(words(text))), 0.04),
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
    return "" if singular(said[-1]) in _GENERAL and (len(name.split()) < 2 or not name.endswith(said[-1])) else name


@lru_cache(maxsize=4096)
def _plain(text: str) -> tuple[str, ...]:
    return tuple(map(singular, words(text)))
