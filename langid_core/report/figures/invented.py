"""What changes as a Markov chain's order rises."""

import pandas as pd
import plotly.graph_objects as go

from langid_core.report.figures import theme

MEASURES = {
    "bits": "Surprise (bits a character)",
    "accuracy": "Languages named correctly",
    "real_words": "Tries that were real words",
}


def by_order(table: pd.DataFrame, measure: str, notation: str) -> go.Figure:
    """Bars from zero, so that a small step looks small."""
    is_share = measure != "bits"
    label = "%{y:.0%}" if is_share else "%{y:.2f}"
    orders, title = table["order"].astype(str), MEASURES[measure]
    bars = theme.bars(title, orders, table[measure], notation, 0, label)
    y = theme.share_axis(title, range=[0, 1.05]) if is_share else {"title": title}
    return theme.figure([bars], {"title": "Order", "type": "category"}, y, 300, showlegend=False)
