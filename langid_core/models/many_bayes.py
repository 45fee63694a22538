"""Blaylock's naive Bayes, trained on many splits of the same words at once.

It is MultinomialNB with equal priors and add-one smoothing, on single characters and adjacent
pairs. Training is only counting, so one matrix product trains every run.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from langid_core.features import pieces


class ManyBayes:
    """Methods take `training`, a (words, runs) mask of the words that each run learns from."""

    def __init__(self, words: Sequence[str], labels: np.ndarray) -> None:
        found = pieces.ngrams(words, longest=2)
        entries, columns = found.vocabulary()
        self.feature_names = [found.name(entry) for entry in entries]
        self.X = found.count(columns, len(entries)).astype(np.float64)
        self.labels = labels
        self._rows = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
        self._by_language = [self.X[rows].T.tocsr().astype(np.int32) for rows in self._rows]
        self._log_of_one_more = np.log1p(np.arange(self.X.sum(axis=0).max() + 1))

    def log_probabilities(self, training: np.ndarray) -> np.ndarray:
        """(languages, features, runs): log P(feature | language).

        It is 0 for a feature that a run never saw, which leaves that feature out of the run.
        """
        counts = np.stack(
            [X @ training[rows] for X, rows in zip(self._by_language, self._rows, strict=True)]
        )
        seen = counts.any(axis=0)
        totals = counts.sum(axis=1, keepdims=True) + seen.sum(axis=0)
        logs = self._log_of_one_more[counts]
        logs -= np.log(totals)
        logs *= seen
        return logs

    def scores(self, training: np.ndarray) -> np.ndarray:
        """(languages, words, runs): log P(word | language)."""
        scores = np.stack([self.X @ logs for logs in self.log_probabilities(training)])
        return scores.round(9, out=scores)  # so that a tie is a tie, and the first language wins

    def characteristic(self, training: np.ndarray) -> np.ndarray:
        """(words, runs): how strongly a word points to its own language, per feature."""
        scores = self.scores(training)
        own_cells = self.labels, np.arange(len(self.labels))
        own = scores[own_cells]
        scores[own_cells] = -np.inf
        return (own - scores.max(axis=0)) / self.X.sum(axis=1)[:, None]

    def lowest(self, ranks: np.ndarray, counts: Iterable[int]) -> np.ndarray:
        """A mask of the counts[i] words of language i that rank lowest in each run."""
        mask = np.zeros(ranks.shape, dtype=bool)
        for rows, count in zip(self._rows, counts, strict=True):
            chosen = np.argpartition(ranks[rows], count - 1, axis=0)[:count]
            mask[rows[chosen], np.arange(ranks.shape[1])] = True
        return mask

    def choose(self, how: str, pool: np.ndarray, counts: Iterable[int]) -> np.ndarray:
        """The "most" or "least" characteristic words of each run's pool, judged on it alone."""
        ranks = self.characteristic(pool) * (-1 if how == "most" else 1)
        return self.lowest(np.where(pool, ranks, np.inf), counts)

    def runs_at_a_time(self) -> int:
        """As many as keep the working arrays small enough for the processor's cache."""
        return max(1, 150_000 // (len(self._rows) * max(self.X.shape)))
