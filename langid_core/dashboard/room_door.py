"""A student's way into a room: its code, then a nickname."""

import streamlit as st

from langid_core.dashboard import keyring, live, show
from langid_core.errors import LabError
from langid_core.report.room import day
from langid_core.rooms import codes, nicknames, student
from langid_core.rooms.room import Room
from langid_core.rooms.student import NoSuchRoom, Seat

_WRONG_CODES = codes.WrongCodes()


def find_seat() -> Seat | None:
    """In the room that the link names. Without one, the page asks for a code."""
    problem = ""
    if typed := st.query_params.get("code"):
        try:
            return _seat(codes.read(typed))
        except LabError as error:
            problem = str(error)
    st.title("Join a room", anchor=False)
    with st.form("door", border=False):
        st.text_input("The code on the screen", max_chars=30, key="code", autocomplete="off")
        st.form_submit_button("Go in", type="primary", width="stretch", on_click=_put_in_link)
    if problem:
        st.warning(show.plain(problem))
    return None


def _put_in_link() -> None:
    st.query_params["code"] = st.session_state["code"].strip()


def _seat(code: str) -> Seat:
    """Whoever is already in a room is never locked out by other people's wrong codes."""
    visitor = live.session(), st.context.ip_address or ""
    try:
        seat = student.seat(code, keyring.token(code))
    except NoSuchRoom:
        _WRONG_CODES.check(*visitor)
        _WRONG_CODES.note(*visitor, code)
        raise
    if seat.player is None and st.session_state.get("admitted") != code:
        _WRONG_CODES.check(*visitor)
    st.session_state["admitted"] = code
    if not keyring.token(code):  # kept before joining, so that a lost connection loses nothing
        keyring.keep_token(code, student.new_token())
    return seat


def ask_nickname(room: Room) -> None:
    st.title(f"Room {codes.spaced(room.code)}", anchor=False)
    if st.session_state.get("seated") == keyring.token(room.code):
        st.info("The teacher has removed you from the room. You can join under another nickname.")
    if room.is_revealed:
        st.info("This quiz is over. You can still join, to see its answers.")
    with st.form("nickname", border=False):
        typed = st.text_input(
            "Your nickname", max_chars=nicknames.MOST_CODE_POINTS, key="name", autocomplete="off"
        )
        is_sent = st.form_submit_button("Join", type="primary", width="stretch")
    if is_sent:
        student.join(room.code, keyring.token(room.code), typed)
        st.rerun()
    st.caption(
        "The class will see your nickname, and the teacher your answers. Both are kept until "
        f"{day(room.last_day)}, with a random number by which this browser is recognised."
    )


def offer_handover(room: Room) -> None:
    with st.expander("Somebody else's turn on this device?"):
        st.write("Your answers stay in the room, but you will not see your result here.")
        if st.button("Join as somebody else"):
            keyring.keep_token(room.code, student.new_token())
            st.rerun()
