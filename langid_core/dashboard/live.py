"""Follow an experiment while it runs, and draw its result again after each round."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Protocol, TypeVar

import streamlit as st
from streamlit import runtime
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.scriptrunner import get_script_run_ctx

from langid_core.corpora import OwnCorpus
from langid_core.dashboard import curtain, show, tab
from langid_core.errors import LabError
from langid_core.evaluation import workers
from langid_core.evaluation.jobs import Job, Scheduler
from langid_core.experiments.request import Request
from langid_core.report.result import Result
from langid_core.sampling.sample import Sample

_POLL_SECONDS = 0.4
_REDRAW_SECONDS_PER_WATCHER = 0.4  # a whole class redrawing at once would starve typed words
_LONGEST_WAIT_TO_DRAW = 8  # seconds


class HasSample(Protocol):
    @property
    def sample(self) -> Sample: ...


R = TypeVar("R", bound=HasSample)
Shown = TypeVar("Shown", bound=Result)
SCHEDULER = Scheduler(lambda session: runtime.get_instance().is_active_session(session))
_drawing = threading.Lock()


def session() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


@cache
def get_ready() -> None:
    """Start the workers in the background, so that the first experiment need not wait."""

    sys.setswitchinterval(0.001)  # pages get the interpreter back sooner from busy jobs
    workers.start(for_server=True)


def follow(
    request: Request[Shown], draw: Callable[[Shown], None], *, can_hide: bool = True
) -> None:
    """Draw the result between its finding and its notes. Until it is in, a progress bar stands
    in for the finding, over the result of the rounds so far."""
    status, body = st.empty(), st.container()
    shown, is_finished = watch(request, status)
    with body:
        if (can_hide and curtain.hides(request)) or shown is None:
            return
    if is_finished:
        with status.container():
            show.finding(shown.headline)
    with body, drawing(request, shown.sample):
        draw(shown)


def watch(request: Request[R], status: DeltaGenerator, whose: str = "") -> tuple[R | None, bool]:
    """The result so far, and whether that is all. If not, `status` shows the progress, after the
    words `whose`."""
    get_ready()
    try:
        request.corpus.fetch(
            request.languages, lambda activity, share: status.progress(share, show.plain(activity))
        )
        job = _join(request)
    except LabError:
        status.button("Try again", key=f"again.{whose}")
        raise
    preview, result = job.preview, job.result
    if result:
        status.empty()
        return result, True
    with status.container():
        watchers = SCHEDULER.watchers()
        seconds = min(2 if preview else 0.7, _POLL_SECONDS * (1 + watchers // 5))
        poll = st.fragment(_progress, run_every=seconds)
        poll(request, whose, job, preview, time.monotonic(), [True])
    return preview, False


def _join(request: Request[R]) -> Job[R]:
    failed, error = st.session_state.pop("failed", (None, None))
    if failed == request:
        raise error
    # An upload's results are for its own tab alone.
    uploaded = len(request.corpus.table) if isinstance(request.corpus, OwnCorpus) else 0
    key = request, tab.state()["id"] if uploaded else "anyone"
    new = Job(request.run, request.most_words + uploaded)
    job = SCHEDULER.join(session(), key, new)
    if job.preview is None:
        job.ended.wait(0.25)  # fits that are already made come back at once
    if job.error:
        raise job.error
    return job


@contextmanager
def drawing(request: Request[object], sample: Sample) -> Iterator[None]:
    """Draw a result inside this, and its notes follow.

    Threads share one interpreter. If thirty pages drew their results at once, a typed word
    would get a thirty-first of it, so results are drawn one at a time.
    """
    has_turn = _drawing.acquire(timeout=_LONGEST_WAIT_TO_DRAW)
    try:
        yield
        st.caption(show.plain(" ".join([f"Words: {request.corpus.title}.", *sample.notes])))
    finally:
        if has_turn:
            _drawing.release()


def _progress(
    request: Request[R],
    whose: str,
    job: Job[R],
    drawn: R | None,
    drawn_at: float,
    in_page_run: list[bool],
) -> None:
    SCHEDULER.keep_watching(session(), job)
    watchers = SCHEDULER.watchers()
    now = job.progress
    activity = f"{now.activity}: {now.done:,} of {now.total:,} done" if now else "Drawing the words"
    if job.delay:
        activity = f"{activity + '. ' if now else ''}Waiting {job.delay}."
    st.progress(now.share if now else 0, whose + activity)

    if in_page_run:
        in_page_run.clear()
        return
    redraw_is_due = time.monotonic() - drawn_at > 1 + _REDRAW_SECONDS_PER_WATCHER * (watchers - 1)
    if job.error:
        st.session_state["failed"] = request, job.error
    if job.ended.is_set() or (job.preview is not drawn and (drawn is None or redraw_is_due)):
        st.rerun()
