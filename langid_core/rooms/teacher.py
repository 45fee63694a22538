"""What a teacher can do. Each room has a key, and `keys` are those that a browser holds."""

import secrets
import sqlite3
from collections.abc import Collection
from datetime import date, timedelta

from langid_core.errors import LabError
from langid_core.rooms import codes
from langid_core.rooms.database import hashed, load, transaction
from langid_core.rooms.room import DAYS_KEPT, MOST_ROOMS, MOST_ROOMS_PER_TEACHER, Paper, Room

# The same whether or not the room exists, so that this is no way to try codes.
NOT_YOURS = (
    "This browser has no key to that room, or the room is gone. Its teacher can use the browser "
    "that opened it, or its private link."
)


def open_room(paper: Paper, keys: Collection[str] = ()) -> tuple[str, str]:
    """The new room's code and key. No older room is deleted to make space."""
    key, today = secrets.token_urlsafe(24), date.today()
    last_day = today + timedelta(DAYS_KEPT)
    with transaction(writes=True) as database:
        if len(_codes_of(database, keys)) >= MOST_ROOMS_PER_TEACHER:
            raise LabError(
                f"You have {MOST_ROOMS_PER_TEACHER} rooms, which is the limit. "
                "Delete one under “Your rooms”."
            )
        taken = {row["code"] for row in database.execute("SELECT code FROM rooms")}
        if len(taken) >= MOST_ROOMS:
            raise LabError(f"This server has {MOST_ROOMS} rooms, which is the limit.")
        while (code := codes.new()) in taken:
            pass
        database.execute(
            "INSERT INTO rooms (code, key_hash, opened, last_day, paper) VALUES (?, ?, ?, ?, ?)",
            [code, hashed(key), today.isoformat(), last_day.isoformat(), paper.to_json()],
        )
    return code, key


def rooms(keys: Collection[str]) -> list[Room]:
    """The latest first."""
    with transaction() as database:
        return [room for code in _codes_of(database, keys) if (room := load(database, code))]


def room(code: str, keys: Collection[str]) -> Room:
    with transaction() as database:
        return _own_room(database, code, keys)


def key_to(code: str, keys: Collection[str]) -> str:
    with transaction() as database:
        _own_room(database, code, keys)
        return _codes_of(database, keys)[code]


def reveal(code: str, keys: Collection[str]) -> None:
    with transaction(writes=True) as database:
        _own_room(database, code, keys)
        database.execute("UPDATE rooms SET is_revealed = 1 WHERE code = ?", [code])


def remove_player(code: str, keys: Collection[str], nickname: str) -> None:
    with transaction(writes=True) as database:
        _own_room(database, code, keys)
        gone = database.execute(
            "DELETE FROM players WHERE room = ? AND nickname = ?", [code, nickname]
        ).rowcount
        database.execute("UPDATE rooms SET removed = removed + ? WHERE code = ?", [gone, code])


def delete(code: str, keys: Collection[str]) -> None:
    with transaction(writes=True) as database:
        _own_room(database, code, keys)
        database.execute("DELETE FROM rooms WHERE code = ?", [code])


def _codes_of(database: sqlite3.Connection, keys: Collection[str]) -> dict[str, str]:
    """{code: key} for the rooms that these keys open."""
    by_hash = {hashed(key): key for key in keys}
    everyones = database.execute("SELECT code, key_hash FROM rooms ORDER BY rowid DESC")
    return {code: by_hash[key_hash] for code, key_hash in everyones if key_hash in by_hash}


def _own_room(database: sqlite3.Connection, code: str, keys: Collection[str]) -> Room:
    if code in _codes_of(database, keys) and (found := load(database, code)):
        return found
    raise LabError(NOT_YOURS)
