"""Each compiled trick against the plain NumPy line that it replaces."""

import numpy as np
import pytest
from scipy.sparse import csr_array

from langid_core.models import kernels


@pytest.fixture
def normal():
    rng = np.random.default_rng(0)
    return lambda *shape: rng.normal(size=shape).astype(np.float32)


@pytest.fixture
def X():
    counts = np.random.default_rng(1).poisson(0.4, size=(23, 11)).astype(np.float32)
    counts[:, 4] = counts[9] = 0  # a feature that never occurs, and a word with no features
    return counts


def test_sparse_product(X, normal):
    W = normal(11, 13)
    product = np.vstack([batch @ W for _, batch in kernels.batches(csr_array(X), 5)])
    assert product == pytest.approx(X @ W, abs=1e-5)


def test_sparse_gradient(X, normal):
    for start, batch in kernels.batches(csr_array(X), 5):
        rows = X[start : start + 5]
        errors = normal(len(rows), 13)
        seen, gradient = kernels.sparse_gradient(*batch, errors, 11)
        assert sorted(seen) == np.flatnonzero(rows.any(axis=0)).tolist()
        assert gradient == pytest.approx((rows.T @ errors)[seen], abs=1e-5)


@pytest.mark.parametrize("scale", [1, 5, 100])
def test_sigmoid(normal, scale):
    z, bias = scale * normal(200, 13), normal(1, 13)
    plain = 1 / (1 + np.exp(-(z + bias).astype(float)))
    assert kernels.sigmoid(z, bias) == pytest.approx(plain, abs=5e-6)


def test_back_through_sigmoid(normal):
    error, passed_on, output = normal(3, 7, 13)
    plain = error * passed_on * (1 - output)
    assert kernels.back_through_sigmoid(error, passed_on, output) == pytest.approx(plain, abs=1e-5)


def test_column_sums(normal):
    errors = normal(7, 13)
    assert kernels.column_sums(errors) == pytest.approx(errors.sum(axis=0, keepdims=True), abs=1e-5)


def test_narrow_product(normal):
    inputs, weights = normal(7, 13), normal(13, 3)
    assert kernels.narrow_product(inputs, weights) == pytest.approx(inputs @ weights, abs=1e-5)


@pytest.mark.parametrize("dropout", [0, 0.1, 0.5, 0.9])
def test_dropout_mask(dropout):
    rng, shape = np.random.default_rng(0), (999, 151)
    mask = kernels.dropout_mask(shape, dropout, rng)
    plain = (rng.random(shape) >= dropout) / (1 - dropout)
    assert np.unique(mask) == pytest.approx(np.unique(plain))
    assert (mask == 0).mean() == pytest.approx((plain == 0).mean(), abs=0.006)
    assert dropout == 0 or not np.array_equal(mask[0], mask[1])


def test_adam_update(normal):
    state = normal(3, 9, 13) ** 2
    values, means, squares = state.copy()
    rows, gradients = np.array([7, 0, 3]), normal(3, 13)
    means[rows] = 0.9 * means[rows] + 0.1 * gradients
    squares[rows] = 0.999 * squares[rows] + 0.001 * gradients**2
    values[rows] -= 0.02 * means[rows] / (np.sqrt(squares[rows]) + 1e-7)

    kernels.adam_update(*state, gradients, rows, np.float32(0.02))
    assert state == pytest.approx(np.array([values, means, squares]), abs=1e-5)
