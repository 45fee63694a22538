"""What an experiment asks the runner to do."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from langid_core.evaluation.fits import Fit
from langid_core.models.learner import Learner
from langid_core.sampling.sample import Sample

Tag = str | int


@dataclass(frozen=True, repr=False, eq=False)
class Trial:
    """Train on some rows of `forms` and test on others. `tags` say what the trial is about."""

    tags: dict[str, Tag]
    learner: Learner
    forms: pd.Series
    labels: np.ndarray
    train: np.ndarray
    test: np.ndarray
    keep_model: bool = False
    is_filmed: bool = False

    def fit(self) -> Fit:
        """With only the words that it uses, which for the folds of one sample are the same."""
        is_used = np.zeros(len(self.forms), dtype=bool)
        is_used[self.train] = is_used[self.test] = True
        row_of = np.cumsum(is_used, dtype=np.int32) - 1
        words = pa.table({"forms": self.forms})["forms"].cast(pa.large_string()).filter(is_used)
        return Fit(
            self.learner,
            pa.concat_arrays(words.chunks),
            row_of[self.train],
            self.labels[self.train],
            row_of[self.test],
            self.keep_model,
            self.is_filmed,
        )


def cross_validation(
    sample: Sample, forms: pd.Series, learner: Learner, tags: dict[str, Tag], models_kept: int = 0
) -> list[Trial]:
    """A trial for each of the sample's folds. The first `models_kept` keep their models."""
    return [
        Trial({**tags, "fold": k + 1}, learner, forms, sample.labels, train, test, k < models_kept)
        for k, (train, test) in enumerate(sample.splits)
    ]
