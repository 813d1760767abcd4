"""Rejection sampling in compiled code, for fleets that need millions of tries to fit."""

from random import Random

import numpy as np

from darkgrid.impls.battleship.incremental import Ints
from darkgrid.impls.battleship.rules import Rules, Ship
from darkgrid.impls.jit import compiled, jit_helper

CELLS_PER_BATCH = 60_000_000  # The cells of all the ships placed. It takes about half a second.


class CompiledRejectionSampler:
    """A sampler that places all the ships at random, and starts again if two overlap."""

    def __init__(self, rules: Rules) -> None:
        self._rows, self._cols, self._lengths = rules.rows, rules.cols, long_ship_lengths(rules)

    def draw(self, rng: Random) -> list[Ship]:
        """Return the ships longer than one cell, uniformly at random, however long that takes."""
        while not (ships := self.try_batch(rng)):
            pass
        return ships

    def try_batch(self, rng: Random) -> list[Ship]:
        """Return the ships longer than one cell, or [] if every try of one batch overlaps."""
        ships = _sample(self._rows, self._cols, self._lengths, rng.getrandbits(32), CELLS_PER_BATCH)
        return as_ships(ships)


def long_ship_lengths(rules: Rules) -> Ints:
    """Return the lengths above 1, longest first."""
    return np.array(sorted((n for n in rules.fleet if n > 1), reverse=True), np.int64)


def as_ships(ships: Ints) -> list[Ship]:
    """Convert an array with a row of (row, column, length, down) for each ship to Ships."""
    return [Ship(row, col, length, bool(down)) for row, col, length, down in ships.tolist()]


@jit_helper
def random_placement(rows: int, cols: int, length: int) -> tuple[int, int, bool]:
    """Return a uniformly random placement on an empty board, as (row, column, points down)."""
    starts_per_row = max(0, cols - length + 1)
    across_count = rows * starts_per_row
    down_count = max(0, rows - length + 1) * cols
    placement = np.random.randint(across_count + down_count)
    down = placement >= across_count
    if down:
        row, col = divmod(placement - across_count, cols)
    else:
        row, col = divmod(placement, starts_per_row)
    return row, col, down


@compiled
def _sample(rows: int, cols: int, lengths: Ints, seed: int, cells_left: int) -> Ints:
    """Return the first fleet without an overlap, or no ships once `cells_left` cells are placed."""
    np.random.seed(seed)  # This seeds numba's own generator, of which each thread has one.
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
                if taken_in[cell] == attempt:
                    overlaps = True
                taken_in[cell] = attempt
            if overlaps:
                break
        else:
            return ships
    return ships[:0]
