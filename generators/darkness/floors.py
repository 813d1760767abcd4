"""Random trees, corridors and cycles of open cells, from which the shapes are made.

A *floor* is the set of the open cells of a board. A *frame* is the Size of that one board.
"""

from collections.abc import Collection, Iterator
from itertools import accumulate, product
from random import Random

from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.board import Cell, adjacent_cells

# A dict serves as a set that keeps the order of insertion, so that a seed always gives one case.
Floor = dict[Cell, None]


def all_cells(frame: Size) -> list[Cell]:
    """Return every cell of the board, in reading order."""
    return list(product(range(frame.rows), range(frame.cols)))


def random_cell(frame: Size, rng: Random) -> Cell:
    """Return a random cell, with a strong bias towards the borders and the corners."""
    return random_coordinate(frame.rows, rng), random_coordinate(frame.cols, rng)


def random_coordinate(length: int, rng: Random) -> int:
    """Return a number below `length`. At least half of the time it is the first or the last."""
    return rng.choice((0, length - 1, rng.randrange(length), rng.randrange(length)))


def neighbours_on_board(cell: Cell, frame: Size) -> list[Cell]:
    """Return the cells next to `cell` that lie on the board."""
    return [(r, c) for r, c in adjacent_cells(cell) if 0 <= r < frame.rows and 0 <= c < frame.cols]


def exits(cell: Cell, floor: Collection[Cell]) -> list[Cell]:
    """Return the open cells next to `cell`."""
    return [other for other in adjacent_cells(cell) if other in floor]


def carvable_walls(cell: Cell, floor: Floor, frame: Size) -> list[Cell]:
    """Return the walls next to `cell` that touch no other open cell. Opening one makes no cycle."""
    found = []
    for wall in adjacent_cells(cell):
        r, c = wall
        if wall in floor or not (0 <= r < frame.rows and 0 <= c < frame.cols):
            continue
        # A call to `exits` here would make a large maze take about a third longer.
        is_open = (r - 1, c) in floor, (r + 1, c) in floor, (r, c - 1) in floor, (r, c + 1) in floor
        if is_open.count(True) == 1:
            found.append(wall)
    return found


def grow_tree(floor: Floor, frame: Size, cells: int, rng: Random) -> Floor:
    """Add random branches without cycles to `floor`, and return it.

    The branches are winding or bushy. They grow until there are `cells` cells or there is no room.
    """
    winding = rng.choice((0.3, 0.7, 0.9, 1))
    tips = list(floor)
    while tips and len(floor) < cells:
        at = -1 if rng.random() < winding else rng.randrange(len(tips))
        if choices := carvable_walls(tips[at], floor, frame):
            tips.append(rng.choice(choices))
            floor[tips[-1]] = None
        else:
            del tips[at]
    return floor


def random_corridor(frame: Size, cells: int, rng: Random) -> list[Cell]:
    """Return a path of 2 to `cells` cells that never touches itself."""
    cells = max(2, cells)
    if min(frame.rows, frame.cols) >= 5 and rng.random() < 0.5:
        return random_cycle(frame, rng)[1 : cells + 1]
    path = longest = [random_cell(frame, rng)]
    floor = dict.fromkeys(path)
    straight = rng.choice((0, 0.5, 0.8))
    while path and len(longest) < cells:
        if choices := carvable_walls(path[-1], floor, frame):
            (r, c), (r0, c0) = path[-1], path[-min(2, len(path))]
            ahead = 2 * r - r0, 2 * c - c0
            path.append(
                ahead if ahead in choices and rng.random() < straight else rng.choice(choices)
            )
            floor[path[-1]] = None
            if len(path) > len(longest):
                longest = path
        else:
            path = path[:-1]  # A copy, so that `longest` stays whole.
    return longest


def random_cycle(frame: Size, rng: Random) -> list[Cell]:
    """Return a cycle that never touches itself, from a random cell on. The frame is at least 2×2.

    From 3×3 up it passes through all four corners. It is the outline of a random tree: little
    squares of a lattice, each joined to the next by toggling the sides of the square between them.

        +--+  +--+          +--+--+--+
        |  |  |  |   ->     |        |
        +--+  +--+          +--+--+--+
    """
    if min(frame.rows, frame.cols) == 2:
        top, left = random_coordinate(frame.rows - 1, rng), random_coordinate(frame.cols - 1, rng)
        return _cycle_order({(top + r, left + c) for r in (0, 1) for c in (0, 1)}, rng)
    ys, xs = _lattice_lines(frame.rows, rng), _lattice_lines(frame.cols, rng)
    sides: set[tuple[Cell, Cell]] = set()
    for i, j in _tree_of_squares(Size(len(ys) // 2, len(xs) // 2, 0), rng):
        a, b, c, d = product(ys[i : i + 2], xs[j : j + 2])
        sides ^= {(a, b), (a, c), (b, d), (c, d)}
    spans = (product(range(r1, r2 + 1), range(c1, c2 + 1)) for (r1, c1), (r2, c2) in sides)
    return _cycle_order({cell for span in spans for cell in span}, rng)


def _lattice_lines(length: int, rng: Random) -> list[int]:
    """Return an even number of coordinates below `length`, with a gap between any two.

    They include the first and the last coordinate.
    """
    most = (length + 1) // 4
    gaps = [2] * (2 * rng.randint((most + 1) // 2, most) - 1)
    for _ in range(length - 1 - sum(gaps)):
        gaps[rng.randrange(len(gaps))] += 1
    return list(accumulate(gaps, initial=0))


def _tree_of_squares(blocks: Size, rng: Random) -> Iterator[Cell]:
    """Yield square (2i, 2j) for each block, and the squares that join those in a spanning tree."""
    joined = {(0, 0)}
    links = [((0, 0), block) for block in neighbours_on_board((0, 0), blocks)]
    yield 0, 0
    while links:
        (i0, j0), (i, j) = links.pop(rng.randrange(len(links)))
        if (i, j) not in joined:
            joined.add((i, j))
            links += [((i, j), block) for block in neighbours_on_board((i, j), blocks)]
            yield from ((2 * i, 2 * j), (i + i0, j + j0))


def _cycle_order(loop: set[Cell], rng: Random) -> list[Cell]:
    """Return the cells of `loop` in order, from a random start and in a random direction."""
    start = rng.choice(sorted(loop))
    cells = [start, rng.choice(exits(start, loop))]
    while len(cells) < len(loop):
        cells += [cell for cell in exits(cells[-1], loop) if cell != cells[-2]]
    return cells
