"""The page's end of keyring.js: a teacher's keys and a student's tokens, kept by the browser."""

import uuid
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

_component = st.components.v2.component(
    "langid_keyring", js=Path(__file__).with_name("keyring.js").read_text(encoding="utf-8")
)
_TEACHER, _PLAYER = "teacher.", "player."


@dataclass
class _Keyring:
    stored: dict[str, str] | None = None  # None until the browser has answered
    changes: dict[str, str] = field(default_factory=dict)  # made since; "" forgets a key
    can_keep: bool = True

    @property
    def keys(self) -> dict[str, str]:
        return {name: key for name, key in ((self.stored or {}) | self.changes).items() if key}


def _keyring() -> _Keyring:
    return st.session_state.setdefault("keys", _Keyring())


def connect() -> None:
    """Call it after any change. The question differs each time, so a lost one is asked again."""
    asking = "" if is_known() else uuid.uuid4().hex
    data = {"asking": asking, "changes": _keyring().changes}
    _component(key="keyring", data=data, on_answer_change=_receive)


def _receive() -> None:
    answer = st.session_state["keyring"]["answer"]
    _keyring().stored = {str(name): str(key) for name, key in answer["keys"].items()}
    _keyring().can_keep = bool(answer["canKeep"])


def is_known() -> bool:
    return _keyring().stored is not None


def can_keep() -> bool:
    return _keyring().can_keep


def teacher_keys() -> list[str]:
    return [key for name, key in _keyring().keys.items() if name.startswith(_TEACHER)]


def keep_teacher_key(key: str) -> None:
    _keyring().changes[_TEACHER + key] = key


def forget_teacher_key(key: str) -> None:
    _keyring().changes[_TEACHER + key] = ""


def token(code: str) -> str:
    """One for each room, so that nothing links a student's rooms. "" if there is none yet."""
    return _keyring().keys.get(_PLAYER + code, "")


def keep_token(code: str, new_token: str) -> None:
    _keyring().changes[_PLAYER + code] = new_token
