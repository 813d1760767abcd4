"""Rejection sampling in compiled code, for fleets that take millions of throws to land apart."""

from random import Random

import numpy as np

from darkgrid.impls.battleship.incremental import Ints
from darkgrid.impls.battleship.rules import Rules, Ship
from darkgrid.impls.jit import compiled, jit_helper

CELLS_PER_BATCH = 60_000_000  # Of all the ships thrown: about half a second.


class CompiledRejectionSampler:
    def __init__(self, rules: Rules) -> None:
        self._rows, self._cols, self._lengths = rules.rows, rules.cols, long_ship_lengths(rules)

    def draw(self, rng: Random) -> list[Ship]:
        while not (ships := self.bout(rng)):
            pass
        return ships

    def bout(self, rng: Random) -> list[Ship]:
        """The ships longer than one cell; or none, if they did not land apart in time."""
        ships = _sample(self._rows, self._cols, self._lengths, rng.getrandbits(32), CELLS_PER_BATCH)
        return as_ships(ships)


def long_ship_lengths(rules: Rules) -> Ints:
    """The lengths above 1, longest first."""
    return np.array(sorted((n for n in rules.fleet if n > 1), reverse=True), np.int64)


def as_ships(ships: Ints) -> list[Ship]:
    return [Ship(row, col, length, bool(down)) for row, col, length, down in ships.tolist()]


@jit_helper
def random_placement(rows: int, cols: int, length: int) -> tuple[int, int, bool]:
    """Any placement on an empty board: its row, its column, and whether it points down."""
    width = max(0, cols - length + 1)
    across = rows * width
    pick = np.random.randint(across + max(0, rows - length + 1) * cols)
    down = pick >= across
    row, col = divmod(pick - across, cols) if down else divmod(pick, width)
    return row, col, down


@compiled
def _sample(rows: int, cols: int, lengths: Ints, seed: int, cells_left: int) -> Ints:
    np.random.seed(seed)  # numba's own generator, of which each thread has one.
    ships = np.empty((len(lengths), 4), np.int64)
    taken_in = np.zeros(rows * cols, np.int64)  # The last attempt that put a ship on each cell.
    attempt = 0
    while cells_left > 0:
        attempt += 1
        for number, length in enumerate(lengths):
            cells_left -= length
            row, col, down = random_placement(rows, cols, length)
            ships[number] = row, col, length, int(down)
            overlaps = False
            for i in range(length):
                cell = row * cols + col + i * (cols if down else 1)
                overlaps |= taken_in[cell] == attempt
                taken_in[cell] = attempt
            if overlaps:
                break
        else:
            return ships
    return ships[:0]
