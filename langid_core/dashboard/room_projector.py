"""What the class sees on the wall: how to join, and who has. No word of the quiz is in it."""

from html import escape

import segno
import streamlit as st

from langid_core.dashboard import room_frame
from langid_core.rooms import address, codes
from langid_core.rooms.room import Player, Room

_CROWD = 20  # more names than this need smaller type


def class_address() -> address.Address:
    return address.for_students(st.context.url or "", st.get_option("server.address") or "")


def draw(room: Room) -> None:
    url, is_shared, advice = class_address()
    link = f"{url}/join?code={room.code}"
    if not is_shared:
        st.warning(advice)
    # Black on white in either theme: not every camera reads an inverted code.
    picture = segno.make_qr(link, error="m").png_data_uri(scale=12, border=4)
    to_type = escape(f"{url}/join".removeprefix("http://"))
    st.html(
        '<div class="invitation"><div>'
        "<h1>Can the class beat the model?</h1>"
        f'<p>Scan the square, or go to<a href="{escape(link)}" target="_blank">{to_type}</a>'
        f'and type</p><p class="room-code">{codes.spaced(room.code)}</p></div>'
        f'<img src="{picture}" alt="QR code of the link to this room"></div>'
    )
    names = "".join(_name_tag(room, player) for player in room.players)
    heading = f"{len(room.players)} joined · {len(room.finished)} finished"
    st.html(
        f'<div class="roll {"crowded" if len(room.players) > _CROWD else ""}">'
        f"<h2>{heading if room.players else 'Nobody has joined yet'}"
        f"{' · the quiz is over' if room.is_revealed else ''}</h2><ul>{names}</ul></div>"
    )
    if is_shared and advice:
        st.caption(advice)


def _name_tag(room: Room, player: Player) -> str:
    """It fills up as the player answers, rightly or not."""
    done = len(player.guesses) / len(room.paper.questions)
    mark = " ✓" if room.has_finished(player) else " (late)" if player.is_late else ""
    return f'<li style="--done: {done:.0%}">{room_frame.nickname(player)}{mark}</li>'
