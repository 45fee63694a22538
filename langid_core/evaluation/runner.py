"""Experiments hand their trials in here, and get scores back."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import accumulate, chain
from typing import TypeVar

from langid_core.evaluation import workers
from langid_core.evaluation.progress import Progress, report
from langid_core.evaluation.scores import Scored, Scores
from langid_core.evaluation.trials import Trial

R = TypeVar("R")


def run(trials: Sequence[Trial]) -> Scores:
    return run_in_rounds([trials], lambda scores: scores)


def run_in_rounds(rounds: Iterable[Sequence[Trial]], summarise: Callable[[Scores], R]) -> R:
    """The summary of all the trials. Whoever watches also sees one after each earlier round.

    A round holds the trials that make sense only together, such as one fold of every model.
    """
    rounds = list(rounds)
    trials, ends = list(chain(*rounds)), list(accumulate(map(len, rounds)))
    scored: list[Scored] = []

    def tell(delay: str = "", preview: R | None = None) -> None:
        report(Progress("Training", len(scored), len(trials), preview, True, delay))

    tell()
    with closing(workers.run((trial.fit() for trial in trials), tell)) as outcomes:
        for trial, outcome in zip(trials, outcomes, strict=True):
            scored.append(Scored(trial, outcome))
            tell(preview=summarise(Scores(scored)) if len(scored) in ends[:-1] else None)
    return summarise(Scores(scored))
