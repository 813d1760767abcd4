"""The shrinking loop: run a problem's passes over a failing case until none of them helps."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from darkgrid.case import Input
from darkgrid.generators.protocol import C, Pass, Shrinking

PATIENCE = 1 / 12  # The share of the time that a pass may spend in vain before the next has a turn.


def shrink(
    passes: Sequence[Pass[C]],
    sort_key: Callable[[C], tuple[Any, ...]],
    case: C,
    fails: Callable[[C], bool],
    *,
    seconds: float = math.inf,
) -> C:
    """Return the simplest case found for which `fails` still holds, as it does for `case`.

    Without a time limit the result depends on nothing but `case` and `fails`.
    """
    state = _Shrinking(case, fails, sort_key, time.monotonic() + seconds)
    patience = PATIENCE * seconds
    while time.monotonic() <= state.deadline:
        before = state.best
        finished = [state.run(simplify, patience) for simplify in passes]
        if state.best == before:
            if all(finished):
                break
            patience *= 2
    return state.best


def _new_case(best: Input[C], value: C) -> Input[C]:
    return Input(value)


def on_values(
    passes: Sequence[Pass[C]], derive: Callable[[Input[C], C], Input[C]] = _new_case
) -> list[Pass[Input[C]]]:
    """Return passes over cases, given passes that know only the cases' values.

    `derive` makes the case of a value, given the case that the value was made from.
    """
    return [partial(_run_on_values, simplify, derive) for simplify in passes]


def _run_on_values(
    simplify: Pass[C], derive: Callable[[Input[C], C], Input[C]], state: Shrinking[Input[C]]
) -> None:
    simplify(_Values(state, derive))


class _Values(Generic[C]):
    def __init__(
        self, state: Shrinking[Input[C]], derive: Callable[[Input[C], C], Input[C]]
    ) -> None:
        self._state, self._derive = state, derive

    @property
    def best(self) -> C:
        return self._state.best.value

    def attempt(self, candidate: C | None) -> bool:
        if candidate is None:
            return self._state.attempt(None)
        return self._state.attempt(self._derive(self._state.best, candidate))


class _OutOfTime(Exception):
    pass


class _Shrinking(Generic[C]):
    def __init__(
        self,
        case: C,
        fails: Callable[[C], bool],
        sort_key: Callable[[C], tuple[Any, ...]],
        deadline: float,
    ) -> None:
        self.best = case
        self._fails, self._sort_key = fails, sort_key
        self.deadline = deadline
        self._patience, self._idle_since = math.inf, 0.0
        self._best_key = sort_key(case)
        self._tried: set[int] = set()  # Hashes, as a case may take megabytes.

    def run(self, simplify: Pass[C], patience: float) -> bool:
        """Whether the pass finished. If not, it can be run again: nothing is tried twice."""
        self._patience, self._idle_since = patience, time.monotonic()
        try:
            simplify(self)
        except _OutOfTime:
            return False
        return True

    def attempt(self, candidate: C | None) -> bool:
        if time.monotonic() > min(self.deadline, self._idle_since + self._patience):
            raise _OutOfTime
        if candidate is None or hash(candidate) in self._tried:
            return False
        key = self._sort_key(candidate)
        if key >= self._best_key:
            return False
        self._tried.add(hash(candidate))
        if not self._fails(candidate):
            return False
        self.best, self._best_key = candidate, key
        self._idle_since = time.monotonic()
        return True
