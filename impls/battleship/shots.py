"""The classification of a game's shots, each by the replies that came before it."""

from collections.abc import Sequence

import numpy as np

from darkgrid.impls.battleship.incremental import Ints, block
from darkgrid.impls.battleship.knowledge import (
    WOUNDS,
    Knowledge,
    heat_of,
    initial_knowledge,
    record_reply,
)
from darkgrid.impls.battleship.rules import Cell, Fleet, Rules
from darkgrid.impls.jit import compiled

KINDS = "hunting", "sinking", "repeated", "impossible"
HUNTING, SINKING, REPEATED, IMPOSSIBLE = range(4)


def count_kinds(rules: Rules, fleet: Fleet, shots: Sequence[Cell] | Ints) -> dict[str, int]:
    """Return how many of `shots` are of each of KINDS.

    A shot is *repeated* if its cell was shot before, and otherwise *impossible* if no ship afloat
    fits there. Any other shot is *sinking* while a ship is wounded, and *hunting* while none is.
    """
    known = initial_knowledge(rules)
    tables = known.tables
    ship_at = np.full(len(tables.blocked), -1, np.int64)
    for number, ship in enumerate(fleet):
        ship_at[[tables.number(cell) for cell in ship.cells]] = number
    rows, cols = np.array(shots, np.int64).reshape(-1, 2).T
    lengths = np.array([ship.length for ship in fleet], np.int64)
    counts = _count(known, (rows + 1) * tables.stride + cols, ship_at, lengths)
    return dict(zip(KINDS, counts.tolist(), strict=True))


@compiled
def _count(known: Knowledge, shots: Ints, ship_at: Ints, lengths: Ints) -> Ints:
    """Replay `shots`, and return the count of each kind."""
    tables, afloat, totals = known.tables, known.afloat, known.totals
    counts, unhit = np.zeros(4, np.int64), lengths.copy()
    tried = np.zeros(len(ship_at), np.bool_)
    for cell in shots:
        if tried[cell]:
            counts[REPEATED] += 1
            continue
        tried[cell] = True
        if heat_of(tables.covers, afloat, cell) <= 0:
            counts[IMPOSSIBLE] += 1
        elif totals[WOUNDS]:
            counts[SINKING] += 1
        else:
            counts[HUNTING] += 1
        ship = ship_at[cell]
        if ship < 0:
            block(tables, cell)
        else:
            unhit[ship] -= 1
            # For a literal True, numba would compile `record_reply` a second time.
            record_reply(known, cell, ship >= 0, 0 if unhit[ship] else lengths[ship])
    return counts
