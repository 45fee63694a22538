"""The result of `inside`: what a model has learned, and what it does with one word."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.errors import LabError
from langid_core.evaluation.scores import Scored
from langid_core.evaluation.statistics import against_guessing, gap
from langid_core.languages import name_of
from langid_core.models import model_label
from langid_core.models.trained import TrainedModel
from langid_core.models.votes import votes_of
from langid_core.report.figures import inside as figures
from langid_core.report.findings import Finding, answer, one_of, setup_name, with_margin
from langid_core.report.result import Result
from langid_core.report.telling_runs import Run, edged, written
from langid_core.wording import count, listed, percent

if TYPE_CHECKING:
    from langid_core.models.trace import Trace

_LANGUAGES_NAMED = 3
_EXAMPLE_LENGTHS = range(5, 9)
_EXAMPLES_TRIED = 400


def chance(probability: float) -> str:
    """A model is never quite certain, though its probability may round to 1."""
    return percent(min(probability, 0.999))


@dataclass(repr=False, eq=False)
class Inside(Result):
    notation: str
    chosen: Scored  # the model that words are followed through
    by_position: Scored  # a linear model with order; `runs` are from the same kind on n-grams
    runs: list[Run]
    word: str = ""  # one that the finding gives a verdict on

    @property
    def table(self) -> pd.DataFrame:
        """`share` of the language's training words have the run, and `elsewhere` of the others'.
        `lead` is what its weights give the language over the best rival."""
        rows = [
            (run.language, written(run.piece), run.share, run.elsewhere, run.lead, run.examples)
            for run in self.runs
        ]
        columns = ["language", "run", "share", "elsewhere", "lead", "examples"]
        table = pd.DataFrame(rows, columns=columns)
        return table.assign(examples=table["examples"].map(", ".join))

    @property
    def headline(self) -> Finding:
        learner, right = self.chosen.trial.learner, self.chosen.correct
        tested = (
            f"{setup_name(str(learner.model), learner.encoding)}: "
            f"{with_margin(self.chosen.accuracy, gap(right, 0).margin)} right "
            f"on {count(len(right), 'held-out word')}."
        )
        said = answer(
            against_guessing(right, self.sample.guessing),
            ahead=self._best_runs(),
            behind="This model does worse than guessing.",
            undecided="whether this model has learned anything",
        )
        return Finding(said, f"{tested} {self._verdict()}".strip())

    def _best_runs(self) -> str:
        best: dict[str, str] = {}
        for run in self.runs:
            verb = "" if best else "signals "
            best.setdefault(run.language, f"“{written(run.piece)}” {verb}{name_of(run.language)}")
        if not best:
            return "No run of letters stands out in any language."
        if not self.is_linear:
            whose = "To a linear model"
        else:
            has_runs = self.chosen.trial.learner.encoding == "ngrams"
            whose = "To this model" if has_runs else "With n-grams"
        return f"{whose}, {listed(list(best.values())[:_LANGUAGES_NAMED])}."

    def _verdict(self) -> str:
        if not self.word.strip():
            return ""
        said = self.model.identify(self.word)
        if said.language is None:
            return said.reason
        return f"It calls “{self.word}” {name_of(said.language)} ({chance(said.probability)})."

    @property
    def is_linear(self) -> bool:
        """Whether the runs and the weight map are those of the chosen kind of model."""
        return self.chosen.trial.learner.model == self.by_position.trial.learner.model

    @property
    def linear_label(self) -> str:
        return model_label(str(self.by_position.trial.learner.model))

    @cached_property
    def model(self) -> TrainedModel:
        """The chosen model, which has not seen the held-out words."""
        learner, sample = self.chosen.trial.learner, self.sample
        pipeline = self.chosen.model()
        return TrainedModel(pipeline, learner, self.notation, sample.languages, notes=sample.notes)

    def trace(self, word: str) -> "Trace":
        """One word's way through the model, with every feature and every inner value."""
        from langid_core.models.trace import follow  # here, as it brings in scikit-learn and Numba

        said = self.model.identify(word)
        if said.language is None:
            raise LabError(said.reason)
        if len(said.words) > 1:
            raise LabError("A model reads one word at a time: give just one.")
        return follow(self.model, said.words[0])

    def trained_on(self, word: str) -> list[str]:
        """The languages that had this word among their training words."""
        trial = self.chosen.trial
        rows = trial.train[(trial.forms == word).to_numpy()[trial.train]]
        return [self.sample.languages[label] for label in np.unique(trial.labels[rows])]

    @cached_property
    def examples(self) -> dict[str, str]:
        """For each language, a short held-out word that the model gets right, with as many of
        the language's telling runs as possible."""
        trial, right = self.chosen.trial, self.chosen.correct
        words = trial.forms.iloc[trial.test]
        is_short = words.str.len().isin(_EXAMPLE_LENGTHS).to_numpy()
        best_first = np.lexsort((-self.chosen.outcome.confidence, ~is_short, ~right))
        fits = (right & is_short)[best_first]
        labels, examples = trial.labels[trial.test][best_first], {}
        for label in np.unique(labels):
            language, own = self.sample.languages[label], labels == label
            tried = max(1, min(_EXAMPLES_TRIED, fits[own].sum()))
            candidates = words.iloc[best_first[own][:tried]].tolist()
            pieces = [run.piece for run in self.runs if run.language == language]
            held = [sum(piece in edged(word) for piece in pieces) for word in candidates]
            examples[language] = candidates[np.argmax(held)]
        return examples

    @cached_property
    def weights(self) -> pd.DataFrame:
        """A row for each character at each position: the number of training `words` that have
        it there, and under each language's code its weight."""
        pipeline, trial = self.by_position.model(), self.by_position.trial
        encoder = pipeline["encoding"]
        characters, positions = zip(*(n.rsplit(" at ", 1) for n in encoder.names_), strict=True)
        words = encoder.transform(trial.forms.iloc[trial.train]).sum(axis=0).astype(int)
        index = pd.MultiIndex.from_arrays(
            [characters, list(map(int, positions)), words], names=["character", "position", "words"]
        )
        return pd.DataFrame(votes_of(pipeline)[0], index, list(self.sample.languages))

    def figure(self, language: str | None = None) -> go.Figure:
        """The weight map of one language, by default the first."""
        language = one_of(language or self.sample.languages[0], self.sample.languages)
        return figures.weight_map(self.weights[language], language, self.sample.languages)
