"""Sounds as vectors of articulatory features, from PanPhon's table (Mortensen et al. 2016)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.metadata import distribution
from itertools import chain

import numpy as np
import pandas as pd

from langid_core.features.pieces import POSITIONS, Pieces, placed, placed_keys, positions_within
from langid_core.notation import ipa

UNKNOWN = "unknown"
# Common IPA letters that the table knows under another spelling.
_RESPELLED = str.maketrans({"ɚ": "ə˞", "ɝ": "ɜ˞", "ᵻ": "ɨ", "ᵿ": "ʉ"})


@cache
def _table() -> tuple[dict[str, int], np.ndarray, list[str]]:
    """Each sound's row, the (sounds + 1, features) table, and the features' names.

    The last row is for sounds that PanPhon lacks. Its own classes would drop those silently.
    """
    file = distribution("panphon").locate_file("panphon/data/ipa_all.csv")
    signs = pd.read_csv(str(file), index_col="ipa", dtype=str, na_filter=False)
    has_feature = np.pad((signs == "+").to_numpy(dtype=bool), (0, 1))
    has_feature[-1, -1] = True
    rows = {ipa.unify(sound): row for row, sound in enumerate(signs.index)}
    return rows, has_feature, [*signs.columns, UNKNOWN]


def _row(sound: str) -> int:
    """The sound's row, or that of the same sound with fewer diacritics; else -1."""
    rows, sound = _table()[0], sound.translate(_RESPELLED)
    return next((rows[sound[:n]] for n in range(len(sound), 0, -1) if sound[:n] in rows), -1)


def vectors(sounds: Iterable[str]) -> np.ndarray:
    """(sounds, features): whether each sound has each feature."""
    return _table()[1][list(map(_row, sounds))]


def described(sounds: Iterable[str]) -> list[str]:
    """Each sound's vector as the names of the features that it has."""
    names = np.array(_table()[2])
    return [" ".join(names[vector]) for vector in vectors(sounds)]


def sounds_of(words: Iterable[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The words' sounds end to end, as indices into an inventory; that inventory; word lengths."""
    segmented = list(map(ipa.segments, words))
    indices, inventory = pd.factorize(np.fromiter(chain.from_iterable(segmented), dtype=object))
    return indices, inventory, np.fromiter(map(len, segmented), np.intp, len(segmented))


def unknown_sounds(words: Iterable[str]) -> Counter[str]:
    indices, inventory, _ = sounds_of(words)
    counts = zip(inventory, np.bincount(indices).tolist(), strict=True)
    return Counter({sound: count for sound, count in counts if _row(sound) < 0})


def placed_features(words: Sequence[str]) -> Pieces:
    # Stress marks are not sounds, so they go even where a protocol keeps the source's text.
    indices, inventory, lengths = sounds_of(map(ipa.normalise, words))
    rows, positions = positions_within(lengths)
    at, feature = np.nonzero(vectors(inventory)[indices] & (positions < POSITIONS)[:, None])
    return placed(len(lengths), rows[at], positions[at], feature, lambda i: _table()[2][i])


def feature_keys(names: Sequence[str]) -> np.ndarray:
    return placed_keys(names, _table()[2].index)
