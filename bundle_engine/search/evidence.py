"""The signs that a passage of a listing answers a question."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bundle_engine.search.facets import facets_of, question_in
from bundle_engine.shop import encoder
from bundle_engine.shop.records import Item
from bundle_engine.text.stemming import singular, stems_of
from bundle_engine.text.words import STOP_WORDS, split, vocabulary

_EMPTY = STOP_WORDS | vocabulary(
    "can does did doing dont doesnt isnt im ive id ill whats thats theyre ok okay thing kind sort type come got "
    "need want know tell like really actually just exactly good fine use able going work make right way say sure "
    "wondering thanks hi product item pair proper properly bit lot buy better best"
)
_UNRELATED = 0.4  # cosine of two words that have nothing in common


class Signals(NamedTuple):
    """Of one passage; also the weight of each."""

    relevance: float  # the cross-encoder's logit
    likeness: float  # cosine with the question
    context: float  # cosine with the whole message
    covered: float  # how nearly it has the question's words, on average
    closest: float  # the same, for the word that it has most nearly
    missing: float  # how far the whole listing is from having some word of the question
    gives: float  # the share of the question's facets that it gives
    exact: float  # it gives an exact facet of the question
    lacks: float  # the question has exact facets, and it gives none
    hinted: float  # it gives a facet that only the preamble names
    label: float  # it is the title or a tag


def weigh(
    item: Item, message: str, passages: Sequence[str], labels: Sequence[str], shortlist: int
) -> dict[str, Signals]:
    """The signals of the likeliest few passages and labels. Only those go through the cross-encoder."""
    texts, question = tuple(dict.fromkeys([*passages, *labels])), question_in(message)
    if not texts or not split(question):
        return {}
    facets = facets_of(question)
    exact = [facet for facet in facets if facet.exact]
    hints = [] if exact else [facet for facet in facets_of(message[-400:]) if facet not in facets]
    gives, exactly, hinted = (
        np.array([sum(bool(facet.gives.search(text)) for facet in some) / max(1, len(some)) for text in texts])
        for some in (facets, exact, hints)
    )
    likeness, context = (_vectors(texts) @ encoder.embed_one(text) for text in (question, message[-400:]))
    near = _nearness(_asked_words(question, item), texts)
    rows = np.argsort(-(likeness + near.mean(0) / 2 + gives / 2 + hinted / 4), kind="stable")[:shortlist]
    relevance = encoder.relevance(f"{question}?", [texts[row] for row in rows])
    return {
        texts[row]: Signals(
            relevance=logit,
            likeness=likeness[row],
            context=context[row],
            covered=near[:, row].mean(),
            closest=near[:, row].max(),
            missing=0 if exactly[row] else 1 - near.max(1).min(),
            gives=gives[row],
            exact=exactly[row] > 0,
            lacks=bool(exact) and not exactly[row],
            hinted=hinted[row] > 0,
            label=texts[row] in labels,
        )
        for row, logit in zip(rows, relevance, strict=True)
    }


def _asked_words(question: str, item: Item) -> list[str]:
    """Without those that only name the product, unless there are no others."""
    words, name = _words(question), stems_of(item.title, item.brand, *item.categories)
    return [word for word in words if word not in name] or list(words) or split(question)


def _nearness(asked: Sequence[str], texts: tuple[str, ...]) -> NDArray[np.float32]:
    """[asked, texts]: 1 if the text has the word, down to 0 if it has none of like meaning."""
    words = [_words(text) for text in texts]
    known = tuple(dict.fromkeys(word for some in words for word in some))
    cosines = dict(zip(known, _vectors(known) @ encoder.embed(asked).T, strict=True))
    floor = np.full(len(asked), _UNRELATED, np.float32)
    best = np.array([np.max([floor, *(cosines[word] for word in some)], axis=0) for some in words])
    return (best.T - _UNRELATED) / (1 - _UNRELATED)


def _words(text: str) -> tuple[str, ...]:
    words = (singular(word) for word in split(text) if word not in _EMPTY)
    return tuple(dict.fromkeys(word for word in words if word not in _EMPTY and (len(word) > 1 or word.isdigit())))


@lru_cache(maxsize=64)  # a shopper asks several things of one product
def _vectors(texts: tuple[str, ...]) -> NDArray[np.float32]:
    return encoder.embed(texts)
