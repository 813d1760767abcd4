"""The catalogue: plausible mistakes in a Darkness solver, all model-written.

Each module is a family of faults, and its docstring is the family's name. Each class in it is a
fault, and its docstring is the fault's description. Users see both.
"""

import re
from types import ModuleType

from darkgrid.impls.catalogue import Fault
from darkgrid.impls.darkness.faults import bounds, chunks, limits, misread, shortcuts, states, words
from darkgrid.impls.darkness.rules import Case


def _faults_in(family: ModuleType) -> list[Fault[Case]]:
    """Return a Fault for each solver class that the module `family` defines."""
    return [
        Fault(
            _hyphenated(name),
            (family.__doc__ or "").rstrip(".").lower(),
            solver.__doc__ or "",
            solver.check,
        )
        for name, solver in vars(family).items()
        if isinstance(solver, type)
        and solver.__module__ == family.__name__
        and hasattr(solver, "check")
    ]


def _hyphenated(name: str) -> str:
    """Return the name of the fault for a class: RowIn32Bits gives row-in-32-bits."""
    return "-".join(re.findall(r"[A-Z][a-z]*|\d+", name)).lower()


FAMILIES = (misread, bounds, words, limits, chunks, states, shortcuts)
FAULTS = tuple(fault for family in FAMILIES for fault in _faults_in(family))
