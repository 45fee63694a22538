"""Count the pieces of a sample's words once, for all the folds that train on parts of it."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, vstack

from langid_core.features.pieces import Pieces

_WORDS_AT_A_TIME = 30_000  # cutting takes many times the memory of the counts


class Counted:
    """`counts` has a row for each word, and a column for each of the sorted `keys`."""

    def __init__(self, words: list[str], cut: Callable[[list[str]], Pieces]) -> None:
        self.words, self._cut = words, cut
        parts = []
        for found in self._pieces(words):
            columns, keys = pd.factorize(found.keys, sort=True)
            parts.append((keys, found.count(columns, len(keys))))
        self.keys = np.unique(np.concatenate([keys for keys, _ in parts]))
        for keys, part in parts:
            part.indices = np.searchsorted(self.keys, keys).astype(np.int32)[part.indices]
            part.resize(part.shape[0], len(self.keys))
        self.counts: csr_array = vstack([part for _, part in parts], format="csr")

    @property
    def nbytes(self) -> int:
        return 8 * (self.counts.nnz + len(self.keys)) + 80 * len(self.words)

    def features(self, training: np.ndarray, most: int) -> np.ndarray:
        """The columns that occur in these rows, the commonest first. No other row has a say."""
        is_training = np.bincount(training, minlength=len(self.words)).astype(float)
        totals = is_training @ self.counts
        return np.argsort(-totals, kind="stable")[: min(most, np.count_nonzero(totals))]

    def matrix(self, rows: np.ndarray, features: np.ndarray) -> csr_array:
        return self.counts[rows][:, features]

    def names(self, features: np.ndarray) -> list[str]:
        """Each is read off one word that has it."""
        word_with = np.empty(len(self.keys), dtype=np.int32)
        word_with[self.counts.indices] = self.counts.tocoo(copy=False).row
        wanted = pd.Index(self.keys[features])
        names: dict[int, str] = {}
        for found in self._pieces([self.words[row] for row in np.unique(word_with[features])]):
            places = wanted.get_indexer(found.keys)
            entry_for = dict(zip(places.tolist(), range(len(places)), strict=True))
            names |= {place: found.name(entry) for place, entry in entry_for.items()}
        return [names[place] for place in range(len(features))]

    def _pieces(self, words: list[str]) -> Iterator[Pieces]:
        for start in range(0, len(words) or 1, _WORDS_AT_A_TIME):
            yield self._cut(words[start : start + _WORDS_AT_A_TIME])
