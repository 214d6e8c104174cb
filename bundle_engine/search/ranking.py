"""The one search: words and meaning together, over a whole message or a few words of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from bundle_engine.search import things
from bundle_engine.search.facts import Facts
from bundle_engine.search.postings import Floats, Mask
from bundle_engine.search.uses import Uses
from bundle_engine.shop import encoder
from bundle_engine.text.qualities import WHOLES, akin, comparable, is_comparative, is_feature
from bundle_engine.text.stemming import stem, stems, stems_of
from bundle_engine.text.words import STOP_WORDS, split

BROAD = stems_of("accessories tools parts components devices system food meals treats ingredients goods needs")
_MEDIA = stems_of("game movie film book album title show")  # what a shop of titles sells, and never says
_FILLER = stems_of(
    "kit set setup gear essentials equipment supplies bundle stuff things starter need want like looking buy help "
    "please new good nice complete basic beginner started start pack hi hello recommend suggest pick choose ill im id "
    "cheap cheapest budget affordable just shop products items idea going getting different types"
)


@dataclass(frozen=True)
class SearchConfig:
    words: float = 0.3  # what having all the words adds to a product's cosine
    # The cosine at which a product answers a text with which it shares half the words, one word, or none.
    answers: tuple[float, float, float] = (0.3, 0.38, 0.45)
    useful: float = 0.33  # the same, for what a thing is to be used for
    window: float = 0.15  # how far below the best a product that is only alike in meaning may score


@dataclass(frozen=True, eq=False)
class Ranking:
    """Each [N]."""

    meaning: Floats  # the cosine with the text
    words: Floats  # the share of its keywords, a rare one counting for more
    scores: Floats
    answers: Mask


@dataclass(frozen=True, eq=False)
class Found:
    mask: Mask
    unmet: tuple[str, ...] = ()  # the words that none of them answers to
    loose: bool = False  # alike in meaning only
    beside: bool = False  # things for a bike, where a bike was asked for


def keywords(text: str) -> tuple[str, ...]:
    """As stems. "A starter kit, please" has none."""
    return tuple(word for word in map(stem, split(text)) if word not in STOP_WORDS and word not in _FILLER)


class Search:
    def __init__(self, facts: Facts, vectors: Floats, config: SearchConfig = SearchConfig()) -> None:
        self.facts, self.vectors, self.config = facts, vectors, config
        # A conversation asks the same at every turn. Callers share the arrays, which take up to 60 MB.
        remember = lru_cache(maxsize=int(np.clip(4e6 // len(vectors), 32, 2048)))
        self.rank, self.find = remember(self._rank), remember(self._find)

    def _rank(self, text: str) -> Ranking:
        postings, size = self.facts.vocabulary.postings, len(self.vectors)
        meaning, words = self.vectors @ encoder.embed_one(text), np.zeros(size, np.float32)
        held = [postings.rows(word) for word in dict.fromkeys(keywords(text))]
        rarities = [np.log(1 + size / max(len(rows), 3)) for rows in held]
        for rows, rarity in zip(held, rarities, strict=True):
            words[rows] += rarity / sum(rarities)
        half, one, none = self.config.answers
        answers = (words > 0.99) | (meaning >= np.select([words >= 0.4, words > 0], [half, one], none))
        return Ranking(meaning, words, meaning + self.config.words * words, answers)

    def names_a_product(self, words: Sequence[str]) -> bool:
        """ "A warm jacket" does. "A camping trip" is an occasion."""
        vocabulary = self.facts.vocabulary
        if not words or " ".join(words) in vocabulary.titles:
            return bool(words)
        if len(words) == 1 and vocabulary.is_theme(words[0]):
            return False
        if stem(words[-1]) in WHOLES | BROAD:
            named = vocabulary.kinds_named(words[-2:]) if len(words) > 1 else []
            return bool(named) and stem(words[-1]) != "accessory"
        return vocabulary.typed and vocabulary.is_thing(words[-1])

    def _find(self, words: tuple[str, ...], like: tuple[str, ...] = ()) -> Found:
        """The products that are what a few words say, whatever the stock. Bare qualities are of the kinds of `like`."""
        facts, vocabulary = self.facts, self.facts.vocabulary
        if exact := vocabulary.titles.get(" ".join(words)):
            return Found(facts.catalogue.mask(exact))
        words = self._in_shops_words(words)
        having = {word: np.any([facts.having(each) for each in (word, *comparable(word))], axis=0) for word in words}
        every = np.all([np.ones(len(self.vectors), bool), *having.values()], axis=0)
        names = [word for word in words if not (like and is_comparative(word))]  # a "warmer" bag is no neck warmer
        named = self.names_a_product(names)
        nouns = [word for word in names if vocabulary.is_kind(word) and (named or stem(word) not in BROAD)]
        if nouns and (nouns[-1] == words[-1] or not named):
            return self._of_kind(nouns[-1], having, every)
        if like and not named and vocabulary.typed:
            alike = self._narrowed(facts.kinds.like(like), having)
            describes = all(is_feature(word) or is_comparative(word) or vocabulary.knows(word) for word in alike.unmet)
            if not alike.unmet or (describes and not every.any()):
                return alike
        if not words or (not named and every.any()):
            head = "".join(words[-1:])
            thing = vocabulary.typed and vocabulary.is_thing(head) and vocabulary.is_theme(head)
            return Found(every, beside=thing and stem(head) not in vocabulary.departments)
        return self._by_meaning(words, having, every, named)

    @cached_property
    def uses(self) -> Uses:
        return Uses(self.facts.kinds, self.vectors)

    def for_use(self, words: Sequence[str], message: Sequence[str] = ()) -> Found:
        """ "Something to sit on" shares no word with a chair, so only nearness in meaning can find it."""
        text = f"something to {' '.join(words)}"
        if implied := (message and self.uses.implied(" ".join(message))) or self.uses.implied(text):
            return Found(np.isin(np.arange(len(self.vectors)), np.concatenate([self.uses.rows[t] for t in implied])))
        likeness = self.rank(text).meaning.copy()
        near = likeness >= likeness.max() - 0.2
        for word in (word for word in words if word not in STOP_WORDS):
            likeness += 0.1 * self.facts.described(near, word)
        return Found(likeness >= max(self.config.useful, likeness.max() - 0.08))

    def _in_shops_words(self, words: tuple[str, ...]) -> tuple[str, ...]:
        vocabulary = self.facts.vocabulary
        if not vocabulary.typed:
            words = tuple(word for word in words if stem(word) not in _MEDIA) or words
        if words and len(last := words[-1]) > 3 and not vocabulary.is_kind(last) and not vocabulary.is_label(last):
            longer = [*(noun for noun in akin(stem(last)) if noun.endswith(stem(last))), f"{stem(last)}set"]
            return (*words[:-1], min(filter(vocabulary.is_kind, longer), default=last))  # snowboards, for "board"
        return words

    def _of_kind(self, noun: str, having: dict[str, Mask], every: Mask) -> Found:
        kinds, vocabulary = self.facts.kinds, self.facts.vocabulary
        kind = (kinds.matching(noun) > 0) | kinds.called(vocabulary.kinds_named([noun]))
        exactly = kinds.called(name for name in vocabulary.kinds[stem(noun)] if stems_of(name) == stems(having))
        if len(having) > 1 and every.any() and not (every & kind).any() and not any(map(is_feature, having)):
            return Found(every)
        found = self._narrowed(exactly if exactly.any() else kind, {w: m for w, m in having.items() if w != noun})
        return Found(every) if found.unmet and (every & kind).any() else found

    def _by_meaning(self, words: tuple[str, ...], having: dict[str, Mask], every: Mask, named: bool) -> Found:
        kinds, vocabulary, text = self.facts.kinds, self.facts.vocabulary, " ".join(words)
        if named:
            near = kinds.matching(" ".join(things.ending(things.phrase(text)))) > 0
            near &= near.any() and self.rank(text).meaning >= self.config.answers[0]
        else:
            ranking = self.rank(text)
            near = ranking.answers & (ranking.scores >= ranking.scores.max() - self.config.window)
        if near.any():
            found = self._narrowed(near, having)
            unmet = tuple(filter(is_feature, found.unmet))
            loose = not named and len(unmet) < len(found.unmet)
            return Found(found.mask, unmet, loose, self._only_for(found.mask, words[-1]))
        if kin := vocabulary.kinds_akin(words[-1]):
            return Found(kinds.called(kin), loose=True)  # jackets, for "a coat"
        return Found(every, beside=self._only_for(every, words[-1]))

    def _narrowed(self, mask: Mask, having: dict[str, Mask]) -> Found:
        unmet = []
        for word, has in having.items():
            on_sale = mask & self.facts.catalogue.in_stock
            has = has if (on_sale & has).any() else has | self.facts.described(on_sale, word)
            if (on_sale & has).any():
                mask = mask & has
            else:
                unmet.append(word)
        return Found(mask, tuple(unmet))

    def _only_for(self, mask: Mask, noun: str) -> bool:
        """A "laptop stand" or "laptop desk" is no laptop."""
        vocabulary = self.facts.vocabulary

        def is_for(row: int) -> bool:
            item = self.facts.catalogue.items[row]
            pairs = pairwise(split(item.title))
            named_so = any(stem(word) == stem(noun) and vocabulary.is_kind(after) for word, after in pairs)
            modifiers = stems(split(vocabulary.kind_of(item.id))[:-1])
            return stem(noun) in modifiers or (vocabulary.is_thing(noun) and named_so)

        return vocabulary.typed and all(map(is_for, np.flatnonzero(mask).tolist()))
