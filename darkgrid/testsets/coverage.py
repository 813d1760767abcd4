"""Which faults a case exposes, and how few cases expose them all."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import TypeVar

from darkgrid.case import Input, V
from darkgrid.engine.problem import Problem
from darkgrid.engine.solvers import attempt
from darkgrid.impls.catalogue import Fault

K = TypeVar("K")


def catches(
    problem: Problem[V], case: V, among: Iterable[Fault[V]] | None = None
) -> tuple[str, ...]:
    """Return the names of the faults, of the whole catalogue by default, that fail on `case`."""
    expected = problem.judge.answer(Input(case)).value
    faults = problem.catalogue.faults if among is None else among
    return tuple(fault.name for fault in faults if attempt(fault.run, case) != expected)


def cover(sets: Mapping[K, Collection[Hashable]]) -> list[K]:
    """Return a few keys whose sets cover all the sets. A tie goes to the earlier key."""
    left = {key: set(members) for key, members in sets.items() if members}
    chosen = []
    while left:
        best = max(left, key=lambda key: len(left[key]))
        chosen.append(best)
        left = {key: rest for key, members in left.items() if (rest := members - left[best])}
    return chosen
