"""A still of the word maps, with the training curves under them."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.languages import name_of
from langid_core.notation import NOTATIONS
from langid_core.report import word_map
from langid_core.report.figures import theme
from langid_core.report.figures.theme import Trace
from langid_core.sampling.sample import Sample

SHAPES = (*theme.MARKERS, "triangle-down", "x", "hourglass")  # of the languages, in turn
AXIS_TITLES = {"epochs": "Epochs", "words": "Training words"}
_CURVES = {"held_out": "Held-out words", "on_training_words": "Training words"}


def maps_and_curves(
    places: Mapping[str, np.ndarray],
    dots: pd.DataFrame,
    sample: Sample,
    curves: pd.DataFrame,
    unit: str,
) -> go.Figure:
    panels = {
        f"{AXIS_TITLES[unit]} ({NOTATIONS[notation].label})": [
            theme.line(name, its[unit], its[column], theme.colour(notation), style)
            | {"mode": "lines", "showlegend": index == 0}
            for style, (column, name) in enumerate(_CURVES.items())
        ]
        for index, notation in enumerate(places)
        for its in [curves[curves["notation"] == notation]]
    }
    accuracy = theme.share_axis("Accuracy", range=[0, 1.03], domain=[0, 0.3], dtick=0.5)
    figure = theme.side_by_side(panels, {}, accuracy, height=480)
    figure.update_layout(legend={"y": 0.31, "x": 0}, margin={"t": 0})

    for index, (notation, spots) in enumerate(places.items()):
        axis, under = len(places) + index + 1, figure.layout[f"xaxis{index + 1}"]
        on_axes = {"xaxis": f"x{axis}", "yaxis": f"y{axis}", "showlegend": False}
        figure.add_traces([trace | on_axes for trace in _map(spots, dots, notation, sample)])
        hidden = {"visible": False, "fixedrange": True, "range": [-1.3, 1.3]}
        square = {"domain": [0.38, 1], "scaleanchor": f"x{axis}"}
        figure.update_layout(
            {f"xaxis{axis}": hidden | {"domain": under.domain}, f"yaxis{axis}": hidden | square}
        )
    return figure


def _map(spots: np.ndarray, dots: pd.DataFrame, notation: str, sample: Sample) -> list[Trace]:
    x, y = word_map.outline(len(sample.languages)).T
    traces = [
        {
            "x": [*x, x[0]],
            "y": [*y, y[0]],
            "mode": "lines",
            "line": {"color": theme.GREY, "width": 1},
            "hoverinfo": "skip",
        }
    ]
    colours = theme.language_colours(sample.languages).items()
    corners = word_map.corners(len(sample.languages))
    for (language, colour), shape, (x, y) in zip(colours, SHAPES, corners, strict=False):
        own = (dots["language"] == language).to_numpy()
        marker = {"color": colour, "symbol": shape}
        words = {
            "x": spots[own, 0],
            "y": spots[own, 1],
            "mode": "markers",
            "marker": marker | {"size": 4, "opacity": 0.75},
            "text": list(map(theme.text, dots[notation][own])),
            "hoverinfo": "text",
        }
        corner = {
            "x": [x],
            "y": [y if len(corners) > 2 else word_map.BAND],
            "mode": "markers+text",
            "marker": marker | {"size": 11},
            "text": [theme.text(name_of(language))],
            "textposition": "top center" if y > -0.1 else "bottom center",
            "cliponaxis": False,
            "hoverinfo": "skip",
        }
        traces += [words, corner]
    return traces
