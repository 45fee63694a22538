"""What the benchmarks have in common."""

import os
import platform
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from langid_core.evaluation.memory import megabytes_in


@dataclass
class Measurement:
    seconds: float = 0.0
    peak_gb: float = 0.0


def memory_gb(process: psutil.Process) -> float:
    """Resident memory of a process and its workers. Shared libraries count once for each."""
    return megabytes_in(member.pid for member in [process, *process.children(recursive=True)]) / 1e3


@contextmanager
def measured(process: psutil.Process | None = None) -> Iterator[Measurement]:
    """Time the block, and watch the memory of a process: by default this one."""
    measurement, over = Measurement(), threading.Event()

    def watch() -> None:
        while not over.wait(0.25):
            with suppress(psutil.NoSuchProcess):
                used = memory_gb(process or psutil.Process())
                measurement.peak_gb = max(measurement.peak_gb, used)

    threading.Thread(target=watch, daemon=True).start()
    start = time.perf_counter()
    try:
        yield measurement
    finally:
        measurement.seconds = time.perf_counter() - start
        over.set()


def describe_machine() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
