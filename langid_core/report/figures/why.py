"""Charts for the studies' open questions."""

import textwrap
from collections.abc import Sequence

import pandas as pd
import plotly.graph_objects as go

from langid_core.languages import name_of
from langid_core.notation import NOTATIONS
from langid_core.report.figures import theme


def _wrapped(label: str) -> str:
    """Narrow enough to stand beside a chart on a phone."""
    return "<br>".join(map(theme.text, textwrap.wrap(label, 14)))


def _notation_of(form: str) -> str:
    """A step such as "No length or diacritics" is still IPA."""
    return form.lower() if form.lower() in NOTATIONS else "ipa"


def ladder(table: pd.DataFrame, losses: list[str]) -> go.Figure:
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": table["accuracy"],
        "y": table["step"],
        "width": 0.5,
        "texttemplate": "%{x:.1%}",
        "textposition": "auto",
        "textfont": {"size": 14},
        "hoverinfo": "skip",
        "marker": {"color": [theme.colour(_notation_of(step)) for step in table["step"]]},
    }
    changes = {
        "x": [1] * len(losses),
        "y": table["step"].iloc[1:],
        "text": losses,
        "mode": "text",
        "textposition": "middle right",
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    # Above the bars, since beside them there is no room on a phone.
    labels = [
        {
            "x": 0,
            "y": row.step,
            "text": f"{row.step}: <b>{theme.text(row.example)}</b>",
            "font": {"size": 14},
            "xanchor": "left",
            "yshift": 23,
            "showarrow": False,
        }
        for row in table.itertuples()
    ]
    x = theme.share_axis("Accuracy; drops in points", range=[0, 1], dtick=0.25)
    y = {"range": [len(table) - 0.7, -0.8], "showticklabels": False}
    margin = {"l": 12, "r": 135, "t": 0, "b": 0}
    return theme.figure(
        [bars, changes], x, y, 360, margin=margin, annotations=labels, showlegend=False
    )


def _sideways(bars: theme.Trace) -> theme.Trace:
    return bars | {"orientation": "h", "x": bars["y"], "y": bars["x"]}


def _rows(labels: Sequence[str]) -> theme.Trace:
    """An axis that names every row, from the top down."""
    order = {"categoryorder": "array", "categoryarray": list(dict.fromkeys(labels))}
    return {"type": "category", "autorange": "reversed", "dtick": 1, "showgrid": False, **order}


def _grouped_bars(table: pd.DataFrame, groups: list[str], title: str) -> go.Figure:
    """Accuracy for each of `groups` (one for each row), with a bar for each form."""
    traces = [
        _sideways(
            theme.bars(form, rows["group"], rows["accuracy"], _notation_of(form), index, "%{x:.0%}")
        )
        for index, (form, rows) in enumerate(table.assign(group=groups).groupby("form", sort=False))
    ]
    x = theme.share_axis(title, range=[0, 1.2], dtick=0.5)
    height = 130 + 18 * len(table)
    return theme.figure(traces, x, _rows(groups), height, showlegend=True, bargap=0.15)


def telling_apart(table: pd.DataFrame) -> go.Figure:
    languages = [_wrapped(name_of(code)) for code in table["language"]]
    figure = _grouped_bars(table, languages, "Names the transcriber")
    return figure.add_vline(0.5, line={"color": theme.GREY, "dash": "dash"}, layer="below")


def crossing(table: pd.DataFrame) -> go.Figure:
    groups = [
        f"{_wrapped(str(row.trained_on))}<br>→ {_wrapped(str(row.tested_on))}"
        for row in table.itertuples()
    ]
    return _grouped_bars(table, groups, "Names the language")


def protocols(table: pd.DataFrame) -> go.Figure:
    table = table.assign(label=table["protocol"].map(_wrapped))
    traces = [
        _sideways(
            theme.bars(
                NOTATIONS[notation].label,
                rows["label"],
                100 * rows["gain"],
                notation,
                list(NOTATIONS).index(notation),
                "",
            )
        )
        | {"error_x": theme.error_bars(100 * rows["margin"]) | {"width": 4}}
        for notation, rows in table.groupby("notation", sort=False)
    ]
    x = {"title": "Points of accuracy added", "tickangle": 0, "showgrid": True, "zeroline": True}
    chart = theme.figure(traces, x, _rows(table["label"].tolist()), 350, showlegend=True)
    return chart.update_layout(margin_r=16)  # half of a number at the axis's very end


def giveaways(table: pd.DataFrame, notation: str, languages: Sequence[str]) -> go.Figure:
    """A row of tiles for each language, its best giveaway first."""
    table = table[table["notation"] == notation]
    found = [table[table["language"] == language] for language in languages]
    names = [_wrapped(name_of(language)) for language in languages]
    width = max(1, *map(len, found))

    def padded(cells: list[object], filler: object) -> list[object]:
        return cells + [filler] * (width - len(cells))

    def tiles(rows: pd.DataFrame) -> list[object]:
        pairs = zip(rows["symbol"], rows["importance"], strict=True)
        return [
            f"<b>{theme.text(symbol)}</b><br>{lost:.{0 if lost >= 0.1 else 1}%}"
            for symbol, lost in pairs
        ]

    hue = theme.colour(notation)
    cells = {
        "type": "heatmap",
        "y": names,
        "z": [padded(rows["importance"].tolist(), 0) for rows in found],
        "text": [padded(tiles(rows), "–") for rows in found],
        "hovertext": [padded(list(map(theme.text, rows["examples"])), "") for rows in found],
        "texttemplate": "%{text}",
        "textfont": {"size": 14},
        "hovertemplate": "%{hovertext}<extra></extra>",
        "zmin": 0,
        "colorscale": [[0, theme.paled(hue, 0.92)], [1, hue]],
        "showscale": False,
        "xgap": 3,
        "ygap": 3,
    }
    x = {"title": "Words lost if it is shuffled", "showticklabels": False}
    row_height = max(46, 20 * max(name.count("<br>") + 1 for name in names))
    margin = {"l": 0, "r": 0, "t": 0, "b": 36}
    return theme.figure([cells], x, _rows(names), 36 + row_height * len(names), margin=margin)


def noise(table: pd.DataFrame, names: dict[str, str]) -> go.Figure:
    hues = [theme.colour("ipa"), *theme.OTHER_COLOURS]
    traces = [
        theme.line(names[name], rows["noise"], rows["accuracy"], hues[index % len(hues)], index)
        for index, (name, rows) in enumerate(table.groupby("encoding", sort=False))
    ]
    x, y = theme.share_axis("Sounds misheard"), theme.share_axis("Accuracy")
    return theme.figure(traces, x, y, 310, showlegend=True)
