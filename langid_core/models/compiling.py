"""Numba, as the kernels use it."""

from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from numba import njit

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")


def compiled(function: Callable[Parameters, Returned]) -> Callable[Parameters, Returned]:
    kernel = njit(fastmath=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # no folder is writable, so each process compiles for itself
        kernel.enable_caching()
    return kernel
