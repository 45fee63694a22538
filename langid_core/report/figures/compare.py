"""Charts for comparing notations, with and without order."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.features import ENCODINGS
from langid_core.models import model_label
from langid_core.notation import NOTATIONS
from langid_core.report.figures import bar_rows, theme
from langid_core.report.findings import setup_name, with_margin


def accuracy(table: pd.DataFrame, folds: pd.DataFrame, guessing: float) -> go.Figure:
    """A bar for each notation under its model's name, with a tick for each fold."""
    condition = ["model", "encoding", "notation"]
    setup = table.groupby(condition[:2], sort=False).ngroup()
    table = table.assign(y=bar_rows.places(setup))
    margins = np.maximum(table["mean"] - table["low"], table["high"] - table["mean"])
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": table["mean"],
        "y": table["y"],
        "width": 0.8,
        "hoverinfo": "skip",
        "marker": {"color": list(map(theme.colour, table["notation"])), "cornerradius": 4},
    }
    folds = folds.merge(table[[*condition, "y"]])
    ticks = {
        "x": folds["accuracy"],
        "y": folds["y"],
        "mode": "markers",
        "marker": {"symbol": "line-ns-open", "size": 12, "color": "#555A63", "line_width": 1.5},
        "hovertext": folds["fold"],
        "hovertemplate": "Fold %{hovertext}: %{x:.1%}<extra></extra>",
    }
    rows = table.assign(
        setup=list(map(setup_name, table["model"], table["encoding"])),
        name=[NOTATIONS[notation].label for notation in table["notation"]],
        label=[
            "<b>" + with_margin(mean, margin).replace(" ±", "</b> ±")
            for mean, margin in zip(table["mean"], margins, strict=True)
        ],
    )
    return bar_rows.figure([bars, ticks], rows, guessing)


def losses(table: pd.DataFrame) -> go.Figure:
    encodings = table["encoding"].unique().tolist()
    traces = [
        {
            "name": NOTATIONS[notation].label
            + (f", {ENCODINGS[encoding].label.lower()}" if len(encodings) > 1 else ""),
            "x": curve["epoch"],
            "y": curve["loss"],
            "mode": "lines+markers",
            "marker": theme.marker(notation),
            "line": {"dash": theme.DASHES[encodings.index(encoding) % len(theme.DASHES)]},
        }
        for (encoding, notation), curve in table.groupby(["encoding", "notation"], sort=False)
    ]
    every = 1 if table["epoch"].max() <= 12 else None  # None leaves the ticks to Plotly
    x = {"title": "Epoch (one pass over the training words)", "dtick": every}
    return theme.figure(traces, x, {"title": "Training loss", "rangemode": "tozero"}, 300)


def order_bars(table: pd.DataFrame, verdicts: list[str]) -> go.Figure:
    """Each model's bars under its name. `verdicts` labels each row of the table."""
    heading = 0.6  # of a row's height
    model_number = table.groupby("model", sort=False).ngroup()
    y = heading * model_number + np.arange(len(table))
    colours = list(map(theme.colour, table["notation"]))
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "x": table[f"{word}_order"],
            "y": y,
            "texttemplate": f"%{{x:.1%}} {word}",
            "textposition": "auto",
            "textangle": 0,
            "textfont": {"size": 12},
            "hovertemplate": f"{word} order: %{{x:.1%}}<extra></extra>",
            "marker": {
                "color": [theme.paled(colour, white) for colour in colours],
                "line": {"color": colours, "width": 2},
            },
        }
        for word, white in [("with", 0), ("without", 0.7)]
    ]
    labels = {
        "x": [1] * len(table),
        "y": y,
        "text": verdicts,
        "mode": "text",
        "textposition": "middle right",
        "textfont": {"size": 12},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    names = [
        {
            "x": 0,
            "y": top - 0.75,
            "text": f"<b>{theme.text(model_label(str(model)))}</b>",
            "xanchor": "left",
            "showarrow": False,
        }
        for model, top in y.groupby(table["model"], sort=False).min().items()
    ]
    rows = {
        "tickvals": y,
        "ticktext": [NOTATIONS[notation].label for notation in table["notation"]],
        "range": [y.max() + 0.5, -0.5 - heading],
        "showgrid": False,
        "zeroline": False,
    }
    return theme.figure(
        [*bars, labels],
        theme.share_axis("Accuracy with and without order", range=[0, 1], dtick=0.5),
        rows,
        round(55 + 48 * (y.max() + 1 + heading)),
        margin={"l": 0, "r": 82, "t": 0, "b": 0},
        annotations=names,
        showlegend=False,
        bargap=0.14,
    )


def encoded_word(word: str, notation: str) -> tuple[go.Figure, go.Figure]:
    """The numbers that the encoders give a model: with order, and without."""

    def numbers(encoding: str) -> pd.Series:
        encoder = ENCODINGS[encoding].make()
        [row] = encoder.fit_transform([word]).toarray()
        return pd.Series(row, encoder.get_feature_names_out()).sort_index()

    placed = numbers("positional")
    places = (name.rsplit(" at ", 1) for name in placed.index)
    placed.index = pd.MultiIndex.from_tuples([(character, int(at)) for character, at in places])
    return (
        _number_grid(placed.unstack(fill_value=0), notation, "With order: position in the word"),
        _number_grid(numbers("counts").to_frame("count"), notation, "Without order"),
    )


def _number_grid(numbers: pd.DataFrame, notation: str, title: str) -> go.Figure:
    cells = {
        "type": "heatmap",
        "z": numbers.to_numpy(),
        "x": list(map(str, numbers.columns)),
        "y": list(map(theme.text, numbers.index)),
        "texttemplate": "%{z}",
        "zmin": 0,
        "colorscale": [[0, theme.faded(theme.GREY, 0.12)], [1, theme.colour(notation)]],
        "showscale": False,
        "hoverinfo": "skip",
        "xgap": 3,
        "ygap": 3,
    }
    y = {"type": "category", "autorange": "reversed", "showgrid": False, "tickfont": {"size": 18}}
    every = 1 if len(numbers.columns) <= 14 else 3  # more positions do not fit on a phone
    x = {"title": title, "type": "category", "tickangle": 0, "dtick": every}
    return theme.figure([cells], x, y | {"dtick": 1}, 100 + 30 * len(numbers))
