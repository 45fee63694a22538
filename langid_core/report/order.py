"""The result of `order`."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import pandas as pd
import plotly.graph_objects as go

from langid_core.evaluation.scores import Scores
from langid_core.evaluation.statistics import Gap, Verdict, against_guessing, gap
from langid_core.models import model_label
from langid_core.report.figures import compare as figures
from langid_core.report.findings import Finding, answer, notation_name, points
from langid_core.report.result import Result
from langid_core.wording import count, listed

_EFFECT = {Verdict.AHEAD: "helps", Verdict.BEHIND: "hurts", Verdict.TOO_CLOSE: "too close to call"}
_ON_THE_CHART = {
    Verdict.AHEAD: "order helps",
    Verdict.BEHIND: "order hurts",
    Verdict.TOO_CLOSE: "too close",
}
WHY_ORDER_CAN_HURT = (
    "Order can hurt when words are few: it splits each character into a feature for every "
    "position, and each of those is then seen too rarely to learn from."
)


@dataclass(repr=False, eq=False)
class Order(Result):
    scores: Scores

    @cached_property
    def drops(self) -> dict[tuple[str, str], Gap]:
        """For each (model, notation), accuracy with order less accuracy without."""
        return {
            (model, notation): gap(
                self.scores.by_word(model=model, notation=notation, encoding="positional"),
                self.scores.by_word(model=model, notation=notation, encoding="counts"),
            )
            for model, notation in product(*map(self.scores.values, ("model", "notation")))
        }

    @cached_property
    def table(self) -> pd.DataFrame:
        """`drop` is what is lost without order, on the same words; `margin` is its 95% interval."""
        rows = []
        for (model, notation), drop in self.drops.items():
            ordered = self.scores.by_word(model=model, notation=notation, encoding="positional")
            accuracies = ordered.mean(), ordered.mean() - drop.difference
            change = drop.difference, drop.margin, _EFFECT[drop.verdict]
            rows.append((model, notation, *accuracies, *change))
        columns = ["model", "notation", "with_order", "without_order", "drop", "margin", "order"]
        return pd.DataFrame(rows, columns=columns)

    @property
    def headline(self) -> Finding:
        shuffled = self.scores.by_word(encoding="counts")
        can = answer(
            against_guessing(shuffled, self.sample.guessing),
            ahead="Shuffled characters still give a language away.",
            behind="With shuffled characters a model does worse than guessing.",
            undecided="whether shuffled characters beat guessing",
        )
        helps, hurts = self._where(Verdict.AHEAD), self._where(Verdict.BEHIND)
        effects = "; ".join(filter(None, [helps, hurts]))
        matters = f"Order {effects}." if effects else "Whether order helps is too close to call."

        models = self.scores.values("model")
        each = "; ".join(
            f"{notation_name(notation)} {listed(points(self.drops[m, notation]) for m in models)}"
            for notation in self.scores.values("notation")
        )
        figures = f"What order changes, in points, for {listed(map(model_label, models))}: {each}."
        if hurts:
            words = count(len(self.sample.table) // len(self.sample.languages), "word")
            figures = f"{WHY_ORDER_CAN_HURT} This run has {words} a language. {figures}"
        return Finding(f"{can} {matters}", figures)

    def _where(self, verdict: Verdict) -> str:
        """As in "helps ASJP (MLP only) and spelling"; "" if it holds nowhere."""
        places, models = [], self.scores.values("model")
        for notation in self.scores.values("notation"):
            its = [model for model in models if self.drops[model, notation].verdict is verdict]
            if its:
                only = "" if its == models else f" ({listed(map(model_label, its))} only)"
                places.append(notation_name(notation) + only)
        places.sort(key=lambda place: "(" not in place)  # so that "only" cannot seem to cover all
        return f"{_EFFECT[verdict]} {listed(places)}" if places else ""

    def figure(self) -> go.Figure:
        changes = self.drops.values()
        labels = [
            f"<b>{_ON_THE_CHART[change.verdict]}</b><br>{points(change)}" for change in changes
        ]
        return figures.order_bars(self.table, labels)
