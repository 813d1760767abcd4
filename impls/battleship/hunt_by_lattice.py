"""Hunting on a small board, where the edges matter more than a plan of diagonals does.

A *lattice* is every L-th diagonal, and every ship of length L or more lies on one of its cells.
"""

import numpy as np

from darkgrid.impls.battleship.knowledge import Knowledge, heat_of
from darkgrid.impls.jit import jit_helper

ON_THE_LATTICE, OFF_IT = 6, 5  # What a cell's heat is multiplied by.


@jit_helper
def hottest_near_lattice(known: Knowledge) -> int:
    """The hottest cell, favouring the lattice that finds the shortest ship in the fewest shots."""
    stride, lengths, _, covers, _ = known.tables
    afloat, kind = known.afloat, 0
    while kind < len(afloat) - 1 and not afloat[kind]:
        kind += 1
    apart = lengths[kind]
    shots = np.zeros(2 * apart, np.int64)  # By lattice.
    for cell in range(len(covers)):
        if covers[cell, kind]:
            for lattice in _lattices_through(cell, stride, apart):
                shots[lattice] += 1
    cheapest, scores = shots.argmin(), np.zeros(len(covers), np.int64)
    for cell in range(len(covers)):
        rising, falling = _lattices_through(cell, stride, apart)
        on_it = (rising == cheapest) | (falling == cheapest)
        scores[cell] = heat_of(covers, afloat, cell) * (ON_THE_LATTICE if on_it else OFF_IT)
    return int(scores.argmax())


@jit_helper
def _lattices_through(cell: int, stride: int, apart: int) -> tuple[int, int]:
    row, col = cell // stride, cell % stride
    return (row + col) % apart, apart + (row - col) % apart
