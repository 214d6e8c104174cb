"""The passage of a listing that answers a shopper's question, or none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

import numpy as np

from bundle_engine.search.evidence import Signals, may_answer, weigh
from bundle_engine.search.facets import Facet
from bundle_engine.search.facts import Facts
from bundle_engine.search.passages import LONGEST_QUOTE
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Item
from bundle_engine.text.stemming import singular
from bundle_engine.text.words import split

_WEIGHTS = Signals(  # these and the threshold are from `benchmarks/answers.py --fit`, as in docs/answers.md
    likeness=5.64,
    context=4.02,
    covered=3.42,
    missing=-1.09,
    gives=3.33,
    lacks=-2.15,
    hinted=2.71,
    vague=-3.71,
    label=-3.23,
)
_MOST_TAGS = 12


@dataclass(frozen=True)
class AnswerConfig:
    weights: Signals = _WEIGHTS
    threshold: float = 3.75  # a listing whose best passage scores less does not say
    margin: float = 1.0  # a passage this close to the best is quoted too
    most_passages: int = 2
    most_characters: int = 300
    most_listings: int = 8  # ranked for one question


class Answers:
    """A `question` is the whole message."""

    def __init__(self, facts: Facts, config: AnswerConfig | None = None) -> None:
        self.facts, self.config = facts, config or AnswerConfig()

    def answer(self, item: Item, question: str, rivals: Sequence[Item] = ()) -> list[str]:
        """Passages of the listing, best first; none if it does not say. The question may name `rivals` too."""
        return best(self.signals(item, question, rivals), self.config)

    def among(self, items: Sequence[Item], question: str) -> dict[str, list[str]]:
        """Each product's answer, by its id. Only likely listings are ranked, and those past the limit are left out."""
        likely = [item for item in items if may_answer(items, question, [*self._passages(item), *_labels(item)])]
        ranked = {item.id: self.answer(item, question, items) for item in likely[: self.config.most_listings]}
        return ranked | {item.id: [] for item in items if item not in likely}

    def giving(self, item: Item, facets: Sequence[Facet]) -> list[str]:
        """Every passage and label that gives one of the facets, in the listing's order."""
        return [text for text in (*self._passages(item), *_labels(item)) if any(each.is_in(text) for each in facets)]

    def signals(self, item: Item, question: str, rivals: Sequence[Item] = ()) -> dict[str, Signals]:
        return weigh(rivals or [item], question, self._passages(item), _labels(item))

    def _passages(self, item: Item) -> list[str]:
        return [text for text in self.facts.passages.quotable(item) if _is_statement(text)]


def best(signals: Mapping[str, Signals], config: AnswerConfig) -> list[str]:
    scores = {text: np.dot(signs, config.weights) for text, signs in signals.items()}
    least = max(config.threshold, max(scores.values(), default=0) - config.margin)
    quoted: list[str] = []
    for text in sorted(scores, key=lambda text: -scores[text]):
        if scores[text] >= least and len(" ".join([*quoted, text])) <= config.most_characters:
            quoted.append(text)
    return quoted[: config.most_passages]


def warm() -> None:
    encoder.embed(["warm"])


def _is_statement(passage: str) -> bool:
    """A listing's own question answers none, and nor does a heading such as "Batteries"."""
    return not passage.endswith("?") and not (passage.isalpha() and _is_shelf(passage))


def _labels(item: Item) -> list[str]:
    tags = [tag for tag in item.attributes if tag != item.brand and not _is_shelf(tag)]
    return [_short(label) for label in (item.title, *tags[:_MOST_TAGS], *_fields(item))]


def _is_shelf(tag: str) -> bool:
    """It names a part of the shop, such as "Bars and Tape"."""
    return any(singular(word) != word for word in split(tag))


def _fields(item: Item) -> list[str]:
    """The brand, and each option with its values on sale, as a listing would state them."""
    fields: dict[str, dict[str, None]] = {"Brand": {item.brand: None}} if item.brand else {}
    for variant in item.variants:
        for name, value in variant.options.items() if variant.available else ():
            fields.setdefault(name, {})[value] = None
    return [f"{name}: {', '.join(values)}" for name, values in fields.items()]


def _short(text: str) -> str:
    return shorten(text, LONGEST_QUOTE, placeholder="…")
