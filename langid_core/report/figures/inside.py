"""A linear model's weights for one language, as a map of characters and positions."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.languages import name_of
from langid_core.report.figures import theme
from langid_core.report.findings import signed
from langid_core.report.telling_runs import written

CHARACTERS_SHOWN = 16
POSITIONS_SHOWN = 10
_AGAINST = "#4A4F59"


def weight_map(weights: pd.Series, language: str, languages: Sequence[str]) -> go.Figure:
    """`weights` is indexed by character, position and number of words. The characters that
    weigh most stand from most for the language to most against it."""
    cells = weights.rename("weight").reset_index()
    cells = cells[cells["position"] <= POSITIONS_SHOWN]
    pull = cells["weight"] * cells["words"]
    # A rare letter with a large weight, such as ü, should get in too.
    heft = cells["weight"].abs() * np.sqrt(cells["words"])
    heaviest = heft.groupby(cells["character"]).sum().nlargest(CHARACTERS_SHOWN).index
    totals = cells.assign(pull=pull).groupby("character")[["pull", "words"]].sum().loc[heaviest]
    order = (totals["pull"] / totals["words"]).sort_values(ascending=False).index
    grid = cells.pivot(index="character", columns="position", values="weight").loc[order]

    name, hue = theme.text(name_of(language)), theme.language_colours(languages)[language]
    strongest = max(float(np.nanmax(grid.abs())), 1e-9)
    heatmap = {
        "type": "heatmap",
        "x": grid.columns.tolist(),
        "y": [theme.text(written(character)) for character in grid.index],
        "z": grid.to_numpy(),
        "text": grid.map(lambda weight: signed(weight, 1), "ignore").fillna("").to_numpy(),
        "texttemplate": "%{text}",
        "hovertemplate": f"%{{y}} at %{{x}}: %{{text}} for {name}<extra></extra>",
        "hoverongaps": False,
        "zmin": -strongest,
        "zmax": strongest,
        "colorscale": [[0, _AGAINST], [0.5, "#F4F4F6"], [1, hue]],
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    x = {"title": f"Position. + speaks for {name}, − against", "dtick": 1, "side": "top"}
    y = {"type": "category", "autorange": "reversed", "dtick": 1, "tickfont": {"size": 19}}
    plain = {"showgrid": False, "zeroline": False}
    margin = {"l": 0, "r": 0, "t": 60, "b": 10}
    return theme.figure([heatmap], x | plain, y | plain, 70 + 27 * len(grid), margin=margin)
