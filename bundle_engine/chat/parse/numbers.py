"""What each number in a message is: a place in the list, a quantity, a size or part of a name."""

import re
from itertools import takewhile

from bundle_engine.chat.parse.cues import is_grammar
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.text.numbers import MEASURES, NUMBERS, ORDINALS
from bundle_engine.text.qualities import COLOURS
from bundle_engine.text.words import vocabulary

_LISTED = vocabulary("proposal bundle kit set game movie film book question q pair lot idea")
_BEFORE_PRONOUN = ORDINALS.keys() | vocabulary(
    "THE A IT LIKE CHEAPER CHEAPEST DEAREST DEARER CHEAP SIMILAR SWAP OWN HAVE WANT ASK BAD which"
)
_LETTERS = r"xxs|xs|s|m|l|xl|xxl|xxxl|small|medium|med|large"
_N = rf"(\d{{1,3}}|{'|'.join(NUMBERS)})"
_STOP = r"(?= [A-Z,.?]|$)"
_ADJUST = r"(?:SWAP|increase|reduce|bump|raise|lower|up|set|update)"
_PHRASES = [
    (
        r"(?:HAVE |IT IS |MY |WITH )?(?:A )?size (?:IS is |WITH |of |eu |us |uk )?"
        rf"({_LETTERS}|[\d.]+(?: cm)?|{'|'.join(NUMBERS)}|\w+_)_?",
        r"SIZE=\1",
    ),
    (
        rf"(?:im|i am|(?:i|he|she) (?:wears?|TAKE)|hes|shes)(?: usually| normally)?(?: A)? ({_LETTERS})_?{_STOP}",
        r"SIZE=\1",
    ),
    (rf"(?:im|i am|i wear)(?: usually| normally)? A ([\d.]+)_?{_STOP}|([\w.]+?)_? size", r"SIZE=\1\2"),
    (r"SIZE=([\d.]+) cm", r"SIZE=\1_cm"),
    (rf"{_N} more(?: of)?", r"MORE:\1"),
    (rf"(?:make (?:IT|THEM)|{_ADJUST}(?: IT| THEM)?(?: up| down)? WITH) {_N}(?:{_STOP}|(?= instead))", r"MAKE:\1"),
    (
        rf"(?:increase|reduce|bump|raise|lower|update)((?: THE| MY)?(?: (?!budget|number)[a-z_]+){{1,3}}?)"
        rf"(?: quantity| qty| up| down)? WITH {_N}(?= [,.?]|$)",
        r"\1 COUNT:\2",
    ),
    (rf"(?:(?:SWAP |set )?(?:THE )?(?:quantity|qty)(?: WITH| of)?|x|times) {_N}", r"COUNT:\1"),
    (rf"{_N} (?:x|times|pairs(?: of)?|copies(?: of)?)|{_N}(?<!THE one) of(?= [A-Z]| number)", r"COUNT:\1\2"),
    (rf"{_ADJUST}((?: THE| MY)?(?: (?!budget|number)[a-z_]+){{1,3}}(?<=s)) WITH {_N}(?= [,.?]|$)", r"\1 COUNT:\2"),
    (rf"THE (?:one|[a-z_]+) (?:FOR|at|IT PRICE|IT IS is) (\d\d[\d.]*){_STOP}", r"THE ONE MONEY:\1"),
    (r"twice", "COUNT:2"),
]
_VALUES = [(re.compile(rf"(?<![^ ])(?:{pattern})(?![^ ])"), cue) for pattern, cue in _PHRASES]


def mark_numbers(text: str, scene: Scene) -> list[str]:
    """Tells a number that points at an offer (`N:2`) from one that counts, measures or describes."""
    for pattern, cue in _VALUES:
        text = pattern.sub(cue, text)
    tokens, marked = text.split(), []
    for place, (before, token, after) in enumerate(zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)):
        definite = tokens[max(place - 2, 0) : place][:1] == ["THE"] and scene.mentions(before)
        if token == "1" and _describes(before) and (before in COLOURS or definite) and not _describes(after):
            token = "one"  # "the red 1"
        if token[0].isupper() and (value := re.split("[:=]", token)[-1]) in NUMBERS:
            token = token.replace(value, str(NUMBERS[value]))
        number = int(token) if token.isdecimal() and len(token) < 4 else NUMBERS.get(token)
        described = _describes(before) and before not in _LISTED
        phrase = list(takewhile(lambda word: word == "ones" or _describes(word), tokens[place + 1 :]))
        plural = any(word.rstrip("_").endswith("s") for word in phrase[-1:])
        if token in ORDINALS:  # "the first exit" is none of ours
            ours = not _describes(after) or after in _LISTED or scene.mentions(after)
            token = f"N:{ORDINALS[token]}" if ours and scene.things else token
        elif token == "one" and (described or before in _BEFORE_PRONOUN or re.match(r"\d|MONEY", before)):
            token = "ONE"
        elif token == "one" and before == "ONLY":
            token = "COUNT:1"
        elif number is not None and (described or before in ("FOR", "A") or after in MEASURES):
            token = str(number)
        elif number is not None and _describes(after) and before != "number" and (token.isalpha() or plural):
            token = f"COUNT:{number}"
        elif number is not None:
            token = f"N:{number}"
        marked.append("ONE" if token == "ones" else token)
    return marked


def _describes(token: str) -> bool:
    return token[:1].isalnum() and token == token.lower() and not is_grammar(token) and not token.isdigit()
