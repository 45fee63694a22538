"""Is a difference real? Every "ahead", "behind" and "too close to call" comes from `gap`."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from scipy.special import stdtrit


class Verdict(StrEnum):
    AHEAD = "ahead"
    BEHIND = "behind"
    TOO_CLOSE = "too close to call"


@dataclass(frozen=True)
class Gap:
    difference: float
    margin: float  # the 95% interval reaches this far to either side

    @property
    def verdict(self) -> Verdict:
        if self.difference > self.margin:
            return Verdict.AHEAD
        return Verdict.BEHIND if self.difference < -self.margin else Verdict.TOO_CLOSE

    def interval(self, lowest: float = -1, highest: float = 1) -> tuple[float, float]:
        ends = np.clip(self.difference + np.array([-1, 1]) * self.margin, lowest, highest)
        return float(ends[0]), float(ends[1])


def gap(
    first: np.ndarray,
    second: np.ndarray | float,
    *,
    cases: int | None = None,
    picked_from: int = 1,
    step: float = 1,
) -> Gap:
    """The mean of `first` less that of `second`, which are measured on the same units, such as
    words, with a paired t interval.

    `cases` is the number of units that inform it, if not all do. A difference that was picked
    as the largest of several gets a wider interval (Bonferroni's). `step` is the least by which a
    unit can differ: for a player's share of ten questions, a tenth.

    >>> right = np.arange(400) < 360
    >>> gap(right, np.arange(400) < 300).verdict, gap(right, np.arange(400) < 358).verdict
    (<Verdict.AHEAD: 'ahead'>, <Verdict.TOO_CLOSE: 'too close to call'>)
    """
    differences = np.asarray(first, dtype=float) - second
    cases = len(differences) if cases is None else cases
    if cases < 2:
        return Gap(float(differences.mean()), np.inf)
    # As if one more case had gone each way (Bonett and Price 2012). Otherwise a few cases that
    # happen to agree would look like certainty.
    variance = differences.var(ddof=1) / len(differences) + 2 * step**2 / (cases * (cases + 2))
    margin = stdtrit(cases - 1, 1 - 0.025 / picked_from) * np.sqrt(variance)
    return Gap(float(differences.mean()), float(margin))


def unpaired_gap(first: np.ndarray, second: np.ndarray, step: float = 1) -> Gap:
    """The same for measurements on different units, such as training and test words."""
    one, other = gap(first, 0, step=step), gap(second, 0, step=step)
    return Gap(one.difference - other.difference, float(np.hypot(one.margin, other.margin)))


def against_guessing(right: np.ndarray, guessing: float) -> Gap:
    """Where test words also train each other's models, a chance likeness of two words counts for
    both. With nothing else to learn, that doubles the variance."""
    lead = gap(right, guessing)
    return Gap(lead.difference, lead.margin * 2**0.5)


def rate_by_unit(hits: np.ndarray, tries: np.ndarray) -> np.ndarray:
    """For `gap`, when units were tried unequally often: a value for each unit, such that their
    mean is the overall rate and their spread is its uncertainty."""
    if not tries.any():
        return np.full(len(tries), np.nan)
    rate = hits.sum() / tries.sum()
    return rate + (hits - rate * tries) / tries.mean()


def jackknife(estimate: float, with_one_left_out: np.ndarray) -> np.ndarray:
    """The same for any statistic, given its value without each unit in turn."""
    pull = with_one_left_out.mean() - with_one_left_out
    return estimate + (len(pull) - 1) * pull
