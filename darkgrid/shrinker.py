"""The shrinking loop: run a game's passes over a failing case until none of them helps."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic

from darkgrid.games import C, Game


def shrink(
    game: Game[C, Any],
    case: C,
    fails: Callable[[C], bool],
    *,
    seconds: float = math.inf,
    on_shrunk: Callable[[C], object] = lambda case: None,
) -> C:
    """The simplest case found for which `fails` still holds, as it does for `case`.

    `on_shrunk` sees each improvement, so that a caller who is interrupted keeps the best so far.
    Without a time limit the result depends on nothing but `case` and `fails`.
    """
    state = _Shrinking(case, fails, game.weight, time.monotonic() + seconds, on_shrunk)
    with suppress(_OutOfTime):
        before = None
        while state.best != before:
            before = state.best
            for simplify in game.passes:
                simplify(state)
    return state.best


class _OutOfTime(Exception):
    pass


class _Shrinking(Generic[C]):
    def __init__(
        self,
        case: C,
        fails: Callable[[C], bool],
        weight: Callable[[C], tuple[int, ...]],
        deadline: float,
        on_shrunk: Callable[[C], object],
    ) -> None:
        self.best = case
        self._fails, self._weight = fails, weight
        self._deadline, self._on_shrunk = deadline, on_shrunk
        self._best_weight = weight(case)
        self._tried: set[C] = set()

    def attempt(self, candidate: C | None) -> bool:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        if candidate is None or candidate in self._tried:
            return False
        weight = self._weight(candidate)
        if weight >= self._best_weight:
            return False
        self._tried.add(candidate)
        if not self._fails(candidate):
            return False
        self.best, self._best_weight = candidate, weight
        self._on_shrunk(candidate)
        return True
