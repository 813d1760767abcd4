"""A Markov chain over fleets, for fleets with too many ships for rejection sampling.

A step picks a random placement for one ship, and moves the ship there if the cells are free. A step
is as likely as the one that undoes it, so the chain tends to the uniform distribution. It runs long
enough that the result hardly depends on where the ships began.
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

# The chain is trusted if, in a trial, each ship jumps this often. A jump is a turn, as long ships
# side by side can move and yet never turn. On too narrow a board, it is a move to all new cells.
MIN_JUMPS = 25
FREE = -1


class MarkovChainSampler:
    """A sampler that runs the chain for `rounds` rounds, which is 0 if it mixes too slowly."""

    def __init__(self, rules: Rules) -> None:
        self._rows, self._cols, self._lengths = rules.rows, rules.cols, long_ship_lengths(rules)
        # Stopping a draw by its own jumps would favour loose fleets, so the trial fixes the rounds.
        self.rounds = 4 * MIN_JUMPS
        while self.rounds and not all(self._run_chain(seed)[1] >= MIN_JUMPS for seed in range(3)):
            affordable = 4 * self.rounds * self._lengths.sum() <= CELLS_PER_BATCH
            self.rounds = 2 * self.rounds if affordable else 0  # 0: the fleet is jammed.

    def draw(self, rng: Random) -> list[Ship]:
        """Return the ships longer than one cell, from the first run in which each has jumped."""
        assert self.rounds
        while True:
            ships, jumps = self._run_chain(rng.getrandbits(32))
            if jumps:
                return as_ships(ships)

    def _run_chain(self, seed: int) -> tuple[Ints, int]:
        return _run_chain(self._rows, self._cols, self._lengths, seed, self.rounds)


@compiled
def _run_chain(rows: int, cols: int, lengths: Ints, seed: int, rounds: int) -> tuple[Ints, int]:
    """Run the chain, and return the ships and the fewest jumps that any of them has made.

    A round has one step for each ship. The ships begin off the board, so a ship that never finds a
    place has made no jump.
    """
    np.random.seed(seed)
    ships, jumps = np.zeros((len(lengths), 4), np.int64), np.zeros(len(lengths), np.int64)
    owners = np.full(rows * cols, FREE, np.int64)
    for _ in range(rounds):
        for number, length in enumerate(lengths):
            row, col, down = random_placement(rows, cols, length)
            fits = all_new_cells = True
            for i in range(length):
                owner = owners[row * cols + col + i * (cols if down else 1)]
                # With `if` in place of `&=`, a draw takes about a third longer.
                fits &= (owner == FREE) | (owner == number)
                all_new_cells &= owner == FREE
            if fits:
                can_turn = length <= min(rows, cols)
                is_jump = down != ships[number, 3] if can_turn else all_new_cells
                if is_jump:
                    jumps[number] += 1
                _mark(owners, cols, ships[number], FREE)
                ships[number] = row, col, length, int(down)
                _mark(owners, cols, ships[number], number)
    return ships, jumps.min()


@jit_helper_no_alloc
def _mark(owners: Ints, cols: int, ship: Ints, owner: int) -> None:
    """Set `owners` to `owner` on every cell of `ship`."""
    row, col, length, down = ship
    for i in range(length):
        owners[row * cols + col + i * (cols if down else 1)] = owner
