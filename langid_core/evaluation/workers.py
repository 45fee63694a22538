"""Have fits made by the pool of workers, and remember the ones already made."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import replace

import loky
from cachetools import LRUCache

from langid_core.errors import LabError
from langid_core.evaluation.costs import cost_of
from langid_core.evaluation.fits import Fit, Outcome
from langid_core.evaluation.pool import Customer, Pool, Task

_MOST_WORKERS = 4  # each takes about 250 MB
_MOST_ON_A_SERVER = 3
_HEARTBEAT_SECONDS = 0.5

Answer = Future[tuple[Outcome, bytes]]
_lock = threading.RLock()
_pool: Pool | None = None
_outcomes: LRUCache[str, Outcome] = LRUCache(40e6, lambda outcome: outcome.nbytes)
_models: LRUCache[str, bytes] = LRUCache(80e6, len)


def worker_count(for_server: bool = False) -> int:
    """A server has at least two, since it keeps one free of slow fits."""
    chosen = os.environ.get("LANGID_LAB_WORKERS", "")
    if chosen and not (chosen.isdecimal() and int(chosen) > 0):
        raise LabError(f"LANGID_LAB_WORKERS must be a positive whole number, not {chosen!r}.")
    most = _MOST_ON_A_SERVER if for_server else _MOST_WORKERS
    return max(int(chosen or min(loky.cpu_count(), most)), 2 if for_server else 1)


def start(for_server: bool = False) -> Pool:
    """Start the workers if they are not running. They get ready while the caller goes on."""
    global _pool
    with _lock:
        if _pool is None:
            _pool = Pool(worker_count(for_server), for_server)
        return _pool


def run(fits: Iterable[Fit], meanwhile: Callable[[str], None]) -> Generator[Outcome, None, None]:
    """Each fit's outcome, in order. While one is due, `meanwhile` is called twice a second with
    the reason for any delay. If it raises, or the iterator is closed, the work stops."""
    queued: deque[Answer] = deque()

    def next_outcome() -> Outcome:
        while wait([queued[0]], _HEARTBEAT_SECONDS).not_done:
            meanwhile(start().why_waiting(customer))
        return _remember(*queued.popleft().result())

    with _as_customer() as customer:
        for fit in fits:
            queued.append(_submit(customer, fit))
            while queued and (len(queued) > start().size + 1 or queued[0].done()):
                yield next_outcome()
        while queued:
            yield next_outcome()


def kept(key: str, fit: Callable[[], Fit]) -> bytes:
    """The pickled model of a fit, which is made again if it was not kept, or not for this long."""
    with _lock:
        pickled = _models.get(key)
    if pickled is None:
        with _as_customer() as customer:
            outcome, pickled = _submit(customer, replace(fit(), keep_model=True)).result()
        _remember(outcome, pickled)
    return pickled


@contextmanager
def _as_customer() -> Iterator[Customer]:
    customer = Customer()
    try:
        yield customer
    finally:
        start().leave(customer)


def _submit(customer: Customer, fit: Fit) -> Answer:
    key, answer = fit.key, Answer()
    with _lock:
        outcome, model = _outcomes.get(key), _models.get(key, b"")
    if outcome is None or (fit.keep_model and not model):
        start().submit(Task(customer, fit, cost_of(fit), answer))
    else:
        answer.set_result((outcome, model))
    return answer


def _remember(outcome: Outcome, model: bytes) -> Outcome:
    with _lock:
        _outcomes[outcome.key] = outcome
        if 0 < len(model) <= _models.maxsize:
            _models[outcome.key] = model
    return outcome
