"""Pin a run, so that the next one is drawn over it. The link's `pin` holds the pinned run.

A page calls `pin.follow` where it would call `live.follow`. Its result needs `sample`, and
`scores` tagged with model, encoding and notation:

    def draw(result: Comparison, overlay: Overlay[Comparison] | None) -> None:
        if overlay:  # None while nothing is pinned, or nothing has changed
            pin.chart(overlay)  # overlay.pinned is the pinned result, for charts of your own

    request = controls.ask(lab.compare)
    pin.follow(request, draw)
    no_dropout = pin.idea(request, before={"dropout": 0.5}, after={"dropout": 0})
    lesson.things_to_try({"What does dropout do?": no_dropout})

`follow` draws the buttons and what changed, trains the pinned run and then this one, and puts
the difference in the finding's place. A page with a layout of its own can call its parts:
`recall`, `offer` and `watch`. In an idea, `"pin": None` unpins.
"""

import html
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from langid_core.dashboard import curtain, live, memory, run_link, show
from langid_core.errors import LabError
from langid_core.experiments.changes import Change, changes
from langid_core.experiments.request import Request
from langid_core.report.pinned import Overlay, Run

R = TypeVar("R", bound=Run)
_HELP = "Keep this run in the chart. Then change a setting, and see what difference it makes."


def follow(
    request: Request[R],
    draw: Callable[[R, Overlay[R] | None], None],
    meanwhile: Callable[[], None] = lambda: None,
    details: Callable[[R], None] = lambda result: None,
) -> None:
    """`meanwhile` draws what stands in the result's place until there is one, and `details`
    what is drawn only of a finished result."""
    pinned = recall(request.experiment)
    changed = offer(request, pinned)
    notice, status, body = st.empty(), st.empty(), st.container()
    earlier = None
    if pinned and changed:
        try:
            if (earlier := watch(pinned, status)) is None:
                return meanwhile()  # a session watches one job at a time, so this run is next
        except LabError as error:
            notice.warning(show.plain(f"The pinned run is left out. {error}"))
    result, is_finished = live.watch(request, status)
    with body:
        if curtain.hides(request):
            return None
        if result is None:
            return meanwhile()
    overlay = Overlay(earlier, result, tuple(map(str, changed)), is_finished) if earlier else None
    if is_finished:
        with status.container():
            show.finding((overlay or result).headline)
    with body, live.drawing(request, result.sample):
        draw(result, overlay)
        return details(result) if is_finished else None


def recall(experiment: Callable[..., R]) -> Request[R] | None:
    """The pinned run of this page. Call it after the controls."""

    def checked(link: str) -> str:
        run_link.read(experiment, link)
        return link

    link = memory.recall("pin", None, checked)
    if why := memory.refusal("pin"):
        memory.give_up("pin", f"The pinned run was unpinned. {why}")
    if link is None:
        st.session_state.pop("pinned", None)
        return None
    return run_link.read(experiment, link)


def offer(request: Request[R], pinned: Request[R] | None) -> list[Change]:
    """Draw the buttons, beside what has changed since the pinned run. Returns those changes."""
    changed = changes(pinned, request) if pinned else []
    pin_this = partial(memory.choose, pin=run_link.write(request))
    with st.container(key="pin", horizontal=True, vertical_alignment="center"):
        if pinned is None:
            st.button("Pin this run", on_click=pin_this, help=_HELP)
            return changed
        st.button("Unpin", on_click=partial(memory.choose, pin=None))
        if changed:
            st.button("Pin this run instead", on_click=pin_this)
        said = "".join(
            f"<span>{html.escape(setting)}: {html.escape(old)} → <b>{html.escape(new)}</b></span>"
            for setting, old, new in changed
        )
        hint = "Pinned. Change a setting, and the new run is drawn over this one."
        st.html(f'<p class="changes">{said or hint}</p>')
    return changed


def watch(pinned: Request[R], status: DeltaGenerator) -> R | None:
    """The pinned run's result, or None while `status` shows its progress. Only once it is in,
    watch the current run.

    The session keeps the outcome, since asking the scheduler again would leave the current job.
    """
    known, outcome = st.session_state.get("pinned", (None, None))
    if known != pinned:
        try:
            outcome, is_finished = live.watch(pinned, status, whose="The pinned run. ")
        except LabError as error:
            outcome, is_finished = str(error), True
        if not is_finished:
            return None
        st.session_state["pinned"] = pinned, outcome
    if isinstance(outcome, str):
        raise LabError(outcome)
    return outcome


def chart(overlay: Overlay[R]) -> None:
    """This run's accuracies over the pinned run's, and how to read them."""
    show.chart(overlay.figure(), "pinned", " · ".join(overlay.changes))
    st.caption(show.plain(" ".join(overlay.notes)))


def idea(
    request: Request[object], before: Mapping[str, object], after: Mapping[str, object]
) -> dict[str, object]:
    """For `lesson.things_to_try`: pin this page's run with the settings `before`, and then change
    those in `after`."""
    return {"pin": run_link.write(request, **before), **before, **after}
