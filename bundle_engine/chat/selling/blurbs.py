"""What a description says of its own product, without the sentences that a shop pastes under every one."""

import re
from collections import Counter
from collections.abc import Sequence

from bundle_engine.shop.records import Item

_SAMPLED = 1000  # descriptions
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")


class Blurbs:
    def __init__(self, items: Sequence[Item]) -> None:
        sample = items[:: max(1, len(items) // _SAMPLED)]
        counts = Counter(sentence for item in sample for sentence in set(_sentences(item)))
        self._pasted = {sentence for sentence, count in counts.items() if count > max(2, len(sample) / 100)}

    def __call__(self, item: Item) -> list[str]:
        return [sentence for sentence in _sentences(item) if sentence not in self._pasted]


def _sentences(item: Item) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(item.description.strip()) if sentence]
