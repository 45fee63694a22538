"""Which model of a pinned run each model of the current run is set against."""

from collections.abc import Sequence
from typing import NamedTuple

from langid_core.evaluation.scores import Scores


class Condition(NamedTuple):
    model: str
    encoding: str
    notation: str


Pair = tuple[Condition | None, Condition | None]  # the pinned run's, and the current run's


def conditions_of(scores: Scores) -> list[Condition]:
    rows = scores.table[list(Condition._fields)].drop_duplicates()
    return [Condition(*row) for row in rows.itertuples(index=False)]


def paired(pinned: Sequence[Condition], current: Sequence[Condition]) -> list[Pair]:
    """Each condition of either run, with the other run's that is most like it.

    A notation is set against another only if the runs have none in common.
    """
    shared = {old.notation for old in pinned} & {new.notation for new in current}

    def nearest(own: Condition, others: Sequence[Condition]) -> Condition | None:
        def likeness(other: Condition) -> tuple[bool, ...]:
            is_free = other not in pinned or other not in current  # not in both runs
            return other == own, other.model == own.model, is_free, other.encoding == own.encoding

        rivals = [other for other in others if other.notation == own.notation or not shared]
        return max(rivals, key=likeness, default=None)

    pairs: list[Pair] = [(nearest(new, pinned), new) for new in current]
    used = {old for old, _ in pairs}
    return pairs + [(old, nearest(old, current)) for old in pinned if old not in used]
