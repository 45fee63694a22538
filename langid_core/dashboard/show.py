"""Put text, tables and charts on a page. Whatever users wrote stays text."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

import pandas as pd
import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from langid_core.dashboard import chart_download, memory, scroll_table
from langid_core.errors import LabError
from langid_core.notation import espeak
from langid_core.report import tables
from langid_core.report.figures import theme
from langid_core.report.findings import Finding

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Markdown makes links, icons and arrows of these even when they are escaped.
_STILL_SPECIAL = re.compile(r"(?i)(?<=:)(?=\S)|(?<=www)(?=\.)|(?<=@)|(?<=[-<>])(?=[->=])")


def plain(text: object) -> str:
    """Text that Markdown shows as it is."""
    unbroken = _STILL_SPECIAL.sub("\N{WORD JOINER}", " ".join(str(text).split()))
    return _PUNCTUATION.sub(r"\\\g<0>", unbroken)


def tiles(pieces: Iterable[tuple[str, float]], colour: str) -> None:
    """A word's characters, each shaded by its evidence, with the number underneath."""
    pieces = list(pieces)
    strongest = max(1.0, *(abs(evidence) for _, evidence in pieces))
    cells = "".join(
        f'<span style="background: {colour if evidence > 0 else theme.OTHER_COLOURS[0]}'
        f'{round(170 * abs(evidence) / strongest):02x}">{html.escape(piece)}'
        f'<small dir="ltr">{round(evidence, 1) + 0.0:+.1f}</small></span>'
        for piece, evidence in pieces
    )
    st.html(f'<div class="tiles" dir="auto">{cells}</div>')


def table(
    rows: pd.DataFrame, name: str, hide: Sequence[str] = (), minor: Sequence[str] = ()
) -> None:
    """A short table in large type. `hide` columns are in the download only, and on a phone so
    are the `minor` ones."""
    shown = tables.with_margins(rows.drop(columns=list(hide)))
    texts = tables.for_reading(shown).map(html.escape)
    heads = cells("th", map(html.escape, texts), shown, minor)
    body = "".join(f"<tr>{cells('td', row, shown, minor)}</tr>" for row in texts.to_numpy())
    st.html(f'<div class="rows" data-testid="stTable"><table><tr>{heads}</tr>{body}</table></div>')
    download(rows, name)


def cells(tag: str, contents: Iterable[str], columns: Iterable[str], minor: Sequence[str]) -> str:
    return "".join(
        f'<{tag} class="{"minor" if column in minor else ""}">{content}</{tag}>'
        for column, content in zip(columns, contents, strict=True)
    )


def search(rows: pd.DataFrame) -> pd.DataFrame:
    """A search box, and the rows that match it."""
    wanted = memory.recall("search", "", lambda text: text[:200])
    st.text_input("Search", wanted, type="search", live=True, **memory.bound("search", wanted))
    return tables.matching(rows, wanted)


def long_table(
    rows: pd.DataFrame, name: str, *, searchable: bool = False, height: int = 320
) -> None:
    """A table to scroll and sort."""
    rows = search(rows) if searchable else rows
    scroll_table.draw(rows, height)
    download(rows, name)


def download(
    rows: pd.DataFrame, name: str, complete: Callable[[pd.DataFrame], pd.DataFrame] = pd.DataFrame
) -> None:
    """`complete` adds what is too slow to work out before somebody asks for the file."""
    st.download_button(
        "↓ Download CSV",
        lambda: tables.for_spreadsheet(complete(rows)).encode(),
        f"{name}.csv",
        "text/csv",
        key=f"download.{name}",
        on_click="ignore",
        type="tertiary",
    )


def chart(figure: go.Figure, name: str, title: str = "") -> None:
    """`title` is for the slide that the chart downloads as."""
    with st.container():
        st.plotly_chart(figure, key=f"chart.{name}", config={"displayModeBar": False})
        chart_download.offer(name, title)


def grid(cells: int, across: int = 2) -> list[DeltaGenerator]:
    """Places for `cells` things, at most `across` side by side."""
    across = min(cells, across)
    return [column for _ in range(0, cells, across) for column in st.columns(across)][:cells]


def styled(text: str, style: str) -> None:
    """A paragraph in one of the classes of styles/."""
    st.html(f'<p class="{style}">{html.escape(text)}</p>')


def finding(headline: Finding) -> None:
    answer, figures = map(html.escape, headline)
    st.html(f'<p class="finding"><b>{answer}</b> {figures}</p>')


def characters(alphabet: Sequence[str], most: int = 150) -> None:
    """A diacritic on its own stands on a dotted circle."""
    shown = ["◌" + c if unicodedata.category(c).startswith("M") else c for c in alphabet[:most]]
    styled(" ".join(shown) + (" …" if len(alphabet) > most else ""), "word")


def speech(word: str, language: str) -> None:
    try:
        st.audio(espeak.speak(word, language))
    except LabError as error:
        st.caption(plain(error))
