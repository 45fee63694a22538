import threading
import time
from dataclasses import replace

import pytest

from langid_core import LabError
from langid_core.evaluation import jobs, progress
from langid_core.evaluation.jobs import Job, Scheduler
from langid_core.evaluation.pool import FOR_MEMORY


@pytest.fixture
def scheduler(monkeypatch):
    monkeypatch.setattr(jobs, "TURN_SECONDS", 0)
    return Scheduler(lambda session: True, turns_at_once=1)


def job(log, name, steps, gate=None):
    def run():
        for _ in progress.steps(name, range(steps)):
            if gate:
                gate.wait()
            time.sleep(0.005)
            log.append(name)
        return name

    return Job(run)


def test_the_same_request_is_computed_once_and_then_remembered(scheduler):
    log, gate = [], threading.Event()
    joined = {scheduler.join(f"student {i}", "key", job(log, "a", 3, gate)) for i in range(30)}
    gate.set()
    [shared] = joined
    assert shared.ended.wait(10)
    assert scheduler.join("latecomer", "key", job(log, "a", 3)) is shared
    assert log == ["a"] * 3


def test_a_short_job_does_not_wait_for_a_long_one(scheduler):
    log = []
    long = scheduler.join("first", "long", job(log, "long", 5000))
    assert scheduler.join("second", "short", job(log, "short", 3)).ended.wait(10)
    assert not long.ended.is_set()
    scheduler.leave("first")


def test_a_job_that_waits_for_the_workers_needs_no_turn(scheduler, monkeypatch):
    monkeypatch.setattr(jobs, "TURN_SECONDS", 60)
    began, over = threading.Event(), threading.Event()

    def in_the_workers():
        progress.report(progress.Progress("Training", 0, 1, in_workers=True))
        began.set()
        return over.wait()

    scheduler.join("first", "training", Job(in_the_workers))
    assert began.wait(10)
    assert scheduler.join("second", "short", job([], "short", 1)).ended.wait(10)
    over.set()


def test_a_large_job_waits_for_memory_and_says_so_and_a_small_one_does_not(scheduler):
    log, size = [], jobs.WORDS_IN_LARGE_JOBS * 2 // 3
    first, second = (replace(job(log, name, 5000), words=size) for name in ("first", "second"))
    scheduler.join("a", "first", first)
    scheduler.join("b", "second", second)
    assert scheduler.join("c", "small", job(log, "small", 20)).ended.wait(10)
    assert ("second" in log, second.delay) == (False, FOR_MEMORY)
    scheduler.leave("a")
    assert first.ended.wait(10)
    assert scheduler.join("c", "again", job(log, "small", 20)).ended.wait(10)
    assert "second" in log
    scheduler.leave("b")


@pytest.mark.parametrize(("roomy", "runs"), [(0, 2), (10**6, 1)])
def test_a_full_server_forgets_large_results_before_a_large_job(
    scheduler, monkeypatch, roomy, runs
):
    monkeypatch.setattr(jobs, "_ROOMY_MEGABYTES", roomy)
    log = []
    for name in ["small", "old", "new", "old", "small"]:
        asked = replace(job(log, name, 1), words=1 if name == "small" else 200_000)
        assert scheduler.join("student", name, asked).ended.wait(10)
    assert (log.count("old"), log.count("small")) == (runs, 1)


def test_a_tab_that_has_disconnected_stops_its_work():
    connected, log = {"student"}, []
    long = Scheduler(connected.__contains__).join("student", "long", job(log, "long", 5000))
    connected.clear()
    assert long.ended.wait(10)
    assert len(log) < 1000


def test_work_stops_when_the_last_watcher_changes_or_leaves(scheduler):
    log = []
    long = scheduler.join("first", "long", job(log, "long", 5000))
    scheduler.join("second", "long", job(log, "long", 5000))
    assert scheduler.join("first", "other", job(log, "other", 2)).ended.wait(10)
    assert not long.ended.is_set()
    scheduler.leave("second")
    assert long.ended.wait(10)
    assert log.count("long") < 5000


def test_a_tab_that_no_longer_asks_stops_its_work(scheduler, monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 0.05)
    log = []
    assert scheduler.join("gone", "long", job(log, "long", 5000)).ended.wait(10)
    assert len(log) < 5000


@pytest.mark.parametrize(
    ("error", "message"), [(LabError("Too few."), "Too few."), (KeyError("secret"), "log has")]
)
def test_a_failure_is_a_message_and_is_not_remembered(scheduler, error, message):
    def fail():
        raise error

    failed = scheduler.join("student", "key", Job(fail))
    assert failed.ended.wait(10)
    assert message in str(failed.error)
    again = scheduler.join("student", "key", job([], "a", 1))
    assert again.ended.wait(10)
    assert again.error is None
