"""The frame for rows of accuracy bars, each under its model's name."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from numpy.typing import ArrayLike

from langid_core.report.figures import theme

_DOTTED = {"color": "#3A3D42", "dash": "dot", "width": 2}
_HEADING = 0.8  # of a row's height


def places(setup_numbers: ArrayLike) -> np.ndarray:
    """Each row's `y`, with room for a heading wherever a new model begins."""
    numbers = np.asarray(setup_numbers)
    return _HEADING * numbers + np.arange(len(numbers))


def figure(
    traces: Sequence[theme.Trace], rows: pd.DataFrame, guessing: float, row_height: int = 34
) -> go.Figure:
    """Each row has its `y`, the `setup` above it, a `name` before it and a `label` after it."""
    labels = [
        {"x": 1, "y": y, "text": label, "xshift": 4, "align": "left"}
        for y, label in zip(rows["y"], rows["label"], strict=True)
    ]
    headings = [
        {"x": 0, "y": top - 0.85, "text": f"<b>{theme.text(setup)}</b>", "name": "heading"}
        for setup, top in rows.groupby("setup", sort=False)["y"].min().items()
    ]
    y_axis = {
        "tickvals": rows["y"],
        "ticktext": rows["name"].tolist(),
        "range": [rows["y"].max() + 0.6, -0.5 - _HEADING],
        "tickfont": {"size": 16},
        "showgrid": False,
        "zeroline": False,
    }
    x_axis = theme.share_axis("Accuracy", range=[0, 1], tickvals=[guessing, 1], tickangle=0)
    x_axis["ticktext"] = [f"guessing<br>{guessing:.0%}", "100%"]
    whole = theme.figure(
        traces,
        x_axis,
        y_axis,
        round(75 + row_height * (rows["y"].max() + 1 + _HEADING)),
        annotations=[text | {"xanchor": "left", "showarrow": False} for text in labels + headings],
        margin={"l": 0, "r": 112, "t": 0, "b": 0},
        showlegend=False,
    )
    for y in rows["y"]:
        whole.add_shape(type="line", x0=guessing, x1=guessing, y0=y - 0.5, y1=y + 0.5, line=_DOTTED)
    return whole
