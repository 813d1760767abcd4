"""The order in which `best` takes the diagonals of a large board.

A ship of length L crosses L diagonals in a row, whichever way it points. So hunting along diagonals
is a game in one dimension: between two swept diagonals g apart, the ship has g - L places to hide.
Number the diagonals around a ring about as long as the board, and each number stands for about the
same count of cells. A position is then just the gaps left in the ring and the ships still afloat,
and there are few enough positions to find the best move in each by dynamic programming.

The result hedges in a way that no fixed lattice does. It sweeps part of the board 3 apart and part
4 apart while the 2-ship is afloat, and lets the ships that turn up decide the rest.
"""

import functools
from itertools import accumulate
from math import lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.incremental import Ints
from darkgrid.impls.battleship.rules import Rules

WIDEST_GAP = 12
LONGEST_RING = 48
SHIPS_PLANNED_FOR = 5  # The shortest ones, which are the last to be found.

Gaps = tuple[int, ...]  # In increasing order, and only those that can hide a ship.


class DiagonalPlan(NamedTuple):
    """The best move in each position.

    The hunt starts in position 0, on every `spacing`-th diagonal of the ring.
    """

    ring: int
    spacing: int
    ships: Ints  # Their lengths, rising. Bit i of a set of ships stands for ships[i].
    # By position and set of ships afloat: the gap to split (or 0), where, and the next position.
    moves: Ints


NO_PLAN = DiagonalPlan(
    1, 1, np.zeros(0, np.int64), np.zeros((1, 1, 3), np.int64)
)  # All cells are in play.


@functools.lru_cache(maxsize=4)
def plan_for(rules: Rules) -> DiagonalPlan:
    """Return the plan for `rules`, or NO_PLAN if a ship of one cell could be anywhere."""
    ships = sorted(rules.fleet)[:SHIPS_PLANNED_FOR]
    if ships[0] == 1:  # No cell can be spared.
        return NO_PLAN
    # The first sweep lies on the lattices of as many of the shortest ships as it can.
    period = max((n for n in accumulate(ships, lcm) if n <= WIDEST_GAP), default=ships[0])
    spacing = period * max(1, WIDEST_GAP // period)
    gaps = max(1, min(LONGEST_RING, max(rules.rows, rules.cols)) // spacing)
    moves = _Planner(ships).moves_from((spacing,) * gaps)
    return DiagonalPlan(spacing * gaps, spacing, np.array(ships, np.int64), moves)


class _Planner:
    """A memoized DP over positions, which handles every mask of ships afloat at once in numpy."""

    def __init__(self, ships: list[int]) -> None:
        self._ships = np.array(ships)
        self._masks = np.arange(2 ** len(ships))
        self._members = (self._masks[:, None] >> np.arange(len(ships)) & 1).astype(bool)
        self._numbers: dict[Gaps, int] = {}
        self._costs: dict[Gaps, NDArray[np.float64]] = {}
        self._moves: dict[Gaps, Ints] = {}

    def moves_from(self, start: Gaps) -> Ints:
        """Return the table `DiagonalPlan.moves`, in which `start` is position 0."""
        self._solve(start)
        return np.array([self._moves[gaps] for gaps in self._numbers])

    def _solve(self, gaps: Gaps) -> NDArray[np.float64]:
        """Return the mean number of sweeps that finds all ships in `gaps`, for each mask."""
        if gaps not in self._costs:
            self._numbers[gaps] = len(self._numbers)
            self._costs[gaps], self._moves[gaps] = self._best_moves(gaps)
        return self._costs[gaps]

    def _best_moves(self, gaps: Gaps) -> tuple[NDArray[np.float64], Ints]:
        """Return the lowest mean number of sweeps and the move that gives it, for each mask."""
        splits = [(gap, at) for gap in sorted(set(gaps)) for at in range(gap // 2, 0, -1)]
        shortest = int(self._ships[0])
        splits = [(gap, at) for gap, at in splits if at >= min(shortest, gap // 2)]
        if not splits:
            return np.zeros(len(self._masks)), np.zeros((len(self._masks), 3), np.int64)
        next_positions = [_split(gaps, gap, at, shortest) for gap, at in splits]
        costs = np.array([self._solve(after) for after in next_positions])  # By split and set.
        places = self._places([gaps])
        escapes = self._places(next_positions) / np.maximum(places, 1)  # By split and ship.
        for ship in range(len(self._ships)):
            found = costs[:, self._masks & ~(1 << ship)]
            costs = found + escapes[:, ship, None] * (costs - found)
        # A sweep that finds all n ships ends early, after n / (n + 1) of it on average.
        all_found = np.where(self._members, 1 - escapes[:, None, :], 1).prod(axis=2)
        costs += 1 - all_found / (self._members.sum(axis=1) + 1)
        choices = costs.round(9).argmin(axis=0)  # Rounded, so that every machine breaks ties alike.
        moves = [
            (*split, self._numbers[to]) for split, to in zip(splits, next_positions, strict=True)
        ]
        best_moves = np.array(moves, np.int64)[choices]
        best_moves[0] = 0  # With no ship afloat there is no move.
        return costs.min(axis=0), best_moves

    def _places(self, positions: list[Gaps]) -> Ints:
        """Return how many places each ship has to hide, in each of `positions`."""
        return np.array([_places(gaps, tuple(self._ships.tolist())) for gaps in positions])


@functools.lru_cache(maxsize=20_000)
def _places(gaps: Gaps, ships: tuple[int, ...]) -> list[int]:
    return [sum(gap - length for gap in gaps if gap > length) for length in ships]


def _split(gaps: Gaps, gap: int, at: int, shortest: int) -> Gaps:
    """Return the gaps that are left after a sweep of the diagonal `at` places into `gap`."""
    after = [*gaps, at, gap - at]
    after.remove(gap)
    return tuple(sorted(gap for gap in after if gap > shortest))
