"""Run fits in worker processes, and remember the ones already made.

Processes, not threads: liblinear keeps one random state per process, so fits that shared a
process could not be repeated.
"""

import gc
import os
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace

import loky
import numpy as np
from cachetools import LRUCache
from loky.process_executor import BrokenProcessPool, ShutdownExecutorError

from langid_core.errors import LabError
from langid_core.evaluation.fits import Fit, Outcome
from langid_core.models import MODELS
from langid_core.models.learner import Learner

_MOST_WORKERS = 4  # each takes about 250 MB
_WORKER_ENVIRONMENT = {
    # The workers fill the cores already.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Reuse each batch's memory for the next one, in place of asking the system again.
    "MALLOC_MMAP_THRESHOLD_": "8000000",
    "MALLOC_TRIM_THRESHOLD_": "30000000",
}

# loky replaces a worker that a large fit has left bloated, which is welcome, but it also warns.
warnings.filterwarnings("ignore", "A worker stopped while some jobs")

_lock = threading.RLock()
_pool: loky.ProcessPoolExecutor | None = None
_outcomes: LRUCache[str, Outcome] = LRUCache(40e6, lambda outcome: outcome.nbytes)
_models: LRUCache[str, bytes] = LRUCache(120e6, len)


def worker_count() -> int:
    chosen = os.environ.get("LANGID_LAB_WORKERS", "")
    if chosen and not (chosen.isdecimal() and int(chosen) > 0):
        raise LabError(f"LANGID_LAB_WORKERS must be a positive whole number, not {chosen!r}.")
    return int(chosen) if chosen else min(loky.cpu_count(), _MOST_WORKERS)


def start() -> loky.ProcessPoolExecutor:
    """Start the workers if they are not running. They get ready while the caller goes on."""
    global _pool
    with _lock:
        if _pool is None:
            _pool = loky.ProcessPoolExecutor(
                worker_count(), initializer=_get_ready, env=_WORKER_ENVIRONMENT
            )
            _pool.submit(int)  # the processes start with the first task
        return _pool


def warm_up() -> None:
    """Have the workers import and compile every model before anybody asks for one."""
    for model in MODELS:
        for _ in range(worker_count()):
            start().submit(_try_out, model)


def run(fits: Iterable[Fit]) -> Iterator[Outcome]:
    """Each fit's outcome, in order. Only a few are queued at a time, so callers take turns,
    and closing the iterator drops all the rest."""
    queued: deque[Future[tuple[Outcome, bytes]]] = deque()
    queue_length = 2 * worker_count()
    with _workers() as pool:
        for fit in fits:
            queued.append(_submit(pool, fit))
            while queued and (len(queued) >= queue_length or queued[0].done()):
                yield _remember(*queued.popleft().result())
        while queued:
            yield _remember(*queued.popleft().result())


def kept(key: str, fit: Callable[[], Fit]) -> bytes:
    """The pickled model of a fit, which is made again if it was not kept, or not for this long."""
    with _lock:
        pickled = _models.get(key)
    if pickled is None:
        with _workers() as pool:
            outcome, pickled = _submit(pool, replace(fit(), keep_model=True)).result()
        _remember(outcome, pickled)
    return pickled


@contextmanager
def _workers() -> Iterator[loky.ProcessPoolExecutor]:
    pool = start()
    try:
        yield pool
    except (BrokenProcessPool, ShutdownExecutorError) as error:
        _discard(pool)
        raise LabError(
            "A training process was stopped, perhaps for lack of memory. Run it again."
        ) from error


def _submit(pool: loky.ProcessPoolExecutor, fit: Fit) -> Future[tuple[Outcome, bytes]]:
    key = fit.key()
    with _lock:
        outcome, model = _outcomes.get(key), _models.get(key, b"")
    if outcome is None or (fit.keep_model and not model):
        return pool.submit(fit.run, key)
    made: Future[tuple[Outcome, bytes]] = Future()
    made.set_result((outcome, model))
    return made


def _remember(outcome: Outcome, model: bytes) -> Outcome:
    with _lock:
        _outcomes[outcome.key] = outcome
        if 0 < len(model) <= _models.maxsize:
            _models[outcome.key] = model
    return outcome


def _discard(broken: loky.ProcessPoolExecutor) -> None:
    global _pool
    with _lock:
        if _pool is broken:
            _pool = None


def _get_ready() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle
    threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    _try_out("logistic")


def _try_out(model: str) -> None:
    Fit(Learner(model, "counts"), ["a", "b"], np.arange(2), ["a"]).run("")
    gc.freeze()  # loky collects garbage every second; this keeps the libraries out of that


def _exit_with(parent: int) -> None:
    """A server that is killed outright cannot stop its workers, so they watch for it."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
