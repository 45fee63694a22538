"""One language's Markov chain: the chance of a character, given the few before it.

A word is a row of steps. At order 2, "zwei" is ⟨⟨→z, ⟨z→w, zw→e, we→i and ei→⟩, where ⟨ and ⟩ are
its edges. Training counts steps. Smoothing is interpolated Kneser-Ney (Kneser and Ney 1995).
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from langid_core.features.hashing import word_hashes
from langid_core.features.pieces import characters

START, END = 0x110000, 0x110001  # past Unicode's last character, so that no word holds them
DISCOUNT = 0.9  # taken from every count, to share among the steps that were never seen


def steps_of(words: Sequence[str], order: int) -> tuple[np.ndarray, np.ndarray]:
    """(steps, order + 1) code points, the context and then what follows; and each step's word."""
    _, code_points, word, position = characters([word + " " for word in words])
    following = code_points.copy()
    following[np.diff(word, append=len(words)) > 0] = END  # in place of each added space
    context = [
        np.where(position >= back, np.roll(following, back), START) for back in range(order, 0, -1)
    ]
    return np.column_stack([*context, following]), word


class Tally:
    """Adds up the amounts of equal rows. `tally[rows]` looks sums up, with 0 for a new row."""

    def __init__(self, rows: np.ndarray, amounts: np.ndarray) -> None:
        keys, which = np.unique(word_hashes(rows), return_inverse=True)
        self.keys = pd.Index(keys)
        self.sums = np.bincount(which, amounts).astype(np.int32)
        self.examples = np.empty(len(self.keys), dtype=np.int32)  # a row's number for each sum
        self.examples[which] = np.arange(len(rows))

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        found = self.keys.get_indexer(word_hashes(rows))
        return np.where(found >= 0, self.sums[found], 0)


class Chain:
    """Learned from steps and how often each was taken. `choices` is how many different things
    can follow a context: the characters of all the languages, and the end."""

    def __init__(self, steps: np.ndarray, counts: np.ndarray, choices: int) -> None:
        self.order, self.choices = steps.shape[1] - 1, choices
        self.times_taken = Tally(steps, counts)
        self.steps, self.counts = steps[self.times_taken.examples], self.times_taken.sums
        contexts = self.steps[:, :-1]
        self.times_seen = Tally(contexts, self.counts)
        self.different_followers = Tally(contexts, np.ones(len(contexts)))
        if self.order > 0:
            # Kneser and Ney's idea: the shorter chain is for new contexts, so it counts in how
            # many different ones a step occurs. Nothing differs before the start of a word.
            shorter_steps = self.steps[:, 1:]
            votes = np.where(shorter_steps[:, 0] == START, self.counts, 1)
            self.shorter = Chain(shorter_steps, votes, choices)

    def probability(self, steps: np.ndarray) -> np.ndarray:
        """Of each step's last character, given its context."""
        fallback = self.shorter.probability(steps[:, 1:]) if self.order > 0 else 1 / self.choices
        contexts = steps[:, :-1]
        seen = self.times_seen[contexts]
        kept = np.maximum(self.times_taken[steps] - DISCOUNT, 0)
        freed = DISCOUNT * self.different_followers[contexts]
        return np.where(seen > 0, (kept + freed * fallback) / np.maximum(seen, 1), fallback)
