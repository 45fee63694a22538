"""Each word's nearest form in a list, by edit distance, without comparing every pair."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist, cpdist

from langid_core.notation import remnants

_LONGEST_INDEXED = 14  # a longer word has too many remnants, and few forms of about its length
_COMPARISONS_AT_A_TIME = 4_000_000


class Search:
    """`similarity` is 1 less the edits, as a share of the longer word, and -1 until a form is
    found. Of equally near forms the first is taken. `pause` is called between batches of work.

    >>> search = Search(["night", "day"], ["tag", "nacht", "nicht"])
    >>> search.find_alike(0.75)
    >>> search.found.tolist()
    ['nicht', '']
    >>> search.find_nearest(np.array([1]))
    >>> search.found.tolist()
    ['nicht', 'tag']
    """

    def __init__(
        self, words: Sequence[str], forms: Sequence[str], pause: Callable[[], object] = lambda: None
    ) -> None:
        self._words, self._forms = np.array(words, dtype=object), np.array(forms, dtype=object)
        self._word_lengths = np.array([len(word) for word in words], dtype=int)
        self._form_lengths = np.array([len(form) for form in forms], dtype=int)
        self._pause = pause
        self._best = np.zeros(len(words), dtype=int)
        self.similarity = np.full(len(words), -1.0)

    @property
    def found(self) -> np.ndarray:
        """Each word's nearest form so far, or ""."""
        return np.where(self.similarity >= 0, self._forms[self._best], "")

    def find_alike(self, alike: float) -> None:
        """For every word whose nearest form is at least so similar. Two such words share a
        remnant with that share of the longer one's characters."""
        is_short = self._word_lengths <= _LONGEST_INDEXED
        longest = math.floor(_LONGEST_INDEXED / alike)
        kept_of = np.ceil(alike * np.arange(longest + 1)).astype(int)
        for kept in range(1, kept_of[-1] + 1):
            lengths = range(kept, np.flatnonzero(kept_of == kept).max() + 1)
            is_open = is_short & (self.similarity < 1)
            words = np.flatnonzero(is_open & np.isin(self._word_lengths, lengths))
            forms = np.flatnonzero(np.isin(self._form_lengths, lengths))
            for i, j in remnants.sharing(self._words[words], self._forms[forms], kept):
                word, form = words[i], forms[j]
                edits = cpdist(self._words[word], self._forms[form], scorer=Levenshtein.distance)
                self._offer(word, form, edits, alike)
            self._pause()
        self.find_nearest(np.flatnonzero(~is_short), alike)

    def find_nearest(self, words: np.ndarray, at_least: float = 0) -> None:
        """For the words at these places, one length of form at a time. A difference in length
        takes that many edits, so a good match rules out whole lengths."""
        words = words[np.argsort(self._word_lengths[words])]  # like lengths are compared fastest
        own = self._word_lengths[words]
        lengths, counts = np.unique(self._form_lengths, return_counts=True)
        for length in lengths[np.argsort(-counts)]:
            forms = np.flatnonzero(self._form_lengths == length)
            at_best = _similarity(abs(own - length), own, length)
            hopeful = words[at_best >= np.maximum(self.similarity[words], at_least)]
            step = max(1, _COMPARISONS_AT_A_TIME // len(forms))
            for start in range(0, len(hopeful), step):
                word = hopeful[start : start + step]
                edits = cdist(self._words[word], self._forms[forms], scorer=Levenshtein.distance)
                self._offer(word, forms[edits.argmin(axis=1)], edits.min(axis=1), at_least)

    def _offer(
        self, word: np.ndarray, form: np.ndarray, edits: np.ndarray, at_least: float
    ) -> None:
        """Keep those of the pairs that beat their word's best so far."""
        similarity = _similarity(edits, self._word_lengths[word], self._form_lengths[form])
        so_far = self.similarity[word]
        is_better = (similarity > so_far) | ((similarity == so_far) & (form < self._best[word]))
        pairs = np.flatnonzero(is_better & (similarity >= at_least))
        pairs = pairs[np.lexsort((form[pairs], -similarity[pairs]))]
        pairs = pairs[np.unique(word[pairs], return_index=True)[1]]
        self._best[word[pairs]], self.similarity[word[pairs]] = form[pairs], similarity[pairs]
        self._pause()


def _similarity(edits: np.ndarray, length: np.ndarray, other_length: np.ndarray) -> np.ndarray:
    return 1 - edits / np.maximum(length, other_length)
