"""The result of `giveaways`, which also explains single predictions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.errors import LabError
from langid_core.evaluation.scores import Scores
from langid_core.evaluation.statistics import Gap, Verdict
from langid_core.languages import name_of
from langid_core.models import occlusion
from langid_core.models.reader import Reader, Reading
from langid_core.report.figures import why as figures
from langid_core.report.findings import Finding, notation_name, one_of, points
from langid_core.report.result import Result
from langid_core.report.telling_runs import Run
from langid_core.wording import listed, sentence


class Giveaway(NamedTuple):
    language: str
    notation: str
    symbol: str
    loss: Gap  # of the language's test words, when the symbol is shuffled
    examples: str


@dataclass(repr=False, eq=False)
class Giveaways(Result):
    scores: Scores  # of the models that explain single words
    found: list[Giveaway]
    runs: dict[str, list[Run]] = field(default_factory=dict)  # by notation

    @property
    def table(self) -> pd.DataFrame:
        """`importance`: the share of the language's test words that shuffling the symbol loses."""
        rows = [(*g[:3], g.loss.difference, g.loss.margin, g.examples) for g in self.found]
        columns = ["language", "notation", "symbol", "importance", "margin", "examples"]
        return pd.DataFrame(rows, columns=columns)

    @property
    def headline(self) -> Finding:
        best: dict[str, Giveaway] = {}
        for giveaway in sorted(self.found, key=lambda giveaway: -giveaway.loss.difference):
            if giveaway.loss.verdict is Verdict.AHEAD:
                best.setdefault(notation_name(giveaway.notation), giveaway)
        if not best:
            return Finding(
                "No single symbol clearly gives a language away.",
                "What shuffling any one of them costs is too close to call on these test words.",
            )
        each = (f"“{g.symbol}” gives {name_of(g.language)} away in {n}" for n, g in best.items())
        return Finding(
            f"{listed(each)}.",
            sentence(
                "points that the language loses when its symbol is shuffled: "
                + listed(points(giveaway.loss) for giveaway in best.values())
            )
            + " Each was picked on the test words, and its margin allows for that.",
        )

    def figure(self, notation: str | None = None) -> go.Figure:
        """Each language's giveaways in one notation, by default the first."""
        notations = self.scores.values("notation")
        notation = one_of(notation or notations[0], notations)
        return figures.giveaways(self.table, notation, self.sample.languages)

    def test_word(self, notation: str) -> str:
        """A held-out word to start from."""
        return self.sample.table[notation].iloc[self.sample.splits[0][1][0]]

    def read(self, text: str, notation: str) -> Reading:
        """Typed text as the models of this notation get it, or why they cannot read it."""
        encoder = next(iter(self.scores.where(notation=notation))).model()["encoding"]
        return Reader(notation, as_written=False, alphabet=encoder.alphabet_).read(text, "auto")

    def explain(self, word: str, notation: str) -> Iterator[tuple[str, str, str, np.ndarray]]:
        """For every model: its name, its first and second choice, and each character's evidence."""
        if (reading := self.read(word, notation)).abstains:
            raise LabError(reading.remark)
        for scored in self.scores.where(notation=notation):
            pipeline, languages = scored.model(), self.sample.languages
            first, second = np.argsort(-pipeline.predict_proba([word]), kind="stable").T[:2]
            [evidence] = occlusion.evidence(pipeline, [word], first, second)
            model = str(scored.trial.tags["model"])
            yield model, languages[first[0]], languages[second[0]], evidence
