"""Which of a shop's tags are worth asking about, and in what words."""

import re

import numpy as np

from bundle_engine.chat.lexicon import Lexicon, Mask
from bundle_engine.chat.reading.cues import is_grammar
from bundle_engine.chat.reading.spelling import english
from bundle_engine.chat.words import COLOURS, MATERIALS, split, stem, stems, stems_of, vocabulary
from bundle_engine.shop.records import Tag

# Words about a listing or its packaging, which say nothing of what a shopper wants.
_JUNK = stems(
    vocabulary(
        "accessories accessory other others misc miscellaneous general uncategorized uncategorised default title sale "
        "new featured home page frontpage product item collection all part pack package packaging set piece count "
        "ounce pound inch oz lb amp quot nbsp vary may size assorted asstd design style type model version series "
        "compatible replacement original brand genuine include included plus free tag import test none unknown listed "
        "genre slot attribute category essential total per use high low large small medium mini case box unit "
    )
)
_ADJECTIVE = re.compile(r"\w{2}(?:ed|ic|al|ous|able|ible|less|proof|free|ive|ful|ant|ent|weight|safe|[^aeo]y)$|^non")
_PLAIN_ADJECTIVES = vocabulary("compact quiet smart soft warm light slim long short fast cheap modern stick size vegan")
_MOST_CARRIED = 0.7


def askable(lexicon: Lexicon) -> Mask:
    """[T]: of tags that are the same but for case or plural, only the commonest."""
    catalogue = lexicon.catalogue
    counts = np.diff(catalogue.tag_items.indptr)
    mask, taken = np.zeros(len(counts), bool), set()
    for column in np.argsort(-counts, kind="stable"):
        tag = catalogue.tags[column]
        key = stems_of(tag.value)
        if key not in taken and 2 <= counts[column] <= _MOST_CARRIED * len(catalogue):
            mask[column] = _reads_well(tag, lexicon)
        taken.add(key)
    return mask


def forms(lexicon: Lexicon, typed: bool) -> tuple[Mask, Mask, Mask]:
    """[T] each: the tags that name a kind or department, a colour, and any trait that a single product has."""
    tags = lexicon.catalogue.tags
    names = np.array([question(tag, lexicon, typed)[0] for tag in tags], str)
    kinds = ~lexicon.catalogue.is_attribute | np.isin(names, ["ask_kind", "ask_one"])
    colours = np.array([not COLOURS.isdisjoint(split(tag.value)) for tag in tags], bool)
    return kinds, colours, ~kinds & (names != "ask_other")


def _reads_well(tag: Tag, lexicon: Lexicon) -> bool:
    words = split(tag.value)
    if not 2 < len(tag.value) <= 36 or re.search(r"[\d_:=<>|#{}\[\]]", tag.value):
        return False
    if all(stem(word) in _JUNK or is_grammar(word) or len(word) < 2 for word in words):
        return False
    shop_words = tag.kind == "category" or stems(words) in lexicon.brands or lexicon.is_kind(words[-1])
    known = (word in english() or stem(word) in english() or _ADJECTIVE.search(word) for word in words)
    return shop_words or all(known)


def question(tag: Tag, lexicon: Lexicon, typed: bool) -> tuple[str, str]:
    """The name of its wording, and the tag as it stands there. `typed`: the shop's kinds are things, not genres."""
    words, lowered = split(tag.value), tag.value if tag.value.isupper() and len(tag.value) < 5 else tag.value.lower()
    if stems(words) in lexicon.brands:
        return "ask_brand", tag.value
    if typed and words and lexicon.is_kind(words[-1]):
        if lowered.endswith("s"):
            return "ask_kind", lowered
        return "ask_one", lowered
    if tag.kind == "category" and typed:
        return "ask_category", tag.value
    if words and words[-1] in COLOURS | MATERIALS:
        return "ask_colour", lowered
    return ("ask_quality", lowered) if typed and is_quality(tag.value) else ("ask_other", tag.value)


def is_quality(tag: str) -> bool:
    """Whether it reads after "something": "lightweight", "for kids"."""
    words = split(tag) or [""]
    return words[0] == "for" or words[-1] in _PLAIN_ADJECTIVES or bool(_ADJECTIVE.search(words[-1]))
