"""Names learned from a shop's labelled intents.

A kernel regression goes from a bundle's products to where its intent should lie among sentence embeddings. The name is
the nearest phrase, or pair of phrases, of which every word is true of the bundle.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from sklearn.preprocessing import normalize

from bundle_engine.aicl.naming.describing import FEWEST, MOST, tidy
from bundle_engine.search.kinds import Kinds
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Bundle, Item
from bundle_engine.shop.shop import Shop
from bundle_engine.text.stemming import content_stems
from bundle_engine.text.words import words

Floats = NDArray[np.float32]
MOST_BUNDLES, MOST_KINDS, NEIGHBOURS = 3000, 600, 40
NEAR, FITTING = 0.35, 0.45  # the least cosine of a neighbour, and of a name with where the intent should lie
JOINING = 0.09  # two phrases' mean embedding flatters the phrase that joins them
_FORMS = ("{} set", "Assorted {}", "{} selection")  # make a name of one word
_NEUTRAL = frozenset(
    content_stems("set assorted selection accessories kit gear different style type products items supplies")
)


@dataclass(frozen=True, eq=False)
class Phrasebook:
    intents: tuple[str, ...]  # of the B labelled bundles
    phrases: tuple[str, ...]  # the P that a name is made from
    literal: frozenset[str]  # words that labels use only when a product has them: "iPad", unlike "photography"
    centres: Floats  # [B, WIDTH]
    weights: Floats  # [B + 1, WIDTH]: the regression's, then its intercept
    vectors: Floats  # [P, WIDTH]

    @classmethod
    def learn(cls, shop: Shop, bundles: Sequence[Bundle], meanings: Mapping[str, Floats], kinds: Kinds) -> "Phrasebook":
        bundles = bundles[-MOST_BUNDLES:]
        centres = normalize(np.array([shop.vectors[shop.catalogue.rows_of(b.items)].mean(0) for b in bundles]))
        targets = np.array([meanings[bundle.intent] for bundle in bundles])
        kernel = _kernel(centres @ centres.T) + np.eye(len(bundles), dtype=np.float32)
        weights = np.r_[np.linalg.solve(kernel, targets - targets.mean(0)), targets.mean(0, keepdims=True)]
        used: Counter[str] = Counter()
        found: Counter[str] = Counter()
        for bundle in bundles:
            used.update(said := set(content_stems(bundle.intent)))
            found.update(said & _words_of([shop.catalogue[item] for item in bundle.items]))
        literal = frozenset(word for word in used if found[word] > 0.75 * used[word])
        largest = np.argsort(-kinds.sizes, kind="stable")[:MOST_KINDS]
        names = [kinds.names[kind] for kind in largest if kinds.sizes[kind] > 1]
        texts = filter(None, map(tidy, [*(bundle.intent for bundle in bundles), *names]))
        phrases: dict[str, str] = {}
        for text in texts:
            forms = [form.format(_lower(text)) for form in _FORMS] if " " not in text else []
            for phrase in (text, *map(tidy, forms)):
                phrases.setdefault(phrase.casefold(), phrase)
        vectors = encoder.embed(list(phrases))
        return cls(tuple(b.intent for b in bundles), tuple(phrases.values()), literal, centres, weights, vectors)

    def write(self, part: Path) -> None:
        texts = {"intents": self.intents, "phrases": self.phrases, "literal": sorted(self.literal)}
        (part / "phrasebook.json").write_text(json.dumps(texts))
        arrays = {"centres": self.centres, "weights": self.weights, "vectors": self.vectors}
        save_file({name: array.astype(np.float16) for name, array in arrays.items()}, part / "phrasebook.safetensors")

    @classmethod
    def read(cls, part: Path) -> "Phrasebook | None":
        if not (part / "phrasebook.json").exists():
            return None
        texts = json.loads((part / "phrasebook.json").read_bytes())
        arrays = {name: array.astype(np.float32) for name, array in load_file(part / "phrasebook.safetensors").items()}
        return cls(tuple(texts["intents"]), tuple(texts["phrases"]), frozenset(texts["literal"]), **arrays)

    @cached_property
    def _stems(self) -> list[frozenset[str]]:
        return [frozenset(content_stems(phrase)) - _NEUTRAL for phrase in self.phrases]

    def name(self, items: Sequence[Item], vectors: Floats, kinds: Sequence[str], taken: Sequence[str] = ()) -> str:
        """Nothing if no phrase fits."""
        centre = _unit(vectors.mean(0))
        likeness = self.centres @ centre
        target = _unit(_unit(_kernel(likeness) @ self.weights[:-1] + self.weights[-1]) + 0.3 * centre)
        near = np.argsort(-likeness)[:NEIGHBOURS]
        votes = Counter(
            word for place in near if likeness[place] > NEAR for word in set(content_stems(self.intents[place]))
        )
        true = _words_of(items).union(
            *map(content_stems, kinds), {word for word in votes if votes[word] > 1} - self.literal
        )
        scores = self.vectors @ target
        fitting = [p for p in np.argsort(-scores)[:300].tolist() if self._stems[p] and self._stems[p] <= true][:40]
        names = {self.phrases[p]: scores[p] for p in fitting if len(self.phrases[p].split()) >= FEWEST}
        parts = [p for p in fitting if _is_part(self.phrases[p])][:8]
        for rank, one in enumerate(parts):
            for other in parts[rank + 1 :]:
                name = f"{self.phrases[one]} and {_lower(self.phrases[other])}"
                if self._stems[one].isdisjoint(self._stems[other]) and len(name.split()) <= MOST:
                    names[name] = _unit(self.vectors[one] + self.vectors[other]) @ target - JOINING
        best = max((name for name in names if name not in taken), key=names.__getitem__, default="")
        return best if best and names[best] > FITTING else ""


def _kernel(likeness: Floats) -> Floats:
    return np.exp(1.5 * (likeness - 1))


def _unit(vector: Floats) -> Floats:
    return vector / (np.linalg.norm(vector) + 1e-9)


def _lower(phrase: str) -> str:
    return phrase if phrase[1:2].isupper() else phrase[0].lower() + phrase[1:]


@lru_cache(maxsize=1 << 14)
def _is_part(phrase: str) -> bool:
    """Whether it reads well on one side of "and"."""
    said = words(phrase)
    return (
        len(said) <= 3
        and len(content_stems(phrase)) == len(said)
        and {"set", "assorted", "selection", "different"}.isdisjoint(said)
    )


def _words_of(items: Sequence[Item]) -> set[str]:
    return {word for item in items for text in (item.title, *item.categories) for word in content_stems(text)}
