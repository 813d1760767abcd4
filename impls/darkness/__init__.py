"""Darkness (TopCoder's GameInDarknessDiv2) and its three independent solvers."""

import functools
from collections.abc import Callable
from importlib import import_module

from darkgrid.impls.darkness.rules import ALICE_WINS, BOB_WINS, Case, InvalidCase, Outcome
from darkgrid.impls.errors import InputError

__all__ = ["ALICE_WINS", "BOB_WINS", "SOLVERS", "Case", "InvalidCase", "Outcome", "solve"]

# Each is a module here with a `solve(case)`, imported at first use: numba is slow to load.
SOLVERS = ("sets", "grid", "search")


def solve(case: Case, impl: str = "grid") -> Outcome:
    """Return the outcome of `case`. The `search` solver raises BudgetExceeded if it is too big."""
    if not isinstance(case, Case):
        raise TypeError(f"solve takes a Case(field, moves), not {type(case).__name__}")
    return _solver(impl)(case)


@functools.cache
def _solver(name: str) -> Callable[[Case], Outcome]:
    """Import the solver called `name`, and return its `solve` function."""
    if name not in SOLVERS:
        raise InputError(f"there is no solver {name!r}; choose from {', '.join(SOLVERS)}")
    solver: Callable[[Case], Outcome] = import_module(f"{__name__}.{name}").solve
    return solver
