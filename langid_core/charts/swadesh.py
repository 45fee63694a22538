"""The chart of learning from a few words."""

import plotly.graph_objects as go

from langid_core.charts import theme
from langid_core.experiments.options import EXAMPLE_CHOICES
from langid_core.experiments.swadesh import Swadesh


def learning_curve(result: Swadesh) -> go.Figure:
    """The band is one standard deviation of the runs."""
    colours = dict(
        zip(
            EXAMPLE_CHOICES,
            (theme.colour(result.settings.notation), *theme.OTHER_COLOURS),
            strict=False,
        )
    )
    traces = []
    for index, (how, curve) in enumerate(result.table.groupby("training", sort=False)):
        x, y, spread = curve["train"], curve["accuracy"], curve["spread"]
        traces += [
            theme.band(x, y - spread, (y + spread).clip(upper=1), colours[how]),
            theme.line(EXAMPLE_CHOICES[how], x, y, colours[how], index),
        ]
        if "published" in curve and how == "random":
            traces.append(theme.line("Published (Blaylock)", x, curve["published"], theme.GREY, 3))
    x_axis = {"title": "Training words, all languages together"}
    return theme.figure(traces, x_axis, theme.share_axis("Accuracy"), showlegend=True)
