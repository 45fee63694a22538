"""A student in a room: the code, a nickname, the quiz, and after the reveal the result."""

import streamlit as st

from langid_core.dashboard import room_door, room_frame, room_play


def play() -> None:
    room_play.take_guess()
    with st.container(key="door"):
        seat = room_door.find_seat()
        if seat and not seat.player:
            room_door.ask_nickname(seat.room)
    if seat and seat.player:
        room_play.draw(seat.room, seat.player)


room_frame.draw("join", play)
