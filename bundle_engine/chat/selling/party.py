"""A kit for several people holds one sleeping bag for each of them, and still one stove."""

import re

from bundle_engine.chat.memory import Kit
from bundle_engine.chat.reading.amounts import MEASURES, NUMBERS
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import split, stems_of, vocabulary
from bundle_engine.shop.records import Item

MOST_PEOPLE = 8
_PERSONAL = [
    stems_of(kind)
    for kind in ("sleeping bag", "sleeping mat", "sleeping pad", "camping chair", "headlamp", "water bottle", "mug")
]
_SHARED = stems_of("double twin family pair set pack")
_PEOPLE = vocabulary("people persons adults us")
_N = rf"([2-9]|{'|'.join(list(NUMBERS)[1:9])})"
_HEADS = re.compile(rf"\b(?:(for|family of|group of) )?{_N}\b(?: of(?= us))?(?=(?: (\w+))?)")


def people_in(request: str) -> int:
    """The last number of people that it names: "for two", "three of us", but not "for two nights"."""
    people = 1
    for lead, number, after in _HEADS.findall(" ".join(split(request))):
        if after in _PEOPLE or (lead and after not in MEASURES and not after.endswith("s")):
            people = NUMBERS.get(number) or int(number)
    return people if people <= MOST_PEOPLE else 1


def is_sized(kit: Kit, item: Item) -> bool:
    """A four-person tent for four, which no cheaper tent can stand in for."""
    return kit.people > 1 and bool(re.search(rf"\b{kit.people} (?:person|people|man)\b", " ".join(split(item.title))))


def quantity(desk: Desk, kit: Kit, item_id: str) -> int:
    if kit.people == 1 or item_id not in desk.floor.catalogue:
        return 1
    item, role = desk.floor.catalogue[item_id], stems_of(desk.floor.lexicon.role(item_id))
    if not any(kind <= role for kind in _PERSONAL):
        return 1
    shared = stems_of(item.title) & _SHARED
    wanted = kit.people if not shared else (kit.people + 1) // 2 if shared <= {"double", "twin", "pair"} else 1
    stocks = [each.stock for each in item.variants if each.available and each.stock and each.stock > 0]
    return min([wanted, *stocks])
