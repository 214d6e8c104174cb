"""A name made from the products themselves, for a shop with no labelled intents."""

import html
import re
from collections import Counter
from collections.abc import Sequence

from bundle_engine.search.kinds import Kinds
from bundle_engine.text.stemming import singular
from bundle_engine.text.words import STOP_WORDS

FEWEST, MOST = 2, 5  # words in an intent
_COLLECTIVE = ("kit", "set", "bundle", "essentials", "outfit", "accessories", "gear", "supplies", "setup")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_PLAIN = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")


def tidy(text: str) -> str:
    """A label as a name, or nothing if it has markup, figures for words, or more than five words."""
    text = " ".join(text.replace("&", " and ").split()).strip(" .!,")
    if not _PLAIN.fullmatch(text) or len(text.split()) > MOST or not any(map(str.isalpha, text)):
        return ""
    text = text.lower() if text.isupper() or text.istitle() else text
    return text[0].upper() + text[1:]


def kit_name(name: str, ending: str) -> str:
    """ "Camping kit" and "Camping essentials", in two to five words."""
    said = name.split()
    if said[-1].lower() in _COLLECTIVE and len(said) > 1:
        said = [*said[:-1], said[-1] if ending != "essentials" else ending]
    else:
        said.append(ending)
    text = " ".join(said if len(said) <= MOST else ["your", ending])
    return text[0].upper() + text[1:]


def describe(rows: Sequence[int], shop_kinds: Kinds, occasion: str = "", taken: Sequence[str] = ()) -> str:
    """By what they share, else by what they are. `occasion` names a kit in which every one of them has a role."""
    items = [shop_kinds.catalogue.items[row] for row in rows]
    kinds = [kind for kind, _ in Counter(shop_kinds.names_of(rows)).most_common()]
    whole = len(kinds)
    kinds = [kind for kind in kinds if tidy(kind) and len(kind.split()) < 4]
    category = next((name for name in reversed(items[0].categories) if all(name in i.categories for i in items)), "")
    shared = _shared_words([item.title for item in items])
    if not shop_kinds.typed:
        names = [f"{shared} collection" if shared else "", f"{category} collection" if category else ""]
    elif whole == 1 and kinds:
        names = [f"{' '.join(map(singular, kinds[0].split()))} selection"]
    else:
        names = [
            f"{occasion} kit" if occasion and whole > 2 else "",
            " and ".join(kinds) if whole == len(kinds) == 2 else "",
            f"{occasion} kit" if occasion else "",
            f"{shared} set" if shared else "",
            f"{category} set" if category else "",
            f"{kinds[0]} and more" if kinds else "",
        ]
    first = _WORD.findall(html.unescape(items[0].title))[:2]
    names += [f"{' '.join(first)} and more" if first else "", "Your picks"]
    usable = [name for name in map(tidy, names) if len(name.split()) >= FEWEST]
    return next((name for name in usable if name not in taken), usable[0])


def _shared_words(titles: Sequence[str]) -> str:
    """The longest run, of up to four words, that every title has, spelt as in the first."""
    first, *others = (_WORD.findall(html.unescape(title)) for title in titles)
    texts = [f" {' '.join(other).casefold()} " for other in others]
    for size in (4, 3, 2, 1):
        for run in (first[start : start + size] for start in range(len(first) - size + 1)):
            telling = all(
                len(end) > 2 and not end[0].isdigit() and end.lower() not in STOP_WORDS for end in (run[0], run[-1])
            )
            if telling and all(f" {' '.join(run).casefold()} " in text for text in texts):
                return " ".join(run)
    return ""
