"""One run set against an earlier, pinned one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Protocol, TypeVar

import pandas as pd
import plotly.graph_objects as go

from langid_core.evaluation import two_runs
from langid_core.evaluation.scores import Scores
from langid_core.features import ENCODINGS
from langid_core.models import model_label
from langid_core.report.differences import Row, finding, from_to
from langid_core.report.figures import pinned as charts
from langid_core.report.findings import Finding
from langid_core.report.pairing import Condition, conditions_of, paired
from langid_core.sampling.sample import Sample
from langid_core.wording import percent


class Run(Protocol):
    """A result whose scores are tagged with model, encoding and notation."""

    @property
    def sample(self) -> Sample: ...
    @property
    def scores(self) -> Scores: ...
    @property
    def headline(self) -> Finding: ...


R = TypeVar("R", bound=Run)


@dataclass(repr=False, eq=False)
class Overlay(Generic[R]):
    """The `current` run over the `pinned` one. It has no differences until it `is_finished`."""

    pinned: R
    current: R
    changes: tuple[str, ...] = ()
    is_finished: bool = True

    @cached_property
    def _tallies(self) -> list[dict[Condition, pd.DataFrame]]:
        return [_tallies(self.pinned), _tallies(self.current)]

    @cached_property
    def rows(self) -> list[Row]:
        before, after = self._tallies
        rows = []
        for old, new in paired(list(before), list(after)):
            present = [condition for condition in (old, new) if condition]
            first, last = present[0], present[-1]
            lead, is_same = None, False
            if old and new and self.is_finished:
                is_same = after[new].equals(before[old])
                lead = None if is_same else two_runs.gap_between(after[new], before[old])
            accuracies = old and _accuracy(before[old]), new and _accuracy(after[new])
            names = _setup(first, last), last.notation, first.notation
            rows.append(Row(*names, *accuracies, lead, is_same))
        return rows

    @cached_property
    def headline(self) -> Finding:
        answer, figures = finding(self.rows)
        return Finding(answer, f"{figures} {self._on_guessing()}".strip())

    def _on_guessing(self) -> str:
        old, new = self.pinned.sample, self.current.sample
        if len(old.languages) == len(new.languages):
            return ""
        return (
            f"The task changed too: guessing gets {percent(new.guessing)} among "
            f"{len(new.languages)} languages, and got {percent(old.guessing)} among "
            f"{len(old.languages)}."
        )

    @property
    def notes(self) -> tuple[str, ...]:
        key = "Wide, striped bars are the pinned run; narrow, solid bars are this one."
        if not self.is_finished:
            return key, "The differences follow when this run has finished."
        old, new = (next(iter(tallies.values())).index for tallies in self._tallies)
        shared = len(old.intersection(new))
        if shared == len(old) == len(new):
            pairing = f"Both tested the same {shared:,} words, so they are compared word by word."
        else:
            pairing = (
                f"They tested different words ({len(old):,} and {len(new):,}, with {shared:,} in "
                "common), and the ± allows for that."
            )
        return key, "Differences are in points: ▲ ahead, ▼ behind, ≈ too close to call.", pairing

    def figure(self) -> go.Figure:
        table = pd.DataFrame(self.rows)
        return charts.overlay(table, self.pinned.sample.guessing, self.current.sample.guessing)


def _tallies(run: Run) -> dict[Condition, pd.DataFrame]:
    names = two_runs.word_names(run.sample)
    return {
        condition: two_runs.tally(run.scores.where(**condition._asdict()), names)
        for condition in conditions_of(run.scores)
    }


def _accuracy(tally: pd.DataFrame) -> float:
    return float(tally["hits"].sum() / tally["tries"].sum())


def _setup(old: Condition, new: Condition) -> str:
    encodings = (ENCODINGS[condition.encoding].label.lower() for condition in (old, new))
    return f"{from_to(model_label(old.model), model_label(new.model))}, {from_to(*encodings)}"
