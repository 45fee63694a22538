"""Sparse scikit-learn transformers: a list of words in, a (words, features) matrix out."""

from collections.abc import Iterable
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from langid_core.errors import LabError
from langid_core.features import articulation, pieces, texts
from langid_core.features.counted import Counted
from langid_core.features.pieces import WORD_END, WORD_START, Pieces

# Only the commonest pieces become features, which bounds the memory that a model can take.
MOST_FEATURES = 60_000


class PieceCounter(TransformerMixin, BaseEstimator):
    """Counts the pieces that `cut` finds. A piece not seen in training is ignored."""

    def cut(self, words: list[str]) -> Pieces:
        raise NotImplementedError

    def keys_of(self, names: list[str]) -> np.ndarray:
        """The keys that `cut` gives the pieces of these names. A model file holds only names."""
        raise NotImplementedError

    def fit(self, words: Iterable[str], y: object = None) -> Self:
        self.fit_transform(words)
        return self

    def fit_transform(self, words: Iterable[str], y: object = None) -> csr_array:
        counted = Counted(texts.as_list(words), self.cut)
        rows = np.arange(len(counted.words))
        features = self.choose_features(counted, rows)
        self.adopt(counted, rows, features)
        return counted.matrix(rows, features)

    def choose_features(self, counted: Counted, training: np.ndarray) -> np.ndarray:
        return counted.features(training, MOST_FEATURES)

    def adopt(self, counted: Counted, training: np.ndarray, features: np.ndarray) -> None:
        """Become the encoder that was fitted on these rows of words that are counted already."""
        self.alphabet_ = pieces.alphabet([counted.words[row] for row in training.tolist()])
        self.keys_, self.names_ = pd.Index(counted.keys[features]), counted.names(features)

    def transform(self, words: Iterable[str]) -> csr_array:
        check_is_fitted(self)
        found = self.cut(texts.as_list(words))
        return found.count(self.keys_.get_indexer(found.keys), len(self.keys_))

    def restore(self, names: list[str], alphabet: str) -> None:
        """Become the fitted encoder that had these features and had seen these characters."""
        if not 0 < len(names) <= MOST_FEATURES:
            raise LabError(f"A model has 1 to {MOST_FEATURES:,} features, not {len(names):,}.")
        try:
            self.keys_ = pd.Index(self.keys_of(names))
        except (ValueError, TypeError, OverflowError) as error:
            raise LabError("Its features do not fit its encoding.") from error
        if not self.keys_.is_unique:
            raise LabError("It lists a feature twice.")
        self.names_, self.alphabet_ = names, frozenset(alphabet)

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array(self.names_, dtype=object)


class Positional(PieceCounter):
    """With order: one feature for each character at each of the first 30 positions."""

    def cut(self, words: list[str]) -> Pieces:
        return pieces.placed_characters(words)

    def keys_of(self, names: list[str]) -> np.ndarray:
        return pieces.placed_keys(names, ord)


class Counts(PieceCounter):
    """Without order: one feature for each character."""

    def cut(self, words: list[str]) -> Pieces:
        return pieces.ngrams(words, longest=1)

    def keys_of(self, names: list[str]) -> np.ndarray:
        return pieces.ngram_keys(names, longest=1)


class NGrams(PieceCounter):
    """One feature for each run of up to `longest` characters, the word's edges included."""

    def __init__(self, longest: int = 5) -> None:
        self.longest = longest

    def cut(self, words: list[str]) -> Pieces:
        return pieces.ngrams([WORD_START + word + WORD_END for word in words], self.longest)

    def keys_of(self, names: list[str]) -> np.ndarray:
        return pieces.ngram_keys(names, self.longest)


class SoundVectors(PieceCounter):
    """For IPA: one feature for each articulatory feature at each position."""

    def cut(self, words: list[str]) -> Pieces:
        return articulation.placed_features(words)

    def keys_of(self, names: list[str]) -> np.ndarray:
        return articulation.feature_keys(names)
