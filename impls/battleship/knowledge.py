"""What a player has been told, and what follows from it.

A sinking gives the ship's length but not its cells, so among touching ships it can be unclear which
hits it took. A hit is *open* until it is proved to belong to a sunk ship. Then it is blocked.
"""

import functools
from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.incremental import Ints, Tables, block, empty_tables, free_run
from darkgrid.impls.battleship.rules import Rules
from darkgrid.impls.jit import compiled, jit_helper, jit_helper_no_alloc

HITS, OPEN, WOUNDS = range(3)  # The totals: all hits, open hits, and hits on ships afloat.
IMPOSSIBLE, AFLOAT, SUNK = range(3)  # What a ship on some placement would be.


class Knowledge(NamedTuple):
    """Everything that a player knows, in arrays that the kernels update in place."""

    tables: Tables
    afloat: Ints  # By kind.
    turn: Ints  # By cell: 1 for the first hit, 2 for the second and so on, or 0.
    sank: Ints  # By cell: the length that the shot there sank, or 0.
    open_hits: Ints  # The first totals[OPEN] of them, oldest first.
    totals: Ints


def initial_knowledge(rules: Rules) -> Knowledge:
    """Return what a player knows before the first shot."""
    tables, afloat = _initial_tables(rules)
    turn, sank, open_hits = np.zeros((3, len(tables.blocked)), np.int64)
    return Knowledge(tables.copy(), afloat.copy(), turn, sank, open_hits, np.zeros(3, np.int64))


@functools.lru_cache(maxsize=4)
def _initial_tables(rules: Rules) -> tuple[Tables, Ints]:
    """Return the empty tables and the number of ships of each kind. Callers must copy both."""
    ships = Counter(sorted(rules.fleet))
    return empty_tables(rules.rows, rules.cols, list(ships)), np.array(
        list(ships.values()), np.int64
    )


@jit_helper_no_alloc
def is_untried(known: Knowledge, cell: int) -> bool:
    return not known.tables.blocked[cell] and known.turn[cell] == 0


@jit_helper_no_alloc
def heat_of(covers: NDArray[np.int16], afloat: Ints, cell: int) -> int:
    """Return the heat of `cell`: its entries in the tables, summed over the ships afloat."""
    heat = 0
    for kind in range(len(afloat)):
        heat += afloat[kind] * covers[cell, kind]
    return heat


@compiled
def record_reply(known: Knowledge, cell: int, hit: bool, sunk: int) -> None:
    """Update `known` with the reply to a first shot at `cell`. `sunk` is a length, or 0."""
    tables, afloat, turn, sank, open_hits, totals = known
    if not hit:
        block(tables, cell)
        return
    totals[HITS] += 1
    turn[cell], sank[cell] = totals[HITS], sunk
    open_hits[totals[OPEN]] = cell
    totals[OPEN] += 1
    totals[WOUNDS] = max(0, totals[WOUNDS] + 1 - sunk)
    if sunk:
        for kind in range(len(afloat)):
            if tables.lengths[kind] == sunk:
                afloat[kind] -= 1
        _close_hits(known)


@jit_helper
def _close_hits(known: Knowledge) -> None:
    """Block the cells of each sunk ship that has only one possible placement.

    That may leave another sunk ship only one placement, so it repeats until nothing changes.
    """
    tables, _, _, sank, open_hits, totals = known
    before = -1
    while totals[OPEN] != before:
        before, kept = totals[OPEN], 0
        for cell in open_hits[:before]:
            if totals[WOUNDS] == 0:  # The sunk ships account for every hit.
                block(tables, cell)
            elif sank[cell] and not tables.blocked[cell]:
                placements = placements_through(known, cell, sank[cell])
                if len(placements) == 1:
                    start, step, _ = placements[0]
                    for i in range(sank[cell]):
                        block(tables, start + i * step)
        for cell in open_hits[:before]:
            if not tables.blocked[cell]:
                open_hits[kept] = cell
                kept += 1
        totals[OPEN] = kept


@jit_helper
def placements_through(known: Knowledge, cell: int, length: int) -> list[tuple[int, int, int]]:
    """Return the placements through the open hit `cell` that agree with the replies.

    Each is (start, step, AFLOAT or SUNK).
    """
    blocked, turn, sank = known.tables.blocked, known.turn, known.sank
    found = []
    for step in 1, known.tables.stride:
        before = free_run(blocked, cell, -step, length - 1)
        after = free_run(blocked, cell, step, length - 1)
        for at in range(-before, after + 2 - length):
            start = cell + at * step
            state = _placement_state(turn, sank, start, step, length)
            if state != IMPOSSIBLE and (length > 1 or step == 1):
                found.append((start, step, state))
    return found


@jit_helper_no_alloc
def _placement_state(turn: Ints, sank: Ints, start: int, step: int, length: int) -> int:
    """Return whether a ship on this placement would be AFLOAT or SUNK, or is IMPOSSIBLE.

    A ship sinks at the last of its cells to be hit, and at no other.
    """
    hits, sinkings, latest = 0, 0, start
    for i in range(length):
        cell = start + i * step
        if turn[cell] > 0:
            hits += 1
        if sank[cell] > 0:
            sinkings += 1
        if turn[cell] > turn[latest]:
            latest = cell
    if hits < length:
        return AFLOAT if sinkings == 0 else IMPOSSIBLE
    return SUNK if sinkings == 1 and sank[latest] == length else IMPOSSIBLE
