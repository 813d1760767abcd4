"""Long corridors that wind in different ways. No corridor touches itself.

    rows       spiral     diagonals
    .......    .......    ..#....
    ######.    ######.    #...##.
    .......    .....#.    ###..#.

Each function takes the rows and columns of a board that has at least two cells, and returns the
corridor's positions (see `bitboards`) from one end to the other.
"""

from functools import lru_cache
from itertools import product

from darkgrid.generators.darkness.bitboards import STRIDE, position_at
from darkgrid.generators.darkness.floors import carvable_walls
from darkgrid.generators.darkness.sizes import Size
from darkgrid.generators.darkness.trails import shortest_trail


def serpentine(rows: int, cols: int, spacing: int = 2) -> list[int]:
    """Return a corridor that runs back and forth along every `spacing`-th row."""
    path: list[int] = []
    for turn, row in enumerate(range(0, rows, spacing)):
        line = range(position_at(row, 0), position_at(row, cols))
        if turn % 2:
            line = line[::-1]
        if turn > 0:  # Come down from the row before.
            path += range(path[-1] + STRIDE, line[0], STRIDE)
        path += line
    return path


@lru_cache(maxsize=256)
def spiral(rows: int, cols: int) -> tuple[int, ...]:
    """Return a corridor that goes straight on while it can, and then turns right."""
    frame = Size(rows, cols, 0)
    (r, c), (dr, dc) = (0, 0), (0, 1)
    floor = {(r, c): None}
    while choices := carvable_walls((r, c), floor, frame):
        while (r + dr, c + dc) not in choices:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
        floor[r, c] = None
    return tuple(position_at(*cell) for cell in floor)


@lru_cache(maxsize=256)
def staircases(rows: int, cols: int) -> tuple[int, ...]:
    """Return a corridor that runs back and forth diagonally. It is the longest of these windings.

    Every third diagonal is a wall, with a gap at its top and its bottom end in turn.
    """
    last = rows + cols - 2
    floor = {(r, c) for r, c in product(range(rows), range(cols)) if (r + c) % 3 != 2}
    for turn, diagonal in enumerate(range(2, last + 1, 3)):
        row = min(diagonal, rows - 1) if turn % 2 else max(0, diagonal - cols + 1)
        floor.add((row, diagonal - row))
    return tuple(position_at(*cell) for cell in shortest_trail((0, 0), (rows - 1, cols - 1), floor))
