"""The teacher's controls: the views, the reveal, and looking after a room."""

import streamlit as st

from langid_core.dashboard import copy_button, keyring, room_projector, show
from langid_core.report import room as results
from langid_core.rooms import codes, teacher
from langid_core.rooms.room import Room
from langid_core.wording import count

VIEWS = {"projector": "Invite", "results": "Results", "manage": "Manage"}


def bar(room: Room) -> str:
    """Returns the view to show."""
    view = st.query_params.get("view", "")
    view = view if view in VIEWS else "projector"
    with st.container(key="room-bar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name, label in VIEWS.items():
            st.button(
                label,
                key=f"view-{name}",
                type="primary" if name == view else "secondary",
                on_click=st.query_params.update,
                args=[{"view": name}],
            )
        st.button("Your rooms", type="tertiary", on_click=st.query_params.clear)
        st.html(
            f'<p class="room-name">Room <b>{codes.spaced(room.code)}</b> · '
            f"kept until {results.day(room.last_day)}</p>"
        )
        if view == "results" and not room.is_revealed:
            _offer_reveal(room)
    return view


def _offer_reveal(room: Room) -> None:
    with st.popover("Reveal the answers", type="primary"):
        playing = len(room.players) - len(room.finished)
        st.write(
            f"This ends the quiz for good. {len(room.finished)} finished, {playing} still playing."
        )
        if st.button("Reveal now", type="primary"):
            teacher.reveal(room.code, keyring.teacher_keys())
            st.rerun()


def manage(room: Room) -> None:
    keys = keyring.teacher_keys()
    key = teacher.key_to(room.code, keys)
    export, players, link, end = (column for _ in range(2) for column in st.columns(2, border=True))
    with export:
        st.header("Take the results", anchor=False)
        st.write(
            "A row for each player and word, with the answers. The room is deleted after "
            f"**{results.day(room.last_day)}**."
        )
        show.download(results.table(room), f"room-{room.code}")
    with players:
        st.header("Remove a player", anchor=False)
        nicknames = [player.nickname for player in room.players]
        chosen = st.selectbox(
            "Their answers go too. They can join again.", nicknames, index=None, key="unwanted"
        )
        if st.button("Remove", disabled=chosen is None) and chosen:
            teacher.remove_player(room.code, keys, chosen)
            st.rerun()
    with link:
        st.header("Use another device", anchor=False)
        st.write(
            "This browser holds the room's key. The private link hands it to another browser, and "
            "is your spare key. Whoever has it can see the answers, so it is copied, not shown."
        )
        url = room_projector.class_address().url
        copy_button.offer("Copy the private link", f"{url}/room?code={room.code}#key={key}")
    with end:
        st.header("Finish with this room", anchor=False)
        with st.popover("Delete the room"):
            st.write(f"Its words and {count(len(room.players), 'player')} go for good.")
            if st.button("Delete for good", type="primary"):
                teacher.delete(room.code, keys)
                _leave(key)
        with st.popover("Take the key off this browser"):
            st.write("For a shared computer. After this, only the private link opens the room.")
            if st.button("Forget the key", type="primary"):
                _leave(key)


def _leave(key: str) -> None:
    keyring.forget_teacher_key(key)
    st.query_params.clear()
    st.rerun()
