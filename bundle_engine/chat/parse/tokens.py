"""A message as tokens: plain words with their typos mended, product names kept whole, and cues in capitals."""

import re
from itertools import pairwise

from bundle_engine.chat.parse.cues import FILLERS, NEGATIONS, is_grammar, mark_cues
from bundle_engine.chat.parse.numbers import mark_numbers
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.chat.parse.spelling import mended
from bundle_engine.text.money import mark_money
from bundle_engine.text.numbers import MEASURES, ORDINALS
from bundle_engine.text.words import plain, vocabulary

_TOKEN = re.compile(r"[A-Z]+:[\d.]*\d|\d+(?:\.\d+)?|[^\W\d_]+|[,.?]")
_SIGNS = [
    (re.compile(pattern), words)
    for pattern, words in {
        "[👍✅✔👌]": " yes ", "[👎❌🚫⛔🙅]": " no ", "[❤😍🥰🔥💯]": " love ", "[🤮🤢💩😒😬😕]|:-?\\(": " meh ",
        "🤷": " whatever ", "🤔": " maybe ", "💸": " pricey ", "👋": " hi ", r"[&+]": " and ", r"w/o\b": " without ",
        r"\b(?:n/a|w/e)\b": "whatever", r"[!;\n…]": " . ", r"\s-+\s|[—–=()]|(?<![A-Z]):": " , ",
        r"#\s*(?=\d)|\bno\. ?(?=\d)|\bnr\b\.?": " number ", r"(?<!\d)1st\b": "first", r"(?<!\d)2nd\b": "second",
        r"(?<!\d)3rd\b": "third", r"(?<!\d)4th\b": "fourth", r"(?<![\w.])-(?=\d\b)": " not ", "×": " x ",
        r"\b(don|doesn|didn|can|won|isn|wouldn)[ ;]t\b": r"\1t",
        r"\b(first|second|third|that|this|other|last) 1\b": r"\1 one",
        r"\b(first|second|that|this) ones\b(?= (?!are|look|please)\w)": r"\1 one is",
        r"(?<=\w )(?<!\by )n(?= \w)(?!.*\by\b)|^n(?= an? | the | some )": "and", r"^100 ?%\W*$": "yes", r"\bn\b": "no",
    }.items()
]  # fmt: skip
# What a thing is wanted for is kept whole: "keep" in "something to keep drinks cold" accepts nothing.
_USE = re.compile(
    r"\b(something|anything) (?:to|that(?= [a-z]+s ))(?! (?:go|goes|match|complement|replace|is)\w* )"
    r"((?: [a-z]+){1,6})"
)
_JOINERS = vocabulary("a an the and or for with to from by my our it this that these those all both but , . ?")


def tokens_of(text: str, scene: Scene) -> list[str]:
    text = mark_money(" ".join(plain(text.replace("\n", " . ")).split()))
    for sign, words in _SIGNS:
        text = sign.sub(words, text)
    words = " ".join(mended(token, scene) for token in _TOKEN.findall(text))
    for first, second in pairwise(words.split()):
        if first + second in scene.spellings and not (is_grammar(first) or is_grammar(second)):  # "head lamp"
            words = words.replace(f"{first} {second}", first + second)
    words = _USE.sub(lambda use: f"{use[1]} USE {'_'.join(use[2].split())}_", words)
    return mark_numbers(" ".join(mark_cues(" ".join(_names_joined(words.split(), scene)).strip(" .,"))), scene)


def _names_joined(words: list[str], scene: Scene) -> list[str]:
    """Joins a name with underscores, which hides it from the cues: "Don't Starve" is no refusal."""
    names = [f" {' '.join(thing.name)} " for thing in scene.things]
    labels = {" ".join(thing.name) for thing in scene.offers if not thing.item and scene.kind != "proposals"}
    joined, start = [], 0
    while start < len(words):
        ends = range(min(len(words), start + 16), start, -1)
        before = words[start - 1] if start else ""
        end = next((end for end in ends if _is_name(words[start:end], before, names, labels, scene)), 0)
        joined.append("_".join(words[start:end]) + "_" if end else words[start])
        start = end or start + 1
    return joined


def _is_name(run: list[str], before: str, names: list[str], labels: set[str], scene: Scene) -> bool:
    phrase, lexicon = " ".join(run), scene.lexicon
    if phrase in labels:
        return phrase not in NEGATIONS and phrase != "yes" and (scene.kind == "option" or not phrase.isdigit())
    if len(run) == 1:
        if not phrase.isalpha() or phrase in NEGATIONS or phrase in _JOINERS:
            return False
        if phrase in ORDINALS:  # "my first snowboard"
            return phrase == "first" and before in ("a", "my", "our", "his", "her", "their", "babys")
        is_noun = before in ("a", "an", "the", "some") and lexicon.is_kind(phrase)
        return (is_noun or f" {phrase} " in names) and is_grammar(phrase) and phrase != "yes"
    if phrase in lexicon.titles or phrase in lexicon.phrases:
        return not all(is_grammar(word) or word.isdigit() for word in run) or (len(run) > 2 and f" {phrase} " in names)
    if any(name.startswith(f" {phrase} ") for name in names) and not is_grammar(run[-1]) and run[0] not in _JOINERS:
        return is_grammar(run[0]) and not lexicon.is_kind(run[-1])  # the start of a title: "Don't Starve"
    if {run[0], run[-1]} & (_JOINERS | NEGATIONS | FILLERS - {"one"}):
        return False
    if not (len(run) == 2 and (run[0], run[1]) in lexicon.pairs) and not any(f" {phrase} " in name for name in names):
        return False
    if len(run) == 2 and any(word.isdigit() for word in run):  # "2 person" is a name, but "2 tents" a quantity
        return run[-1] in MEASURES or (
            run[-1].isdigit() and not is_grammar(run[0]) and any(phrase in name for name in names)
        )
    return any(is_grammar(word) or word.isdigit() for word in run) and not all(map(is_grammar, run))
