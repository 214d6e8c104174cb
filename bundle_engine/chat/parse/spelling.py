"""Typos and shorthand."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from bundle_engine.chat.parse.cues import FILLERS, GRAMMAR, NEGATIONS, SPELLINGS, is_grammar
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.shop import encoder
from bundle_engine.text.numbers import ORDINALS
from bundle_engine.text.stemming import stem
from bundle_engine.text.words import vocabulary

_SIZES = vocabulary("small medium large")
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


def mended(word: str, scene: Scene) -> str:
    """A word that is neither English nor the shop's becomes the nearest that makes sense here, if one is near."""
    lexicon, on_screen = scene.lexicon, scene.spellings
    if not word.isalpha() or word in on_screen:
        return word
    if word in SPELLINGS and (len(word) < 4 or not lexicon.knows(word)):
        return SPELLINGS[word]
    if word in GRAMMAR or word in ORDINALS or word in _SIZES or lexicon.knows(word):
        return word
    for drawn_out in (re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1{2,}|(.)\2$", r"\1\2", word)):
        if drawn_out != word and (drawn_out in GRAMMAR or drawn_out in SPELLINGS) and word not in english():
            return SPELLINGS.get(drawn_out, drawn_out)
    if len(word) > 2 and f"{word}e" in on_screen and not is_grammar(word):
        return f"{word}e"
    if kin := [each for each in on_screen if len(word) > 5 and each.startswith(word[: max(6, len(word) - 4)])]:
        return min(kin)  # "recliner" for "Reclining Chair"
    if len(word) < 3 or _is_english(word) or lexicon.is_thing(word):
        return word
    # A mangled "don't" must not turn into anything else, so negations are tried first.
    for distance in (1, 2) if len(word) > 7 else (1,):
        for choices in (NEGATIONS, on_screen, ORDINALS.keys(), _SIZES, _cue_words(), GRAMMAR, lexicon.spellings):
            if match := _nearest(word, choices, distance):
                return match
    for cut in range(2, len(word) - 1):  # a missing space
        if all(part in GRAMMAR or part in ORDINALS or part in on_screen for part in (word[:cut], word[cut:])):
            return f"{word[:cut]} {word[cut:]}"
    return word


def _is_english(word: str) -> bool:
    """The list has "baking" and lacks "bake", which is no typo for "bike"."""
    root = re.sub(r"(?:ly|ed|ing|er|est|ish|i[sz]e|ness|able)$", "", word)
    forms = [word, stem(word), *([f"{word[:-1]}ing", f"{word}d"] if word.endswith("e") and len(word) > 3 else [])]
    return not english().isdisjoint(forms) or (len(root) > 3 and not english().isdisjoint([root, f"{root}e"]))


@cache
def _cue_words() -> frozenset[str]:
    return frozenset(word for word in GRAMMAR - FILLERS if is_grammar(word))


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
    near = [match for match in near if match in NEGATIONS or not _is_another_word(word, match)]
    return min(near, key=lambda match: (sorted(match) != sorted(word), -len(match), match), default=None)
