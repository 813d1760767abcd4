"""Functions that are compiled as part of the kernels that call them, and cached with those."""

from typing import cast

from numba.extending import register_jitable

from darkgrid.impls.jit import F


def inner(function: F) -> F:
    return cast(F, register_jitable(function))
