"""An inverted index."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from bundle_engine.shop.catalogue import incidence

Mask = NDArray[np.bool_]
Rows = NDArray[np.int64]
Floats = NDArray[np.float32]


class Postings:
    """From a word to the documents that have it."""

    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        self._columns: dict[str, int] = {}
        held = [[self._columns.setdefault(word, len(self._columns)) for word in sorted(set(doc))] for doc in documents]
        self.matrix = incidence(held, len(self._columns))  # [documents, words]
        self._rows = self.matrix.tocsc()

    def rows(self, word: str) -> Rows:
        column = self._columns.get(word)
        span = slice(0) if column is None else slice(*self._rows.indptr[column : column + 2])
        return self._rows.indices[span]

    def __getitem__(self, word: str) -> Mask:
        mask = np.zeros(self._rows.shape[0], bool)
        mask[self.rows(word)] = True
        return mask

    def __contains__(self, word: str) -> bool:
        return word in self._columns
