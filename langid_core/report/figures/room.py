"""Charts of a class against the model. They name no player and no word."""

from collections import Counter

import plotly.graph_objects as go

from langid_core.evaluation.statistics import gap
from langid_core.report import room as results
from langid_core.report.figures import theme
from langid_core.rooms.room import LISTEN, READ, Room
from langid_core.wording import percent

GROUPS = {READ: "Reading", LISTEN: "Listening"}
_HEIGHT = 250
_MODEL_COLOUR = theme.colour("ipa")


def scores(room: Room) -> go.Figure:
    """A dot for each player, stacked over their score, and a line for the model."""
    total, model = len(room.paper.questions), results.model_score(room)
    tallest = max(5, *Counter(results.scores(room)).values(), 0)
    size = max(5, min(22, 150 / tallest, 400 / total))
    stacks: Counter[int] = Counter()
    traces = []
    for style, (sense, name) in enumerate(GROUPS.items()):
        right, heights = results.scores(room, sense).tolist(), []
        for score in right:
            stacks[score] += 1
            heights.append(stacks[score])
        marker = {"color": theme.OTHER_COLOURS[style], "symbol": theme.MARKERS[style], "size": size}
        dots = {"name": name, "x": right, "y": heights, "mode": "markers", "marker": marker}
        traces.append(dots | {"hovertemplate": "%{x} right"})
    top = tallest + 0.8
    lines = [
        ("Model", model, {"color": _MODEL_COLOUR, "width": 4}),
        ("Guessing", total / len(room.paper.languages), {"color": theme.GREY, "dash": "dot"}),
    ]
    for name, x, line in lines:
        rule = {"name": name, "x": [x, x], "y": [0, top], "mode": "lines", "line": line}
        traces.append(rule | {"zorder": -1, "hoverinfo": "name+x"})
    x_axis = {
        "title": f"Words right, of {total}",
        "range": [-0.5, total + 0.5],
        "dtick": 1 if total <= 15 else 5,
        "zeroline": False,
    }
    return theme.figure(traces, x_axis, {"visible": False, "range": [0.2, top]}, _HEIGHT)


def senses(room: Room) -> go.Figure:
    """Each group's share of right answers, with its 95% interval, over the model's."""
    total = len(room.paper.questions)
    traces = []
    for style, (sense, name) in enumerate(GROUPS.items()):
        shares = results.scores(room, sense) / total
        if len(shares):
            mean = float(shares.mean())
            low, high = gap(shares, 0, step=1 / len(room.paper.questions)).interval(0, 1)
            bar = _bar(f"{name} ({len(shares)})", mean, theme.OTHER_COLOURS[style])
            traces.append(bar | {"error_x": theme.error_bars([high - mean], [mean - low])})
    traces.append(_bar("Model", results.model_score(room) / total, _MODEL_COLOUR))
    x_axis = theme.share_axis("Right answers", range=[0, 1.08], dtick=0.5, tickformat=".0%")
    y_axis = {"autorange": "reversed", "tickfont": {"size": 16}}
    return theme.figure(traces, x_axis, y_axis, _HEIGHT, showlegend=False)


def _bar(name: str, share: float, colour: str) -> theme.Trace:
    return {
        "type": "bar",
        "orientation": "h",
        "x": [share],
        "y": [f"{name} <b>{percent(share)}</b>"],
        "marker": {"color": colour},
        "hoverinfo": "skip",
    }
