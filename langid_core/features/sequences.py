"""For a model that reads a word from start to end: words in, and strings of symbols out."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from langid_core.errors import LabError
from langid_core.features import articulation, pieces, texts
from langid_core.features.encoders import MOST_FEATURES
from langid_core.notation import ipa

_STAND_INS = 0xF0000  # Unicode's private use starts here, with room for MOST_FEATURES


class Characters(TransformerMixin, BaseEstimator):
    """Each character is a symbol, so words pass unchanged. `names_` lists the symbols."""

    def fit(self, words: Iterable[str], y: object = None) -> Self:
        words = texts.as_list(words)
        self.alphabet_, self.names_ = pieces.alphabet(words), self.symbols_of(words)
        return self

    def symbols_of(self, words: list[str]) -> list[str]:
        return sorted(pieces.alphabet(words))

    def transform(self, words: Iterable[str]) -> list[str]:
        return texts.as_list(words)

    def restore(self, names: list[str], alphabet: str) -> None:
        """Become the fitted encoder that had these symbols and had seen these characters."""
        if not 0 < len(names) <= MOST_FEATURES:
            raise LabError(f"A model has 1 to {MOST_FEATURES:,} symbols, not {len(names):,}.")
        self.names_, self.alphabet_ = names, frozenset(alphabet)


class Sounds(Characters):
    """For IPA: each different sound vector is a symbol, written as one stand-in character."""

    def symbols_of(self, words: list[str]) -> list[str]:
        _, inventory, _ = articulation.sounds_of(map(ipa.normalise, words))
        return sorted(set(articulation.described(inventory)))

    def transform(self, words: Iterable[str]) -> list[str]:
        check_is_fitted(self)
        sounds, inventory, lengths = articulation.sounds_of(
            map(ipa.normalise, texts.as_list(words))
        )
        numbers = {name: number for number, name in enumerate(self.names_, start=1)}
        stand_ins = [
            chr(_STAND_INS + numbers.get(name, 0)) for name in articulation.described(inventory)
        ]
        text, ends = "".join(stand_ins[sound] for sound in sounds), np.cumsum(lengths)
        return [text[start:end] for start, end in zip(ends - lengths, ends, strict=True)]
