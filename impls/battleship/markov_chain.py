"""A Markov chain over fleets, for those with too many ships ever to be thrown apart in one go.

A step lifts one ship and throws it at any of its placements. It stays there if the cells are free,
and otherwise goes back. A step is as likely as the one that undoes it, so the chain tends to the
uniform distribution. It runs until the ships have long forgotten where they began.
"""

from random import Random

import numpy as np

from darkgrid.impls.battleship.incremental import Ints
from darkgrid.impls.battleship.rejection_sampling import (
    CELLS_PER_BATCH,
    as_ships,
    long_ship_lengths,
    random_placement,
)
from darkgrid.impls.battleship.rules import Rules, Ship
from darkgrid.impls.jit import compiled, jit_helper_no_alloc

# The chain is trusted if, in a trial, each ship leaps this often. A leap is a turn, as long ships
# side by side can move and yet never turn. On too narrow a board, it is a move to all new cells.
LEAPS = 25
FREE = -1


class MarkovChainSampler:
    def __init__(self, rules: Rules) -> None:
        self._rows, self._cols, self._lengths = rules.rows, rules.cols, long_ship_lengths(rules)
        # Stopping a draw by its own leaps would favour loose fleets, so the trial fixes the rounds.
        self.rounds = 4 * LEAPS
        while self.rounds and not all(self._stir(seed)[1] >= LEAPS for seed in range(3)):
            affordable = 4 * self.rounds * self._lengths.sum() <= CELLS_PER_BATCH
            self.rounds = 2 * self.rounds if affordable else 0  # 0: the fleet is jammed.

    def draw(self, rng: Random) -> list[Ship]:
        assert self.rounds
        while True:
            ships, leaps = self._stir(rng.getrandbits(32))
            if leaps:
                return as_ships(ships)

    def _stir(self, seed: int) -> tuple[Ints, int]:
        return _stir(self._rows, self._cols, self._lengths, seed, self.rounds)


@compiled
def _stir(rows: int, cols: int, lengths: Ints, seed: int, rounds: int) -> tuple[Ints, int]:
    """The ships after a step for each in every round, and the fewest leaps that any has made.

    They begin off the board, so one that never lands has made none.
    """
    np.random.seed(seed)
    ships, leaps = np.zeros((len(lengths), 4), np.int64), np.zeros(len(lengths), np.int64)
    owners = np.full(rows * cols, FREE, np.int64)
    for _ in range(rounds):
        for number, length in enumerate(lengths):
            row, col, down = random_placement(rows, cols, length)
            fits = clear = True
            for i in range(length):
                owner = owners[row * cols + col + i * (cols if down else 1)]
                fits &= (owner == FREE) | (owner == number)
                clear &= owner == FREE
            if fits:
                leaps[number] += clear if length > min(rows, cols) else down != ships[number, 3]
                _mark(owners, cols, ships[number], FREE)
                ships[number] = row, col, length, int(down)
                _mark(owners, cols, ships[number], number)
    return ships, leaps.min()


@jit_helper_no_alloc
def _mark(owners: Ints, cols: int, ship: Ints, owner: int) -> None:
    row, col, length, down = ship
    for i in range(length):
        owners[row * cols + col + i * (cols if down else 1)] = owner
