"""Trials with their outcomes."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from langid_core.errors import LabError
from langid_core.evaluation import workers
from langid_core.evaluation.fits import Outcome
from langid_core.evaluation.trials import Tag, Trial
from langid_core.sampling.sample import Sample

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline


@dataclass(frozen=True, repr=False, eq=False)
class Scored:
    trial: Trial
    outcome: Outcome

    @property
    def correct(self) -> np.ndarray:
        return self.outcome.predicted == self.trial.labels[self.trial.test]

    @cached_property
    def accuracy(self) -> float:
        return float(self.correct.mean())

    def model(self) -> "Pipeline":
        return pickle.loads(workers.kept(self.outcome.key, self.trial.fit))

    def stills(self) -> dict[int, "Pipeline"]:
        """In place of `model` for a filmed trial: the model as it was at some frames."""
        stills = pickle.loads(workers.kept(self.outcome.key, self.trial.fit))
        return {frame: pickle.loads(still) for frame, still in stills.items()}


class Scores:
    def __init__(self, scored: Sequence[Scored]) -> None:
        self._scored = tuple(scored)

    def __iter__(self) -> Iterator[Scored]:
        return iter(self._scored)

    def __len__(self) -> int:
        return len(self._scored)

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each trial: its tags and its accuracy."""
        return pd.DataFrame([{**s.trial.tags, "accuracy": s.accuracy} for s in self])

    def values(self, tag: str) -> list[str]:
        """The different values of a tag, in the order of the trials."""
        return list(dict.fromkeys(str(s.trial.tags[tag]) for s in self if tag in s.trial.tags))

    def where(self, **tags: Tag | None) -> "Scores":
        """The trials with these tags; None stands for any."""
        wanted = {tag: value for tag, value in tags.items() if value is not None}
        matching = [scored for scored in self if wanted.items() <= scored.trial.tags.items()]
        if not matching:
            choices = (f"{tag}: {', '.join(self.values(tag))}" for tag in wanted)
            raise LabError(f"Nothing was trained with {wanted}. There is {'; '.join(choices)}.")
        return Scores(matching)

    def by_word(self, **tags: Tag | None) -> np.ndarray:
        """For each tested row in turn, the share of its trials that got it right."""
        scores = self.where(**tags)
        rows = np.concatenate([scored.trial.test for scored in scores])
        right = np.bincount(rows, np.concatenate([scored.correct for scored in scores]))
        tested = np.bincount(rows)
        return right[tested > 0] / tested[tested > 0]

    def predictions(self, sample: Sample) -> pd.DataFrame:
        """A row for each test of a word: the word, the trial's tags, and what the model said."""
        languages = np.array(sample.languages, dtype=object)
        return pd.concat(
            sample.table.iloc[scored.trial.test].assign(
                **scored.trial.tags,
                predicted=languages[scored.outcome.predicted],
                runner_up=languages[scored.outcome.runner_up],
                confidence=scored.outcome.confidence,
            )
            for scored in self
        )
