"""Hunting by the tables: fire where the most placements of the ships afloat would be hit.

A cell's heat only ever falls, so the hunt keeps old heats as upper bounds, and walks the board once
for each level of heat, not once for each shot.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.diagonal_plan import DiagonalPlan
from darkgrid.impls.battleship.incremental import Ints, Tables
from darkgrid.impls.battleship.knowledge import Knowledge, heat_of
from darkgrid.impls.jit import jit_helper_no_alloc

CURSOR, LEVEL, POSITION = range(3)  # The indexes of `Hunt.state`. POSITION is that of the plan.
UNKNOWN = 2**62  # Above any heat.
# The next diagonal comes into play once the cells in play have at most this share of its heat. That
# puts off cool cells, such as those at the edges.
COOLING_FACTOR = 0.9


class Hunt(NamedTuple):
    """The state of a hunt. A cell is *in play* once the plan has reached its diagonal."""

    plan: DiagonalPlan
    swept: NDArray[np.bool_]  # By diagonal of the ring: whether its cells are in play.
    bounds: Ints  # By cell: at least its heat if it is in play, and otherwise 0.
    state: Ints  # No cell is hotter than the level, nor as hot before the cursor.


def start_hunt(tables: Tables, plan: DiagonalPlan) -> Hunt:
    """Return the hunt before the first shot, with the plan's first diagonals in play."""
    swept = np.arange(plan.ring) % plan.spacing == 0
    bounds = np.zeros(len(tables.blocked), np.int64)
    board = tables.board(bounds)
    for row in range(plan.spacing):
        board[row :: plan.spacing, -row % plan.spacing :: plan.spacing] = UNKNOWN
    return Hunt(plan, swept, bounds, np.zeros(3, np.int64))


@jit_helper_no_alloc
def hottest_cell(known: Knowledge, hunt: Hunt) -> int:
    """Return the first of the hottest cells in play, or 0 if none has any heat.

    There must be no open hit.
    """
    covers, afloat, bounds, state = known.tables.covers, known.afloat, hunt.bounds, hunt.state
    while True:
        cell = next_at_level(covers, afloat, bounds, state)
        if cell:
            return cell
        state[CURSOR], state[LEVEL] = 0, _highest_level(covers, afloat, bounds)
        if _add_next_diagonal(known, hunt):
            state[LEVEL] = 0
        elif state[LEVEL] == 0:
            return 0


@jit_helper_no_alloc
def next_at_level(covers: NDArray[np.int16], afloat: Ints, bounds: Ints, state: Ints) -> int:
    """Return the next cell whose heat is the current level, or 0 if the level is used up.

    This is the fast path of `hottest_cell`, and gives the same cell.
    """
    level = state[LEVEL]
    # The max tells the compiler that no index is negative, which it would check for each cell.
    for cell in range(max(0, state[CURSOR]), len(bounds) if level else 0):
        if bounds[cell] >= level:
            bounds[cell] = heat_of(covers, afloat, cell)
            if bounds[cell] == level:
                state[CURSOR] = cell
                return cell
    state[LEVEL] = 0
    return 0


@jit_helper_no_alloc
def _highest_level(covers: NDArray[np.int16], afloat: Ints, bounds: Ints) -> int:
    """Return the highest heat of a cell in play, and tighten the bounds on the way."""
    level = 0
    for cell in range(len(bounds)):
        if bounds[cell] > level:
            bounds[cell] = heat_of(covers, afloat, cell)
            level = max(level, bounds[cell])
    return level


@jit_helper_no_alloc
def _add_next_diagonal(known: Knowledge, hunt: Hunt) -> bool:
    """Put the plan's next diagonal in play if the cells in play have cooled well below it.

    Return whether it did.
    """
    plan, swept, bounds, state = hunt
    gap, at, position = plan.moves[state[POSITION], _afloat_mask(known, plan.ships)]
    if gap == 0:
        return False
    for start in range(plan.ring):
        width = 1
        while not swept[(start + width) % plan.ring]:
            width += 1
        if swept[start] and width == gap:
            break
    diagonal = (start + at) % plan.ring
    tables, heat = known.tables, 0
    rows = len(bounds) // tables.stride - 2
    for row in range(rows):
        for cell in _cells_of(diagonal, plan.ring, tables.stride, row):
            heat = max(heat, heat_of(tables.covers, known.afloat, cell))
    if state[LEVEL] > COOLING_FACTOR * heat:
        return False
    for row in range(rows):
        for cell in _cells_of(diagonal, plan.ring, tables.stride, row):
            bounds[cell] = UNKNOWN
    swept[diagonal], state[POSITION] = True, position
    return True


@jit_helper_no_alloc
def _afloat_mask(known: Knowledge, ships: Ints) -> int:
    """Return a mask of those of the plan's `ships` that are afloat.

    If only ships that the plan leaves out are afloat, its last ship stands in for them.
    """
    mask, first = 0, 0
    for kind, length in enumerate(known.tables.lengths):
        for ship in range(first, len(ships)):
            if ships[ship] == length and ship - first < known.afloat[kind]:
                mask |= 1 << ship
        while first < len(ships) and ships[first] == length:
            first += 1
    if mask == 0 and len(ships) > 0:
        return 1 << (len(ships) - 1)
    return mask


@jit_helper_no_alloc
def _cells_of(diagonal: int, ring: int, stride: int, row: int) -> range:
    """Return the cells of `row` whose row plus column is `diagonal`, modulo `ring`."""
    first = (row + 1) * stride
    return range(first + (diagonal - row) % ring, first + stride - 1, ring)
