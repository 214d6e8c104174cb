"""A name made from the products themselves, for a shop with no labelled intents."""

import re
from collections import Counter
from collections.abc import Sequence

from bundle_engine.aicl.kits.roles import Roles
from bundle_engine.aicl.words import STOP_WORDS, words

FEWEST, MOST = 2, 5  # words in an intent
_PLAIN = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")


def tidy(text: str) -> str:
    """A label as a name, or nothing if it has markup, figures for words, or more than five words."""
    text = " ".join(text.replace("&", " and ").split()).strip(" .!,")
    if not _PLAIN.fullmatch(text) or len(text.split()) > MOST or not any(map(str.isalpha, text)):
        return ""
    text = text.lower() if text.isupper() or text.istitle() else text
    return text[0].upper() + text[1:]


def describe(rows: Sequence[int], roles: Roles, occasion: str = "", taken: Sequence[str] = ()) -> str:
    """By what they share, else by what they are. `occasion` names a kit in which every one of them has a role."""
    items = [roles.catalogue.items[row] for row in rows]
    kinds = [kind for kind, _ in Counter(roles.names[roles.ids[row]] for row in rows).most_common()]
    whole = len(kinds)
    kinds = [kind for kind in kinds if tidy(kind) and len(kind.split()) < 4]
    category = next((name for name in reversed(items[0].categories) if all(name in i.categories for i in items)), "")
    shared = _shared_words([item.title for item in items])
    if not roles.typed:
        names = [f"{shared} collection" if shared else "", f"{category} collection" if category else ""]
    elif whole == 1 and kinds:
        names = [f"{kinds[0]} selection"]
    else:
        names = [
            f"{occasion} kit" if occasion and whole > 2 else "",
            " and ".join(kinds) if whole == len(kinds) == 2 else "",
            f"{occasion} kit" if occasion else "",
            f"{shared} set" if shared else "",
            f"{category} set" if category else "",
            f"{kinds[0]} and more" if kinds else "",
        ]
    first = [word for word in words(items[0].title) if word not in STOP_WORDS][:2]
    names += [f"{' '.join(first)} and more" if first else "", "Your picks"]
    usable = [name for name in map(tidy, names) if len(name.split()) >= FEWEST]
    return next((name for name in usable if name not in taken), usable[0])


def _shared_words(titles: Sequence[str]) -> str:
    """The longest run, of up to three words, that every title has."""
    first, *others = ([word for word in words(title) if word.isalpha() and len(word) > 1] for title in titles)
    texts = [f" {' '.join(other)} " for other in others]
    runs = (first[start : start + size] for size in (3, 2, 1) for start in range(len(first) - size + 1))
    return next(
        (
            " ".join(run)
            for run in runs
            if STOP_WORDS.isdisjoint((run[0], run[-1])) and all(f" {' '.join(run)} " in text for text in texts)
        ),
        "",
    )
