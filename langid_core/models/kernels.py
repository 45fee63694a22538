"""Faster ways to compute single lines of NumPy. Each docstring starts with the line, and
tests/test_kernels.py holds each to it. Nothing here is needed to understand a model."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from langid_core.models.compiling import compiled

MEAN_DECAY, SQUARE_DECAY = np.float32(0.9), np.float32(0.999)
EPSILON = np.float32(1e-7)
# Keeps Adam's running means away from denormal floats, on which processors crawl.
_FLOOR = np.float32(1e-20)


class Batch(NamedTuple):
    """Rows of a CSR matrix: word i has the features and values from edges[i] to edges[i + 1]."""

    edges: np.ndarray
    features: np.ndarray
    values: np.ndarray

    def __matmul__(self, weights: np.ndarray) -> np.ndarray:
        return sparse_product(*self, weights)


def batches(X: csr_array, size: int) -> Iterator[tuple[int, Batch]]:
    """(start, X[start : start + size]) for each batch, without copying."""
    for start in range(0, X.shape[0], size):
        yield start, Batch(X.indptr[start : start + size + 1], X.indices, X.data)


@compiled
def sparse_product(
    edges: np.ndarray, features: np.ndarray, values: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """X @ weights. A word has few features, so this only sums a few rows of weights."""
    product = np.zeros((len(edges) - 1, weights.shape[1]), dtype=weights.dtype)
    for word in range(len(product)):
        for entry in range(edges[word], edges[word + 1]):
            feature, value = features[entry], values[entry]
            for unit in range(weights.shape[1]):
                product[word, unit] += value * weights[feature, unit]
    return product


@compiled
def sparse_gradient(
    edges: np.ndarray, features: np.ndarray, values: np.ndarray, errors: np.ndarray, width: int
) -> tuple[np.ndarray, np.ndarray]:
    """seen, (X.T @ errors)[seen], where `seen` are those of the `width` features that occur."""
    row_of = np.full(width, -1, dtype=np.int32)
    seen = np.empty(edges[-1] - edges[0], dtype=np.int64)
    count = 0
    for feature in features[edges[0] : edges[-1]]:
        if row_of[feature] < 0:
            row_of[feature], seen[count] = count, feature
            count += 1
    gradient = np.zeros((count, errors.shape[1]), dtype=errors.dtype)
    for word in range(len(errors)):
        for entry in range(edges[word], edges[word + 1]):
            row, value = row_of[features[entry]], values[entry]
            for unit in range(errors.shape[1]):
                gradient[row, unit] += value * errors[word, unit]
    return seen[:count], gradient


@compiled
def sigmoid(z: np.ndarray, bias: np.ndarray) -> np.ndarray:
    """1 / (1 + np.exp(-(z + bias))) to five decimals, written over z.

    A processor can work through plain arithmetic eight numbers at a time, but not through
    calls to exp. So e^x is (e^(x/32))^32, with the start of its Taylor series for the inner part.
    """
    number = z.dtype.type
    one, edge = number(1), number(30)
    for i in range(z.shape[0]):
        for j in range(z.shape[1]):
            x = min(edge, max(-edge, z[i, j] + bias[0, j])) * number(-1 / 32)
            power = one + x * (one + x * (number(1 / 2) + x * (number(1 / 6) + x * number(1 / 24))))
            for _ in range(5):
                power *= power
            z[i, j] = one / (one + power)
    return z


@compiled
def back_through_sigmoid(
    error: np.ndarray, passed_on: np.ndarray, output: np.ndarray
) -> np.ndarray:
    """error * passed_on * (1 - output), written over error. Without dropout a layer passes on
    its output, and this is the familiar slope s(1 - s)."""
    one = error.dtype.type(1)
    for i in range(error.shape[0]):
        for j in range(error.shape[1]):
            error[i, j] *= passed_on[i, j] * (one - output[i, j])
    return error


def column_sums(errors: np.ndarray) -> np.ndarray:
    """errors.sum(axis=0, keepdims=True), as a matrix product."""
    return np.ones((1, len(errors)), dtype=errors.dtype) @ errors


def narrow_product(inputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """inputs @ weights, stored column by column, since NumPy is slow along short rows."""
    return np.asfortranarray(inputs @ weights)


def dropout_mask(shape: tuple[int, int], dropout: float, rng: np.random.Generator) -> np.ndarray:
    """(rng.random(shape) >= dropout) / (1 - dropout), from one random byte for each unit."""
    cells = shape[0] * shape[1]
    draws = rng.bit_generator.random_raw(cells // 8 + 1).view(np.uint8)
    kept = draws[:cells].reshape(shape) >= round(256 * dropout)
    return np.multiply(kept.view(np.uint8), 1 / (1 - dropout), dtype=np.float32)


@compiled
def adam_update(
    values: np.ndarray,
    means: np.ndarray,
    squares: np.ndarray,
    gradients: np.ndarray,
    rows: np.ndarray,
    rate: np.float32,
) -> None:
    """means[rows] = 0.9 * means[rows] + 0.1 * gradients
    squares[rows] = 0.999 * squares[rows] + 0.001 * gradients**2
    values[rows] -= rate * means[rows] / (np.sqrt(squares[rows]) + 1e-7)"""
    one = np.float32(1)
    for index, row in enumerate(rows):
        value, mean, square, gradient = values[row], means[row], squares[row], gradients[index]
        for j in range(len(value)):
            mean[j] = MEAN_DECAY * mean[j] + (one - MEAN_DECAY) * gradient[j] + _FLOOR
            square[j] = SQUARE_DECAY * square[j] + (one - SQUARE_DECAY) * gradient[j] ** 2 + _FLOOR
            value[j] -= rate * mean[j] / (np.sqrt(square[j]) + EPSILON)
