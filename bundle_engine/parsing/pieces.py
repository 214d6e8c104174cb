"""A message as the network takes it: words, and the encoder's pieces of each."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from tokenizers import Tokenizer

from bundle_engine.shop import encoder

MOST_PIECES = 254
_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+|\S")
Stretch = tuple[int, int]  # of characters


@dataclass(frozen=True)
class Pieces:
    ids: list[int]  # [P], between [CLS] and [SEP]
    firsts: list[int]  # [W]: where each word begins in `ids`
    words: list[Stretch]  # [W]
    whole: bool  # no word was left off for want of room


def pieces(text: str, hidden: Sequence[Stretch] = ()) -> Pieces:
    """Each `hidden` stretch is one unknown word, so that a title such as "Don't Starve" says nothing."""
    found = (word.span() for word in _WORD.finditer(text))
    stretches = sorted([*hidden, *(word for word in found if not any(a <= word[0] < b for a, b in hidden))])
    ids, firsts, words = [*_ids("[CLS]")], list[int](), list[Stretch]()
    for start, end in stretches:
        own = _ids("[MASK]" if (start, end) in hidden else text[start:end])
        if len(ids) + len(own) > MOST_PIECES:
            return Pieces([*ids, *_ids("[SEP]")], firsts, words, False)
        if own:
            firsts.append(len(ids))
            words.append((start, end))
            ids += own
    return Pieces([*ids, *_ids("[SEP]")], firsts, words, True)


@lru_cache(maxsize=1 << 16)
def _ids(word: str) -> tuple[int, ...]:
    if len(word) == 1 and unicodedata.category(word) == "So":  # the encoder knows an emoji only by its name
        word = unicodedata.name(word, word)
    return tuple(_tokenizer().encode(word.replace("’", "'"), add_special_tokens=False).ids[:12])


@cache
def _tokenizer() -> Tokenizer:
    """A copy of the encoder's that is never set up again, and so can be shared by threads."""
    tokenizer = Tokenizer.from_str(encoder.model().tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    return tokenizer
