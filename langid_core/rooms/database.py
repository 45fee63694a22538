"""The rooms file: where it is, its schema, and one transaction at a time."""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from platformdirs import user_data_dir

from langid_core.errors import LabError
from langid_core.rooms.room import Paper, Player, Room

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"LgID")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    opened TEXT NOT NULL,
    last_day TEXT NOT NULL,
    is_revealed INTEGER NOT NULL DEFAULT 0,
    removed INTEGER NOT NULL DEFAULT 0,
    paper TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS rooms_by_last_day ON rooms (last_day);
CREATE TABLE IF NOT EXISTS players (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL,
    nickname TEXT NOT NULL,
    sense TEXT NOT NULL,
    guesses TEXT NOT NULL DEFAULT '',  -- a digit each: a place in the paper's languages
    is_late INTEGER NOT NULL,
    UNIQUE (room, token_hash)
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""

_turn = threading.Lock()  # SQLite's own waiting is by sleeping, which is slow for a whole class
_found_sound: set[Path] = set()


def path() -> Path:
    folder = os.environ.get("LANGID_LAB_ROOMS") or user_data_dir("langid-lab", appauthor=False)
    return Path(folder).expanduser() / "rooms.sqlite3"


def hashed(secret: str) -> str:
    """Keys and tokens are long and random, so a fast hash without salt is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@contextmanager
def transaction(*, writes: bool = False) -> Iterator[sqlite3.Connection]:
    """All of the block's changes are on disk when it ends, or none if it raises."""
    file = path()
    try:
        with _turn, closing(_connect(file)) as database, database:
            _prepare(database, file)
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield database
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise LabError(
            f"Rooms cannot be kept in {file.parent}: {cause}. "
            "Set LANGID_LAB_ROOMS to a folder that can be written to."
        ) from error
    except sqlite3.DatabaseError as error:
        raise _refusal(file, "is damaged") from error


def _connect(file: Path) -> sqlite3.Connection:
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)  # SQLite gives its journal the same permissions
    database = sqlite3.connect(file, isolation_level=None)
    database.row_factory = sqlite3.Row
    return database


def _prepare(database: sqlite3.Connection, file: Path) -> None:
    # Deleted rows are overwritten. There is no write-ahead log, in which they would live on.
    database.execute("PRAGMA secure_delete = ON")
    database.execute("PRAGMA foreign_keys = ON")

    def pragma(name: str) -> int | str:
        return database.execute(f"PRAGMA {name}").fetchone()[0]

    if pragma("page_count") == 0:
        database.executescript(_SCHEMA)
    if pragma("application_id") != _APPLICATION_ID:
        raise _refusal(file, "is not a rooms file")
    if (version := pragma("user_version")) != VERSION:
        raise _refusal(file, f"has version {version}, and this LangID Lab reads version {VERSION}")
    if file not in _found_sound and pragma("quick_check") != "ok":
        raise _refusal(file, "is damaged")
    _found_sound.add(file)

    today = [date.today().isoformat()]
    if database.execute("SELECT 1 FROM rooms WHERE last_day < ?", today).fetchall():
        database.execute("DELETE FROM rooms WHERE last_day < ?", today)


def _refusal(file: Path, fault: str) -> LabError:
    return LabError(f"{file} {fault}. It was left as it is. Move it away to start a new one.")


def load(database: sqlite3.Connection, code: str) -> Room | None:
    row = database.execute("SELECT * FROM rooms WHERE code = ?", [code]).fetchone()
    try:
        return _as_room(database, row) if row else None
    except (ValueError, TypeError, LookupError) as error:
        raise _refusal(path(), "is damaged") from error


def _as_room(database: sqlite3.Connection, row: sqlite3.Row) -> Room:
    code = row["code"]
    paper = Paper.from_json(row["paper"])
    players = [
        Player(nickname, sense, [paper.languages[int(digit)] for digit in guesses], bool(is_late))
        for nickname, sense, guesses, is_late in database.execute(
            "SELECT nickname, sense, guesses, is_late FROM players WHERE room = ? ORDER BY rowid",
            [code],
        )
    ]
    opened, last_day = date.fromisoformat(row["opened"]), date.fromisoformat(row["last_day"])
    return Room(code, paper, opened, last_day, bool(row["is_revealed"]), row["removed"], players)
