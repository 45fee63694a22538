"""Buttons that save a picture as a slide, in SVG or PNG. chart_download.js draws the slide."""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

import streamlit as st

from langid_core.corpora import CORPORA, open_named
from langid_core.dashboard import memory
from langid_core.experiments.options import OPTIONS, Choice, Decimal, Number, Switch
from langid_core.languages import names_of

_SCRIPT = Path(__file__).with_name("chart_download.js").read_text(encoding="utf-8")
_MOST_NAMED = 12
_TRANSCRIBED = ("builtin", "swadesh")  # the other corpora bring their own IPA


def offer(name: str, title: str = "") -> None:
    """For the Plotly chart of the container that this is called in."""
    _buttons(name=name, title=title)


def offer_for(container_key: str, title: str = "", headline: str = "") -> None:
    """For the HTML pictures in the container with this key. The buttons stand in the corner of
    the container that this is called in, which is usually the same one. Without a headline of its
    own, the slide takes the page's."""
    _buttons(name=container_key, title=title, headline=headline, key=container_key)


def _buttons(**about: str) -> None:
    slide = json.dumps(about | {"settings": settings(memory.link_so_far())})
    buttons = "".join(
        f'<button value="{kind.lower()}" title="Download as {kind}, for a slide" '
        f'aria-label="Download as {kind}">↓ {kind}</button>'
        for kind in ("SVG", "PNG")
    )
    st.html(
        f'<div class="chart-download" data-slide="{escape(slide)}">{buttons}</div>'
        f"<script>{{{_SCRIPT}}}</script>",
        unsafe_allow_javascript=True,
    )


def settings(link: Mapping[str, str]) -> str:
    """A link's settings in the words of their controls. What only steers the view is left out."""
    parts = [f"“{link['word']}”"] if link.get("word") else []
    if languages := link.get("languages"):
        codes = languages.split(",")
        parts.append(names_of(codes) if len(codes) <= _MOST_NAMED else f"{len(codes)} languages")
    corpus = link.get("corpus", "")
    if corpus:
        is_named = corpus.split(",")[0] in CORPORA
        parts.append(open_named(corpus).title if is_named else "Uploaded words")
    for name, text in link.items():
        if name == "transcriber" and not any(source in corpus for source in _TRANSCRIBED):
            continue
        option = OPTIONS.get(name)
        if isinstance(option, Choice) and text:
            labels = [option.labels.get(choice, choice) for choice in text.split(",")]
            parts.append(f"{option.label}: {', '.join(labels)}")
        elif isinstance(option, Number | Decimal):
            parts.append(f"{option.label}: {text}")
        elif isinstance(option, Switch) and text == "true":
            parts.append(option.label)
    return " · ".join(parts)
