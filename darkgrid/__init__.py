"""Fuzzing and differential testing for contest problems."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from darkgrid.impls.darkness import Case, InvalidCase, Outcome, solve
from darkgrid.impls.errors import BudgetExceeded

if TYPE_CHECKING:
    from darkgrid.api import inputs, stress
    from darkgrid.impls.darkness.grid import GameInDarknessDiv2, check

__all__ = [
    "BudgetExceeded",
    "Case",
    "GameInDarknessDiv2",
    "InvalidCase",
    "Outcome",
    "check",
    "inputs",
    "solve",
    "stress",
]

# These are slow to load, so they are imported when first asked for.
_HOMES = {
    "GameInDarknessDiv2": "darkgrid.impls.darkness.grid",
    "check": "darkgrid.impls.darkness.grid",
    "inputs": "darkgrid.api",
    "stress": "darkgrid.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(_HOMES[name]), name)
    return value
