"""A page's settings, as the text that its link holds.

Arriving by a link, a reload or Back, the link says everything. Arriving by the menu, the page is
as it was left, but for the choices made elsewhere since, where they fit.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from langid_core.errors import LabError
from langid_core.experiments.options import as_text

T = TypeVar("T")


@dataclass
class _Memory:
    page: str = ""
    chosen: dict[str, dict[str, str]] = field(default_factory=dict)  # by page; no defaults
    latest: dict[str, str] = field(default_factory=dict)  # of the settings that travel
    travelling: set[str] = field(default_factory=set)  # those of this page that do
    from_link: set[str] = field(default_factory=set)  # not yet checked
    offered: dict[str, str] = field(default_factory=dict)  # from other pages, not yet checked
    in_link: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)
    choices_made: int = 0

    @property
    def here(self) -> dict[str, str]:
        return self.chosen.setdefault(self.page, {})


def _memory() -> _Memory:
    return st.session_state.setdefault("memory", _Memory())


def begin_run(page: str) -> bool:
    """Start a run of this page. True if the user has just arrived on it."""
    memory = _memory()
    if arrived := memory.page != page:
        link = st.query_params.to_dict()
        memory.page, memory.notices, memory.travelling = page, [], set()
        memory.from_link, memory.offered = set(link), {} if link else dict(memory.latest)
        if link:
            memory.chosen[page] = link
    memory.in_link, memory.refusals = {}, {}
    return arrived


def write_link() -> None:
    """Every setting that the page used, and those chosen for its other views."""
    st.query_params.from_dict(_memory().here | _memory().in_link)


def start_over(**values: object) -> None:
    """As if the user had come to this page for the first time, by the menu."""
    memory = _memory()
    memory.chosen[memory.page], memory.offered, memory.travelling = {}, dict(memory.latest), set()
    choose(**values)


def recall(
    name: str, default: T, check: Callable[[str], T], fits: Callable[[T], bool] | None = None
) -> T:
    """The setting's value. With `fits` it travels between the pages where that holds for it."""
    memory = _memory()
    if fits:
        memory.travelling.add(name)
        if name in memory.offered:
            _take_offer(name, memory.offered.pop(name), check, fits)
    is_from_link = name in memory.from_link
    try:
        value = check(memory.here[name]) if name in memory.here else default
    except LabError as error:
        value = default
        if is_from_link:
            _notify(f"The link's “{name}” was replaced by the default. {error}")
        else:
            memory.refusals[name] = str(error)
    if is_from_link:
        memory.from_link.discard(name)
        _set(name, None if value == default else value)
    put_in_link(name, value)
    return value


def _take_offer(name: str, text: str, check: Callable[[str], T], fits: Callable[[T], bool]) -> None:
    here = _memory().here
    try:
        if not text:
            here.pop(name, None)
        elif fits(check(text)):
            here[name] = text
    except LabError as error:
        _memory().refusals[name] = str(error)


def _set(name: str, value: object) -> None:
    memory, text = _memory(), "" if value is None else as_text(value)
    if value is None:
        memory.here.pop(name, None)
    else:
        memory.here[name] = text
    if name in memory.travelling and (text or value is None):  # an emptied box stays here
        memory.latest[name] = text


def choose(**values: object) -> None:
    """None goes back to the default."""
    memory = _memory()
    for name, value in values.items():
        memory.from_link.discard(name)
        _set(name, value)
    memory.notices = []
    memory.choices_made += 1


def overrule(name: str, value: object) -> None:
    """Set what is not the user's choice on this page, whatever the link says."""
    _memory().here[name] = as_text(value)
    put_in_link(name, value)


def forget(name: str, containing: str) -> None:
    """On every page."""
    memory = _memory()
    for settings in (*memory.chosen.values(), memory.latest):
        if containing in settings.get(name, ""):
            del settings[name]


def give_up(name: str, notice: str) -> None:
    """Drop an earlier choice that can no longer be used, and say so."""
    _set(name, None)
    _notify(notice)


def put_in_link(name: str, value: object) -> None:
    if value is not None:
        _memory().in_link[name] = as_text(value)


def offered(name: str) -> str:
    return _memory().offered.get(name, "")


def refusal(name: str) -> str:
    """Why an earlier choice cannot be used now; "" if it can."""
    return _memory().refusals.get(name, "")


def link_so_far() -> dict[str, str]:
    return dict(_memory().in_link)


def notices() -> list[str]:
    """To show at the top of the page, until the user changes something."""
    return _memory().notices


def choices_made() -> int:
    return _memory().choices_made


def _notify(message: str) -> None:
    if message not in notices():
        notices().append(message)


def key_of(name: str) -> str:
    return f"{_memory().page}.{name}"


def bound(name: str, value: object, then: Callable[..., None] = choose) -> dict[str, Any]:
    """Arguments that keep a widget at `value`, and remember what the user changes it to.

    The widget needs `value` as its default too, which is what a newly drawn one shows.
    """
    key = key_of(name)
    # Setting it on every redraw would wipe what the user is in the middle of typing.
    if st.session_state.get(key, value) != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: then(**{name: st.session_state[key]})}


def drop_down(name: str, label: str, labels: Mapping[str, str], value: str, **style: Any) -> None:
    options = list(labels)
    st.selectbox(
        label, options, options.index(value), labels.__getitem__, **style, **bound(name, value)
    )
