"""Counterparts for words that have no meanings: their nearest forms in another language's list."""

from functools import partial

import numpy as np
import pandas as pd

from langid_core.corpora import Corpus
from langid_core.evaluation.progress import Progress, report
from langid_core.notation.nearest import Search
from langid_core.sampling.sample import as_sample_rows, written
from langid_core.sampling.usable import usable_rows

# Among thousands of words some always sound alike, so the test is stricter than for one meaning:
# at most one character in four may differ.
ALIKE = 0.75
_ROWS_AT_A_TIME = 10_000


def nearest_forms(
    words: pd.DataFrame, corpus: Corpus, notation: str, as_written: bool
) -> pd.DataFrame:
    """Each word's `counterpart` in the whole list of its `other_language`, and their `similarity`.

    A form that is not alike is slow to find and decides nothing, so it is sought only for words
    with `errors`, which are listed. The other words are then left with "" and NaN.
    """
    parts: list[pd.DataFrame] = []
    for language, asking in words.groupby("other_language"):
        pause = partial(report, Progress("Finding nearest forms", sum(map(len, parts)), len(words)))
        rows = as_sample_rows(usable_rows(corpus, language, [notation]), language)
        forms: list[str] = []
        for start in range(0, len(rows), _ROWS_AT_A_TIME):
            pause()
            forms += written(rows[start : start + _ROWS_AT_A_TIME], notation, as_written).tolist()

        search = Search(asking["form"].tolist(), forms, pause)
        search.find_alike(ALIKE)
        search.find_nearest(np.flatnonzero((asking["errors"] > 0) & (search.similarity < ALIKE)))
        similarity = np.where(search.similarity >= 0, search.similarity, np.nan)
        columns = {"counterpart": search.found, "similarity": similarity.astype(np.float32)}
        parts.append(pd.DataFrame(columns, index=asking.index))
    return pd.concat(parts)
