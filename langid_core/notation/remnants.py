"""An index of words by their remnants: what is left of them when some characters are struck out.

"night" and "nicht" both leave "niht". Two words that share no long remnant are many edits apart,
so they need never be compared.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise

import numpy as np

# A remnant is one number, so that they sort fast: a hash, and below it the word's place.
_PLACE_BITS = 24
_PLACE = np.uint64(2**_PLACE_BITS - 1)
_REMNANTS_AT_A_TIME = 1_000_000
_PAIRS_AT_A_TIME = 200_000


def sharing(
    words: np.ndarray, forms: np.ndarray, kept: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The places of the words and forms that share a remnant of `kept` characters, in batches.

    Each has at least `kept` characters. A pair may come again, and now and then a false one comes.

    >>> words, forms = np.array(["day", "night"]), np.array(["nicht", "tag"])
    >>> [(words[i].tolist(), forms[j].tolist()) for i, j in sharing(words, forms, kept=3)]
    [(['night'], ['nicht'])]
    """
    for index in _remnants(forms, kept):
        for wanted in _remnants(words, kept):
            first = index.searchsorted(wanted & ~_PLACE)
            is_found = index.take(first, mode="clip") ^ wanted <= _PLACE
            wanted, first = wanted[is_found], first[is_found]
            matches = index.searchsorted(wanted | _PLACE, side="right") - first
            for batch in _batches(matches, _PAIRS_AT_A_TIME):
                each = matches[batch]
                within = np.arange(each.sum()) - np.repeat(each.cumsum() - each, each)
                word = np.repeat(wanted[batch], each) & _PLACE
                form = index[np.repeat(first[batch], each) + within] & _PLACE
                pairs = _sorted_once(word << _PLACE_BITS | form)
                yield (pairs >> _PLACE_BITS).astype(int), (pairs & _PLACE).astype(int)


def _remnants(words: np.ndarray, kept: int) -> Iterator[np.ndarray]:
    """Sorted blocks of them."""
    lengths = np.array([len(word) for word in words], dtype=int)
    ways = np.array([math.comb(length, kept) for length in range(lengths.max(initial=0) + 1)])
    for batch in _batches(ways[lengths], _REMNANTS_AT_A_TIME):
        parts = []
        for length in np.unique(lengths[batch]).tolist():
            places = batch.start + np.flatnonzero(lengths[batch] == length)
            characters = words[places].astype(f"U{length}").view(np.uint32).reshape(-1, length)
            hashes = characters.astype(np.uint64) @ _hash_weights(length, kept)
            parts.append((hashes & ~_PLACE | places.astype(np.uint64)[:, None]).ravel())
        yield _sorted_once(np.concatenate(parts))


@cache
def _hash_weights(length: int, kept: int) -> np.ndarray:
    """A column for each way of keeping characters: a random weight for the first one kept, another
    for the second and so on, and 0 for those that are struck out."""
    ways = np.array(list(combinations(range(length), kept)))
    weights = np.zeros((length, len(ways)), dtype=np.uint64)
    random = np.random.default_rng(0).integers(2**64, size=kept, dtype=np.uint64)
    weights[ways, np.arange(len(ways))[:, None]] = random
    return weights


def _batches(sizes: np.ndarray, total: int) -> list[slice]:
    """Runs of items whose sizes add up to about `total`."""
    starts = np.flatnonzero(np.diff(sizes.cumsum() // total, prepend=-1))
    return [slice(start, end) for start, end in pairwise([*starts, len(sizes)])]


def _sorted_once(numbers: np.ndarray) -> np.ndarray:
    """As np.unique, which hashes and is far slower on these."""
    numbers.sort()
    return numbers[np.append(True, numbers[1:] != numbers[:-1])]
