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
    """Each current condition with the pinned one most like it, and then the pinned ones left over.

    A notation is set against another only if the runs have none in common.
    """
    shared = {old.notation for old in pinned} & {new.notation for new in current}

    def likeness(old: Condition, new: Condition) -> tuple[bool, ...]:
        was_replaced = old not in current
        return old == new, old.model == new.model, was_replaced, old.encoding == new.encoding

    pairs: list[Pair] = []
    for new in current:
        rivals = [old for old in pinned if old.notation == new.notation or not shared]
        pairs.append((max(rivals, key=lambda old: likeness(old, new), default=None), new))
    used = {old for old, _ in pairs}
    return pairs + [(old, None) for old in pinned if old not in used]
