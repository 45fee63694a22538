"""One look for every chart: large type, and a shape or pattern beside every colour."""

import html
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from langid_core.languages import name_of
from langid_core.notation import NOTATIONS

GREY = "#8A8F98"  # readable on light and dark
# For series that are not notations, so that a notation's colour always means that notation.
OTHER_COLOURS = ("#8B6FE0", "#D55E00", "#CC79A7", GREY)
# For languages, within one view. All show on light and dark.
LANGUAGE_COLOURS = (
    *("#7B61D9", "#1FA8C9", "#4DA32F", "#C9A000"),
    *("#E0457B", "#E0661B", "#9A6A4A", "#6C8496"),
)
MARKERS = ("circle", "square", "diamond", "triangle-up", "cross")
PATTERNS = ("", "/", ".", "x", "-")
DASHES = ("solid", "dash", "dot", "dashdot")
HEIGHT = 340

Trace = dict[str, Any]


def colour(notation: str) -> str:
    return NOTATIONS[notation].colour


def language_colours(languages: Sequence[str]) -> dict[str, str]:
    """Past eight languages the colours come round again."""
    return dict(zip(languages, cycle(LANGUAGE_COLOURS)))


def marker(notation: str, **more: Any) -> dict[str, Any]:
    symbol = MARKERS[list(NOTATIONS).index(notation) % len(MARKERS)]
    return {"color": colour(notation), "symbol": symbol, "size": 9, **more}


def faded(hex_colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(hex_colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"


def paled(hex_colour: str, white: float) -> str:
    """Opaque, unlike `faded`, so that Plotly can pick a readable colour for text on it."""
    return "#" + bytes(round(c + (255 - c) * white) for c in bytes.fromhex(hex_colour[1:])).hex()


def text(label: object) -> str:
    """Plotly reads HTML in labels, and users' words and language names are only text."""
    return html.escape(str(label), quote=False)


def language_names(codes: Iterable[str]) -> list[str]:
    return [text(name_of(code)) for code in codes]


def error_bars(plus: Iterable[float], minus: Iterable[float] | None = None) -> dict[str, Any]:
    bars = {"array": list(plus), "color": "#6B7078", "thickness": 2.5, "width": 8}
    return bars if minus is None else bars | {"symmetric": False, "arrayminus": list(minus)}


def line(name: str, x: Iterable[Any], y: Iterable[float], hue: str, style: int = 0) -> Trace:
    """Lines of different `style` differ in dashes and markers too."""
    return {
        "name": name,
        "x": list(x),
        "y": list(y),
        "mode": "lines+markers",
        "line": {"color": hue, "dash": DASHES[style % len(DASHES)], "width": 2.5},
        "marker": {"symbol": MARKERS[style % len(MARKERS)], "size": 8},
    }


def bars(
    name: str, x: Iterable[str], y: Iterable[float], notation: str, style: int, label: str
) -> Trace:
    """Bars of different `style` differ in pattern too. `label` is a Plotly template."""
    pattern = {"shape": PATTERNS[style % len(PATTERNS)], "fillmode": "overlay", "solidity": 0.15}
    return {
        "type": "bar",
        "name": name,
        "x": list(x),
        "y": list(y),
        "texttemplate": label,
        "textposition": "outside",
        "constraintext": "none",
        "textfont": {"size": 12},
        "cliponaxis": False,
        "marker": {"color": colour(notation), "pattern": pattern},
    }


def band(x: pd.Series, low: pd.Series, high: pd.Series, hue: str) -> Trace:
    return {
        "x": [*x, *x[::-1]],
        "y": [*high, *low[::-1]],
        "mode": "none",
        "fill": "toself",
        "fillcolor": faded(hue, 0.18),
        "hoverinfo": "skip",
        "showlegend": False,
    }


def share_axis(title: str, **more: Any) -> dict[str, Any]:
    return {"title": title, "tickformat": ".0~%", "hoverformat": ".1%", **more}


def figure(
    traces: Sequence[Trace],
    x: dict[str, Any],
    y: dict[str, Any],
    height: int = HEIGHT,
    **layout: Any,
) -> go.Figure:
    def axis(options: dict[str, Any]) -> dict[str, Any]:
        title = {"text": options.get("title", ""), "font": {"size": 15}, "standoff": 14}
        return (
            {"tickfont": {"size": 14}, "automargin": True, "fixedrange": True}
            | options
            | {"title": title}
        )

    legend = {"orientation": "h", "yanchor": "bottom", "y": 1.01, "font": {"size": 14}}
    return go.Figure(
        list(traces),
        {
            "height": height,
            "font": {"size": 14},
            "margin": {"l": 0, "r": 8, "t": 30, "b": 0},
            "legend": legend,
            "xaxis": axis(x),
            "yaxis": axis(y),
            **layout,
        },
    )


def side_by_side(
    panels: dict[str, list[Trace]], x: dict[str, Any], y: dict[str, Any], **layout: Any
) -> go.Figure:
    """Panels on one vertical scale, each over its title."""
    whole = figure([], x, y, **layout)
    axis, width = whole.layout.xaxis.to_plotly_json(), 1 / len(panels)
    for index, (title, traces) in enumerate(panels.items()):
        whole.add_traces([trace | {"xaxis": f"x{index + 1}"} for trace in traces])
        place = {"domain": [(index + 0.04) * width, (index + 0.96) * width], "title_text": title}
        whole.update_layout({f"xaxis{index + 1}": axis}).layout[f"xaxis{index + 1}"].update(place)
    return whole
