"""Typos in the names of products."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from bundle_engine.search.vocabulary import Vocabulary
from bundle_engine.shop import encoder
from bundle_engine.text.numbers import ORDINALS
from bundle_engine.text.qualities import COLOURS
from bundle_engine.text.stemming import stem
from bundle_engine.text.words import STOP_WORDS, plain

_COMMON = (*ORDINALS, *COLOURS, "small", "medium", "large", "both", "cheaper", "cheapest", "everything")
_PAIR = re.compile(r"\b([a-z]{3,}) (?=([a-z]{3,}))")
_SOUNDS = ("aeiouy", "ckq", "csz", "gj", "fv", "dt")
_KEYS = {
    key: complex(column + row / 3, row)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}


@cache
def english() -> frozenset[str]:
    """Common English words, which are no typos. The sentence encoder already carries a list."""
    return frozenset(word for word in encoder.model().tokenizer.get_vocab() if word.isalpha())


def spelt(text: str, lexicon: Vocabulary, in_view: Collection[str] = ()) -> str:
    """Plain, with its typos mended. `in_view` are words that the shopper can see, or that the merchant has chosen."""
    text = _PAIR.sub(lambda pair: pair[1] if pair[1] + pair[2] in in_view else pair[0], plain(text))  # "head lamp"
    return re.sub(r"[a-z]{4,}", lambda word: _mended(word[0], lexicon, in_view), text)


def _mended(word: str, lexicon: Vocabulary, in_view: Collection[str]) -> str:
    """A word that is neither English nor the shop's becomes the nearest that makes sense here, if one is near."""
    if word in in_view or word in STOP_WORDS or lexicon.knows(word) or lexicon.is_thing(word) or _is_english(word):
        return word
    for at in range(3, len(word) - 2):
        if word[:at] in in_view and word[at:] in in_view:
            return f"{word[:at]} {word[at:]}"
    for distance in (1, 2) if len(word) > 7 else (1,):
        for choices in (in_view, _COMMON, lexicon.spellings):
            if match := _nearest(word, choices, distance):
                return match
    return word


def _is_english(word: str) -> bool:
    """The list has "baking" and lacks "bake", which is no typo for "bike"."""
    root = re.sub(r"(?:ly|ed|ing|er|est|ish|i[sz]e|ness|able)$", "", word)
    forms = [word, stem(word), *([f"{word[:-1]}ing", f"{word}d"] if word.endswith("e") and len(word) > 3 else [])]
    return not english().isdisjoint(forms) or (len(root) > 3 and not english().isdisjoint([root, f"{root}e"]))


def _is_another_word(word: str, match: str) -> bool:
    """A finger adds or hits a key beside the right one, and a guess mistakes a sound. "Pamper" is no "paper"."""
    for edit in Levenshtein.editops(word, match) if sorted(word) != sorted(match) else ():
        at = edit.src_pos
        meant = match[edit.dest_pos] if edit.tag == "replace" else word[max(at - 1, 0) : at] + word[at + 1 : at + 2]
        if edit.tag != "insert" and not any(_confusable(word[at], letter) for letter in meant):
            return len(word) < 8 and word[at] not in "eh"
    return False


def _confusable(typed: str, meant: str) -> bool:
    if typed not in _KEYS or meant not in _KEYS:
        return True
    return abs(_KEYS[typed] - _KEYS[meant]) < 1.5 or any(typed in alike and meant in alike for alike in _SOUNDS)


def _nearest(word: str, choices: Iterable[str], distance: int) -> str | None:
    scorer: Any = OSA.distance
    found = process.extract(word, choices, scorer=scorer, score_cutoff=distance, limit=None)
    near = [match for match, *_ in found if len(match) > 2 and (match[0] == word[0] or sorted(match) == sorted(word))]
    near = [match for match in near if not _is_another_word(word, match)]
    return min(near, key=lambda match: (sorted(match) != sorted(word), -len(match), match), default=None)
