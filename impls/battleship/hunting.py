"""Hunting by the tables: fire where the most placements of the ships afloat would be hit.

A cell's *heat* is its tables summed over the ships afloat. It only ever falls, so the hunt keeps
old heats as upper bounds, and walks the board once for each level of heat, not once for each shot.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.incremental import Ints, Tables
from darkgrid.impls.battleship.knowledge import Knowledge
from darkgrid.impls.battleship.planning import Plan
from darkgrid.impls.jit import compiled

CURSOR, LEVEL, POSITION, PATIENCE = range(4)
UNKNOWN = 2**62  # Above any heat.


class Hunt(NamedTuple):
    plan: Plan
    swept: NDArray[np.bool_]  # By diagonal of the ring: whether its cells are in play.
    bounds: Ints  # By cell: at least its heat if it is in play, and otherwise 0.
    state: Ints  # No cell is hotter than the level, nor as hot before the cursor.


def start_hunt(tables: Tables, plan: Plan, phase: int, patience: int) -> Hunt:
    swept = (np.arange(plan.ring) - phase) % plan.spacing == 0
    hunt = Hunt(plan, swept, np.zeros(len(tables.blocked), np.int64), np.array([0, 0, 0, patience]))
    for diagonal in np.flatnonzero(swept):
        _put_in_play(hunt, tables.stride, diagonal)
    return hunt


@compiled
def hottest(known: Knowledge, hunt: Hunt) -> int:
    """The first of the hottest cells in play, or 0 if all are cold. There must be no open hit."""
    covers, afloat, bounds, state = known.tables.covers, known.afloat, hunt.bounds, hunt.state
    while True:
        level = state[LEVEL]
        for cell in range(state[CURSOR], len(bounds) if level else 0):
            if bounds[cell] >= level:
                bounds[cell] = _heat(covers, afloat, cell)
                if bounds[cell] == level:
                    state[CURSOR] = cell
                    return cell
        level = 0
        for cell in range(len(bounds)):
            if bounds[cell] > level:
                bounds[cell] = _heat(covers, afloat, cell)
                level = max(level, bounds[cell])
        state[CURSOR], state[LEVEL] = 0, level
        if _widen(known, hunt):
            state[LEVEL] = 0
        elif level == 0:
            return 0


@compiled
def _heat(covers: NDArray[np.int16], afloat: Ints, cell: int) -> int:
    heat = 0
    for kind in range(len(afloat)):
        heat += afloat[kind] * covers[cell, kind]
    return heat


@compiled
def _widen(known: Knowledge, hunt: Hunt) -> bool:
    """Put the plan's next diagonal in play, if the cells in play have cooled well below it."""
    plan, swept, bounds, state = hunt
    stride = known.tables.stride
    gap, at, position = plan.moves[state[POSITION], _afloat_set(known, plan.ships)]
    if gap == 0:
        return False
    for start in range(plan.ring):
        width = 1
        while not swept[(start + width) % plan.ring]:
            width += 1
        if swept[start] and width == gap:
            break
    diagonal = (start + at) % plan.ring
    heat = 0
    for cell in _cells_of(diagonal, plan.ring, stride, len(bounds)):
        heat = max(heat, _heat(known.tables.covers, known.afloat, cell))
    if 100 * state[LEVEL] > state[PATIENCE] * heat:
        return False
    _put_in_play(hunt, stride, diagonal)
    state[POSITION] = position
    return True


@compiled
def _afloat_set(known: Knowledge, ships: Ints) -> int:
    """Which of the plan's ships to hunt for. The first stands in for those it leaves out."""
    members, first = 0, 0
    for kind, length in enumerate(known.tables.lengths):
        for ship in range(first, len(ships)):
            if ships[ship] == length and ship - first < known.afloat[kind]:
                members |= 1 << ship
        while first < len(ships) and ships[first] == length:
            first += 1
    return members if members or not len(ships) else 1 << len(ships) - 1


@compiled
def _put_in_play(hunt: Hunt, stride: int, diagonal: int) -> None:
    hunt.swept[diagonal] = True
    for cell in _cells_of(diagonal, hunt.plan.ring, stride, len(hunt.bounds)):
        hunt.bounds[cell] = UNKNOWN


@compiled
def _cells_of(diagonal: int, ring: int, stride: int, size: int) -> list[int]:
    """The cells whose row plus column is `diagonal`, around the ring."""
    return [
        (row + 1) * stride + col
        for row in range(size // stride - 2)
        for col in range((diagonal - row) % ring, stride - 1, ring)
    ]
