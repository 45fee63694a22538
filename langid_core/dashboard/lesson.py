"""The frame round every page: its question, its messages, and what to try next."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from langid_core.dashboard import (
    browser,
    corpus_picker,
    curtain,
    live,
    memory,
    navigation,
    show,
    tab,
)
from langid_core.errors import LabError
from langid_core.experiments import reproduce
from langid_core.experiments.request import Request
from langid_core.features import ENCODINGS, Encoding
from langid_core.models import MODELS, Model
from langid_core.notation import NOTATIONS
from langid_core.report.result import Result

Ideas = Mapping[str, Mapping[str, Any]]  # something to try: the settings that its button chooses
_UNDERLINED = zip(("Lang", "ID", " Lab"), NOTATIONS.values(), strict=False)
_BRAND = (
    '<p class="brand">'
    + "".join(f'<i style="--hue: {notation.colour}">{part}</i>' for part, notation in _UNDERLINED)
    + "<small>How a word gives its language away</small></p>"
)
_MARGIN = {
    "±": "the 95% interval, in points, over the choice of test words. A difference that is "
    "smaller than its own ± is too close to call."
}


@cache
def _styles() -> str:
    sheets = sorted(Path(__file__).with_name("styles").glob("*.css"))
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"


def begin(page: str) -> bool:
    """What every page does first. True if the user has just arrived on it."""
    navigation.ensure_menu()
    st.set_page_config(f"{navigation.TITLES[page]} · LangID Lab", layout="wide")
    st.html(_styles())
    if arrived := memory.begin_run(page):
        live.SCHEDULER.leave(live.session())
    return arrived


@contextmanager
def lesson(page: str, question: str) -> Iterator[None]:
    """A LabError inside the block becomes a message on the page."""
    begin(page)
    socket = st.container(key="socket")  # a place that does not depend on the page's length
    st.sidebar.html(_BRAND)
    navigation.path(page)
    st.title(navigation.TITLES[page], anchor=False)
    show.styled(question, "question")
    notices = st.empty()
    try:
        yield
    except tab.NotYetKnown:
        pass
    except LabError as error:
        live.SCHEDULER.leave(live.session())
        st.warning(show.plain(error))
    curtain.offer()
    navigation.room_links()
    navigation.next_question(page)
    if memory.notices():
        notices.info(show.plain(" ".join(memory.notices())))
    if tab.is_known():  # so browser.js has started, and the link is replaced and not added to
        memory.write_link()
    with socket:
        browser.connect()
    live.get_ready()


def explain_notations(names: Iterable[str] = NOTATIONS) -> None:
    entries = [NOTATIONS[name] for name in names]
    st.caption("  \n".join(f"**{entry.label}** is {entry.explanation}" for entry in entries))


def explain_terms(
    terms: Mapping[str, str], models: Iterable[str] = (), encodings: Iterable[str] = ()
) -> None:
    entries: list[Model | Encoding] = [
        *(MODELS[name] for name in models),
        *(ENCODINGS[name] for name in encodings),
    ]
    with st.expander("What the terms mean"):
        meanings = {**terms, **_MARGIN, **{entry.label: entry.explanation for entry in entries}}
        st.markdown("\n".join(f"- **{term}**: {meaning}" for term, meaning in meanings.items()))


def things_to_try(ideas: Ideas) -> None:
    st.header("Things to try", anchor=False)
    for column, (idea, settings) in zip(
        st.columns(len(ideas), border=True), ideas.items(), strict=True
    ):
        column.write(idea)
        column.button("Try it", key=f"try-{idea}", on_click=memory.choose, kwargs=dict(settings))


def reproduce_this(request: Request[Result]) -> None:
    with st.expander("Reproduce this"):
        st.write("This page's address holds all its settings. The same numbers come from:")
        opening = corpus_picker.opening()
        st.code(reproduce.command(request, opening), "bash", wrap_lines=True)
        st.code(reproduce.python(request, opening), "python", wrap_lines=True)
        for remark in request.corpus.remarks(request.languages):
            st.caption(show.plain(remark))
