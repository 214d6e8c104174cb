"""A model's replies, which are untrusted: only what is checked here goes any further."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Groups = tuple[tuple[int, ...], ...]  # bundles, as product numbers from 1
CRITERIA = {"naturalness": 3, "coverage": 3, "motivation": 2}  # each one's top score
_NAME = re.compile(r"[^\W_]+(?:(?:[ '’/-]|['’,]? & |['’,] |(?<=\d)\.(?=\d))[^\W_]+)*")  # no markup, link or address


class Unusable(Exception):
    """No answer that can be used. The message is the cause, in a few words that hold nothing of the reply."""


@dataclass(frozen=True)
class Shape(Generic[T]):
    """What to ask a server for, and how to read what comes."""

    schema: dict[str, Any]
    read: Callable[[dict[str, Any]], T]

    def parse(self, text: str) -> T:
        text = text.rpartition("</think>")[2]
        try:  # models wrap their JSON in a code fence or a sentence
            return self.read(json.JSONDecoder().raw_decode(text, text.index("{"))[0])
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise Unusable("malformed reply") from error


def bundles(products: int) -> Shape[Groups]:
    """Keeps one-item bundles, because feedback has a signal for them. `proposable` drops them."""

    def read(reply: dict[str, Any]) -> Groups:
        listed = [_numbers(entry["products"], products) for entry in _list(reply["bundles"])]
        found = tuple({frozenset(group): group for group in listed if group}.values())
        if listed and not found:
            raise Unusable("invented products")
        return found

    return Shape(_object(bundles=_array(_object(bundle=_INTEGER, products=_array(_INTEGER)))), read)


def intents(count: int) -> Shape[tuple[str, ...]]:
    def read(reply: dict[str, Any]) -> tuple[str, ...]:
        named = {_number(entry["bundle"]): entry["intent"] for entry in _list(reply["intents"])}
        return tuple(_name(named[number]) for number in range(1, count + 1))

    return Shape(_object(intents=_array(_object(bundle=_INTEGER, intent=_STRING))), read)


def named_bundles(products: int) -> Shape[dict[tuple[int, ...], str]]:
    def read(reply: dict[str, Any]) -> dict[tuple[int, ...], str]:
        bundles(products).read(reply)
        return {_numbers(entry["products"], products): _name(entry["intent"]) for entry in reply["bundles"]}

    return Shape(_object(bundles=_array(_object(products=_array(_INTEGER), intent=_STRING))), read)


def ratings(numbers: Collection[int]) -> Shape[dict[tuple[int, str, str], int]]:
    """From (bundle, "a" or "b", criterion) to a score."""

    def read(reply: dict[str, Any]) -> dict[tuple[int, str, str], int]:
        rated = {_number(entry["bundle"]): entry for entry in _list(reply["ratings"])}
        scores = {(n, side, name): _number(rated[n][side][name]) for n in numbers for side in "ab" for name in CRITERIA}
        if not all(1 <= score <= CRITERIA[name] for (_, _, name), score in scores.items()):
            raise Unusable("rating off the scale")
        return scores

    scores = _object(**dict.fromkeys(CRITERIA, _INTEGER))
    return Shape(_object(ratings=_array(_object(bundle=_INTEGER, a=scores, b=scores))), read)


def rules() -> Shape[list[str]]:
    return Shape(
        _object(rules=_array(_STRING)),
        lambda reply: [" ".join(rule.split())[:300] for rule in _list(reply["rules"])[:10]],
    )


def kit(kinds: Collection[str]) -> Shape[tuple[str, tuple[str, ...]]]:
    """A name, and roles from among the shop's own."""

    def read(reply: dict[str, Any]) -> tuple[str, tuple[str, ...]]:
        listed = dict.fromkeys(role.strip().lower() for role in _list(reply["roles"]))
        roles = tuple(role for role in listed if role in kinds)
        if listed and not roles:
            raise Unusable("invented roles")
        return (_name(reply["name"]) if roles else ""), roles

    return Shape(_object(name=_STRING, roles=_array(_STRING)), read)


def restatement(read: Callable[[dict[str, Any]], T]) -> Shape[T]:
    return Shape(_object(language=_STRING, line=_STRING, sure={"type": "boolean"}), read)


def sentences(read: Callable[[list[Any]], T]) -> Shape[T]:
    return Shape(_object(sentences=_array(_STRING)), lambda reply: read(_list(reply["sentences"])))


def proposable(groups: Sequence[tuple[int, ...]]) -> dict[tuple[int, ...], tuple[int, ...]]:
    """From each group that survives to what is left of it: two products or more, none of them in an earlier group."""
    taken: set[int] = set()
    kept = {}
    for group in groups:
        if len(left := tuple(number for number in group if number not in taken)) > 1:
            kept[group] = left
            taken.update(left)
    if groups and not kept:
        raise Unusable("only one-item bundles")
    return kept


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError
    return value


def _number(value: Any) -> int:
    """From 3, "3" or "product 3"; otherwise 0, which numbers nothing."""
    found = re.fullmatch(r"(?:product|bundle)? ?([0-9]{1,6})", str(value), re.IGNORECASE)
    return int(found[1]) if found else 0


def _numbers(values: Any, products: int) -> tuple[int, ...]:
    return tuple(sorted({number for number in map(_number, _list(values)) if 1 <= number <= products}))


def _name(value: Any) -> str:
    name = " ".join(value.split()).strip(".!\"'")
    if not _NAME.fullmatch(name) or len(name) > 70 or len(name.split()) > 8:
        raise Unusable("not a name")
    return name[0].upper() + name[1:]


_INTEGER, _STRING = {"type": "integer"}, {"type": "string"}


def _array(items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items}


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
