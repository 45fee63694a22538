"""The words of one experiment, written in every notation."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from langid_core.notation import NOTATIONS, asjp, ipa

TRAINING_ONLY = -1  # the fold of a word that is never tested
# A user's own column with one of these names is renamed, so that neither is lost.
_OUR_COLUMNS = (
    *("language", "source_ipa", "fold", "model", "encoding", "notation"),
    *("predicted", "runner_up", "confidence", "spelling", "source_asjp"),
)


@dataclass(frozen=True, repr=False, eq=False)
class Sample:
    """`table` has a row per word: language, the corpus's own columns (its IPA as source_ipa),
    a column per notation and, once dealt, a fold."""

    table: pd.DataFrame
    languages: tuple[str, ...]
    notes: tuple[str, ...] = ()

    @cached_property
    def labels(self) -> np.ndarray:
        """Each word's language, as an index into `languages`."""
        return pd.Index(self.languages).get_indexer(self.table["language"]).astype(np.int16)

    @cached_property
    def splits(self) -> list[tuple[np.ndarray, np.ndarray]]:
        """The (training rows, test rows) of each fold."""
        fold = self.table["fold"].to_numpy()
        rows = np.arange(len(fold), dtype=np.int32)
        return [(rows[fold != k], rows[fold == k]) for k in range(fold.max() + 1)]

    @property
    def guessing(self) -> float:
        """The accuracy of always naming the language with the most test words."""
        tested = self.table[self.table["fold"] >= 0] if "fold" in self.table else self.table
        return float(tested["language"].value_counts(normalize=True).max())

    def as_written(self, notations: Iterable[str]) -> "Sample":
        """The same words and folds, with these notations as their source wrote them."""
        forms = {notation: written(self.table, notation, as_written=True) for notation in notations}
        return replace(self, table=self.table.assign(**forms))

    def noting(self, *notes: str) -> "Sample":
        return replace(self, notes=(*self.notes, *notes))

    def __repr__(self) -> str:
        return f"<Sample of {len(self.table):,} words in {', '.join(self.languages)}>"


def as_sample_rows(rows: pd.DataFrame, language: str) -> pd.DataFrame:
    names = {name: f"{name} (yours)" for name in _OUR_COLUMNS} | {
        "ipa": "source_ipa",
        "asjp": "source_asjp",
    }
    return rows.rename(columns=names).assign(language=language)


def in_every_notation(rows: pd.DataFrame, language: str) -> pd.DataFrame:
    return with_notations(as_sample_rows(rows, language))


def with_notations(table: pd.DataFrame) -> pd.DataFrame:
    # ASJP is made from the normal form of IPA, so that is worked out once.
    sounds = ipa.normalise_all(table["source_ipa"].tolist())
    quick = {"ipa": sounds, "asjp": asjp.from_normalised(sounds)}
    forms = {
        name: _as_column(table, name, quick[name]) if name in quick else written(table, name)
        for name in NOTATIONS
    }
    return table.assign(**forms)


def written(table: pd.DataFrame, name: str, as_written: bool = False) -> pd.Series:
    notation = NOTATIONS[name]
    write = notation.as_written if as_written else notation.clean
    texts = table["source_ipa" if notation.column == "ipa" else notation.column]
    return _as_column(table, name, list(map(write, texts.tolist(), table["language"].tolist())))


def _as_column(table: pd.DataFrame, name: str, forms: list[str]) -> pd.Series:
    made = pd.Series(forms, index=table.index, dtype="str")
    if name == "asjp" and "source_asjp" in table:
        return made.where(table["source_ipa"] != "", table["source_asjp"].fillna(""))
    return made


def identities(table: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    """What makes two rows one word: their spelling, or their sound as finely as it is known."""
    return table["spelling"], table["ipa"].where(table["ipa"] != "", table["asjp"])
