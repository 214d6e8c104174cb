"""What a description says of its own product, without the sentences that a shop pastes under every one."""

import re
from collections import Counter
from collections.abc import Sequence

from bundle_engine.shop.records import Item
from bundle_engine.text.numbers import number
from bundle_engine.text.qualities import COLOURS, is_feature
from bundle_engine.text.words import STOP_WORDS, split, vocabulary

_SAMPLED = 1000  # descriptions
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_SELLER = vocabulary("we weve were us our i you your yourself youll youre youve")
LONGEST_FACT = 90  # characters


class Passages:
    def __init__(self, items: Sequence[Item]) -> None:
        sample = items[:: max(1, len(items) // _SAMPLED)]
        counts = Counter(sentence for item in sample for sentence in set(_sentences(item)))
        self._pasted = {sentence for sentence, count in counts.items() if count > max(2, len(sample) / 100)}

    def __call__(self, item: Item) -> list[str]:
        return [sentence for sentence in _sentences(item) if sentence not in self._pasted]

    def fact(self, item: Item) -> str:
        """A short, whole sentence that gives a measure, a material or a feature; else nothing."""
        return next((sentence.rstrip(".") for sentence in self(item)[:4] if _is_fact(sentence)), "")


def _is_fact(sentence: str) -> bool:
    words = split(sentence)
    prose = sentence.endswith(".") and ":" not in sentence and len(words) > 3 and not STOP_WORDS.isdisjoint(words)
    telling = any(_is_telling(word) for word in words)
    return prose and telling and len(sentence) <= LONGEST_FACT and _SELLER.isdisjoint(words)


def _is_telling(word: str) -> bool:
    """A colour is in the picture, and "comfortable" is only praise."""
    return (is_feature(word) and word not in COLOURS and not word.endswith("able")) or (number(word) or 0) > 1


def _sentences(item: Item) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(item.description.strip()) if sentence]
