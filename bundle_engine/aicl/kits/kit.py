"""What a kit is, and the table of common ones that ships with bundlebot."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml


@dataclass(frozen=True)
class Role:
    """A place in a kit."""

    things: tuple[str, ...]  # any one of them fills it
    pin: tuple[str, ...] = ()  # ids that fill it first, whatever they are called
    wish: str = ""  # the shopper's own words for it, such as "a light blue helmet"

    @classmethod
    def of(cls, text: str, pin: tuple[str, ...] = ()) -> "Role":
        """From "lantern / headlamp"."""
        return cls(tuple(thing.strip() for thing in text.split("/")), pin)


@dataclass(frozen=True)
class Kit:
    name: str
    when: tuple[str, ...]  # words of a request that call for it
    roles: tuple[Role, ...]  # most needed first
    exclude: frozenset[str] = frozenset()
    own: bool = False  # the merchant's word, so it is not second-guessed


@cache
def occasions() -> tuple[Kit, ...]:
    table = yaml.safe_load((files(__package__) / "occasions.yml").read_text("utf-8"))
    return tuple(
        Kit(name, tuple(entry["when"].split(", ")), tuple(map(Role.of, entry["roles"].split(", "))))
        for name, entry in table.items()
    )
