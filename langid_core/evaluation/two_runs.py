"""The difference in accuracy between two runs, which may have tested different words."""

import numpy as np
import pandas as pd

from langid_core.evaluation.scores import Scores
from langid_core.evaluation.statistics import Gap, gap, rate_by_unit
from langid_core.sampling.sample import Sample


def word_names(sample: Sample) -> np.ndarray:
    """For each row, a name that its word has in any run, whatever the protocol."""
    table = sample.table
    written = table["word"].where(table["word"] != "", table["source_ipa"])
    return (table["language"] + " " + written.where(written != "", table["asjp"])).to_numpy()


def tally(scores: Scores, names: np.ndarray) -> pd.DataFrame:
    """The `hits` and `tries` of each tested word. A word that was drawn twice is still one word.

    Each fold weighs the same, so that hits over tries is the mean accuracy of the folds.
    """
    folds = [
        pd.DataFrame({"hits": scored.correct, "tries": 1}, index=names[scored.trial.test])
        / len(scored.correct)
        for scored in scores
    ]
    return pd.concat(folds).groupby(level=0, sort=False).sum()


def gap_between(first: pd.DataFrame, second: pd.DataFrame) -> Gap:
    """Of two tallies. A word that both runs tested is paired with itself. Any other adds to the
    uncertainty of its own run alone, so with no words in common this is an unpaired interval."""
    rates = [
        rate_by_unit(words["hits"].to_numpy(), words["tries"].to_numpy())
        for words in first.align(second, axis="index", fill_value=0)
    ]
    return gap(rates[0], rates[1], cases=min(len(first), len(second)))
