"""The result of `learn`."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.evaluation.film import Film
from langid_core.evaluation.scores import Scored, Scores
from langid_core.evaluation.statistics import Gap, Verdict, gap, unpaired_gap
from langid_core.notation import NOTATIONS
from langid_core.report import following, word_map
from langid_core.report.figures import learning as figures
from langid_core.report.findings import Finding, notation_name, standing
from langid_core.report.result import Result
from langid_core.wording import listed, percent, sentence

# A model that gets fewer of its own training words right than this one gets of new words underfits.
YARDSTICK = "naive-bayes"
OVERFIT = 0.10  # a model overfits if it is this much better on its training words, and clearly so

NOTHING, UNDERFITS, OVERFITS, FITS = "may be guessing", "underfits", "overfits", "fits"
_ANSWERS = {  # the worst first
    NOTHING: "The model does not clearly beat guessing{where}.",
    UNDERFITS: "The model underfits{where}: it has not even learned its training words.",
    OVERFITS: "The model overfits{where}: it does much worse on new words.",
    FITS: "What the model learns carries over to new words{where}.",
}


@dataclass(repr=False, eq=False)
class Learning(Result):
    """Besides what every result has: `curves`, `diagnoses`, `dots`, `places()` and `follow()`."""

    scores: Scores  # one filmed trial for each notation
    yardstick: Scores

    @cached_property
    def trials(self) -> dict[str, Scored]:
        return {str(scored.trial.tags["notation"]): scored for scored in self.scores}

    @cached_property
    def films(self) -> dict[str, Film]:
        return {name: s.outcome.film for name, s in self.trials.items() if s.outcome.film}

    @property
    def film(self) -> Film:
        """Any one: they all have the same frames and dots."""
        return next(iter(self.films.values()))

    @cached_property
    def curves(self) -> pd.DataFrame:
        """Accuracy at each frame, by epochs for the MLP and by training words for the others."""
        truth = self.sample.labels[self.sample.splits[0][1]]
        parts = [
            {
                "notation": notation,
                film.unit: film.progress,
                "on_training_words": film.training_accuracy,
                "held_out": (film.predicted == truth).mean(axis=1),
            }
            for notation, film in self.films.items()
        ]
        return pd.concat(map(pd.DataFrame, parts), ignore_index=True)

    @cached_property
    def table(self) -> pd.DataFrame:
        """Accuracy at the end of training."""
        ends = self.curves.groupby("notation", sort=False).tail(1).drop(columns=self.film.unit)
        return ends.assign(diagnosis=list(self.diagnoses.values())).reset_index(drop=True)

    @cached_property
    def dots(self) -> pd.DataFrame:
        """The held-out words on the map."""
        rows = self.sample.splits[0][1][self.film.dots]
        return self.sample.table.iloc[rows][["language", *NOTATIONS]].reset_index(drop=True)

    def places(self, notation: str) -> np.ndarray:
        """(frames, dots, 2): where each of `dots` stands on this notation's map."""
        return word_map.places(self.films[notation].probabilities, self.dots[notation].tolist())

    def follow(self, word: str, said_as: str | None = None) -> following.Followed:
        """The way of any word across the maps."""
        return following.follow(self.sample, self.scores, word, said_as)

    @cached_property
    def diagnoses(self) -> dict[str, str]:
        """For each notation: may be guessing, underfits, overfits or fits."""
        return {notation: self._diagnose(notation) for notation in self.trials}

    def _diagnose(self, notation: str) -> str:
        lead = self._lead_on_training_words(notation)
        if lead.difference > OVERFIT and lead.verdict is Verdict.AHEAD:
            return OVERFITS
        if gap(self.trials[notation].correct, self.sample.guessing).verdict is not Verdict.AHEAD:
            return NOTHING
        return UNDERFITS if self._against_yardstick(notation).verdict is Verdict.BEHIND else FITS

    def _lead_on_training_words(self, notation: str) -> Gap:
        return unpaired_gap(self.films[notation].right_in_training, self.trials[notation].correct)

    def _against_yardstick(self, notation: str) -> Gap:
        yardstick = self.yardstick.by_word(notation=notation)
        return unpaired_gap(self.films[notation].right_in_training, yardstick)

    @cached_property
    def headline(self) -> Finding:
        worst = min(self.diagnoses.values(), key=list(_ANSWERS).index)
        affected = [notation for notation, its in self.diagnoses.items() if its == worst]
        is_everywhere = len(affected) == len(self.diagnoses)
        where = "" if is_everywhere else f" in {listed(map(notation_name, affected))}"
        where = self._best() if worst == FITS else where
        held_out = ", ".join(f"{notation_name(n)} {s.accuracy:.1%}" for n, s in self.trials.items())
        return Finding(
            _ANSWERS[worst].format(where=where),
            f"Held-out accuracy: {held_out}; guessing gets {percent(self.sample.guessing)}. "
            + self._evidence(worst, affected[0]),
        )

    def _best(self) -> str:
        best, *others = sorted(self.trials, key=lambda notation: -self.trials[notation].accuracy)
        if not others:
            return ""
        right = self.trials[best].correct, self.trials[others[0]].correct
        is_clear = gap(*right, picked_from=len(others)).verdict is Verdict.AHEAD
        return f", best in {notation_name(best)}" if is_clear else ""

    def _evidence(self, diagnosis: str, notation: str) -> str:
        if diagnosis == NOTHING:
            return ""
        training = f"in {notation_name(notation)}, its accuracy on training words"
        if diagnosis == UNDERFITS:
            counting = "plain counting (naive Bayes) on new ones"
            return sentence(standing(training, counting, self._against_yardstick(notation)))
        lead = self._lead_on_training_words(notation)
        return sentence(standing(training, "that on new ones", lead))

    def figure(self) -> go.Figure:
        """The maps at the end of training, over the curves."""
        ends = {notation: self.places(notation)[-1] for notation in self.trials}
        return figures.maps_and_curves(ends, self.dots, self.sample, self.curves, self.film.unit)
