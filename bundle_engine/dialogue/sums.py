"""Weighted sums of a sparse matrix's rows, compiled.

A move takes some twenty of them. SciPy spends far longer checking and building its operands than adding them up.
"""

from typing import Any

import numpy as np
from numba import njit
from scipy import sparse

from bundle_engine.dialogue.board import Floats, Ints


def times(weights: np.ndarray, matrix: sparse.csr_array) -> Floats:
    """[..., R] @ [R, C] -> [..., C]. A weight of zero costs next to nothing."""
    flat = np.ascontiguousarray(weights, np.float32).reshape(-1, weights.shape[-1]) if weights.size else None
    sums = np.zeros((*weights.shape[:-1], matrix.shape[1]), np.float32)
    if flat is not None and sums.size:
        _times(flat, matrix.indptr, matrix.indices, matrix.data, sums.reshape(len(flat), -1))
    return sums


def sum_rows(rows: Ints, weights: np.ndarray, matrix: sparse.csr_array) -> Floats:
    """[B, G, C]: for G weightings [B, G, L] of the rows [B, L], their weighted sum. Row -1 adds nothing."""
    sums = np.zeros((*weights.shape[:2], matrix.shape[1]), np.float32)
    operands = np.ascontiguousarray(rows), np.ascontiguousarray(weights, np.float32)
    _sum_rows(*operands, matrix.indptr, matrix.indices, matrix.data, sums)
    return sums


def rows_at(rows: Ints, matrix: sparse.csr_array) -> Floats:
    """[B] -> [B, C], dense."""
    return sum_rows(rows[:, None], np.ones((len(rows), 1, 1), np.float32), matrix)[:, 0]


@njit(cache=True, nogil=True, inline="always")
def _add(sums: Floats, weight: Any, row: Any, ends: np.ndarray, columns: np.ndarray, values: Floats) -> None:
    for entry in range(np.uint64(ends[row]), np.uint64(ends[row + 1])):  # unsigned: no test for negative indices
        sums[np.uint32(columns[entry])] += weight * values[entry]


@njit(cache=True, nogil=True)
def _times(weights: Floats, ends: np.ndarray, columns: np.ndarray, values: Floats, sums: Floats) -> None:
    for each in range(len(weights)):
        own = sums[each]
        for row, weight in enumerate(weights[each]):
            if weight:
                _add(own, weight, row, ends, columns, values)


@njit(cache=True, nogil=True)
def _sum_rows(rows: Ints, weights: Floats, ends: np.ndarray, columns: np.ndarray, values: Floats, sums: Floats) -> None:
    for each, group, place in np.ndindex(weights.shape):
        if weights[each, group, place] and rows[each, place] >= 0:
            _add(sums[each, group], weights[each, group, place], rows[each, place], ends, columns, values)
