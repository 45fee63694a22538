"""How much memory the lab's processes take, and keeping that down."""

import ctypes
import platform
from collections.abc import Iterable
from contextlib import suppress

import psutil

_IS_GLIBC = platform.libc_ver()[0] == "glibc"


def megabytes_in(process_ids: Iterable[int]) -> float:
    """Resident memory. A library that several processes share counts for each."""
    total = 0
    for process_id in process_ids:
        with suppress(psutil.NoSuchProcess):
            total += psutil.Process(process_id).memory_info().rss
    return total / 1e6


def give_back() -> None:
    """Linux's allocator keeps freed memory for later, for each thread that has used some."""
    if _IS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
