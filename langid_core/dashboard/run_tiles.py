"""Each language's telling runs as a row of tiles, for styles/inside.css."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from langid_core.dashboard import chart_download
from langid_core.languages import name_of
from langid_core.report.figures import theme
from langid_core.report.telling_runs import WORDS_COUNTED, Run, parts, written
from langid_core.wording import percent


def draw(runs: Sequence[Run], languages: Sequence[str]) -> None:
    rows = (
        _row(language, hue, [run for run in runs if run.language == language])
        for language, hue in theme.language_colours(languages).items()
    )
    with st.container(key="runs"):
        st.html(f'<div class="runs">{"".join(rows)}</div>')
        chart_download.offer_for("runs", headline="Each language's most telling runs")
    st.caption(
        "Read from a linear model's weights for n-grams. The most telling comes first, with the "
        f"share of the language's training words that have it (of up to {WORDS_COUNTED:,}). "
        "“-ung” ends a word and “ge-” starts one. A special character stands alone if it is almost "
        "wholly one language's."
    )


def _row(language: str, hue: str, runs: list[Run]) -> str:
    tiles = "".join(map(_tile, runs)) or "<p>No run stands out in these words.</p>"
    name = escape(name_of(language))
    return f'<section style="--hue: {hue}"><h3>{name}</h3><div>{tiles}</div></section>'


def _tile(run: Run) -> str:
    examples = "".join(
        '<span dir="auto">{}<mark>{}</mark>{}</span>'.format(*map(escape, parts(word, run.piece)))
        for word in run.examples
    )
    about = f"In {run.share:.1%} of its words, and {run.elsewhere:.1%} of the others"
    return (
        f'<div class="run" title="{about}"><p><b dir="auto">{escape(written(run.piece))}</b> '
        f"<small>{percent(run.share)}</small></p>{examples}</div>"
    )
