"""The built-in lists, cut off after their first words, which are the commonest."""

import pandas as pd

from langid_core.corpora.builtin import BuiltinCorpus


class Commonest(BuiltinCorpus):
    def __init__(self, corpus: BuiltinCorpus, size: int) -> None:
        super().__init__(corpus.transcriber)
        self.key, self.size = f"{corpus.key}/first {size}", size

    def words(self, language: str) -> pd.DataFrame:
        return super().words(language).head(self.size)
