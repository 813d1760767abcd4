"""Helpers for cells, steps and fields. The three solvers use none of them, to stay independent."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

Cell = tuple[int, int]
STEPS: dict[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
_LETTERS = {step: letter for letter, step in STEPS.items()}


def find(field: Sequence[str], piece: str) -> Cell:
    """Return the cell on which `piece` stands."""
    return divmod("".join(field).index(piece), len(field[0]))


def start_distance(field: Sequence[str]) -> int:
    """Return the Manhattan distance between the two starts. It is even if they share a colour."""
    (r1, c1), (r2, c2) = find(field, "A"), find(field, "B")
    return abs(r1 - r2) + abs(c1 - c2)


def open_cells(field: Sequence[str]) -> list[Cell]:
    """Return every cell that is not a wall, in reading order."""
    return [(r, c) for r, row in enumerate(field) for c, mark in enumerate(row) if mark != "#"]


def adjacent_cells(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Return the four cells next to `cell`, whether or not they are on the board."""
    r, c = cell
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def trail(start: Cell, walk: str) -> list[Cell]:
    """Return the cells that `walk` visits, `start` included."""
    r, c = start
    cells = [start]
    for move in walk:
        down, right = STEPS[move]
        r, c = r + down, c + right
        cells.append((r, c))
    return cells


def walk_along(cells: Iterable[Cell]) -> str:
    """Return the walk whose trail is `cells`."""
    return "".join([_LETTERS[r2 - r1, c2 - c1] for (r1, c1), (r2, c2) in pairwise(cells)])


def draw_field(rows: int, cols: int, floor: Iterable[Cell], alice: Cell, bob: Cell) -> list[str]:
    """Return the field that has walls everywhere except on `floor` and under the two pieces."""
    marks = [["#"] * cols for _ in range(rows)]
    for r, c in floor:
        marks[r][c] = "."
    marks[alice[0]][alice[1]] = "A"
    marks[bob[0]][bob[1]] = "B"
    return ["".join(row) for row in marks]
