"""One run set against an earlier, pinned one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, Protocol, TypeVar

import pandas as pd
import plotly.graph_objects as go

from langid_core.evaluation import two_runs
from langid_core.evaluation.scores import Scores
from langid_core.evaluation.statistics import Gap, Verdict
from langid_core.features import ENCODINGS
from langid_core.models import model_label
from langid_core.report.figures import pinned as figures
from langid_core.report.findings import Finding, answer, notation_name, points
from langid_core.report.pairing import Condition, conditions_of, paired
from langid_core.sampling.sample import Sample
from langid_core.wording import listed, percent

_MOST_LISTED = 3  # differences, in the finding. The chart has them all.


class Run(Protocol):
    """A result whose scores are tagged with model, encoding and notation."""

    @property
    def sample(self) -> Sample: ...
    @property
    def scores(self) -> Scores: ...
    @property
    def headline(self) -> Finding: ...


R = TypeVar("R", bound=Run)


class Row(NamedTuple):
    """One bar over another. A run that lacks the row has None for its accuracy."""

    setup: str  # the model and encoding, in words
    notation: str
    old_notation: str
    pinned: float | None
    current: float | None
    gap: Gap | None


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
            lead = None
            if old and new and self.is_finished:
                lead = two_runs.gap_between(after[new], before[old])
            accuracies = old and _accuracy(before[old]), new and _accuracy(after[new])
            rows.append(Row(_setup(first, last), last.notation, first.notation, *accuracies, lead))
        return rows

    @cached_property
    def headline(self) -> Finding:
        compared = [(row, row.gap) for row in self.rows if row.gap]
        return Finding(_answer(compared), f"{_figures(compared)} {self._on_guessing()}".strip())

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
        return key, "Differences are in points.", pairing

    def figure(self) -> go.Figure:
        table = pd.DataFrame(self.rows)
        return figures.overlay(table, self.pinned.sample.guessing, self.current.sample.guessing)


def _tallies(run: Run) -> dict[Condition, pd.DataFrame]:
    names = two_runs.word_names(run.sample)
    return {
        condition: two_runs.tally(run.scores.where(**condition._asdict()), names)
        for condition in conditions_of(run.scores)
    }


def _accuracy(tally: pd.DataFrame) -> float:
    return float(tally["hits"].sum() / tally["tries"].sum())


def _from_to(old: str, new: str) -> str:
    return new if old == new else f"{old} → {new}"


def _setup(old: Condition, new: Condition) -> str:
    encodings = (ENCODINGS[condition.encoding].label.lower() for condition in (old, new))
    return f"{_from_to(model_label(old.model), model_label(new.model))}, {_from_to(*encodings)}"


def _on_notation(row: Row) -> str:
    return f"on {notation_name(row.notation)}"


def _with_model(row: Row) -> str:
    return f"for “{row.setup}”"


def _answer(compared: list[tuple[Row, Gap]]) -> str:
    verdicts = {lead.verdict for _, lead in compared}
    if len(verdicts) == 1:
        return answer(
            min((lead for _, lead in compared), key=lambda lead: lead.margin),
            ahead="This run is ahead of the pinned one.",
            behind="This run is behind the pinned one.",
            undecided="between this run and the pinned one",
        )
    where = _grouped(compared, _on_notation) or _grouped(compared, _with_model)
    if not where:
        tally = [lead.verdict for _, lead in compared]
        where = {verdict: f"on {tally.count(verdict)} of {len(tally)} bars" for verdict in verdicts}
    parts = [f"{verdict} {where[verdict]}" for verdict in Verdict if verdict in verdicts]
    return f"This run is {', '.join(parts[:-1])}, and {parts[-1]}."


def _grouped(compared: list[tuple[Row, Gap]], name: Callable[[Row], str]) -> dict[Verdict, str]:
    """Where each verdict holds, if all the rows of one name agree."""
    verdicts = {name(row): lead.verdict for row, lead in compared}
    if any(verdicts[name(row)] is not lead.verdict for row, lead in compared):
        return {}
    return {
        verdict: listed(name for name in verdicts if verdicts[name] is verdict)
        for verdict in verdicts.values()
    }


def _figures(compared: list[tuple[Row, Gap]]) -> str:
    if len({row.setup for row, _ in compared}) == 1 and len(compared) <= _MOST_LISTED:
        each = (
            f"{_from_to(notation_name(row.old_notation), notation_name(row.notation))} "
            + points(lead)
            for row, lead in compared
        )
        return f"The change in accuracy, in points: {', '.join(each)}."
    least, *_, most = sorted(compared, key=lambda pair: pair[1].difference)
    ends = (f"{points(lead)} ({row.setup}, {_on_notation(row)})" for row, lead in (least, most))
    return f"The change in accuracy, in points, is from {' to '.join(ends)}."
