"""What a shopper has told of themselves. `dialogue.candidates` holds every later offer to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bundle_engine.search.audiences import Audience
from bundle_engine.shop.records import Tag

MOST_KEPT = 24  # of each list, the newest


@dataclass(frozen=True)
class Size:
    scale: str  # the kind of product that it is for, or "footwear"
    words: tuple[str, ...]


@dataclass(frozen=True)
class Profile:
    audience: Audience = ""
    party: int = 1
    thrift: float = 0  # 1: a low price counts; -1: a high one
    sizes: tuple[Size, ...] = ()  # one for each scale
    avoided: tuple[tuple[str, ...], ...] = ()  # each a phrase, such as a brand or a material
    unwanted: tuple[str, ...] = ()  # the names of kinds that are owned already, or refused
    refused: tuple[Tag, ...] = ()
    counts: tuple[tuple[str, int], ...] = ()  # how many of a kind a set should hold, where the shopper has said

    def size_on(self, scale: str) -> tuple[str, ...]:
        return next((size.words for size in self.sizes if size.scale == scale), ())

    def sized(self, scales: Sequence[str], words: Sequence[str]) -> "Profile":
        """With no words, those sizes are forgotten."""
        others = (size for size in self.sizes if size.scale not in scales)
        return replace(self, sizes=_newest(others, (Size(scale, tuple(words)) for scale in scales if words)))

    def counting(self, kind: str, count: int) -> "Profile":
        return replace(self, counts=_newest((each for each in self.counts if each[0] != kind), [(kind, count)]))

    def avoiding(self, phrase: Sequence[str]) -> "Profile":
        return replace(self, avoided=_newest(self.avoided, [tuple(phrase)]))

    def without(self, kinds: Iterable[str]) -> "Profile":
        return replace(self, unwanted=_newest(self.unwanted, kinds))

    def refusing(self, tags: Iterable[Tag]) -> "Profile":
        return replace(self, refused=_newest(self.refused, tags))


def _newest(old: Iterable, new: Iterable) -> tuple:
    return tuple(dict.fromkeys((*old, *new)))[-MOST_KEPT:]
