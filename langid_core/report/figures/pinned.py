"""The accuracies of one run, drawn over those of a pinned one."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.evaluation.statistics import Gap, Verdict
from langid_core.notation import NOTATIONS
from langid_core.report.figures import bar_rows, theme
from langid_core.report.findings import points

_LONGEST_HEADING = 45  # characters on one line, with its tags
_MARKS = {Verdict.AHEAD: "▲", Verdict.BEHIND: "▼", Verdict.TOO_CLOSE: "≈"}


def overlay(rows: pd.DataFrame, old_guessing: float, guessing: float) -> go.Figure:
    """`rows` has the columns of `report.differences.Row`."""
    is_unchanged = rows.groupby("setup")["is_same"].transform("all")
    rows = rows.iloc[np.argsort(is_unchanged, kind="stable")]  # what changed comes first
    setup = rows.groupby("setup", sort=False).ngroup()
    rows = rows.iloc[np.argsort(setup, kind="stable")]
    rows = rows.assign(y=bar_rows.places(np.sort(setup)))
    old_colours = list(map(theme.colour, rows["old_notation"]))
    striped = {
        "color": [theme.faded(colour, 0.15) for colour in old_colours],
        "line": {"color": old_colours, "width": 1.5},
        "pattern": {"shape": "/", "fgcolor": old_colours, "fillmode": "overlay", "solidity": 0.2},
    }
    solid = {"color": list(map(theme.colour, rows["notation"]))}
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "x": rows[column].astype(float),
            "y": rows["y"],
            "width": width,
            "marker": marker,
            "hovertemplate": f"{name}: %{{x:.1%}}<extra></extra>",
        }
        for name, column, width, marker in [
            ("Pinned run", "pinned", 0.84, striped),
            ("This run", "current", 0.42, solid),
        ]
    ]
    names = [
        "<br>→ ".join(NOTATIONS[notation].label for notation in dict.fromkeys(pair))
        for pair in zip(rows["old_notation"], rows["notation"], strict=True)
    ]
    labels = list(map(_label, rows["pinned"], rows["current"], rows["gap"], rows["is_same"]))
    figure = bar_rows.figure(bars, rows.assign(name=names, label=labels), guessing, row_height=40)
    if round(old_guessing, 2) != round(guessing, 2):
        figure.update_xaxes(title_text=f"Accuracy<br>× pinned run's guessing, {old_guessing:.0%}")
        crosses = {"symbol": "x-thin-open", "size": 10, "color": "#3A3D42", "line_width": 2}
        y = rows.loc[rows["pinned"].notna(), "y"]
        figure.add_scatter(
            x=[old_guessing] * len(y), y=y, mode="markers", marker=crosses, hoverinfo="skip"
        )
    for heading in figure.select_annotations({"name": "heading"}):  # to fit on a phone
        heading.update(xshift=-70, align="left")
        if len(heading.text) > _LONGEST_HEADING:
            heading.update(text=heading.text.replace(", ", ",<br>"), font_size=12)
    return figure.update_layout(barmode="overlay", margin_l=74, margin_r=132)


def _label(pinned: float, current: float, gap: Gap | None, is_same: bool) -> str:
    if pd.isna(pinned):
        return f"This run only<br>{current:.1%}"
    if pd.isna(current):
        return f"Pinned only<br>{pinned:.1%}"
    if is_same:
        return f"No change<br>{current:.1%}"
    both = f"{pinned:.1%} → {current:.1%}"
    return f"<b>{_MARKS[gap.verdict]} {points(gap)}</b><br>{both}" if gap else both
