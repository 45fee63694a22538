"""Where a word stands on the map: each language is a corner, and pulls by its probability."""

import zlib
from collections.abc import Sequence

import numpy as np

BAND = 0.45  # two languages make only a line, so their words are spread this far to either side


def corners(languages: int) -> np.ndarray:
    """(languages, 2): x and y on a circle of radius 1, clockwise from the top.

    >>> corners(2).round().tolist()
    [[-1.0, 0.0], [1.0, 0.0]]
    """
    # A corner at the very side would leave no room for its name.
    first = -0.5 if languages == 2 or languages % 4 == 0 else 0
    angles = 2 * np.pi * (np.arange(languages) + first) / languages
    return np.column_stack([np.sin(angles), np.cos(angles)])


def outline(languages: int) -> np.ndarray:
    if languages > 2:
        return corners(languages)
    return np.array([[-1, BAND], [1, BAND], [1, -BAND], [-1, -BAND]])


def places(probabilities: np.ndarray, words: Sequence[str]) -> np.ndarray:
    """From (frames, words, languages) to (frames, words, 2).

    The pull is the probability's square root, so that 90% and 99.9% are not the same spot.
    """
    pulls = np.sqrt(probabilities.astype(float))
    spots = pulls / pulls.sum(axis=-1, keepdims=True) @ corners(pulls.shape[-1])
    if pulls.shape[-1] == 2:
        draws = np.array([zlib.crc32(word.encode(errors="replace")) / 2**32 for word in words])
        spots[..., 1] = 0.9 * BAND * (2 * draws - 1)
    return spots
