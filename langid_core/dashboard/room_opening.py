"""The quiz page's button that opens a room, and the list of a teacher's rooms."""

import streamlit as st

from langid_core.dashboard import keyring, navigation, show
from langid_core.errors import LabError
from langid_core.experiments.request import Request
from langid_core.languages import names_of
from langid_core.report.quiz import Quiz
from langid_core.report.room import day
from langid_core.rooms import codes, teacher
from langid_core.rooms.paper import set_paper
from langid_core.rooms.room import DAYS_KEPT, MOST_PLAYERS, MOST_ROOMS_PER_TEACHER
from langid_core.wording import count


def offer(request: Request[Quiz]) -> None:
    half_listen = st.sidebar.toggle(
        "In a room, half the class listens",
        value=True,
        help="They need earphones. It lets you compare reading with listening.",
    )
    if st.button("Open a room for the class", type="primary"):
        st.session_state["paper_to_open"] = set_paper(request, half_listen)
        st.switch_page(navigation.page("room"))


def open_if_asked() -> None:
    """On the room's page, where the browser's keys are known and the new one can be kept."""
    if paper := st.session_state.pop("paper_to_open", None):
        try:
            code, key = teacher.open_room(paper, keyring.teacher_keys())
        except LabError as error:
            st.warning(show.plain(f"No room was opened. {error}"))
            return
        keyring.keep_teacher_key(key)
        st.query_params.from_dict({"code": code})


def earlier_rooms() -> None:
    st.title("Your rooms", anchor=False)
    st.page_link(navigation.page("quiz"), label="**Open a new room from the quiz →**")
    rooms = teacher.rooms(keyring.teacher_keys())
    if not rooms:
        st.write("This browser has no rooms. One that was opened elsewhere needs its private link.")
    for room in rooms:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            link = {"code": room.code, "view": "results"}
            st.button(codes.spaced(room.code), on_click=st.query_params.from_dict, args=[link])
            show.styled(
                f"{names_of(room.paper.languages)} · {day(room.opened)} · "
                f"{count(len(room.players), 'player')} · "
                f"answers {'revealed' if room.is_revealed else 'hidden'} · "
                f"kept until {day(room.last_day)}",
                "remark",
            )
    st.caption(
        f"You can have {MOST_ROOMS_PER_TEACHER} rooms of {MOST_PLAYERS} players. "
        f"Each is deleted {DAYS_KEPT} days after it was opened."
    )
