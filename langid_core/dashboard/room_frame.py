"""The frame round a room's pages: no menu, and no settings in the link."""

from collections.abc import Callable
from html import escape

import streamlit as st

from langid_core.dashboard import browser, keyring, lesson, memory, show
from langid_core.errors import LabError
from langid_core.rooms.room import Player

_POLL_SECONDS = 2


def draw(page: str, body: Callable[[], None]) -> None:
    """`body` runs once the browser has shown its keys. A LabError becomes a message."""
    if lesson.begin(page):
        memory.start_over()  # a link cannot make a guess for the student who opens it
    socket = st.container(key="socket")
    try:
        if keyring.is_known():
            body()
    except LabError as error:
        st.warning(show.plain(error))
    if not keyring.can_keep():
        st.warning("This browser blocks site data, so a reload would lose your place in the room.")
    with socket:
        keyring.connect()
        browser.connect()


def redraw_when(has_changed: Callable[[], bool]) -> None:
    """Ask every few seconds, which costs far less than drawing the page."""
    in_page_run = [True]

    @st.fragment(run_every=_POLL_SECONDS)
    def poll() -> None:
        if in_page_run:
            in_page_run.clear()
            return
        try:
            is_stale = has_changed()
        except LabError:  # the page will say what is wrong
            is_stale = True
        if is_stale:
            st.rerun()

    poll()


def nickname(player: Player) -> str:
    """As HTML. A right-to-left one does not reorder its neighbours."""
    return f"<bdi>{escape(player.nickname)}</bdi>"
