"""What a student can do. A random token, which the browser keeps, says who is asking."""

import secrets
import sqlite3
from dataclasses import replace
from typing import NamedTuple

from langid_core.errors import LabError
from langid_core.rooms import codes, nicknames
from langid_core.rooms.database import hashed, load, transaction
from langid_core.rooms.room import LISTEN, MOST_PLAYERS, READ, Player, Room

_ONE_PLAYER = "room = ? AND token_hash = ?"


class NoSuchRoom(LabError):
    pass


class Seat(NamedTuple):
    room: Room  # without the other players
    player: Player | None  # None until the student has joined


def new_token() -> str:
    return secrets.token_urlsafe(24)


def seat(code: str, token: str) -> Seat:
    with transaction() as database:
        room, player = _find(database, code, token)
    return Seat(replace(room, players=[]), player)


def is_playing(code: str, token: str) -> bool:
    """In the room, and its answers are still hidden. Every student's page polls this."""
    with transaction() as database:
        query = (
            f"SELECT 1 FROM players JOIN rooms ON room = code WHERE {_ONE_PLAYER} "
            "AND NOT is_revealed"
        )
        return bool(database.execute(query, [code, hashed(token)]).fetchall())


def join(code: str, token: str, typed_nickname: str) -> None:
    """The newcomer goes to the smaller group, so that reading and listening can be compared."""
    nickname = nicknames.read(typed_nickname)
    with transaction(writes=True) as database:
        room, player = _find(database, code, token)
        if player:
            return
        if len(room.players) >= MOST_PLAYERS:
            raise LabError(f"This room is full: it takes {MOST_PLAYERS} players.")
        if nicknames.folded(nickname) in (nicknames.folded(p.nickname) for p in room.players):
            raise LabError(
                f"Somebody here is already called “{nickname}”. Add a letter or a number. "
                "If it is you, go back to the browser in which you joined."
            )
        senses = [other.sense for other in room.players]
        listens = room.paper.voices and senses.count(LISTEN) < senses.count(READ)
        database.execute(
            "INSERT INTO players (room, token_hash, nickname, sense, is_late) "
            "VALUES (?, ?, ?, ?, ?)",
            [code, hashed(token), nickname, LISTEN if listens else READ, room.is_revealed],
        )


def read_instead(code: str, token: str) -> None:
    """For a student who cannot listen. Only before the first answer, or the groups would mix."""
    with transaction(writes=True) as database:
        database.execute(
            f"UPDATE players SET sense = ? WHERE {_ONE_PLAYER} AND guesses = ''",
            [READ, code, hashed(token)],
        )


def answer(code: str, token: str, question: int, place: int) -> bool:
    """Guess the language at `place` for a question, both counted from 0. False, and nothing
    changes, unless it is the player's next question and the answers are still hidden."""
    with transaction(writes=True) as database:
        room, player = _find(database, code, token)
        if player is None or room.is_revealed or room.has_finished(player):
            return False
        if question != len(player.guesses) or place not in range(len(room.paper.languages)):
            return False
        database.execute(
            f"UPDATE players SET guesses = guesses || ? WHERE {_ONE_PLAYER}",
            [str(place), code, hashed(token)],
        )
    return True


def _find(database: sqlite3.Connection, code: str, token: str) -> tuple[Room, Player | None]:
    room = load(database, code)
    if room is None:
        raise NoSuchRoom(
            f"There is no room {codes.spaced(code)}. Check the code: the room may also have been "
            "deleted."
        )
    query = f"SELECT nickname FROM players WHERE {_ONE_PLAYER}"
    own = [row["nickname"] for row in database.execute(query, [code, hashed(token)])]
    return room, next((player for player in room.players if player.nickname in own), None)
