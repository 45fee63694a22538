"""The words that a language is known to have, and that are therefore no inventions."""

import numpy as np

from langid_core.corpora import Corpus
from langid_core.identify.model import load_model
from langid_core.sampling.sample import as_sample_rows, written
from langid_core.sampling.usable import usable_rows


class RealWords:
    """The language's whole list and, in spelling, its part of the identifier's lexicon: a list of
    lemmas lacks forms such as "walked"."""

    def __init__(self, corpus: Corpus, language: str, notation: str) -> None:
        rows = as_sample_rows(usable_rows(corpus, language, [notation]), language)
        self.listed = written(rows, notation)
        self._lookup = set(self.listed.tolist())
        self.code, self.notation = corpus.iso_code(language), notation

    def removed_from(self, words: list[str]) -> list[str]:
        words = [word for word in words if word not in self._lookup]
        if self.notation != "spelling" or not words:
            return words
        identifier = load_model("spelling")
        is_its_column = np.array(identifier.varieties.language_of) == self.code
        shares = identifier.shares(words, identifier.letters(words))[:, is_its_column]
        return [word for word, share in zip(words, shares, strict=True) if not share.any()]
