"""A teacher's rooms. The link names a room, but only a browser that holds its key can open it."""

import streamlit as st

from langid_core.dashboard import (
    keyring,
    navigation,
    room_desk,
    room_frame,
    room_opening,
    room_projector,
    room_results,
    show,
)
from langid_core.errors import LabError
from langid_core.rooms import codes, teacher

VIEWS = {"projector": room_projector.draw, "results": room_results.draw, "manage": room_desk.manage}


def teach() -> None:
    room_opening.open_if_asked()
    if "code" not in st.query_params:
        room_opening.earlier_rooms()
        return
    code, keys = st.query_params["code"], keyring.teacher_keys()
    try:
        room = teacher.room(codes.read(code), keys)
    except LabError as error:
        # A student who copies the address from the projector ends up here.
        st.warning(show.plain(error))
        label = "**A student? Join the room →**"
        st.page_link(navigation.page("join"), label=label, query_params={"code": code})
        st.button("Your rooms", on_click=st.query_params.clear)
        return
    VIEWS[room_desk.bar(room)](room)
    room_frame.redraw_when(lambda: teacher.room(room.code, keys) != room)


room_frame.draw("room", teach)
