"""The differences between a run and a pinned one, in words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from langid_core.evaluation.statistics import Gap, Verdict
from langid_core.report.findings import Finding, answer, notation_name, points
from langid_core.wording import listed

_MOST_LISTED = 3  # differences, in the finding. The chart has them all.


class Row(NamedTuple):
    """One bar over another. A run that lacks the row has None for its accuracy."""

    setup: str  # the model and encoding, in words
    notation: str
    old_notation: str
    pinned: float | None
    current: float | None
    gap: Gap | None
    is_same: bool = False  # both runs got the very same words right, so there is no gap


def finding(rows: Sequence[Row]) -> Finding:
    compared = [(row, row.gap) for row in rows if row.gap]
    alone = dict.fromkeys(
        notation_name(row.notation) for row in rows if None in (row.pinned, row.current)
    )
    left_out = f" Only one of the runs has {listed(alone)}." if alone else ""
    if not compared:
        return Finding("No difference.", f"Both runs get the same words right.{left_out}")
    subject = "Where they differ, this run" if any(row.is_same for row in rows) else "This run"
    return Finding(_answer(compared, subject), _figures(compared) + left_out)


def from_to(old: str, new: str) -> str:
    return new if old == new else f"{old} → {new}"


def _on_notation(row: Row) -> str:
    return f"on {notation_name(row.notation)}"


def _with_model(row: Row) -> str:
    return f"for “{row.setup}”"


def _answer(compared: list[tuple[Row, Gap]], subject: str) -> str:
    verdicts = {lead.verdict for _, lead in compared}
    if len(verdicts) == 1:
        return answer(
            min((lead for _, lead in compared), key=lambda lead: lead.margin),
            ahead=f"{subject} is ahead of the pinned one.",
            behind=f"{subject} is behind the pinned one.",
            undecided="between this run and the pinned one",
        )
    where = _grouped(compared, _on_notation) or _grouped(compared, _with_model)
    if not where:
        tally = [lead.verdict for _, lead in compared]
        where = {verdict: f"on {tally.count(verdict)} of {len(tally)} bars" for verdict in verdicts}
    parts = [f"{verdict} {where[verdict]}" for verdict in Verdict if verdict in verdicts]
    return f"{subject} is {', '.join(parts[:-1])}, and {parts[-1]}."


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
    setup, *other_setups = dict.fromkeys(row.setup for row, _ in compared)
    if not other_setups and len(compared) <= _MOST_LISTED:
        each = (
            f"{from_to(notation_name(row.old_notation), notation_name(row.notation))} "
            + points(lead)
            for row, lead in compared
        )
        return f"The change in points ({setup}): {', '.join(each)}."
    least, *_, most = sorted(compared, key=lambda pair: pair[1].difference)
    ends = (f"{points(lead)} ({row.setup}, {_on_notation(row)})" for row, lead in (least, most))
    return f"The change in points runs from {' to '.join(ends)}."
