"""Fit the n-gram network by gradient descent: Adagrad for the vectors, Adam for the layers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from langid_core.features.hashing import LONGEST_NGRAM, by_length, ngram_slots
from langid_core.identify.network import Network
from langid_core.models.adam import Adam
from langid_core.models.kernels import Batch, batches, sparse_gradient, sparse_product
from langid_core.models.softmax import softmax

LONGEST_EXAMPLE = 24
_BATCH, _BATCHES_AT_ONCE = 512, 64
_VECTOR_RATE, _LAYER_RATE = 0.12, 0.003
_STEPS_PER_DEVIATION = 3  # coarse rounding costs little accuracy and compresses well


@dataclass(frozen=True)
class Examples:
    letters: np.ndarray  # (words, LONGEST_EXAMPLE) code points
    columns: np.ndarray  # each word's language
    weights: np.ndarray  # how often to draw it

    @classmethod
    def of(cls, weighted_words: list[dict[str, float]]) -> "Examples":
        """From a {word: weight} for each language."""
        words = np.concatenate(
            [np.array(list(words), dtype=f"U{LONGEST_EXAMPLE}") for words in weighted_words]
        )
        return cls(
            words.view(np.uint32).reshape(len(words), -1),
            np.repeat(np.arange(len(weighted_words)), [len(words) for words in weighted_words]),
            np.concatenate([np.fromiter(words.values(), float) for words in weighted_words]),
        )

    def batches(
        self, draws: int, slots: int, random: np.random.Generator
    ) -> Iterator[tuple[Batch, np.ndarray]]:
        """The words' n-gram slots, and their languages."""
        times_drawn = random.multinomial(draws, self.weights / self.weights.sum())
        order = random.permutation(np.repeat(np.arange(len(self.weights)), times_drawn))
        for start in range(0, draws, _BATCH * _BATCHES_AT_ONCE):
            drawn = order[start : start + _BATCH * _BATCHES_AT_ONCE]
            table = np.full((len(drawn), LONGEST_NGRAM * LONGEST_EXAMPLE), -1, dtype=np.int32)
            for rows, words in by_length(self.letters[drawn]):
                found = np.concatenate(ngram_slots(words, slots))
                table[rows, : len(found)] = found.T
            is_used = table >= 0
            edges = np.append(0, is_used.sum(axis=1).cumsum())
            X = csr_array((np.ones(edges[-1], np.float32), table[is_used], edges))
            for first, batch in batches(X, _BATCH):
                yield batch, self.columns[drawn[first : first + _BATCH]]


@threadpool_limits.wrap(limits=1)  # threads would add up in a different order on every machine
def train(examples: Examples, *, draws: int, slots: int, width: int, units: int) -> Network:
    random = np.random.default_rng(0)
    languages = examples.columns.max() + 1
    vectors = np.zeros((slots, width), dtype=np.float32)
    history = np.full(slots, 1.0, dtype=np.float32)  # starting above 0 holds rare n-grams back
    layers = hidden, bias, output = [
        random.normal(0, width**-0.5, (width, units)).astype(np.float32),
        np.full((1, units), 0.1, dtype=np.float32),
        random.normal(0, units**-0.5, (units, languages)).astype(np.float32),
    ]
    optimiser, all_rows = Adam(layers), [np.arange(len(layer)) for layer in layers]

    for step, (ngrams, columns) in enumerate(examples.batches(draws, slots, random), start=1):
        sums = sparse_product(*ngrams, vectors)
        activations = np.maximum(sums @ hidden + bias, 0)
        errors = softmax(activations @ output)
        errors[errors < 1e-9] = 0  # smaller numbers end up as slow denormals
        errors[np.arange(len(columns)), columns] -= 1
        unit_errors = (errors @ output.T) * (activations > 0)

        remaining = max(1 - step * _BATCH / draws, 0)
        seen, gradient = sparse_gradient(*ngrams, unit_errors @ hidden.T, slots)
        history[seen] += np.einsum("ij,ij->i", gradient, gradient) / width
        gradient *= (_VECTOR_RATE * remaining / np.sqrt(history[seen]))[:, None]
        vectors[seen] = vectors.take(seen, axis=0) - gradient
        gradients = [sums.T @ unit_errors, unit_errors.sum(axis=0)[None], activations.T @ errors]
        optimiser.step(gradients, all_rows, _LAYER_RATE * remaining)

    scale = vectors.std() / _STEPS_PER_DEVIATION
    rounded = np.clip(np.round(vectors / scale), -127, 127).astype(np.int8)
    return Network(rounded, hidden * scale, bias[0], output)
