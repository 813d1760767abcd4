"""numba's `njit`, with a cache that cannot go stale and never needs a writable package."""

import functools
import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile `function` at its first call, and keep the machine code on disk if possible."""
    users_folder = numba.config.CACHE_DIR
    root = Path(users_folder) if users_folder else user_cache_path("darkgrid") / "kernels"
    numba.config.CACHE_DIR = str(root / _fingerprint(Path(inspect.getfile(function)).parent))
    try:
        return cast(F, numba.njit(cache=True)(function))
    except RuntimeError:  # No folder is writable: compile in every process.
        return cast(F, numba.njit(function))
    finally:
        numba.config.CACHE_DIR = users_folder


def inner(function: F) -> F:
    """Compile `function` as part of each kernel that calls it, and cache it with those."""
    return cast(F, register_jitable(function))


def lean(function: F) -> F:
    """`inner`, for a function that makes no array or list. It only borrows its arguments, so numba
    need not count a reference to each array in them, which can cost more than the call's own work.
    """
    return cast(F, register_jitable(_nrt=False)(function))


def machine_code(kernel: F, *examples: object) -> F:
    """The `compiled` kernel for arguments of the examples' types, called without a look at them."""
    if numba.config.DISABLE_JIT:
        return kernel
    return cast(F, cast(Any, kernel).compile(tuple(map(numba.typeof, examples))))


@functools.cache
def _fingerprint(package: Path) -> str:
    """numba's own cache key misses callees in other files, and the bounds-check switch."""
    digest = hashlib.sha256(b"checked" if numba.config.BOUNDSCHECK else b"unchecked")
    for source in sorted(package.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
