"""What is known about each pair of a session's items, as numbers."""

import html
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from bundle_engine.aicl.detection.partitions import LONGEST
from bundle_engine.kits.roles import Roles
from bundle_engine.shop.catalogue import UNPRICED, incidence
from bundle_engine.shop.records import Session
from bundle_engine.shop.shop import Shop
from bundle_engine.text.stemming import content_stems

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]
NEIGHBOURS = 32  # retrieved for each item
REACHES = (0.05, 0.15)  # how fast a neighbour's weight falls with its cosine distance


class Wording:
    """Likeness of titles, tags and prices, which needs no sales."""

    def __init__(self, shop: Shop, roles: Roles) -> None:
        self.shop, self.roles = shop, roles
        sample = shop.catalogue.items[:: max(1, len(shop.catalogue) // 5000)]  # enough to tell rare words from common
        titles = [html.unescape(item.title) for item in sample]
        shared = {"n_features": 1 << 18, "alternate_sign": False, "binary": True, "norm": None, "dtype": np.float32}
        self.hashers = [
            HashingVectorizer(analyzer=content_stems, **shared),
            HashingVectorizer(analyzer="char_wb", ngram_range=(4, 4), **shared),
        ]
        found = (np.bincount(hasher.transform(titles).indices, minlength=1 << 18) for hasher in self.hashers)
        self.rarities = [np.log((len(titles) + 2) / (count + 1)).astype(np.float32) for count in found]
        self.centre = shop.vectors.sum(0) / (len(shop.vectors) + 20)  # a few products say little of what is usual

    def pairs(self, rows: Rows) -> dict[str, Floats]:
        """Each [n, n]."""
        catalogue, vectors = self.shop.catalogue, self.shop.vectors[rows]
        items = [catalogue.items[row] for row in rows]
        titles = [html.unescape(item.title) for item in items]
        words, letters = (
            np.sqrt(_cosines(_dense(hasher.transform(titles), rarity)))
            for hasher, rarity in zip(self.hashers, self.rarities, strict=True)
        )
        prices = np.where(catalogue.prices[rows] < UNPRICED, np.log1p(catalogue.prices[rows]), np.nan)
        tags, occasions = catalogue.item_tags[rows], self.roles.occasions[rows]
        apart = abs(np.arange(len(rows))[:, None] - np.arange(len(rows)))
        return {
            "cosine": vectors @ vectors.T,
            "meaning": _cosines(vectors - self.centre),
            "words": words,
            "letters": letters,
            "brand": _same([item.brand or "".join(content_stems(item.title)[:1]) for item in items]),
            "category": _same(["".join(item.categories[-1:]) for item in items]),
            "role": _same(self.roles.kinds.names_of(rows)),
            "occasion": occasions @ occasions.T,
            "attributes": _cosines(_dense(tags, catalogue.is_attribute)),
            "categories": _cosines(_dense(tags, ~catalogue.is_attribute)),
            "price": np.nan_to_num(abs(prices[:, None] - prices)),
            "adjacent": (apart == 1).astype(np.float32),
            "length": np.full(apart.shape, np.log(min(len(rows), LONGEST)), np.float32),
        }


class Precedents:
    """How products like these fared in the shop's labelled sessions, or in its orders."""

    def __init__(self, shop: Shop, sessions: Sequence[Session], intents: Mapping[str, Floats]) -> None:
        self.shop = shop
        rows_of, size = shop.catalogue.rows_of, len(shop.catalogue)
        bundles = [bundle for session in sessions for bundle in session.bundles]
        in_bundle = incidence([rows_of(bundle.items) for bundle in bundles], size)
        self.bundles_of = in_bundle.T.tocsr()  # [N, bundles]
        self.sessions_of = incidence([rows_of(session.items) for session in sessions], size).T.tocsr()  # [N, sessions]
        self.owners = np.repeat(np.arange(len(sessions)), [len(session.bundles) for session in sessions])  # [bundles]
        blank = np.zeros(shop.vectors.shape[1] if any(b.intent in intents for b in bundles) else 1, np.float32)
        meanings = np.array([intents.get(bundle.intent, blank) for bundle in bundles]).reshape(-1, len(blank))
        self.views = {"contents": _centred(in_bundle @ shop.vectors), "intents": _centred(meanings)}  # [bundles, WIDTH]

    def pairs(self, rows: Rows, neighbours: Rows, without: Sequence[int] = ()) -> dict[str, Floats]:
        """Each [n, n]. In training a session must not vouch for itself, so its place is given in `without`."""
        near, places = np.unique(np.c_[rows, neighbours], return_inverse=True)
        places = places.reshape(len(rows), -1)
        bundles, sessions = self.bundles_of[near], self.sessions_of[near]
        bundles.data *= ~np.isin(self.owners[bundles.indices], without)
        sessions.data *= ~np.isin(sessions.indices, without)
        chosen, seen, own = bundles.sum(1), sessions.sum(1), places[:, 0]
        both, beside = ((held[own] @ held[own].T).toarray() for held in (bundles, sessions))
        found = {
            "together": np.log1p(both),
            "share": both / np.sqrt(np.outer(seen[own] + 1, seen[own] + 1)),
            "apart": np.log1p(np.maximum(beside - both, 0)),
        }
        likeness = self.shop.vectors[rows] @ self.shop.vectors[near].T
        among = np.zeros(likeness.shape, bool)
        np.put_along_axis(among, places, True, axis=1)
        for reach in REACHES:
            weights = np.exp((likeness - 1) / reach) * among * (seen > 0)  # [n, near]
            weights /= (weights @ np.sqrt(seen))[:, None] + 1e-12
            votes, visits = weights @ bundles, weights @ sessions  # [n, bundles], [n, sessions]
            # A neighbour that two items share is always in its own company, which is no evidence.
            together = np.maximum(votes @ votes.T - weights * chosen @ weights.T, 0) + 1e-3
            met = np.maximum(visits @ visits.T - weights * seen @ weights.T, 0) + 1e-3
            rate = (weights @ chosen + 0.05) / (weights @ seen + 0.1)
            alike = {"bundled": np.log(together), "met": np.log(met), "odds": together / (met + 1e-3)}
            alike |= {"lowest": np.minimum.outer(rate, rate), "highest": np.maximum.outer(rate, rate)}
            alike |= {name: _cosines(votes @ view) for name, view in self.views.items()}
            found |= {f"{name} {reach}": values for name, values in alike.items()}
        return found


def _same(names: Sequence[str]) -> Floats:
    column = np.array(names)
    return ((column[:, None] == column) & (column != "")).astype(np.float32)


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
