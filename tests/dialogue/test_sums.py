import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from bundle_engine.dialogue.sums import sum_rows, times


@given(st.integers(0, 6), st.integers(0, 6), st.integers(0, 3), st.integers(0, 2**30))
def test_the_sums_are_matrix_products(height, width, count, seed):
    random = np.random.default_rng(seed)
    dense = (random.normal(size=(height, width)) * (random.random((height, width)) < 0.5)).astype(np.float32)
    weights = random.integers(-1, 2, size=(count, 2, height))
    assert np.allclose(times(weights, sparse.csr_array(dense)), weights @ dense, atol=1e-5)

    rows, weights = random.integers(-1, height, size=(count, 4)), random.normal(size=(count, 2, 4))
    padded = np.vstack([dense, np.zeros((1, width))])
    assert np.allclose(sum_rows(rows, weights, sparse.csr_array(dense)), weights @ padded[rows], atol=1e-5)
