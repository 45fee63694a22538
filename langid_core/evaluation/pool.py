"""Deal fits to the workers, fairly and within memory.

The next fit is from the customer that has had the least time. On a server, one worker stays free
of slow fits, and a large fit waits until there is memory for it. If a class then comes and needs
that memory, the large fit is stopped and waits again.
"""

import os
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass

from langid_core.errors import LabError
from langid_core.evaluation.costs import Cost
from langid_core.evaluation.fits import Fit, Outcome
from langid_core.evaluation.memory import megabytes_in
from langid_core.evaluation.worker import Worker

SLOW_SECONDS = 3.5
MEGABYTES_IN_ALL = 1850  # for the server and its workers; its helper processes add under 100
MEGABYTES_FOR_FITS = 600
SMALL_MEGABYTES = 100  # a fit under this never waits for memory
_GRACE_SECONDS = 0.4  # an unwanted fit that ends this soon saves starting another worker

FOR_A_TURN = "for its turn: other experiments share this computer"
FOR_MEMORY = "for memory: other experiments are using it"


@dataclass(eq=False)
class Customer:
    """One run of trials."""

    seconds_used: float = 0.0
    has_left: bool = False


@dataclass(eq=False)
class Task:
    customer: Customer
    fit: Fit
    cost: Cost
    answer: Future[tuple[Outcome, bytes]]

    @property
    def is_large(self) -> bool:
        return self.cost.megabytes > SMALL_MEGABYTES


class Pool:
    """Each worker has a thread here, which starts it when it is needed and brings it fits."""

    def __init__(self, size: int, for_server: bool) -> None:
        self.size, self.for_server = size, for_server
        self.workers: dict[int, Worker] = {}
        self._changed = threading.Condition()
        self._waiting: list[Task] = []
        self._running: list[Task] = []
        for number in range(size):
            threading.Thread(target=self._attend, args=(number,), daemon=True).start()

    def submit(self, task: Task) -> None:
        if self.for_server and task.cost.megabytes > MEGABYTES_FOR_FITS:
            raise LabError(
                f"One fit would take about {task.cost.megabytes:,.0f} MB, and the app allows "
                f"{MEGABYTES_FOR_FITS}. Choose fewer words, or use the command line."
            )
        with self._changed:
            self._waiting.append(task)
            self._changed.notify_all()

    def leave(self, customer: Customer) -> None:
        """Drop the customer's waiting fits, and stop those that are running."""
        with self._changed:
            customer.has_left = True
            self._waiting = [task for task in self._waiting if task.customer is not customer]
            self._changed.notify_all()

    def why_waiting(self, customer: Customer) -> str:
        """Completes "Waiting…"; "" while one of the customer's fits is running."""
        with self._changed:
            if not self._running or any(task.customer is customer for task in self._running):
                return ""
            own = [task for task in self._waiting if task.customer is customer]
            return FOR_A_TURN if any(map(self._has_memory, own)) else FOR_MEMORY

    def _has_memory(self, task: Task) -> bool:
        if not task.is_large:
            return True
        promised = task.cost.megabytes + sum(t.cost.megabytes for t in self._running if t.is_large)
        return promised <= MEGABYTES_FOR_FITS and not self._is_crowded(promised)

    def _is_crowded(self, megabytes_more: float = 0) -> bool:
        """Whether small fits are at hand, and a large one would leave their jobs no room."""
        with self._changed:
            if all(task.is_large for task in [*self._waiting, *self._running]):
                return False
            processes = [os.getpid(), *(worker.process.pid for worker in [*self.workers.values()])]
        return megabytes_in(processes) + megabytes_more > MEGABYTES_IN_ALL

    def _may_start(self, task: Task) -> bool:
        slow = sum(t.cost.seconds > SLOW_SECONDS for t in [task, *self._running])
        return not self.for_server or (slow < self.size and self._has_memory(task))

    def _next(self) -> Task | None:
        ready = filter(self._may_start, self._waiting)
        return min(ready, key=lambda task: task.customer.seconds_used, default=None)

    def _take_next(self) -> Task:
        with self._changed:
            while (task := self._next()) is None:
                self._changed.wait()
            self._waiting.remove(task)
            self._running.append(task)
            task.customer.seconds_used += task.cost.seconds  # in advance, so that others go next
            return task

    def _attend(self, number: int) -> None:
        while True:
            task = None
            try:
                self.workers[number] = worker = Worker(self.for_server)
                worker.receive()
                while self._see_through(task := self._take_next(), worker):
                    pass
            except Exception as error:
                self._fail(task or self._take_next(), error)
            if number in self.workers:
                self.workers.pop(number).stop()
            with self._changed:  # the next worker starts only when there is work for it
                self._changed.wait_for(self._next)

    def _see_through(self, task: Task, worker: Worker) -> bool:
        """False if this worker is of no more use."""
        if not worker.process.is_alive():  # it died while idle, which need not fail this fit
            self._put_back(task)
            return False
        began = time.monotonic()
        worker.send(task.fit)
        while not worker.has_answered(0.1):
            if task.customer.has_left and not worker.has_answered(_GRACE_SECONDS):
                self._end(task, LabError("The fit was cancelled."))
                return False
            if self.for_server and task.is_large and self._is_crowded():
                self._put_back(task)
                return False
        task.customer.seconds_used += time.monotonic() - began - task.cost.seconds
        self._end(task, worker.receive())
        return True

    def _put_back(self, task: Task) -> None:
        with self._changed:
            self._running.remove(task)
            if not task.customer.has_left:
                self._waiting.insert(0, task)
            self._changed.notify_all()

    def _fail(self, task: Task, error: Exception) -> None:
        if isinstance(error, EOFError | OSError):
            error = LabError(
                "A training process was stopped, perhaps for lack of memory. Run it again."
            )
        self._end(task, error)

    def _end(self, task: Task, answer: tuple[Outcome, bytes] | Exception) -> None:
        if isinstance(answer, Exception):
            task.answer.set_exception(answer)
        else:
            task.answer.set_result(answer)
        with self._changed:
            self._running.remove(task)
            self._changed.notify_all()
