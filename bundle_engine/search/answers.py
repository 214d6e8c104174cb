"""The passage of a listing that answers a shopper's question, or none."""

from dataclasses import dataclass
from textwrap import shorten

import numpy as np

from bundle_engine.search.evidence import Signals, weigh
from bundle_engine.search.facts import Facts
from bundle_engine.search.passages import LONGEST_QUOTE
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Item

_WEIGHTS = Signals(
    relevance=0.2,
    likeness=3.0,
    context=1.0,
    covered=2.0,
    closest=1.0,
    missing=-1.0,
    gives=2.0,
    exact=1.5,
    lacks=-2.0,
    hinted=1.0,
    label=-1.0,
)
_MOST_TAGS = 12


@dataclass(frozen=True)
class AnswerConfig:
    weights: Signals = _WEIGHTS
    threshold: float = 0.8  # a listing whose best passage scores less does not say
    margin: float = 1.5  # a passage this close to the best is quoted too
    shortlist: int = 6
    most_passages: int = 3
    most_characters: int = 300


class Answers:
    def __init__(self, facts: Facts, config: AnswerConfig | None = None) -> None:
        self.facts, self.config = facts, config or AnswerConfig()

    def answer(self, item: Item, question: str) -> list[str]:
        """Passages of the listing, best first; none if it does not say. `question` is the whole message."""
        config = self.config
        scores = {text: float(np.dot(signs, config.weights)) for text, signs in self.signals(item, question).items()}
        best = max(scores.values(), default=-np.inf)
        if best < config.threshold:
            return []
        quoted: list[str] = []
        for text in sorted(scores, key=lambda text: -scores[text]):
            if scores[text] >= best - config.margin and len(" ".join([*quoted, text])) <= config.most_characters:
                quoted.append(text)
        return quoted[: config.most_passages]

    def signals(self, item: Item, question: str) -> dict[str, Signals]:
        passages = [*self.facts.passages.quotable(item), *_fields(item)]
        labels = [_short(label) for label in (item.title, *item.attributes[:_MOST_TAGS]) if label != item.brand]
        return weigh(item, question, passages, labels, self.config.shortlist)


def warm() -> None:
    encoder.embed(["warm"])
    encoder.relevance("warm?", ["warm"])


def _fields(item: Item) -> list[str]:
    """The brand, and each option with its values on sale, as a listing would state them."""
    fields: dict[str, dict[str, None]] = {"Brand": {item.brand: None}} if item.brand else {}
    for variant in item.variants:
        for name, value in variant.options.items() if variant.available else ():
            fields.setdefault(name, {})[value] = None
    return [_short(f"{name}: {', '.join(values)}") for name, values in fields.items()]


def _short(text: str) -> str:
    return shorten(text, LONGEST_QUOTE, placeholder="…")
