"""Functions that only kernels call. Having no entry from Python, they compile much faster."""

from typing import cast

from numba.extending import register_jitable

from darkgrid.impls.jit import F


def inner(function: F) -> F:
    return cast(F, register_jitable(function))
