"""What a description says of its own product, without the sentences that a shop pastes under every one."""

import re
from collections import Counter
from collections.abc import Sequence
from textwrap import wrap

from bundle_engine.shop.records import Item
from bundle_engine.text.numbers import number
from bundle_engine.text.qualities import COLOURS, is_feature
from bundle_engine.text.words import STOP_WORDS, split, vocabulary

_SAMPLED = 1000  # descriptions
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_SELLER = vocabulary("we weve were us our i you your yourself youll youre youve")
_CLAUSE_END = re.compile(r"(?<=[,;])\s+")
_ABBREVIATED = re.compile(r"\b(?:approx|fl|max|min|no|incl|vs|e\.g|i\.e|dr|st)\.$", re.IGNORECASE)
LONGEST_FACT = 90  # characters
LONGEST_QUOTE = 240
_LONGEST_CELL = 40


class Passages:
    def __init__(self, items: Sequence[Item]) -> None:
        sample = items[:: max(1, len(items) // _SAMPLED)]
        counts = Counter(sentence for item in sample for sentence in set(_sentences(item)))
        self._pasted = {sentence for sentence, count in counts.items() if count > max(2, len(sample) / 100)}

    def __call__(self, item: Item) -> list[str]:
        return [sentence for sentence in _sentences(item) if sentence not in self._pasted]

    def quotable(self, item: Item) -> list[str]:
        """The description in pieces short enough to quote. Shared sentences stay: "Dry clean" is still an answer."""
        return [piece for passage in _labelled(_rejoined(item)) for piece in _pieces(passage)]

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


def _rejoined(item: Item) -> list[str]:
    """Sentences, where an abbreviation's full stop ends none."""
    whole: list[str] = []
    for line in item.description.splitlines():
        start = len(whole)
        for sentence in filter(None, _SENTENCE_END.split(line.strip())):
            if whole[start:] and (sentence[0].islower() or _ABBREVIATED.search(whole[-1])):
                whole[-1] += f" {sentence}"
            else:
                whole.append(sentence)
    return whole


def _labelled(sentences: list[str]) -> list[str]:
    """Each label joined to what follows it, since a table's cells are on lines of their own."""
    joined: list[str] = []
    waiting = False
    for sentence in sentences:
        if waiting and _is_value(sentence, joined[-1]):
            joined[-1], waiting = f"{joined[-1].rstrip(': ')}: {sentence}", False
        else:
            joined.append(sentence)
            waiting = len(sentence) <= _LONGEST_CELL
    return [sentence for sentence in joined if not (sentence.endswith(":") and len(sentence) <= _LONGEST_CELL)]


def _is_value(sentence: str, label: str) -> bool:
    if ":" in sentence or ":" in label[:-1]:
        return False
    if label.endswith(":"):
        return True
    bare = len(label.split()) <= 3 and not re.search(r"[\d.!?]", label)
    return bare and ((label.isupper() and not sentence.isupper()) or (sentence[0].isdigit() and len(sentence) < 20))


def _pieces(passage: str) -> list[str]:
    """A long passage cut at its commas, or else between words, with an ellipsis at each cut."""
    if len(passage) <= LONGEST_QUOTE:
        return [passage]
    pieces = [""]
    for clause in _CLAUSE_END.split(passage):
        for part in wrap(clause, LONGEST_QUOTE - 2, break_on_hyphens=False):
            if pieces[-1] and len(pieces[-1]) + len(part) > LONGEST_QUOTE * 2 // 3:
                pieces[-1] += "…"
                pieces.append(f"…{part}")
            else:
                pieces[-1] = f"{pieces[-1]} {part}".lstrip()
    return pieces
