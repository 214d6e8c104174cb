"""What a worded request asks for."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

from bundle_engine.search import things
from bundle_engine.search.audiences import Audience, said_for
from bundle_engine.search.ranking import keywords
from bundle_engine.text.money import budget_in, without_money
from bundle_engine.text.numbers import MEASURES, number
from bundle_engine.text.qualities import WHOLES
from bundle_engine.text.stemming import singular, stems, stems_of
from bundle_engine.text.words import STOP_WORDS, plain, split, vocabulary

LONGEST = 1000  # characters read
LARGEST_PARTY = 60
_UNWANTED = re.compile(
    r"\b(?:no|not|without|except|nothing(?! for)|dont (?:need|want)|already (?:have|own|got))\b(.*?)(?=[,.;]|\bbut\b|$)"
)
_LIST = re.compile(r"[,.;:&+]|\b(?:and|with|plus|including|or|but)\b")
_PURPOSE = re.compile(r"(?<=\w)\s(?:for|to|that|so|in|on|at)\s")
_OPENER = re.compile(r"\b(?:looking|shopping|searching) for\b|\b(?:want|like|need) to (?:buy|get|find)\b")
_OWNED = re.compile(r"\b(?:my|our) (?!first|own)(.*?)(?=[,.;]|\b(?:and|with|for|from|to|so|in|on|at|is|has)\b|$)")
_GENERAL = WHOLES | stems_of("accessories things clothes clothing furniture food tools package")
_ASKING = vocabulary("need want like buy new please im id ill add some")
_HEADS = vocabulary("people persons adults kids children guests friends boys girls us")
_COMPANY = re.compile(r"\bmy \w+ and (?:i|me)\b|\b(?:me|myself) and my \w+|\ba couple\b(?! of)")
_THRIFT = {
    1.0: vocabulary("first beginner starter basic cheap cheapest budget affordable student"),
    -1.0: vocabulary("premium luxury professional advanced expert splurge"),
}


@dataclass(frozen=True)
class Want:
    """A product that is asked for in words."""

    words: tuple[str, ...]
    purpose: tuple[str, ...] = ()  # the words after "for"


@dataclass(frozen=True)
class Request:
    text: str  # without its budget and what it rules out
    budget: Decimal | None = None
    wants: tuple[Want, ...] = ()
    is_list: bool = False  # it opens with a want: "boots and bindings", unlike "camping, with a tent and a stove"
    unwanted: tuple[tuple[str, ...], ...] = ()
    owned: tuple[tuple[str, ...], ...] = ()  # the bike of "lights for my bike"
    audience: Audience = ""
    party: int = 0  # 0: not said
    thrift: float = 0  # 1: a low price counts; -1: a high one


def read(text: str, nouns: Collection[str]) -> Request:
    """`nouns` are the words that name a kind of thing."""
    whole = " ".join(plain(text[:LONGEST]).split())
    text = without_money(whole)
    unwanted = [part for span in _UNWANTED.findall(text) for part in _LIST.split(span)]
    text = " ".join(_OPENER.sub(" ", _UNWANTED.sub(" ", text)).split()).strip(" ,.;")
    wants = [_want(part, nouns) for part in _LIST.split(text)]
    owned = (_want(part, nouns) for part in _OWNED.findall(text))
    said, party = split(text), party_in(text)
    mixed = bool(_COMPANY.search(text)) or ("adults" in said and party > 1)
    return Request(
        text,
        budget_in(whole),
        tuple(dict.fromkeys(filter(None, wants))),
        wants[0] is not None,
        tuple(filter(None, map(keywords, unwanted))),
        tuple(want.words for want in owned if want),
        "" if mixed else said_for(stems(said)),
        party,
        next((thrift for thrift, words in _THRIFT.items() if not words.isdisjoint(said)), 0),
    )


def party_in(text: str) -> int:
    """Counts of people add up, as in "2 adults and 2 kids". "For two" is a party, and "for two nights" none."""
    said = ["", *split(text), "", ""]
    counted, led = [], 0
    for before, word, after, then in zip(said, said[1:], said[2:], said[3:], strict=False):
        if count := number(word):
            if after in _HEADS or (after, then) == ("of", "us"):
                counted.append(count)
            elif before in ("for", "of") and after not in MEASURES and (not after or after in STOP_WORDS):
                led = count
    party = sum(counted) or led or 2 * bool(_COMPANY.search(text))
    return party if party <= LARGEST_PARTY else 0


def _want(part: str, nouns: Collection[str]) -> Want | None:
    """ "A warm sleeping bag" names a thing; "a coffee kit" and "bike repair" do not."""
    wish, *purpose = _PURPOSE.split(part.strip(), maxsplit=1)
    said = [word for word in split(wish) if word not in STOP_WORDS and word not in _ASKING]
    found = things.phrase(" ".join(said))
    if not found or found[-1] not in nouns:
        return None
    name = things.known().get(things.ending(found), "")
    if singular(said[-1]) in _GENERAL and (" " not in name or not name.endswith(said[-1])):
        return None
    return Want(tuple(said), keywords("".join(purpose)))
