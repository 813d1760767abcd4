"""The plain table builder: list the placements as sets of cells, and drop the blocked ones."""

from collections import Counter
from collections.abc import Iterable

from darkgrid.impls.battleship.rules import Cell, Table


def build(rows: int, cols: int, length: int, blocked: Iterable[Cell]) -> Table:
    """Return how many placements of `length` cells cover each cell and avoid `blocked`."""
    free = {(r, c) for r in range(rows) for c in range(cols)} - set(blocked)
    placements = {
        frozenset((r + i * down, c + i * right) for i in range(length))
        for r, c in free
        for down, right in ((0, 1), (1, 0))
    }
    covers = Counter(cell for placement in placements if placement <= free for cell in placement)
    return tuple(tuple(covers[r, c] for c in range(cols)) for r in range(rows))
