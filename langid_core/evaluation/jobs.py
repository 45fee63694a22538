"""Share the server's own process among a class. The workers have a queue of their own, in pool.py.

Sessions that ask for the same experiment watch one job. A job starts when there is memory for its
words. Jobs take turns, the one that has had the least time first, so a long job never shuts out a
short one. A job that nobody watches ends.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from cachetools import LRUCache

from langid_core.errors import LabError
from langid_core.evaluation.memory import give_back, megabytes_in
from langid_core.evaluation.pool import FOR_A_TURN, FOR_MEMORY
from langid_core.evaluation.progress import Progress, watching

TURN_SECONDS = 0.5
PATIENCE_SECONDS = 12.0  # a session that has not asked for this long has left
_TURNS_AT_ONCE = 2
USUAL_WORDS = 25_000  # what any job counts for, at least
_LARGE_WORDS = 2 * USUAL_WORDS
# Large and small jobs have a share each, so that large ones never keep a small one out.
WORDS_IN_LARGE_JOBS = 500_000
WORDS_IN_SMALL_JOBS = 36 * USUAL_WORDS
_WORDS_KEPT = 30 * USUAL_WORDS  # by finished jobs
_ROOMY_MEGABYTES = 550  # up to this size, the server has room for a large job as it is
R = TypeVar("R")


class _Unwanted(Exception):
    """Nobody watches this job any more."""


@dataclass(eq=False)
class Job(Generic[R]):
    work: Callable[[], R]
    words: int = USUAL_WORDS  # that it holds in memory, at most
    progress: Progress | None = None
    delay: str = ""  # completes "Waiting…"
    preview: R | None = None
    result: R | None = None
    error: LabError | None = None
    ended: threading.Event = field(default_factory=threading.Event)
    watchers: dict[str, float] = field(default_factory=dict)  # session: when it last asked
    seconds_used: float = 0.0
    wants_turn: bool = False
    turn_began: float | None = None

    @property
    def size(self) -> int:
        return max(self.words, USUAL_WORDS)


class Scheduler:
    """Each job has a thread, which sleeps at a progress report until it is that job's turn."""

    def __init__(
        self, is_connected: Callable[[str], bool], turns_at_once: int = _TURNS_AT_ONCE
    ) -> None:
        self._is_connected, self._turns_at_once = is_connected, turns_at_once
        self._changed = threading.Condition()
        self._active: dict[Hashable, Job] = {}
        self._finished: LRUCache[Hashable, Job] = LRUCache(
            _WORDS_KEPT, lambda job: min(job.size, _WORDS_KEPT)
        )

    def join(self, session: str, key: Hashable, new: Job[R]) -> Job[R]:
        """Watch the job with this key, which is `new` if there is none, and no other job."""
        with self._changed:
            self.leave(session)
            job = self._finished.get(key) or self._active.setdefault(key, new)
            self.keep_watching(session, job)
            if job is new:
                threading.Thread(target=self._run, args=(key, job), daemon=True).start()
            return job

    def keep_watching(self, session: str, job: Job) -> None:
        with self._changed:
            if not job.ended.is_set():
                job.watchers[session] = time.monotonic()

    def leave(self, session: str) -> None:
        with self._changed:
            for job in self._active.values():
                job.watchers.pop(session, None)

    def watchers(self) -> int:
        """How many sessions are waiting for a result."""
        with self._changed:
            return sum(len(job.watchers) for job in self._active.values())

    def _run(self, key: Hashable, job: Job[R]) -> None:
        def watch(progress: Progress) -> None:
            job.progress, job.preview = progress, cast(R, progress.preview) or job.preview
            if progress.in_workers and job.turn_began:  # it has just finished drawing its words
                give_back()
            self._wait_for_turn(key, job, needs_one=not progress.in_workers)
            job.delay = progress.delay

        try:
            with self._changed:
                self._wait_until(key, job, self._has_memory, FOR_MEMORY)
                self._make_room_for(job)
            self._wait_for_turn(key, job, needs_one=True)
            with watching(watch):
                job.result = job.work()
        except _Unwanted:
            pass
        except LabError as error:
            job.error = LabError(str(error))  # without its traceback, which holds the words
        except Exception:
            logging.getLogger(__name__).exception("An experiment failed")
            job.error = LabError("This experiment failed. The server's log has the details.")
        with self._changed:
            if self._active.get(key) is job:
                del self._active[key]
            if job.result is not None:
                self._finished[key] = job
            job.preview = job.progress = None
            job.ended.set()
            self._changed.notify_all()
        give_back()

    def _wait_for_turn(self, key: Hashable, job: Job, needs_one: bool) -> None:
        with self._changed:
            now = time.monotonic()
            if job.turn_began and (not needs_one or now - job.turn_began > TURN_SECONDS):
                job.seconds_used, job.turn_began = job.seconds_used + now - job.turn_began, None
                self._changed.notify_all()
            job.wants_turn = needs_one and not job.turn_began
            self._wait_until(key, job, self._may_go_on, FOR_A_TURN)
            if job.wants_turn:
                job.wants_turn, job.turn_began = False, time.monotonic()

    def _wait_until(
        self, key: Hashable, job: Job, is_ready: Callable[[Job], bool], why: str
    ) -> None:
        while self._is_wanted(job):
            if is_ready(job):
                job.delay = ""
                return
            job.delay = why
            self._changed.wait(0.5)  # nothing announces that a tab has closed
        del self._active[key]  # at once, so that nobody joins a job that is ending
        raise _Unwanted

    def _is_wanted(self, job: Job) -> bool:
        return any(
            time.monotonic() - asked < PATIENCE_SECONDS and self._is_connected(session)
            for session, asked in job.watchers.items()
        )

    def _has_memory(self, job: Job) -> bool:
        """Jobs of one kind start in the order of asking. The first may be of any size."""
        is_large = job.size > _LARGE_WORDS
        kind = [other for other in self._active.values() if (other.size > _LARGE_WORDS) == is_large]
        words = sum(other.size for other in kind[: kind.index(job) + 1])
        return job is kind[0] or words <= (WORDS_IN_LARGE_JOBS if is_large else WORDS_IN_SMALL_JOBS)

    def _make_room_for(self, job: Job) -> None:
        """Large results go first. Their fits are remembered longer, so they are quick to redo."""
        if job.size > _LARGE_WORDS and megabytes_in([os.getpid()]) > _ROOMY_MEGABYTES:
            for key in [key for key, old in self._finished.items() if old.size > _LARGE_WORDS]:
                del self._finished[key]
            give_back()

    def _may_go_on(self, job: Job) -> bool:
        jobs = self._active.values()
        free_turns = self._turns_at_once - sum(other.turn_began is not None for other in jobs)
        line = sorted((j for j in jobs if j.wants_turn), key=lambda other: other.seconds_used)
        return not job.wants_turn or job in line[:free_turns]
