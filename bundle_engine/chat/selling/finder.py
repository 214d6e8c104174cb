"""From a few words to the items that answer them, and the words that nothing answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bundle_engine.chat.lexicon import Mask
from bundle_engine.chat.reading.cues import is_grammar
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.words import (
    WHOLES,
    akin,
    comparable,
    is_comparative,
    is_feature,
    split,
    stem,
    stems,
    stems_of,
    vocabulary,
)
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Item

MOST_FOUND = 30
USEFUL = 0.33  # cosine
PEOPLE = vocabulary(
    "people person persons adults family kids children friend friends myself him them someone dad father mum mom "
    "mother wife husband partner girlfriend boyfriend son daughter brother sister grandma grandpa colleague boss man "
    "woman"
)
_BROAD = stems(
    vocabulary("accessories tools parts components devices system food meals treats ingredients goods needs")
)
_MEDIA = stems(vocabulary("game movie film book album title show"))  # what a shop of titles sells, and never says
_YOUNG = stems_of("kids child children childrens boy girl son daughter toddler baby junior youth year school")
_MOST_READ = 300  # descriptions searched for a word


@dataclass(frozen=True)
class Found:
    mask: Mask
    unmet: tuple[str, ...] = ()
    loose: bool = False  # alike in meaning only
    beside: bool = False  # things for a bike, where a bike was asked for


def names_a_product(desk: Desk, words: Sequence[str]) -> bool:
    """ "A warm jacket" does. "A camping trip" is an occasion."""
    lexicon = desk.floor.lexicon
    if not words or " ".join(words) in lexicon.titles:
        return bool(words)
    if len(words) == 1 and lexicon.is_theme(words[0]):
        return False
    if stem(words[-1]) in WHOLES | _BROAD:
        return len(words) > 1 and bool(lexicon.roles_named(words[-2:]))
    return desk.floor.roles.typed and lexicon.is_thing(words[-1])


def find(desk: Desk, words: Sequence[str], like: Sequence[str] = ()) -> Found:
    """Whatever the stock or the shopper's other wishes, so that the caller can say which of them stands in the way."""
    floor, lexicon = desk.floor, desk.floor.lexicon
    if exact := lexicon.titles.get(" ".join(words)):
        return Found(lexicon.mask(exact))
    if not floor.roles.typed:
        words = [word for word in words if stem(word) not in _MEDIA] or words
    if words and len(words[-1]) > 3 and not lexicon.is_kind(words[-1]):  # "board", in a shop of snowboards
        longer = [noun for noun in akin(stem(words[-1])) if noun.endswith(stem(words[-1])) and lexicon.is_kind(noun)]
        words = [*words[:-1], min(longer)] if longer and not lexicon.is_label(words[-1]) else words
    variants = floor.stockroom.suitable(desk.draft)
    having = {w: np.any([floor.having(stem(each), variants) for each in (w, *comparable(w))], axis=0) for w in words}
    nouns = [word for word in words if lexicon.is_kind(word)]
    noun = next((word for word in reversed(nouns) if stem(word) not in _BROAD or names_a_product(desk, words)), None)
    if noun and (noun == words[-1] or not names_a_product(desk, words)):
        kind = (floor.roles.matching(noun) > 0) | lexicon.of_roles(lexicon.roles_named([noun]))
        exactly = lexicon.of_roles(role for role in lexicon.kinds[stem(noun)] if stems_of(role) == stems(words))
        titled = np.all(list(having.values()), axis=0)
        if len(words) > 1 and titled.any() and not (titled & kind).any() and not any(map(is_feature, words)):
            return Found(titled)
        found = _narrowed(desk, exactly if exactly.any() else kind, {w: m for w, m in having.items() if w != noun})
        return Found(titled) if found.unmet and (titled & kind).any() else found
    if like and not names_a_product(desk, words) and floor.roles.typed:
        alike = _narrowed(desk, lexicon.of_roles(lexicon.role(item_id) for item_id in like), having)
        describes = all(is_feature(word) or is_comparative(word) or lexicon.knows(word) for word in alike.unmet)
        if not alike.unmet or (describes and not np.all(list(having.values()), axis=0).any()):
            return alike
    if not words:
        return Found(np.ones(len(floor.catalogue), bool))
    if not names_a_product(desk, words) and (everything := np.all(list(having.values()), axis=0)).any():
        head = words[-1]
        thing = floor.roles.typed and lexicon.is_thing(head) and lexicon.is_theme(head)
        return Found(everything, beside=thing and stem(head) not in floor.departments)
    near = lexicon.mask(floor.proposer.search(" ".join(words), limit=2 * MOST_FOUND))
    if not near.any() and (kin := [role for each in akin(stem(words[-1])) for role in lexicon.roles_named([each])]):
        return Found(lexicon.of_roles(kin), loose=True)  # jackets, for "a coat"
    if not near.any():
        titled = np.all(list(having.values()), axis=0)
        return Found(titled, beside=_only_for(desk, titled, words[-1]))
    found = _narrowed(desk, near, having)
    unmet = tuple(word for word in found.unmet if is_feature(word))
    return Found(found.mask, unmet, len(unmet) < len(found.unmet), _only_for(desk, found.mask, words[-1]))


def _only_for(desk: Desk, mask: Mask, noun: str) -> bool:
    items = (desk.floor.catalogue.items[row] for row in np.flatnonzero(mask))
    return desk.floor.roles.typed and all(_is_for(desk, item, noun) for item in items)


def _is_for(desk: Desk, item: Item, noun: str) -> bool:
    """A "laptop stand" or "laptop desk" is no laptop."""
    lexicon, title = desk.floor.lexicon, split(item.title)
    named_so = (stem(word) == stem(noun) and lexicon.is_kind(after) for word, after in pairwise(title))
    return stem(noun) in stems(split(lexicon.role(item.id))[:-1]) or (lexicon.is_thing(noun) and any(named_so))


def so_called(desk: Desk, item_ids: Sequence[str], noun: str, wish: Sequence[str]) -> tuple[str, ...]:
    """Without the walking shoes that a shop files under boots, or a child's bike where no child was spoken of."""
    lexicon, for_child = desk.floor.lexicon, bool(stems(wish) & _YOUNG)

    def is_plain(item_id: str) -> bool:
        title = split(desk.title(item_id))
        otherwise = stem(noun) not in stems(title) and any(map(lexicon.is_thing, title[-1:]))
        return not otherwise and (for_child or not _YOUNG & stems_of(desk.title(item_id), lexicon.role(item_id)))

    plain = tuple(filter(is_plain, item_ids))
    return plain if len(plain) < len(item_ids) else ()


def for_use(desk: Desk, words: Sequence[str]) -> Found:
    """ "Something to sit on" shares no word with a chair, so only nearness in meaning can find it."""
    likeness = desk.floor.shop.vectors @ encoder.embed_one(f"something to {' '.join(words)}")
    near = likeness >= likeness.max() - 0.2
    for word in (word for word in words if not is_grammar(word)):
        likeness += 0.1 * described(desk, near, word)
    return Found(likeness >= max(USEFUL, likeness.max() - 0.08))


def _narrowed(desk: Desk, mask: Mask, having: dict[str, Mask]) -> Found:
    unmet = []
    for word, has in having.items():
        on_sale = mask & desk.floor.catalogue.in_stock
        has = has if (on_sale & has).any() else has | described(desk, on_sale, word)
        if (on_sale & has).any():
            mask = mask & has
        else:
            unmet.append(word)
    return Found(mask, tuple(unmet))


def described(desk: Desk, among: Mask, word: str) -> Mask:
    """[N]: the description has the word, and not straight after a "not"."""
    mask = np.zeros(len(among), bool)
    for row in np.flatnonzero(among)[:_MOST_READ]:
        text = desk.floor.catalogue.items[row].description
        if word[:-1] in text.casefold():
            words = ["", *map(stem, split(text))]
            mask[row] = stem(word) in words and words[words.index(stem(word)) - 1] not in ("no", "not", "non")
    return mask


def ranked(desk: Desk, mask: Mask, like: Sequence[str] = (), cheap: bool = False, wish: str = "") -> tuple[str, ...]:
    """A bounded shortlist, by likeness to some items or fit to a wish. The policy chooses within it."""
    floor, rows, catalogue = desk.floor, np.flatnonzero(mask), desk.floor.catalogue
    scores = 0.05 * np.log1p(floor.sold[rows])
    if anchors := catalogue.rows_of(like or desk.draft.state.bundle):
        scores += floor.shop.vectors[rows] @ floor.shop.vectors[anchors].mean(0)
        if not floor.roles.typed:  # a title says little of what a game is like
            rarity = catalogue.item_tags[anchors].sum(0) / np.sqrt(floor.carried)
            scores += 2 * (catalogue.item_tags @ rarity)[rows] / max(rarity.sum(), 1e-9)
    if wish and len(rows) > 2:
        best = catalogue.rows_of(floor.proposer.search(wish, allowed=mask, limit=MOST_FOUND))
        scores[np.searchsorted(rows, best)] += np.arange(len(best), 0, -1) * 0.2 + 1
    order = np.argsort(desk.prices()[rows] if cheap else -scores, kind="stable")
    most = max(2, min(len(rows) // 2, MOST_FOUND)) if cheap else MOST_FOUND
    return tuple(catalogue.items[row].id for row in rows[order[:most]])
