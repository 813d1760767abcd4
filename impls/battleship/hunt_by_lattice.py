"""Hunting on a small board, where the edges matter more than a plan of diagonals does.

A *lattice* is every L-th diagonal, and every ship of length L or more lies on one of its cells.
"""

import numpy as np

from darkgrid.impls.battleship.knowledge import Knowledge, heat_of
from darkgrid.impls.jit import jit_helper

ON_LATTICE_WEIGHT, OFF_LATTICE_WEIGHT = 6, 5  # What a cell's heat is multiplied by.


@jit_helper
def hottest_near_lattice(known: Knowledge) -> int:
    """Return the hottest cell, with a bonus for the cells of one lattice.

    That lattice is the one that finds the shortest ship afloat in the fewest shots.
    """
    stride, lengths, _, covers, _ = known.tables
    afloat, kind = known.afloat, 0
    while kind < len(afloat) - 1 and not afloat[kind]:
        kind += 1
    spacing = lengths[kind]
    shots = np.zeros(2 * spacing, np.int64)  # By lattice.
    for cell in range(len(covers)):
        if covers[cell, kind]:
            for lattice in _lattices_through(cell, stride, spacing):
                shots[lattice] += 1
    cheapest, scores = shots.argmin(), np.zeros(len(covers), np.int64)
    for cell in range(len(covers)):
        rising, falling = _lattices_through(cell, stride, spacing)
        weight = ON_LATTICE_WEIGHT if cheapest in (rising, falling) else OFF_LATTICE_WEIGHT
        scores[cell] = heat_of(covers, afloat, cell) * weight
    return int(scores.argmax())


@jit_helper
def _lattices_through(cell: int, stride: int, spacing: int) -> tuple[int, int]:
    """Return the numbers of the rising and of the falling lattice through `cell`."""
    row, col = cell // stride, cell % stride
    return (row + col) % spacing, spacing + (row - col) % spacing
