"""Finds the kind of thing that a title, a category or a wish names."""

import html
import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files

import yaml

from bundle_engine.aicl.kits.kit import occasions
from bundle_engine.aicl.words import singular, words

Phrase = tuple[str, ...]

# A title's subject ends here: "Case for iPad" is a case, and "Bottle with Stopper" a bottle.
_ASIDE = re.compile(r"[,(\[|:;+]|\s[-–—]+\s|\s(?:for|with|w/|by|from|fits|compatible|includes)\s", re.IGNORECASE)
_PACKAGING = frozenset({"set", "kit", "pack", "bundle", "pair", "piece", "collection", "assortment"})
_MEASURE = re.compile(r"\d[\d.]*[\s-]*(?:ounces?|oz|count|ct|lbs?|pounds?)\b\.?\s*\w*", re.IGNORECASE)  # "12-oz Bags"
_COMPOUNDS = {("head", "set"): "headset", ("frame", "set"): "frameset", ("cook", "set"): "cookset"}


def phrase(text: str) -> Phrase:
    """In the singular, without words for packaging: "Wrench Sets" and "wrench" are one phrase."""
    found: list[str] = []
    for word in map(singular, words(text)):
        if found and (found[-1], word) in _COMPOUNDS:
            found[-1] = _COMPOUNDS[found[-1], word]
        elif word not in _PACKAGING:
            found.append(word)
    return tuple(found)


@cache
def _table() -> tuple[dict[Phrase, str], dict[Phrase, tuple[Phrase, ...]]]:
    table = yaml.safe_load((files(__package__) / "things.yml").read_text("utf-8"))
    groups = [line.split(" / ") for line in table["same"]]
    listed = [thing for kit in occasions() for role in kit.roles for thing in role.things] + table["other"].split(", ")
    names = {phrase(thing): thing for thing in listed} | {
        phrase(thing): group[0] for group in groups for thing in group
    }
    return names, {phrase(thing): tuple(map(phrase, group)) for group in groups for thing in group}


def known() -> dict[Phrase, str]:
    """Every kind of thing in the shipped tables, and its usual name."""
    return _table()[0]


@cache
def nouns() -> frozenset[str]:
    """The last word of each."""
    return frozenset(thing[-1] for thing in known())


def synonyms(thing: Phrase) -> tuple[Phrase, ...]:
    """The phrase and its like: "rear mudguard" is also "rear fender"."""
    same = _table()[1]
    for start in range(len(thing)):
        if thing[start:] in same:
            return tuple(thing[:start] + other for other in same[thing[start:]])
    return (thing,)


def subject(title: str, heads: Collection[str]) -> Phrase:
    """The title up to the last of `heads` in its first clause that has one, or nothing."""
    for clause in _ASIDE.split(_MEASURE.sub(",", html.unescape(title)))[:2]:
        found = phrase(clause)
        for end in range(len(found), 0, -1):
            if found[end - 1] in heads:
                return found[:end]
    return ()


def ending(found: Phrase) -> Phrase:
    """The longest known thing that ends the phrase, else its last word: "sleeping bag" of "down sleeping bag"."""
    return next((found[-size:] for size in (3, 2) if found[-size:] in known()), found[-1:])
