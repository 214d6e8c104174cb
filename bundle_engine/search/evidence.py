"""The signs that a passage of a listing answers a question."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bundle_engine.search.facets import facets_of, question_in, unnamed
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Item
from bundle_engine.text.numbers import NUMBERS
from bundle_engine.text.stemming import singular, stems_of
from bundle_engine.text.words import STOP_WORDS, split, vocabulary

_EMPTY = STOP_WORDS | vocabulary(
    "can does did doing dont doesnt isnt im ive id ill whats thats theyre ok okay thing kind sort type come got "
    "need want know tell like really actually just exactly good fine use able going work make right way say sure "
    "wondering thanks hi product item pair proper properly bit lot buy better best"
)
_COMPARING = vocabulary(
    "compare compared comparing comparison differ different difference versus vs side apart stack worse worth extra "
    "recommend suggest pick choose suit think quick second fourth fifth sixth number set kit bundle option shown "
    "cheap cheaper cheapest dearer dearest pricier priciest expensive affordable price cost value money"
)
_UNRELATED = 0.4  # cosine of two words that have nothing in common
_HOW_MUCH = re.compile(
    r"\bhow (?:much|many|long|big|heavy|wide|tall|high|deep|thick|far)\b|\bwhat\b.*\bweigh", re.IGNORECASE
)
_FIGURE = re.compile(
    rf"\d|\b(?:{'|'.join(NUMBERS)}|(?:twen|thir|for|fif|six)ty|an? (?:hour|day|week|year|mile|kilo|litre|liter))\b",
    re.IGNORECASE,
)


class Signals(NamedTuple):
    """Of one passage; also the weight of each."""

    likeness: float  # cosine with the question
    context: float  # cosine with the whole message
    covered: float  # how nearly it has the question's words, on average
    missing: float  # how far the whole listing is from having some word of the question
    gives: float  # the share of the question's facets that it gives
    lacks: float  # the question has exact facets, and it gives none
    hinted: float  # it gives a facet that only the preamble names
    vague: float  # the question asks for a figure, and it has none
    label: float  # it is a tag, a field, or a title that does not give the figure asked for


def weigh(named: Sequence[Item], message: str, passages: Sequence[str], labels: Sequence[str]) -> dict[str, Signals]:
    """The signals of each passage and label.

    `named`: the products that the message may name. The first label is the title.
    """
    names = tuple(Item("", item.title, item.categories, brand=item.brand) for item in named)  # variants do not hash
    return dict(_weigh(names, message, tuple(passages), tuple(labels)))


@lru_cache(maxsize=64)
def _weigh(
    named: tuple[Item, ...], message: str, passages: tuple[str, ...], labels: tuple[str, ...]
) -> dict[str, Signals]:
    texts, question = tuple(dict.fromkeys([*passages, *labels])), _question(message, named)
    if not texts or not split(question):
        return {}
    facets, message = facets_of(question), unnamed(message[-400:], named)
    exact = [facet for facet in facets if facet.exact]
    hints = [] if exact else [facet for facet in facets_of(message) if facet not in facets]
    gives, exactly, hinted = (
        np.array([sum(facet.is_in(text) for facet in some) / max(1, len(some)) for text in texts])
        for some in (facets, exact, hints)
    )
    likeness, context = (_vectors(texts) @ encoder.embed_one(text) for text in (question, message))
    near = _nearness(_asked_words(question, named), texts)
    missing, wants_figure = 1 - near.max(1).min(), bool(_HOW_MUCH.search(question))
    return {
        text: Signals(
            likeness=likeness[row],
            context=context[row],
            covered=near[:, row].mean(),
            missing=0 if exactly[row] else missing,
            gives=gives[row],
            lacks=bool(exact) and not exactly[row],
            hinted=hinted[row] > 0,
            vague=wants_figure and not _FIGURE.search(text),
            label=text in labels and not (exactly[row] and text == labels[0] and _FIGURE.search(text)),
        )
        for row, text in enumerate(texts)
    }


def has_aspect(message: str, named: Sequence[Item]) -> bool:
    """Whether a comparison asks about something in particular, other than price."""
    question = unnamed(question_in(message), named)
    words = (word for word in _beside_names(question, named) if not word[0].isdigit())
    return bool(facets_of(question)) or not _COMPARING.issuperset(words)


def may_answer(named: Sequence[Item], message: str, texts: Sequence[str]) -> bool:
    """Without a model: whether some text has a word of the question, or gives one of its facets."""
    question = _question(message, named)
    facets, asked = facets_of(question), set(_words(question))
    return any(asked.intersection(_words(text)) or any(facet.is_in(text) for facet in facets) for text in texts)


def _question(message: str, named: Sequence[Item]) -> str:
    """Without the products' names, unless it then asks nothing."""
    shorter = unnamed(question := question_in(message), named)
    return shorter if _words(shorter) or facets_of(shorter) else question


def _asked_words(question: str, named: Sequence[Item]) -> list[str]:
    return _beside_names(question, named) or list(_words(question)) or split(question)


def _beside_names(question: str, named: Sequence[Item]) -> list[str]:
    names = stems_of(*(text for item in named for text in (item.title, item.brand, *item.categories)))
    return [word for word in _words(question) if word not in names]


def _nearness(asked: Sequence[str], texts: tuple[str, ...]) -> NDArray[np.float32]:
    """[asked, texts]: 1 if the text has the word, down to 0 if it has none of like meaning."""
    words = [_words(text) for text in texts]
    known = tuple(dict.fromkeys(word for some in words for word in some))
    cosines = dict(zip(known, _vectors(known) @ _vectors(tuple(asked)).T, strict=True))
    floor = np.full(len(asked), _UNRELATED, np.float32)
    best = np.array([np.max([floor, *(cosines[word] for word in some)], axis=0) for some in words])
    return (best.T - _UNRELATED) / (1 - _UNRELATED)


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    words = (singular(word) for word in split(text) if word not in _EMPTY)
    return tuple(dict.fromkeys(word for word in words if word not in _EMPTY and (len(word) > 1 or word.isdigit())))


@lru_cache(maxsize=256)  # a shopper asks several things of one product, and one thing of several
def _vectors(texts: tuple[str, ...]) -> NDArray[np.float32]:
    return encoder.embed(texts)
