"""Sinking as a person does it: find the ship's direction, and follow it to both ends."""

from darkgrid.impls.battleship.knowledge import OPEN, Knowledge, is_untried
from darkgrid.impls.jit import jit_helper_no_alloc


@jit_helper_no_alloc
def extend_line(known: Knowledge) -> int:
    """Return the cell that extends the longest line of open hits, or 0 if there is none.

    A lone hit is a line of one in every direction. So is a hit on a touching ship, once the line
    that crossed it has ended.
    """
    tables, _, turn, sank, open_hits, totals = known
    best, longest = 0, 0
    for hit in open_hits[: totals[OPEN]]:
        for step in 1, -1, tables.stride, -tables.stride:
            if is_untried(known, hit + step):
                line, cell = 0, hit
                while turn[cell] and not sank[cell] and not tables.blocked[cell]:
                    line, cell = line + 1, cell - step
                if line > longest:
                    best, longest = hit + step, line
    return best
