"""A Markov chain for each language. A word goes to the language that it surprises least."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from langid_core.errors import LabError
from langid_core.features import texts
from langid_core.models.chain import END, Chain, steps_of
from langid_core.models.softmax import softmax


class MarkovChains(ClassifierMixin, BaseEstimator):
    """`order` is how many characters a chain looks back. X is a list of words.

    >>> chains = MarkovChains(order=2).fit(["haus", "maus", "talo", "valo"], list("ddff"))
    >>> chains.predict(["laus", "halo"]).tolist()
    ['d', 'f']
    """

    def __init__(self, order: int = 4) -> None:
        self.order = order

    def fit(self, X: Iterable[str], y: np.ndarray) -> Self:
        words = texts.as_list(X)
        if len(words) != len(y):
            raise LabError(f"There are {len(words):,} words, but {len(y):,} labels.")
        self.classes_, labels = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise LabError("Training needs words of two or more languages, not of one class.")
        steps, word = steps_of(words, self.order)
        return self.learn(steps, np.ones(len(steps)), labels[word])

    def learn(self, steps: np.ndarray, counts: np.ndarray, language: np.ndarray) -> Self:
        """From steps, how often each was taken, and in which language."""
        self.followers_ = np.union1d(steps[:, -1], [END])  # every character, and the end
        self.chains_ = [
            Chain(steps[language == label], counts[language == label], len(self.followers_))
            for label in range(len(self.classes_))
        ]
        return self

    def surprise(self, steps: np.ndarray) -> np.ndarray:
        """(languages, steps) in bits. A character of no training word is no evidence: 0."""
        check_is_fitted(self)
        bits = np.array([-np.log2(chain.probability(steps)) for chain in self.chains_])
        return bits * np.isin(steps[:, -1], self.followers_)

    def word_surprise(self, X: Iterable[str]) -> np.ndarray:
        """(words, languages): the bits of a word's characters and of its end, added up."""
        steps, word = steps_of(texts.as_list(X), self.order)
        return np.column_stack([np.bincount(word, bits) for bits in self.surprise(steps)])

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """(words, languages), by Bayes' rule with every language equally likely beforehand."""
        return softmax(-np.log(2) * self.word_surprise(X))

    def predict(self, X: Iterable[str]) -> np.ndarray:
        best = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags
