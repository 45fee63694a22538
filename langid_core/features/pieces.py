"""Cut words into the pieces that a model counts, all words at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from langid_core.features.hashing import ngram_hashes

POSITIONS = 30
WORD_START, WORD_END = "⟨", "⟩"
_CODE_POINTS = 0x110000


@dataclass(frozen=True)
class Pieces:
    """One entry for each time a piece occurs in a word."""

    word_count: int
    rows: np.ndarray  # which word it is in
    keys: np.ndarray  # which piece it is: equal pieces have equal keys
    name: Callable[[int], str]  # an entry's piece, for people to read

    def vocabulary(self) -> tuple[np.ndarray, np.ndarray]:
        """An entry for each distinct key, the commonest first, and each entry's column."""
        columns, keys = pd.factorize(self.keys)
        entries = np.empty(len(keys), dtype=np.intp)
        entries[columns] = np.arange(len(columns))
        commonest_first = np.argsort(-np.bincount(columns), kind="stable")
        return entries[commonest_first], np.argsort(commonest_first)[columns]

    def count(self, columns: np.ndarray, width: int) -> csr_array:
        """A (words, width) matrix of counts. Entries in column -1 are not counted."""
        known = columns >= 0
        # liblinear takes 32-bit indices only.
        cells = self.rows[known].astype(np.int32), columns[known].astype(np.int32)
        ones = np.ones(len(cells[0]), dtype=np.float32)
        return csr_array((ones, cells), shape=(self.word_count, width))


def positions_within(lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For items laid end to end in groups of these lengths: each item's group and place in it."""
    groups = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    return groups, np.arange(len(groups)) - (np.cumsum(lengths) - lengths)[groups]


def _code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


def alphabet(words: Sequence[str]) -> frozenset[str]:
    return frozenset(map(chr, pd.unique(_code_points("".join(words)))))


def characters(words: Sequence[str]) -> tuple[str, np.ndarray, np.ndarray, np.ndarray]:
    """The words joined, with each character's code point, word and position in that word."""
    text = "".join(words)
    rows, positions = positions_within(np.fromiter(map(len, words), np.intp, len(words)))
    return text, _code_points(text), rows, positions


def placed(
    word_count: int,
    rows: np.ndarray,
    positions: np.ndarray,
    numbers: np.ndarray,
    label: Callable[[int], str],
) -> Pieces:
    """Numbered things at their positions, with names such as "z at 1"."""
    keys = positions * _CODE_POINTS + numbers
    return Pieces(word_count, rows, keys, lambda i: f"{label(numbers[i])} at {positions[i] + 1}")


def placed_keys(names: Sequence[str], number: Callable[[str], int]) -> np.ndarray:
    """The keys of the pieces that `placed` gave these names. `number` undoes its `label`."""
    parts = [name.rsplit(" at ", 1) for name in names]
    keys = [(int(position) - 1) * _CODE_POINTS + number(label) for label, position in parts]
    return np.array(keys, dtype=np.int64)


def placed_characters(words: Sequence[str]) -> Pieces:
    _, code_points, rows, positions = characters(words)
    at = np.flatnonzero(positions < POSITIONS)
    return placed(len(words), rows[at], positions[at], code_points[at], chr)


def _ngram_hashes(code_points: np.ndarray, longest: int) -> list[np.ndarray]:
    return ngram_hashes(np.add(code_points, 1, dtype=np.uint64), longest)  # a 0 leaves no trace


def ngrams(words: Sequence[str], longest: int) -> Pieces:
    """Every run of 1 to `longest` characters: "zwi" with 2 gives z, w, i, zw, wi."""
    text, code_points, rows, positions = characters(words)
    # The words lie end to end, so keep the runs that end far enough into a word to start in it.
    starts = [np.flatnonzero(positions[n:] >= n) for n in range(longest)]
    hashes = _ngram_hashes(code_points, longest)
    keys = np.concatenate([hashed[at] for hashed, at in zip(hashes, starts, strict=True)])
    start = np.concatenate(starts)
    size = np.repeat(np.arange(1, longest + 1, dtype=np.int8), [len(part) for part in starts])
    return Pieces(len(words), rows[start], keys, lambda i: text[start[i] : start[i] + size[i]])


def ngram_keys(names: Sequence[str], longest: int) -> np.ndarray:
    """The keys that `ngrams` gives these runs of characters."""
    if not all(1 <= len(name) <= longest for name in names):
        raise ValueError(f"an n-gram has 1 to {longest} characters")
    _, code_points, _, positions = characters(names)
    hashes, starts = _ngram_hashes(code_points, longest), np.flatnonzero(positions == 0)
    return np.array([hashes[len(name) - 1][at] for name, at in zip(names, starts, strict=True)])
