"""Real workers, with a classifier that trains until the test lets it go."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import pytest
from sklearn.dummy import DummyClassifier

import langid_core as lab
from langid_core.evaluation import pool
from langid_core.evaluation.costs import Cost
from langid_core.evaluation.pool import Customer, Pool, Task
from langid_core.evaluation.trials import Trial
from langid_core.features import ENCODINGS

QUICK, SLOW, LARGE = Cost(0.1, 1), Cost(100, 1), Cost(0.1, pool.MEGABYTES_FOR_FITS)


class Held(DummyClassifier):
    """Writes its process's number into a file, and trains until that file is gone."""

    def __init__(self, file=None):
        super().__init__()
        self.file = file

    def fit(self, X, y):
        Path(self.file).write_text(str(os.getpid()))
        while Path(self.file).exists():
            time.sleep(0.01)
        return super().fit(X, y)


def soon(condition):
    for _ in range(3000):
        if value := condition():
            return value
        time.sleep(0.02)
    pytest.fail("it never happened")


def pid_in(file):
    return int(soon(lambda: file.exists() and file.read_text()))


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module")
def shared():
    two = Pool(2, for_server=True)
    yield two
    for worker in list(two.workers.values()):
        worker.stop()


def submit(to, cost, file=None, customer=None):
    learner, rows = lab.Learner(Held(str(file)) if file else "svm", "counts"), np.arange(2)
    fit = Trial({}, learner, pd.Series(["a", "b"]), rows, rows, rows).fit()
    to.submit(task := Task(customer or Customer(), fit, cost, Future()))
    return task


@pytest.mark.parametrize(("cost", "why"), [(SLOW, pool.FOR_A_TURN), (LARGE, pool.FOR_MEMORY)])
def test_a_second_heavy_fit_waits_and_a_quick_one_goes_ahead(shared, tmp_path, cost, why):
    first = submit(shared, cost, tmp_path / "first")
    pid_in(tmp_path / "first")
    second = submit(shared, cost)
    outcome, _ = submit(shared, QUICK).answer.result(60)
    assert outcome.predicted.tolist() == [0, 1]
    assert (second.answer.done(), shared.why_waiting(second.customer)) == (False, why)
    assert shared.why_waiting(first.customer) == ""
    (tmp_path / "first").unlink()
    assert second.answer.result(60)


def test_a_large_fit_gives_its_memory_to_a_class_and_starts_again(shared, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "MEGABYTES_IN_ALL", 1)
    large = submit(shared, LARGE, tmp_path / "large")
    first_try = pid_in(tmp_path / "large")
    submit(shared, QUICK, tmp_path / "small")
    assert soon(lambda: has_ended(first_try))
    pid_in(tmp_path / "small")
    assert shared.why_waiting(large.customer) == pool.FOR_MEMORY
    for name in ("large", "small"):
        (tmp_path / name).unlink()
    assert pid_in(tmp_path / "large") != first_try
    (tmp_path / "large").unlink()
    assert large.answer.result(60)


def test_the_least_served_customer_goes_first(shared, tmp_path):
    for name in "ab":
        submit(shared, QUICK, tmp_path / name)
        pid_in(tmp_path / name)
    served = submit(shared, QUICK, customer=Customer(seconds_used=5))
    submit(shared, QUICK, tmp_path / "new")
    (tmp_path / "a").unlink()
    pid_in(tmp_path / "new")
    assert not served.answer.done()
    for name in ("b", "new"):
        (tmp_path / name).unlink()
    assert served.answer.result(60)


def test_leaving_ends_a_fit_in_its_middle_and_the_pool_recovers(shared, tmp_path):
    task = submit(shared, SLOW, tmp_path / "endless")
    pid = pid_in(tmp_path / "endless")
    shared.leave(task.customer)
    assert soon(lambda: has_ended(pid))
    assert submit(shared, SLOW).answer.result(60)


def test_starting_workers_leaves_the_users_environment_alone(shared):
    soon(lambda: submit(shared, QUICK).answer.result(60) and len(shared.workers) == 2)
    assert soon(lambda: "PYTHONSAFEPATH" not in os.environ)


def test_a_server_refuses_a_fit_that_can_never_have_its_memory(shared):
    with pytest.raises(lab.LabError, match="about 5,000 MB"):
        submit(shared, Cost(1, 5000))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_worker_ends_with_its_parent_in_the_middle_of_a_fit(tmp_path, how):
    # On Windows a process keeps its dead parent's number, so the workers must not go by that.
    (tmp_path / "sitecustomize.py").write_text("import os\nos.getppid = lambda: 1\n")
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "import langid_core as lab; from tests.test_pool import Held\n"
        f"lab.compare(languages='de,fr', words=20, holdout=True, notations='ipa', "
        f"encodings='counts', models=[Held({str(tmp_path / 'pid')!r})])"
    )
    path = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[1])])
    options = {"env": os.environ | {"PYTHONPATH": path}, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **options) as parent:
        pid = pid_in(tmp_path / "pid")
        parent.send_signal(how)
        parent.wait(30)
    assert soon(lambda: has_ended(pid))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_counting_once_for_all_folds_gives_what_a_fresh_pipeline_does(encoding):
    small = {"languages": "de,fr", "words": 200, "folds": 3, "notations": "ipa"}
    for scored in lab.compare(**small, models="mlp", encodings=encoding).scores:
        fit = scored.trial.fit()
        fresh = fit.learner.bare_pipeline().fit(fit.train_words, fit.train_labels)
        expected = fresh.predict_proba(fit.test_words).max(axis=1)
        assert scored.outcome.confidence == pytest.approx(expected, abs=1e-3)
    assert scored.model()["encoding"].names_ == fresh["encoding"].names_
