"""How alike items are, by their titles and tags alone, so that an unsold item can be recommended."""

import numpy as np
import torch
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from bundle_engine.dialogue.board import Floats
from bundle_engine.dialogue.sums import times
from bundle_engine.shop import encoder
from bundle_engine.shop.catalogue import UNPRICED
from bundle_engine.shop.shop import Shop

DIMENSIONS = 128


def principal_axes(vectors: Floats) -> Floats:
    """[encoder.WIDTH, DIMENSIONS]: the directions in which a catalogue's embeddings differ most."""
    centred = torch.from_numpy(vectors - vectors.mean(axis=0))
    return torch.linalg.eigh((centred.T @ centred).double())[1][:, -DIMENSIONS:].float().contiguous().numpy()


def dot(left: Floats, right: Floats) -> Floats:
    """By torch, since NumPy's threads and torch's would fight over the same cores."""
    return (torch.from_numpy(left) @ torch.from_numpy(right)).numpy()


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


class Content:
    def __init__(self, shop: Shop, axes: Floats) -> None:
        catalogue, self.axes = shop.catalogue, axes
        projected = dot(shop.vectors, axes)
        self.vectors = unit(projected - projected.mean(axis=0))  # [N, DIMENSIONS]
        self.columns = np.ascontiguousarray(self.vectors.T)
        # Both of these end in a zero for padding.
        self.tag_vectors = np.pad(unit(catalogue.tag_items @ self.vectors), ((0, 1), (0, 0)))  # [T + 1, DIMENSIONS]
        carriers = np.append(np.diff(catalogue.tag_items.indptr), len(catalogue))
        self.rarity = np.log(len(catalogue) / np.maximum(carriers, 1)).astype(np.float32)  # [T + 1]

        vectorizer = TfidfVectorizer(analyzer=_words, binary=True, dtype=np.float32)
        self.words = sparse.csr_array(vectorizer.fit_transform(f"{item.text} item" for item in catalogue.items))
        self.vocabulary, self.idf = vectorizer.vocabulary_, vectorizer.idf_
        self.word_items = self.words.T.tocsr()
        weighted = catalogue.item_tags.multiply(self.rarity[None, :-1]).tocsr()
        self.tags = sparse.csr_array(normalize(weighted)) if catalogue.tags else weighted  # [N, T]
        self.tag_items = self.tags.T.tocsr()

        known = catalogue.prices < UNPRICED
        prices = np.log1p(catalogue.prices / 100)
        self.price = np.where(known, prices - np.median(prices[known]) if known.any() else 0, 0).astype(np.float32)
        tag_counts = np.log1p(np.diff(catalogue.item_tags.indptr))
        self.tag_count = (tag_counts - tag_counts.mean()).astype(np.float32)

    def cosines(self, queries: Floats) -> Floats:
        """[..., DIMENSIONS] -> [..., N]"""
        return dot(unit(queries), self.columns)

    def request_vectors(self, requests: list[str]) -> Floats:
        return unit(dot(np.array([encoder.embed_one(request) for request in requests]), self.axes))

    def request_words(self, requests: list[str]) -> Floats:
        """[len(requests), N]: the cosine by words in common."""
        weights = np.zeros((len(requests), len(self.idf)), np.float32)
        for row, request in enumerate(requests):
            known = [self.vocabulary[word] for word in _words(request) if word in self.vocabulary]
            weights[row, known] = self.idf[known]
        return times(unit(weights), self.word_items)


_tokens = TfidfVectorizer(stop_words="english", strip_accents="unicode").build_analyzer()


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in _tokens(text)]
