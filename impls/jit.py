"""Decorators around numba's `njit`. Their cache never goes stale, nor writes to the package."""

import functools
import hashlib
import inspect
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import register_jitable
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])


class _Cache(FunctionCache):  # type: ignore[misc]
    """A numba cache that compiles again if a file is damaged, and ignores a full disk."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, result)


def compiled(function: F) -> F:
    """Compile `function` at its first call, and keep the machine code on disk if possible."""
    users_folder = numba.config.CACHE_DIR
    root = Path(users_folder) if users_folder else user_cache_path("darkgrid") / "kernels"
    numba.config.CACHE_DIR = str(root / _fingerprint(Path(inspect.getfile(function)).parent))
    kernel = numba.njit(function)
    try:
        with suppress(RuntimeError):  # No folder is writable: compile in every process.
            kernel._cache = _Cache(function)
    finally:
        numba.config.CACHE_DIR = users_folder
    return cast(F, kernel)


def jit_helper(function: F) -> F:
    """Compile `function` as part of each kernel that calls it, and cache it with that kernel."""
    return cast(F, register_jitable(function))


def jit_helper_no_alloc(function: F) -> F:
    """Compile `function` as `jit_helper` does, but without reference counting.

    The function must make no array or list. It only borrows its arguments, so numba need not count
    a reference to each array in them, which can cost more than the call's own work.
    """
    return cast(F, register_jitable(_nrt=False)(function))


def machine_code(kernel: F, *examples: object) -> F:
    """Return the entry point of a `compiled` kernel for arguments of the types of `examples`.

    A call to it skips numba's check of the argument types.
    """
    if numba.config.DISABLE_JIT:
        return kernel
    return cast(F, cast(Any, kernel).compile(tuple(map(numba.typeof, examples))))


@functools.cache
def _fingerprint(package: Path) -> str:
    """Return a hash of the source files of `package` and of the bounds-check setting.

    numba's own cache key covers neither that setting nor the callees in other files.
    """
    digest = hashlib.sha256(b"checked" if numba.config.BOUNDSCHECK else b"unchecked")
    for source in sorted(package.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
