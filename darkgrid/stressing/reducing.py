"""Shrinking a failure to the smallest case that is sure to fail in the same way."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from darkgrid.games.darkness import GAME
from darkgrid.generators.darkness.drafts import Draft
from darkgrid.generators.darkness.sampling import sample
from darkgrid.generators.protocol import Shrinking
from darkgrid.impls.darkness import Case
from darkgrid.impls.darkness.rules import MAX_MOVES
from darkgrid.shrinker import shrink
from darkgrid.solutions.model import TIME_LIMIT
from darkgrid.stressing.examiner import Attempt, Examiner
from darkgrid.stressing.plan import Trial, tiny_cases

HASTE = 50  # While a timeout shrinks, this fraction of the limit stands in for all of it.
MOST_IDLING = 128  # Moves.
STRANGERS = {"small": 1000, "medium": 400}
STRANGER_SECONDS = 2.0
SEEN_KEPT = 200


class Reduction:
    """`best` is up to date at every moment, so Ctrl-C loses nothing."""

    def __init__(self, failure: Attempt) -> None:
        self.best = failure
        self.seen: deque[Attempt] = deque(maxlen=SEEN_KEPT)  # Cases on both sides of the edge.
        self._steps = [failure]

    def run(self, examiner: Examiner, seconds: float, on_step: Callable[[Case], None]) -> None:
        first, limit = self.best, examiner.settings.time_limit
        deadline = time.monotonic() + seconds
        timeout = first.status == TIME_LIMIT
        hasty = min(
            limit, max(limit / HASTE, 0.02) if timeout else 10 * first.result.seconds + 0.25
        )

        def fails(case: Case) -> bool:
            attempt = examiner.retry(first, case, hasty)
            if timeout and not attempt.is_like(first):
                attempt = examiner.retry(first, _delayed(case, MOST_IDLING), hasty)
            if failed := attempt.is_like(first):
                self._steps.append(attempt)
                self.best = first if timeout else attempt
            if len(self.seen) < SEEN_KEPT or failed:
                self.seen.append(attempt)
            return failed

        game = replace(GAME, passes=(*GAME.passes, partial(_start_afresh, _strangers())))
        core = shrink(game, first.case, fails, seconds=seconds / (1 + timeout), on_shrunk=on_step)
        if not (timeout and self._lengthen(examiner, core, deadline)):
            self._go_back(examiner, deadline)

    def _lengthen(self, examiner: Examiner, core: Case, deadline: float) -> bool:
        """Look for the least idling before `core` that times out under the real limit."""
        for idling in *range(0, 16, 2), *range(16, MOST_IDLING + 1, 4):
            case = _delayed(core, idling)
            if GAME.weight(case) >= GAME.weight(self.best.case) or time.monotonic() > deadline:
                break
            if timed_out := _timed_out(examiner, case):
                self.best = timed_out
                return True
        return False

    def _go_back(self, examiner: Examiner, deadline: float) -> None:
        """To the last step that repeats in a new process and under the real limits."""
        safe, sure, doubted = self._steps[0], 0, len(self._steps)
        at = doubted - 1
        while sure < at:
            step = self._steps[at]
            if step.status == TIME_LIMIT:
                confirmed = _timed_out(examiner, step.case)
            else:
                confirmed = None if examiner.dissent(step) else step
            if confirmed and GAME.weight(confirmed.case) < GAME.weight(safe.case):
                safe, sure = confirmed, at
            else:
                doubted = at
            self.best = safe
            if time.monotonic() > deadline and (sure or step.status == TIME_LIMIT):
                return
            at = (sure + doubted) // 2


def _timed_out(examiner: Examiner, case: Case) -> Attempt | None:
    """One that finishes just past the limit does not count: it might pass when it is replayed."""
    attempt = examiner.examine(Trial.of(case))
    return attempt if attempt.status == TIME_LIMIT and attempt.result.stopped else None


def _delayed(case: Case, idling: int) -> Case:
    """Time that doubles with each round comes back with some idling, however small the board."""
    idling = min(idling, MAX_MOVES - len(case.walk)) // 2 * 2
    return Draft.of(case).delayed(idling).done() if idling else case


def _strangers() -> Iterator[Case]:
    yield from tiny_cases()
    for size, count in STRANGERS.items():
        yield from sorted((sample(0, at, size).case for at in range(count)), key=GAME.weight)


def _start_afresh(strangers: Iterator[Case], state: Shrinking[Case]) -> None:
    """Edits get stuck where an unrelated case is smaller. Each stranger is offered once."""
    deadline = time.monotonic() + STRANGER_SECONDS
    for case in strangers if state.best.rows * state.best.cols > 3 else ():
        if time.monotonic() < deadline:
            state.attempt(case)
