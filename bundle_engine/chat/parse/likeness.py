"""How well some words describe the things in view: by the words themselves, and failing that by meaning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bundle_engine.chat.parse.scene import Thing
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.search import things
from bundle_engine.shop import encoder
from bundle_engine.text.qualities import COLOURS, akin
from bundle_engine.text.stemming import stem, stems, stems_of


@dataclass(frozen=True)
class LikenessConfig:
    """Cosines."""

    least: float = 0.25  # below which a thing is not what was meant
    sure: float = 0.33
    margin: float = 0.08  # by which a sure match beats the next
    told: int = 400  # the characters of a description that may tell a product from its neighbours


def fitting(
    words: Sequence[str],
    pool: Sequence[Thing],
    knowledge: Knowledge,
    definite: bool = True,
    config: LikenessConfig = LikenessConfig(),
) -> tuple[list[Thing], tuple[str, ...], bool]:
    """The things that fit best, in order; the words that are not true of them; and whether those leave no doubt.

    Where the shop sells both, "the light" may be a lantern, but "a headlamp" is none.
    """
    vocabulary, catalogue = knowledge.facts.vocabulary, knowledge.catalogue
    nouns = [stem(word) for word in words if vocabulary.is_thing(word) and stems([word]) not in vocabulary.brands]
    names = [name for name in things.synonyms(things.ending(things.phrase(" ".join(words)))) if name and nouns]
    said, called = stems(words), {name[-1] for name in names}

    def told(thing: Thing) -> frozenset[str]:
        known = thing.item and thing.item in catalogue
        return stems_of(catalogue[thing.item].description[: config.told] if thing.item and known else "")

    def fit(thing: Thing) -> tuple[int, ...]:
        name, kin = stems(thing.name), frozenset().union(*map(akin, thing.nouns))
        is_it = bool(thing.nouns & ({*nouns[-1:], *called} or said))
        like_it = bool(kin & said) or any(noun.endswith(word) for noun in thing.nouns for word in nouns[-1:])
        true = said & (thing.words | thing.options)
        named = said <= thing.words and (not nouns or nouns[-1] in name or not thing.item or bool(said & thing.nouns))
        if nouns and not (is_it or like_it or named or (nouns[-1] in name and not vocabulary.is_kind(nouns[-1]))):
            return (1, 0, 0, 0) if said & thing.nouns and not vocabulary.is_kind(nouns[-1]) else ()
        if not (nouns or said <= true | told(thing) or said & (name - COLOURS)):
            return ()
        level = 4 if is_it else 3 if named else 2 if like_it or true else 1
        alias = max((len(each) + (each[-1] not in said) for each in names if stems(each) <= name), default=0)
        return level, len(true) + (alias > 1), len(said & name - thing.nouns), len(said & thing.words)

    fits = [fit(thing) for thing in pool]
    if not (best := max(fits, default=())):
        return [], (), True
    found = [thing for thing, own in zip(pool, fits, strict=True) if own == best]
    if len(found) > 1 and (fuller := [thing for thing in found if (said - thing.words) & told(thing)]):
        found = fuller + [thing for thing in found if thing.place != fuller[0].place]
        found.sort(key=pool.index)
    first = found[0]
    suffix = any(noun.endswith(word) for noun in first.nouns for word in nouns[-1:])
    same = best[0] > 2 or suffix or not any(map(vocabulary.is_kind, nouns[-1:]))
    true = first.words.union(first.options, told(first), *([nouns[-1:], *map(akin, first.nouns)] * (same or definite)))
    unmatched = tuple(word for word in words if stem(word) not in true)
    return found, unmatched, same and best[0] > 1 and not _fits_another(words, unmatched, knowledge)


def _fits_another(words: Sequence[str], unmatched: Sequence[str], knowledge: Knowledge) -> bool:
    """The shop has a product of which even the unmatched words are true: "the floor pump", beside a mini pump."""
    vocabulary = knowledge.facts.vocabulary
    known = [word for word in words if vocabulary.knows(word)]
    return any(word in known for word in unmatched) and bool(np.all(list(map(vocabulary.having, known)), axis=0).any())


def nearest(
    text: str,
    words: Sequence[str],
    pool: Sequence[Thing],
    knowledge: Knowledge,
    config: LikenessConfig = LikenessConfig(),
) -> tuple[list[Thing], bool]:
    """ "The music thing" is a speaker, and "the stove" is no tent. With whether that is sure."""
    catalogue, kinds, vocabulary = knowledge.catalogue, knowledge.kinds, knowledge.facts.vocabulary
    pool = [thing for thing in pool if thing.item in catalogue and thing.place != "earlier"]
    if not pool or vocabulary.is_kind(words[-1]) or any(stems([word]) in vocabulary.brands for word in words):
        return [], True
    rows, meaning = catalogue.rows_of(thing.item or "" for thing in pool), encoder.embed_one(text)
    by_use = knowledge.search.uses.of_products(text)[rows]
    scores = np.maximum(knowledge.search.vectors[rows] @ meaning, by_use)
    best = int(scores.argmax())
    others = [score for row, score in zip(rows, scores, strict=True) if kinds.ids[row] != kinds.ids[rows[best]]]
    if scores[best] < config.least:
        return [], True
    same = [each for each, row in zip(pool, rows, strict=True) if kinds.ids[row] == kinds.ids[rows[best]]]
    first = [thing for thing in same if thing.place == same[0].place]
    found = [max(first, key=lambda thing: knowledge.search.vectors[catalogue.rows[thing.item or ""]] @ meaning)]
    return found, bool(scores[best] >= max(config.sure, max(others, default=0) + config.margin)) and len(first) == 1
