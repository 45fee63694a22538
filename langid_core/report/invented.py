"""The result of `invent`."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.errors import LabError
from langid_core.evaluation.scores import Scores
from langid_core.evaluation.statistics import Gap, Verdict, gap
from langid_core.models.knobs import USUAL
from langid_core.models.trained import TrainedModel
from langid_core.report.figures import invented as figures
from langid_core.report.findings import Finding
from langid_core.report.result import Result
from langid_core.report.surprise import Surprise, surprise_at


class Batch(NamedTuple):
    language: str
    order: int
    words: list[str]
    tries: int  # of a usual length
    real: int  # tries that were thrown away as existing words


@dataclass(repr=False, eq=False)
class Invented(Result):
    """Besides what every result has: `by_order`, `surprise(word)`, and the `models` by order."""

    notation: str
    models: dict[int, TrainedModel]  # trained on all the words
    scores: Scores  # of chains that were trained without the held-out words
    bits: dict[int, np.ndarray]  # by order, for each held-out word; the mean is per character
    batches: list[Batch]
    lists: dict[str, pd.Series]  # each language's real words, also those that were not drawn

    @property
    def table(self) -> pd.DataFrame:
        rows = [(*batch[:2], word) for batch in self.batches for word in batch.words]
        return pd.DataFrame(rows, columns=["language", "order", "invented_word"])

    @cached_property
    def by_order(self) -> pd.DataFrame:
        """On held-out words, the `bits` of surprise per character in their own language's chain
        and the `accuracy`; and the share of the tries at inventing that were `real_words`."""
        batches = pd.DataFrame(self.batches).groupby("order")[["real", "tries"]].sum()
        columns = {
            "bits": [bits.mean() for bits in self.bits.values()],
            "accuracy": [scored.accuracy for scored in self.scores],
            "real_words": batches["real"] / batches["tries"],
        }
        return pd.DataFrame(columns).reset_index()

    @cached_property
    def headline(self) -> Finding:
        bits, first = self.bits, min(self.models)
        gains = {order: gap(bits[before], bits[order]) for before, order in pairwise(bits)}
        best = first
        while best + 1 in gains and gains[best + 1].verdict is Verdict.AHEAD:
            best += 1
        surprise = f"Held-out words surprise it by {bits[first].mean():.2f} bits a character"
        if best == first:
            answer = "On these words, looking further back does not clearly help the chain."
            details = f"{surprise} at order {first}."
        else:
            limit = f", up to order {best}" if best + 1 in gains else ""
            answer = f"Looking further back helps a chain learn a language{limit}."
            details = f"{surprise} at order {first}, and by {bits[best].mean():.2f} at {best}."
        if best + 1 in gains:
            details += f" Order {best + 1} {_next_step(gains[best + 1])}."
        return Finding(answer, details)

    def figure(self) -> go.Figure:
        return figures.by_order(self.by_order, "bits", self.notation)

    def surprise(self, word: str, order: int = USUAL.order) -> Surprise:
        """Each language's surprise at each character of a typed word."""
        if order not in self.models:
            raise LabError(f"The order is one of {', '.join(map(str, self.models))}.")
        model = self.models[order]
        answer = model.identify(word)
        if answer.language is None:
            raise LabError(answer.reason)
        if len(answer.words) > 1:
            raise LabError(f"Give one word, not {len(answer.words)}.")
        return surprise_at(answer.words[0], model.pipeline["model"], model.languages)

    def languages_with(self, word: str) -> list[str]:
        """Those whose word lists have this very word."""
        return [language for language, words in self.lists.items() if (words == word).any()]

    @cached_property
    def example(self) -> str:
        """One of the real words, of a handy length, to start from."""
        return min(self.sample.table[self.notation], key=lambda word: abs(len(word) - 8))


def _next_step(gain: Gap) -> str:
    bits = f"{abs(gain.difference):.3f} ± {max(gain.margin, 0.001):.3f} bits"
    if gain.verdict is Verdict.BEHIND:
        return f"is {bits} worse: runs that long are too rare to learn from"
    return f"is too close to that to call (they differ by {bits})"
