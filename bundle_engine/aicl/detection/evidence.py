"""What is known about each pair of a session's items, as numbers."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from bundle_engine.aicl.words import stems
from bundle_engine.shop.catalogue import UNPRICED, incidence
from bundle_engine.shop.records import Session
from bundle_engine.shop.shop import Shop

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]
NEIGHBOURS = 32
REACHES = (0.05, 0.15)  # how fast a neighbour's weight falls with its cosine distance


class Wording:
    """Likeness of titles, tags and prices, which needs no sales."""

    def __init__(self, shop: Shop) -> None:
        self.shop = shop
        sample = shop.catalogue.items[:: max(1, len(shop.catalogue) // 5000)]  # enough to tell rare words from common
        titles = [html.unescape(item.title) for item in sample]
        shared = {"n_features": 1 << 18, "alternate_sign": False, "binary": True, "norm": None, "dtype": np.float32}
        self.hashers = [
            HashingVectorizer(analyzer=stems, **shared),
            HashingVectorizer(analyzer="char_wb", ngram_range=(4, 4), **shared),
        ]
        found = (np.bincount(hasher.transform(titles).indices, minlength=1 << 18) for hasher in self.hashers)
        self.rarities = [np.log((len(titles) + 2) / (count + 1)).astype(np.float32) for count in found]
        self.centre = shop.vectors.mean(0)

    def pairs(self, rows: Rows) -> list[Floats]:
        """Each [n, n]."""
        catalogue = self.shop.catalogue
        items = [catalogue.items[row] for row in rows]
        vectors = self.shop.vectors[rows]
        found = [vectors @ vectors.T, _cosines(vectors - self.centre)]
        for hasher, rarity in zip(self.hashers, self.rarities, strict=True):
            counts = hasher.transform([html.unescape(item.title) for item in items])
            found.append(np.sqrt(_cosines(_dense(counts, rarity))))
        titles = [stems(item.title) for item in items]
        brands = np.array([item.brand or "".join(title[:1]) for item, title in zip(items, titles, strict=True)])
        kinds = np.array(["".join(item.categories[-1:]) for item in items])
        found += [(brands[:, None] == brands) & (brands != ""), (kinds[:, None] == kinds) & (kinds != "")]
        tags = catalogue.item_tags[rows]
        for mask in (catalogue.is_attribute, ~catalogue.is_attribute):
            found.append(_cosines(_dense(tags, mask)))
        prices = np.where(catalogue.prices[rows] < UNPRICED, np.log1p(catalogue.prices[rows]), np.nan)
        found.append(np.nan_to_num(abs(prices[:, None] - prices)))
        return found


class Precedents:
    """How products like these fared in the shop's labelled sessions, or in its orders."""

    def __init__(self, shop: Shop, sessions: Sequence[Session], intents: Mapping[str, Floats]) -> None:
        self.shop = shop
        rows_of, size = shop.catalogue.rows_of, len(shop.catalogue)
        bundles = [bundle for session in sessions for bundle in session.bundles]
        in_session = incidence([rows_of(session.items) for session in sessions], size)
        self.in_bundle = incidence([rows_of(bundle.items) for bundle in bundles], size)  # [bundles, N]
        self.bundles_of = self.in_bundle.T.tocsr()
        self.starts = np.cumsum([0, *(len(session.bundles) for session in sessions)])
        self.in_session = in_session
        self.browsed = (in_session.T @ in_session).tocsr()  # [N, N]
        self.bundled = (self.bundles_of @ self.in_bundle).tocsr()  # [N, N]
        blank = np.zeros(shop.vectors.shape[1], np.float32)
        meanings = np.array([intents.get(bundle.intent, blank) for bundle in bundles]).reshape(-1, len(blank))
        self.views = [_centred(self.in_bundle @ shop.vectors), _centred(meanings)]  # each [bundles, WIDTH]

    def pairs(self, rows: Rows, neighbours: Rows, without: Sequence[int] = ()) -> list[Floats]:
        """Each [n, n]. In training a session must not vouch for itself, so its place is given in `without`."""
        near, places = np.unique(np.c_[rows, neighbours], return_inverse=True)
        places = places.reshape(len(rows), -1)
        browsed, bundled = (counts[near][:, near].toarray() for counts in (self.browsed, self.bundled))
        holding = self.bundles_of[near]
        for place in without:
            own = slice(self.starts[place], self.starts[place + 1])
            for counts, held in ((browsed, self.in_session[[place]]), (bundled, self.in_bundle[own])):
                held = held[:, near].toarray()
                counts -= held.T @ held
            holding.data[(holding.indices >= own.start) & (holding.indices < own.stop)] = 0
        seen, chosen = browsed.diagonal().copy(), bundled.diagonal().copy()
        np.fill_diagonal(browsed, 0)
        np.fill_diagonal(bundled, 0)
        own = places[:, 0]
        both = bundled[own][:, own]
        found = [np.log1p(both), both / np.sqrt(np.outer(seen[own] + 1, seen[own] + 1))]
        found.append(np.log1p(np.maximum(browsed[own][:, own] - both, 0)))
        likeness = self.shop.vectors[rows] @ self.shop.vectors[near].T
        among = np.zeros(likeness.shape, bool)
        np.put_along_axis(among, places, True, axis=1)
        for reach in REACHES:
            weights = np.exp((likeness - 1) / reach) * among * (seen > 0)  # [n, near]
            weights /= (weights @ np.sqrt(seen))[:, None] + 1e-12
            together, met = (weights @ counts @ weights.T for counts in (bundled, browsed))
            found += [np.log(together + 1e-3), np.log(met + 1e-3), (together + 1e-3) / (met + 2e-3)]
            rate = (weights @ chosen + 0.05) / (weights @ seen + 0.1)
            found += [np.minimum.outer(rate, rate), np.maximum.outer(rate, rate)]
            votes = sparse.csr_array(weights) @ holding
            found += [_cosines(votes @ view) for view in self.views]
        return found


@dataclass(frozen=True, eq=False)
class Evidence:
    wording: Wording
    labelled: Precedents | None
    ordered: Precedents | None


def _dense(matrix: sparse.csr_array, weights: NDArray) -> Floats:
    """Only the columns in use, each scaled by its weight."""
    used, columns = np.unique(matrix.indices, return_inverse=True)
    dense = np.zeros((matrix.shape[0], len(used)), np.float32)
    dense[np.repeat(np.arange(len(dense)), np.diff(matrix.indptr)), columns] = weights[matrix.indices]
    return dense


def _cosines(vectors: Floats) -> Floats:
    units = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
    return units @ units.T


def _centred(vectors: Floats) -> Floats:
    units = normalize(vectors) if len(vectors) else vectors
    return units - units.sum(0) / max(len(units), 1)
