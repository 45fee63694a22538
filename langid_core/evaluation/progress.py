"""Let somebody watch the work of this thread, and pause or cancel it between two steps."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    activity: str
    done: int
    total: int
    preview: object = None  # a whole result in its own right, for the rounds that are over
    in_workers: bool = False  # then this thread has next to nothing to do
    delay: str = ""  # completes "Waiting…", if the work is held up

    @property
    def share(self) -> float:
        return self.done / self.total


Watcher = Callable[[Progress], object]
_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda progress: None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """Call `watcher` at every step of the experiments inside the block. It cancels by raising.

    >>> import langid_core as lab
    >>> steps = []
    >>> with lab.watching(steps.append):
    ...     result = lab.order(languages="de,fi", words=100, folds=2, models="svm")
    >>> steps[-1].done, steps[-1].total
    (12, 12)
    """
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def report(progress: Progress) -> None:
    _watcher.get()(progress)


def steps(activity: str, items: Collection[T]) -> Iterator[T]:
    """The items, each reported as a step."""
    for done, item in enumerate(items):
        report(Progress(activity, done, len(items)))
        yield item
