"""The passes that simplify a failing history."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from darkgrid.generators.protocol import Pass, Shrinking
from darkgrid.impls.battleship.history import History, Step


def sort_key(history: History) -> tuple[int, ...]:
    """Return the key by which a simpler history sorts first.

    It compares the area, the blocked cells, the steps and the ship's length. The rest breaks ties.
    """
    blocked = history.blocked
    sizes = history.rows * history.cols, len(blocked), len(history.steps), history.length
    return *sizes, history.rows, sum(map(sum, blocked))


def drop_steps(state: Shrinking[History]) -> None:
    """Drop runs of steps: all of them at first, and then runs of half the length each time."""
    count = len(state.best.steps)
    while count:
        for at in reversed(range(0, len(state.best.steps), count)):
            steps = state.best.steps
            state.attempt(replace(state.best, steps=steps[:at] + steps[at + count :]))
        count //= 2


def drop_lines(state: Shrinking[History]) -> None:
    """Drop rows or columns, many at a time at first, and shorten the ship with them if need be."""
    for transposed in False, True:
        count = (state.best.cols if transposed else state.best.rows) - 1
        while count:
            history = _transposed(state.best) if transposed else state.best
            places = range(0, history.rows - count + 1, count) if count < history.rows else ()
            lengths = history.length, max(1, history.length - count)
            cuts = (_without_rows(history, at, count, n) for at, n in product(places, lengths))
            if not any(state.attempt(_transposed(cut) if transposed else cut) for cut in cuts):
                count //= 2


def shorten_sinkings(state: Shrinking[History]) -> None:
    """Drop the first or the last cell of each sunk ship."""
    for at in range(len(state.best.steps)):
        for part in slice(1, None), slice(-1):
            steps = list(state.best.steps)
            steps[at] = steps[at][part] or steps[at]
            state.attempt(replace(state.best, steps=tuple(steps)))


def shorten_the_ship(state: Shrinking[History]) -> None:
    """Take the shortest length of ship that still fails."""
    for length in range(1, state.best.length):
        if state.attempt(replace(state.best, length=length)):
            return


def transpose(state: Shrinking[History]) -> None:
    """Swap the rows and the columns."""
    state.attempt(_transposed(state.best))


def _transposed(history: History) -> History:
    steps = ([(c, r) for r, c in step] for step in history.steps)
    return History(history.cols, history.rows, history.length, steps)


def _without_rows(history: History, at: int, count: int, length: int) -> History:
    """Return `history` without `count` rows from row `at` on, and with a ship of `length`."""
    steps: Iterable[Step] = (
        tuple((r if r < at else r - count, c) for r, c in step if not at <= r < at + count)
        for step in history.steps
    )
    return History(history.rows - count, history.cols, length, filter(None, steps))


PASSES: tuple[Pass[History], ...] = (
    drop_steps,
    drop_lines,
    shorten_sinkings,
    shorten_the_ship,
    transpose,
)
