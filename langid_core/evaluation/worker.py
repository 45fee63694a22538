"""One training process, which makes one fit at a time and can be stopped in the middle of it.

A process, not a thread: liblinear cannot be interrupted, and it keeps one random state per
process, so fits that shared one could not be repeated.
"""

import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

import cloudpickle
import numpy as np
import pyarrow as pa
from loky.backend import get_context

from langid_core.evaluation.fits import Fit, Outcome
from langid_core.evaluation.memory import give_back
from langid_core.models import MODELS
from langid_core.models.learner import Learner

_ENVIRONMENT = {
    # The workers fill the cores already.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Reuse each batch's memory for the next one, and give back what a large fit took.
    "MALLOC_MMAP_THRESHOLD_": "8000000",
    "MALLOC_TRIM_THRESHOLD_": "30000000",
    "ARROW_DEFAULT_MEMORY_POOL": "system",
}
_starting = threading.Lock()


class Worker:
    """If the process has died, `receive` raises EOFError or OSError."""

    def __init__(self, for_server: bool) -> None:
        # Unlike multiprocessing's own, loky's processes do not run the user's script again.
        context = get_context("loky")
        self._fits, theirs = context.Pipe()
        lifeline, self._lifeline = context.Pipe(duplex=False)
        self.process = context.Process(
            target=_serve, args=(theirs, lifeline, for_server), daemon=True, env=_ENVIRONMENT
        )
        with _current_folder_ignored():
            self.process.start()
        theirs.close()
        lifeline.close()

    def send(self, fit: Fit) -> None:
        self._fits.send_bytes(cloudpickle.dumps(fit))

    def has_answered(self, within_seconds: float) -> bool:
        return self._fits.poll(within_seconds)

    def receive(self) -> tuple[Outcome, bytes] | Exception:
        """The answer to a fit. The first is to a trial run, and says that the worker is ready."""
        return cloudpickle.loads(self._fits.recv_bytes())

    def stop(self) -> None:
        self.process.terminate()
        self.process.join()


@contextmanager
def _current_folder_ignored() -> Iterator[None]:
    """A random.py there is not Python's own. loky's helper processes must know that too, and they
    take this process's environment, which has to be the user's own again afterwards."""
    with _starting:
        before = os.environ.get("PYTHONSAFEPATH")
        os.environ["PYTHONSAFEPATH"] = "1"
        try:
            yield
        finally:
            if before is None:
                del os.environ["PYTHONSAFEPATH"]


def _serve(fits: Connection, lifeline: Connection, for_server: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()
    if for_server and sys.platform != "win32":
        os.nice(5)  # drawing a page comes before training
    gc.disable()  # importing makes many objects, and no garbage
    rows, words = np.arange(2), pa.array(["a", "b"], pa.large_string())
    for model in MODELS if for_server else ["logistic"]:
        answer: object = Fit(Learner(model, "counts"), words, rows, rows, rows).run()
    gc.freeze()
    gc.enable()
    with suppress(EOFError, OSError):
        while True:
            fits.send_bytes(cloudpickle.dumps(answer))
            answer = None
            if for_server:
                give_back()
            answer = _answer(fits.recv_bytes())


def _answer(pickled_fit: bytes) -> tuple[Outcome, bytes] | Exception:
    try:
        return cloudpickle.loads(pickled_fit).run()
    except Exception as error:
        error.add_note(traceback.format_exc())
        return error


def _exit_when_cut(lifeline: Connection) -> None:
    """A parent that is killed outright cannot stop its workers. But every system then closes its
    pipes, Windows too, and nothing else ever comes through this one."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
