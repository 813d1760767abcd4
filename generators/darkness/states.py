"""One case for each step that a walk of any length can take on a small board.

A *state* is Alice's cell and the set of cells where Bob could be: all that the rest of a game
depends on. A *layout* is a board's walls, as a number with a bit for each cell in reading order.
Layouts share no state, so they are the units that workers share out.
"""

from collections import deque
from collections.abc import Iterator
from itertools import permutations, product

from darkgrid.generators.darkness.enumeration import moves_by_cell, unchecked_case
from darkgrid.impls.darkness.rules import Case


def boards(rows: int, cols: int) -> list[tuple[int, int]]:
    """The sizes within the limits that hold two pieces, by area. Each has 2 ** area layouts."""
    sizes = product(range(1, rows + 1), range(1, cols + 1))
    return sorted(sizes, key=lambda size: size[0] * size[1])[1:]


def cases_on(rows: int, cols: int, walls: int) -> Iterator[Case]:
    """For each state that can arise on a layout, a shortest walk to it and then each legal move."""
    exits = [
        [(move, to) for move, to in ways if not walls >> to & 1]
        for ways in moves_by_cell(rows, cols)
    ]
    beside = {1 << cell: sum(1 << to for _, to in ways) for cell, ways in enumerate(exits)}
    marks = [".#"[walls >> cell & 1] for cell in range(rows * cols)]
    starts = [cell for cell, mark in enumerate(marks) if mark == "." and exits[cell]]

    pairs = permutations(starts, 2)
    queue = deque((alice, 1 << bob, _field(marks, cols, alice, bob), "") for alice, bob in pairs)
    seen = {(alice, bobs) for alice, bobs, _, _ in queue}
    while queue:
        alice, bobs, field, walk = queue.popleft()
        for move, to in exits[alice]:
            yield unchecked_case(field, walk + move)
            free = ~(1 << to)
            later = _spread(bobs & free, beside) & free
            if later and (to, later) not in seen:
                seen.add((to, later))
                queue.append((to, later, field, walk + move))


def _spread(cells: int, beside: dict[int, int]) -> int:
    """The open cells next to any of `cells`. `beside` knows each single cell, and learns sets."""
    if cells and cells not in beside:
        lowest = cells & -cells
        beside[cells] = beside[lowest] | _spread(cells ^ lowest, beside)
    return cells and beside[cells]


def _field(marks: list[str], cols: int, alice: int, bob: int) -> tuple[str, ...]:
    marks = marks.copy()
    marks[alice], marks[bob] = "A", "B"
    cells = "".join(marks)
    return tuple([cells[at : at + cols] for at in range(0, len(cells), cols)])
