"""The paper's multilayer perceptron.

    features → first layer → dropout → second layer → a probability for each language

A layer multiplies its input by its weights W and adds its biases b. Training goes forward through
a batch of words, then backward to find each weight's share of the error, and nudges the weights.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from langid_core.models.adam import Adam
from langid_core.models.base import SparseClassifier
from langid_core.models.kernels import (
    Batch,
    back_through_sigmoid,
    batches,
    column_sums,
    dropout_mask,
    narrow_product,
    sigmoid,
    sparse_gradient,
)
from langid_core.models.knobs import USUAL
from langid_core.models.softmax import softmax

Layers = list[np.ndarray]  # weights and biases in turn: W1, b1, W2, b2, W3, b3


class Activations(NamedTuple):
    """Each has a row for each word."""

    first: np.ndarray
    thinned: np.ndarray  # what dropout leaves of the first layer
    second: np.ndarray
    probabilities: np.ndarray


def initial_layers(sizes: list[int], rng: np.random.Generator) -> Layers:
    """Small random weights (Glorot and Bengio 2010), and zero biases."""
    layers = []
    for inputs, outputs in pairwise(sizes):
        weights = 2 * rng.random((inputs, outputs), dtype=np.float32) - 1
        weights *= np.sqrt(6 / (inputs + outputs))
        layers += [weights, np.zeros((1, outputs), dtype=np.float32)]
    return layers


def forward(layers: Layers, X: Batch, keep: np.ndarray | float = 1.0) -> Activations:
    """From features to probabilities. `keep` is zero for the units that drop out."""
    W1, b1, W2, b2, W3, b3 = layers
    first = sigmoid(X @ W1, b1)
    thinned = first * keep
    second = sigmoid(thinned @ W2, b2)
    probabilities = softmax(narrow_product(second, W3) + b3)
    return Activations(first, thinned, second, probabilities)


def backward(
    layers: Layers, X: Batch, y: np.ndarray, keep: np.ndarray
) -> tuple[float, Layers, np.ndarray]:
    """A batch's loss, its gradient for each layer, and the features that occur in the batch.

    Only those features' rows of W1 have a gradient, so only those rows are returned.
    """
    W1, _, W2, _, W3, _ = layers
    first, thinned, second, probabilities = forward(layers, X, keep)

    # The loss is the cross-entropy: how surprised the network is by the true languages.
    truth = np.arange(len(y)), y
    loss = -np.log(probabilities[truth] + 1e-30).mean()

    # The error at the output is what it said less what is true. Each layer hands its error back.
    output_error = probabilities
    output_error[truth] -= 1
    output_error /= len(y)
    second_error = back_through_sigmoid(output_error @ W3.T, second, second)
    first_error = back_through_sigmoid(second_error @ W2.T, thinned, first)

    # A weight's gradient is its input times its layer's error. A bias has the input 1.
    seen, W1_gradient = sparse_gradient(*X, first_error, len(W1))
    gradients = [
        *(W1_gradient, column_sums(first_error)),
        *(thinned.T @ second_error, column_sums(second_error)),
        *(second.T @ output_error, column_sums(output_error)),
    ]
    return float(loss), gradients, seen


class MLP(SparseClassifier):
    """`loss_curve_` holds each epoch's mean loss.

    The paper gives no batch size or learning rate. The rate here falls to zero over the last
    third of training, and a small training set gets smaller batches, at least 16 an epoch.
    """

    def __init__(
        self,
        hidden_units: int = USUAL.units,
        dropout: float = USUAL.dropout,
        epochs: int = USUAL.epochs,
        batch_size: int = 512,
        learning_rate: float = USUAL.learning_rate,
        random_state: int | None = None,
    ) -> None:
        self.hidden_units = hidden_units
        self.dropout = dropout
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.random_state = random_state

    def fit(self, X: csr_array, y: np.ndarray) -> Self:
        for _ in self.training(X, y):
            pass
        return self

    def training(self, X: csr_array, y: np.ndarray) -> Iterator[float]:
        """Train, and pause at the start and after each batch with the epochs done so far."""
        X, y = self._training_data(X, y)
        X, rng = csr_array(X), np.random.default_rng(self.random_state)
        sizes = [X.shape[1], self.hidden_units, self.hidden_units, len(self.classes_)]
        self.layers_ = [layer.astype(X.dtype, copy=False) for layer in initial_layers(sizes, rng)]
        self.loss_curve_: list[float] = []
        optimiser = Adam(self.layers_)
        all_rows = [np.arange(len(layer)) for layer in self.layers_[1:]]
        size = min(self.batch_size, len(y) // 16 + 1)
        yield 0

        for epoch in range(self.epochs):
            shuffled, losses = rng.permutation(len(y)), []
            for start, batch in batches(X[shuffled], size):
                labels = y[shuffled[start : start + size]]
                keep = dropout_mask((len(labels), self.hidden_units), self.dropout, rng)
                loss, gradients, seen = backward(self.layers_, batch, labels, keep)
                optimiser.step(gradients, [seen, *all_rows], self._rate(epoch + start / len(y)))
                losses.append(loss)
                yield epoch + (start + len(labels)) / len(y)
            self.loss_curve_.append(float(np.mean(losses)))

    def predict_proba(self, X: csr_array) -> np.ndarray:
        """(words, languages). Dropout is for training only."""
        parts = batches(csr_array(self._checked(X)), self.batch_size)
        return np.concatenate([forward(self.layers_, batch).probabilities for _, batch in parts])

    def _rate(self, epochs_done: float) -> float:
        remaining = 1 - epochs_done / self.epochs
        return self.learning_rate * min(1, 3 * remaining)
