"""A message as tokens: plain words with their typos mended, product names kept whole, and cues in capitals."""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bundle_engine.chat.reading.amounts import MEASURES, NUMBERS, mark_money
from bundle_engine.chat.reading.cues import FILLERS, GRAMMAR, NEGATIONS, SPELLINGS, mark_cues
from bundle_engine.chat.reading.scene import Scene
from bundle_engine.chat.words import plain, stem, vocabulary
from bundle_engine.shop import encoder

_TOKEN = re.compile(r"[A-Z]+:[\d.]*\d|\d+(?:\.\d+)?|[^\W\d_]+|[,.?]")
_SIGNS = [
    (re.compile(pattern), words)
    for pattern, words in {
        "[👍✅✔👌]": " yes ", "[👎❌🚫🤮]": " no ", r"[&+]": " and ", r"w/o\b": " without ", r"[!;\n…]": " . ",
        r"\s-+\s|[—–:=()](?!\d+\.?\d* )": " , ", r"#\s*(?=\d)|\bno\. ?(?=\d)|\bnr\b\.?": " number ",
        r"(?<!\d)1st\b": "first", r"(?<!\d)2nd\b": "second", r"(?<!\d)3rd\b": "third", r"(?<!\d)4th\b": "fourth",
        r"(?<![\w.])-(?=\d\b)": " not ", "×": " x ", r"\bn/a\b": "whatever", r"\bdon t\b": "dont",
    }.items()
]  # fmt: skip
_ORDINALS = {word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"], start=1)}
_JOINERS = vocabulary("a an the and or for with to from by my our it this that these those all both but , . ?")
_LETTERS = r"xxs|xs|s|m|l|xl|xxl|xxxl|small|medium|med|large"
_N = rf"(\d{{1,3}}|{'|'.join(NUMBERS)})"
_VALUES = [
    (re.compile(rf"(?<![^ ])(?:{pattern})(?![^ ])"), cue)
    for pattern, cue in [
        (rf"(?:HAVE |IT IS |MY |WITH )?(?:A )?size (?:IS is |WITH |of |eu |us |uk )?({_LETTERS}|[\d.]+(?: cm)?|\w+_)_?",
         r"SIZE=\1"),
        (rf"(?:im|i am|(?:i|he|she) (?:wears?|TAKE)|hes|shes)(?: usually| normally)?(?: A)? ({_LETTERS})_?(?= [A-Z,.]|$)",
         r"SIZE=\1"),
        (r"(?:im|i am|i wear)(?: usually| normally)? A ([\d.]+)_?(?= [A-Z,.]|$)|([\w.]+?)_? size", r"SIZE=\1\2"),
        (r"SIZE=([\d.]+) cm", r"SIZE=\1_cm"),
        (rf"{_N} more(?: of)?", r"MORE:\1"),
        (rf"(?:make (?:IT|THEM)|(?:SWAP|bump|raise|increase|lower|reduce|set)(?: IT| THEM)?(?: up| down)? WITH) {_N}"
         r"(?= [A-Z,.?]| instead|$)", r"MAKE:\1"),
        (rf"(?:(?:SWAP |set )?(?:THE )?(?:quantity|qty)(?: WITH| of)?|x) {_N}|{_N} (?:x|times)|{_N}(?<!THE one) of(?= [A-Z]| number)",
         r"COUNT:\1\2\3"),
        (r"twice", "COUNT:2"),
    ]
]  # fmt: skip


def tokens_of(text: str, scene: Scene) -> list[str]:
    text = mark_money(" ".join(plain(text.replace("\n", " . ")).split()))
    for sign, words in _SIGNS:
        text = sign.sub(words, text)
    on_screen = {word for thing in scene.things for word in thing.name}
    mended = [_mended(token, on_screen, scene) for token in _TOKEN.findall(text)]
    text = " ".join(mark_cues(" ".join(_names_joined(mended, scene)).strip(" .,")))
    for pattern, cue in _VALUES:
        text = pattern.sub(cue, text)
    return _numbers_marked(text.split())


@lru_cache(maxsize=8192)
def is_grammar(word: str) -> bool:
    """Whether the word, standing in a sentence, is taken for something other than a description."""
    return word in FILLERS or word in _ORDINALS or word in NUMBERS or word not in mark_cues(f"x {word} x")


@cache
def english() -> frozenset[str]:
    """Common English words, which are no typos. The sentence encoder already carries a list."""
    return frozenset(word for word in encoder.model().tokenizer.get_vocab() if word.isalpha())


def _mended(word: str, on_screen: Collection[str], scene: Scene) -> str:
    lexicon = scene.lexicon
    if not word.isalpha() or word in on_screen:
        return word
    if word in SPELLINGS and (len(word) < 4 or not lexicon.knows(word)):
        return SPELLINGS[word]
    if word in GRAMMAR or word in _ORDINALS or lexicon.knows(word):
        return word
    for drawn_out in (re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1{2,}|(.)\2$", r"\1\2", word)):
        if drawn_out != word and (drawn_out in GRAMMAR or drawn_out in SPELLINGS) and word not in english():
            return SPELLINGS.get(drawn_out, drawn_out)
    if len(word) < 3 or word in english() or stem(word) in english():
        return word
    # A mangled "don't" must not turn into anything else, so negations are tried first.
    for distance in (1, 2) if len(word) > 6 else (1,):
        for choices in (NEGATIONS, on_screen, _ORDINALS.keys(), _cue_words(), GRAMMAR, lexicon.spellings):
            if match := _nearest(word, choices, distance):
                return match
    for cut in range(2, len(word) - 1):  # a missing space
        if all(part in GRAMMAR or part in _ORDINALS or part in on_screen for part in (word[:cut], word[cut:])):
            return f"{word[:cut]} {word[cut:]}"
    return word


@cache
def _cue_words() -> frozenset[str]:
    return frozenset(word for word in GRAMMAR - FILLERS if is_grammar(word))


def _nearest(word: str, choices: Iterable[str], distance: int) -> str | None:
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=distance, limit=None)
    near = [match for match, *_ in found if len(match) > 2 and (match[0] == word[0] or sorted(match) == sorted(word))]
    return min(near, key=lambda match: (sorted(match) != sorted(word), -len(match), match), default=None)


def _names_joined(words: list[str], scene: Scene) -> list[str]:
    """Joins a name with underscores, which hides it from the cues: "Don't Starve" is no refusal."""
    names = [f" {' '.join(thing.name)} " for thing in scene.things]
    labels = {" ".join(thing.name) for thing in scene.offers if not thing.item and scene.kind != "proposals"}
    words = " ".join(words).split()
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
        if phrase in _ORDINALS:  # "my first snowboard"
            return before in ("a", "my", "our", "his", "her", "their", "babys")
        is_noun = before in ("a", "an", "the", "some") and lexicon.is_kind(phrase)
        return (is_noun or f" {phrase} " in names) and is_grammar(phrase) and phrase != "yes"
    if phrase in lexicon.titles or phrase in lexicon.phrases:
        return not all(is_grammar(word) or word.isdigit() for word in run) or (len(run) > 2 and f" {phrase} " in names)
    if {run[0], run[-1]} & (_JOINERS | NEGATIONS | FILLERS - {"one"}):
        return False
    if not (len(run) == 2 and (run[0], run[1]) in lexicon.pairs) and not any(f" {phrase} " in name for name in names):
        return False
    if len(run) == 2 and any(word.isdigit() for word in run):  # "2 person" is a name, but "2 tents" a quantity
        return run[-1] in MEASURES or (
            run[-1].isdigit() and not is_grammar(run[0]) and any(phrase in name for name in names)
        )
    return any(is_grammar(word) or word.isdigit() for word in run) and not all(map(is_grammar, run))


def _numbers_marked(tokens: list[str]) -> list[str]:
    """Tells a number that points at an offer (`N:2`) from one that counts, measures or describes."""
    marked = []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if ":" in token and (value := token.split(":")[1]) in NUMBERS:
            token = token.replace(value, str(NUMBERS[value]))
        number = int(token) if token.isdecimal() and len(token) < 4 else NUMBERS.get(token)
        described = _describes(before) and before not in ("option", "proposal", "bundle", "kit", "question", "q")
        if token in _ORDINALS:
            token = f"N:{_ORDINALS[token]}"
        elif token == "one" and (described or before in _ORDINALS or before.isdigit() or before in _BEFORE_PRONOUN):
            token = "ONE"
        elif token == "one" and before == "ONLY":
            token = "COUNT:1"
        elif number is not None and (described or before in ("FOR", "A") or after in MEASURES):
            token = str(number)
        elif (
            number is not None and _describes(after) and before != "number" and (token.isalpha() or after.endswith("s"))
        ):
            token = f"COUNT:{number}"
        elif number is not None:
            token = f"N:{number}"
        marked.append("ONE" if token == "ones" else token)
    return marked


_BEFORE_PRONOUN = vocabulary(
    "THE A IT LIKE CHEAPER CHEAPEST DEAREST DEARER CHEAP SIMILAR SWAP OWN HAVE WANT ASK BAD which"
)


def _describes(token: str) -> bool:
    return token[:1].isalnum() and token == token.lower() and not is_grammar(token) and not token.isdigit()
