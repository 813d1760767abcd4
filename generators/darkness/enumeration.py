"""Every valid case up to a size, smallest first, and numbered so that workers can share them out.

A *candidate* is a walk on a board without walls, a cell for Bob, and a wall or none on each other
cell. Candidates are easy to count and to number. One is a case unless a wall stands on Alice's
trail or Bob is walled in.
"""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from darkgrid.impls.darkness.board import STEPS
from darkgrid.impls.darkness.rules import MAX_CHUNK, Case

_MARKS = str.maketrans("01", ".#")


def every_case(rows: int, cols: int, moves: int) -> Iterator[Case]:
    """Each valid case within the limits once, by area and then by the length of the walk."""
    for block in blocks(rows, cols, moves):
        yield from block.cases(0, block.candidates)


def blocks(rows: int, cols: int, moves: int) -> Iterator["Block"]:
    boards = product(range(1, rows + 1), range(1, cols + 1))
    for height, width in sorted(boards, key=lambda board: board[0] * board[1])[1:]:
        ways: tuple[tuple[int, ...], ...] = ((1,) * (height * width),)
        for _ in range(moves):
            longer = (
                sum(ways[-1][to] for _, to in exits) for exits in moves_by_cell(height, width)
            )
            ways = (*ways, tuple(longer))
            yield Block(height, width, ways)


@dataclass(frozen=True)
class Block:
    """The candidates of one board and one length of walk. Cells are numbered in reading order."""

    rows: int
    cols: int
    ways: tuple[tuple[int, ...], ...]  # ways[n][cell] counts the walks of n moves from the cell.

    @property
    def candidates(self) -> int:
        area = self.rows * self.cols
        return sum(self.ways[-1]) * (area - 1) << (area - 2)

    def cases(self, start: int, stop: int) -> Iterator[Case]:
        """The cases among the candidates from `start` up to `stop`."""
        area = self.rows * self.cols
        layouts = 1 << (area - 2)
        for placing in range(start // layouts, -(-stop // layouts)):
            number, bob = divmod(placing, area - 1)
            trail, walk = self._walk(number)
            alice = trail[0]
            bob += bob >= alice

            # A layout has a bit for each cell without a piece; a set bit is a wall.
            others = [cell for cell in range(area) if cell not in (alice, bob)]
            bits = {cell: 1 << place for place, cell in enumerate(reversed(others))}
            trodden = sum(bits.get(cell, 0) for cell in set(trail))
            doors = sum(bits.get(to, layouts) for _, to in moves_by_cell(self.rows, self.cols)[bob])
            first = placing * layouts
            for walls in range(max(start - first, 0), min(stop - first, layouts)):
                if not walls & trodden and walls & doors != doors:
                    yield unchecked_case(_field(self.rows, self.cols, alice, bob, walls), walk)

    def _walk(self, number: int) -> tuple[list[int], str]:
        """The trail and the letters of the walk with this number."""
        trail: list[int] = []
        walk = ""
        choices = [("", cell) for cell in range(self.rows * self.cols)]
        for ways in reversed(self.ways):
            for letter, cell in choices:
                if number < ways[cell]:
                    trail.append(cell)
                    walk += letter
                    break
                number -= ways[cell]
            choices = moves_by_cell(self.rows, self.cols)[trail[-1]]
        return trail, walk


def unchecked_case(field: tuple[str, ...], walk: str) -> Case:
    """Valid by construction. To validate it again would take a sixth of a sweep's time."""
    if len(walk) > MAX_CHUNK:
        return Case(field, [walk])
    case = object.__new__(Case)
    object.__setattr__(case, "field", field)
    object.__setattr__(case, "moves", (walk,))
    return case


@functools.cache
def moves_by_cell(rows: int, cols: int) -> list[list[tuple[str, int]]]:
    """For each cell, the moves that stay on the board and where they lead."""
    return [
        [
            (letter, (r + down) * cols + c + right)
            for letter, (down, right) in STEPS.items()
            if 0 <= r + down < rows and 0 <= c + right < cols
        ]
        for r, c in product(range(rows), range(cols))
    ]


@functools.lru_cache(maxsize=1 << 14)
def _field(rows: int, cols: int, alice: int, bob: int, walls: int) -> tuple[str, ...]:
    area = rows * cols
    marks = list(f"{walls | 1 << (area - 2):b}"[1:].translate(_MARKS))
    for cell, piece in sorted([(alice, "A"), (bob, "B")]):
        marks.insert(cell, piece)
    cells = "".join(marks)
    return tuple(cells[at : at + cols] for at in range(0, area, cols))
