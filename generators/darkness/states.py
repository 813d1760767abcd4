"""One case for each step that a walk of any length can take on a small board.

A *state* is Alice's cell and the set of cells where Bob could be: all that the rest of a game
depends on. A *layout* is a board's walls, as a number with a bit for each cell in reading order.
Layouts share no state, so they are the units that workers share out.
"""

from collections import deque
from collections.abc import Iterator
from itertools import permutations, product

from darkgrid.generators.darkness.enumeration import moves_by_cell, valid_case
from darkgrid.impls.darkness.rules import Case


def boards(rows: int, cols: int) -> list[tuple[int, int]]:
    """Return the (rows, cols) within the limits that have room for two pieces, by area.

    Each of these boards has 2 ** area layouts.
    """
    sizes = product(range(1, rows + 1), range(1, cols + 1))
    return sorted(sizes, key=lambda size: size[0] * size[1])[1:]


def cases_on(rows: int, cols: int, walls: int) -> Iterator[Case]:
    """Yield a case for each state that can arise on a layout and each legal move from it.

    Its walk is a shortest one to that state, and then the move.
    """
    exits = [
        [(move, to) for move, to in moves if not walls & (1 << to)]
        for moves in moves_by_cell(rows, cols)
    ]
    neighbours = {1 << cell: sum(1 << to for _, to in moves) for cell, moves in enumerate(exits)}
    marks = ["#" if walls & (1 << cell) else "." for cell in range(rows * cols)]
    starts = [cell for cell, mark in enumerate(marks) if mark == "." and exits[cell]]

    pairs = permutations(starts, 2)
    queue = deque((alice, 1 << bob, _field(marks, cols, alice, bob), "") for alice, bob in pairs)
    seen = {(alice, bob_cells) for alice, bob_cells, _, _ in queue}
    while queue:
        alice, bob_cells, field, walk = queue.popleft()
        for move, to in exits[alice]:
            yield valid_case(field, walk + move)
            free = ~(1 << to)
            later = _spread(bob_cells & free, neighbours) & free
            if later and (to, later) not in seen:
                seen.add((to, later))
                queue.append((to, later, field, walk + move))


def _spread(cells: int, neighbours: dict[int, int]) -> int:
    """Return the mask of the open cells next to any in the mask `cells`.

    `neighbours` is a memo by mask. It must already hold the answer for each single cell.
    """
    if not cells:
        return 0
    if cells not in neighbours:
        lowest = cells & -cells
        neighbours[cells] = neighbours[lowest] | _spread(cells ^ lowest, neighbours)
    return neighbours[cells]


def _field(marks: list[str], cols: int, alice: int, bob: int) -> tuple[str, ...]:
    marks = marks.copy()
    marks[alice], marks[bob] = "A", "B"
    cells = "".join(marks)
    return tuple([cells[at : at + cols] for at in range(0, len(cells), cols)])
