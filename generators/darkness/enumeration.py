"""Every valid case up to a size, smallest first, and numbered so that workers can share them out.

A *candidate* is a walk on a board without walls, a cell for Bob, and a wall or none on each other
cell. Candidates are easy to count and to number. One is a case unless a wall stands on Alice's
trail or Bob is walled in.
"""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from darkgrid.generators.darkness.edits import unchecked_case
from darkgrid.impls.darkness.board import STEPS
from darkgrid.impls.darkness.rules import MAX_CHUNK, Case

_MARKS = str.maketrans("01", ".#")


def every_case(rows: int, cols: int, moves: int) -> Iterator[Case]:
    """Yield each valid case within the limits once, by area and then by the length of the walk."""
    for block in blocks(rows, cols, moves):
        yield from block.cases(0, block.candidates)


def blocks(rows: int, cols: int, moves: int) -> Iterator["Block"]:
    """Yield a Block for each board and each length of walk within the limits, smallest first."""
    boards = product(range(1, rows + 1), range(1, cols + 1))
    for height, width in sorted(boards, key=lambda board: board[0] * board[1])[1:]:
        walk_counts: tuple[tuple[int, ...], ...] = ((1,) * (height * width),)
        for _ in range(moves):
            longer = (
                sum(walk_counts[-1][to] for _, to in exits)
                for exits in moves_by_cell(height, width)
            )
            walk_counts = (*walk_counts, tuple(longer))
            yield Block(height, width, walk_counts)


@dataclass(frozen=True)
class Block:
    """The candidates of one board and one length of walk. Cells are numbered in reading order."""

    rows: int
    cols: int
    # walk_counts[n][cell] is the number of walks of n moves from the cell.
    walk_counts: tuple[tuple[int, ...], ...]

    @property
    def candidates(self) -> int:
        """Return the number of candidates: walks × cells for Bob × layouts of the walls."""
        area = self.rows * self.cols
        return sum(self.walk_counts[-1]) * (area - 1) << (area - 2)

    def cases(self, start: int, stop: int) -> Iterator[Case]:
        """Yield the valid cases among the candidates numbered from `start` up to `stop`."""
        area = self.rows * self.cols
        layouts = 1 << (area - 2)
        for walk_and_bob in range(start // layouts, (stop + layouts - 1) // layouts):
            number, bob = divmod(walk_and_bob, area - 1)
            trail, walk = self._walk(number)
            alice = trail[0]
            if bob >= alice:  # Bob's number counts the cells other than Alice's.
                bob += 1

            # A layout has a bit for each cell without a piece; a set bit is a wall.
            others = [cell for cell in range(area) if cell not in (alice, bob)]
            bits = {cell: 1 << place for place, cell in enumerate(reversed(others))}
            visited = sum(bits.get(cell, 0) for cell in set(trail))
            # Alice's cell counts as a bit that no layout has, since it is never a wall.
            bob_exits = sum(
                bits.get(to, layouts) for _, to in moves_by_cell(self.rows, self.cols)[bob]
            )
            first = walk_and_bob * layouts
            for walls in range(max(start - first, 0), min(stop - first, layouts)):
                if not walls & visited and walls & bob_exits != bob_exits:
                    yield valid_case(_field(self.rows, self.cols, alice, bob, walls), walk)

    def _walk(self, number: int) -> tuple[list[int], str]:
        """Return the trail and the letters of the walk with this number."""
        trail: list[int] = []
        walk = ""
        choices = [("", cell) for cell in range(self.rows * self.cols)]
        for walk_counts in reversed(self.walk_counts):
            for letter, cell in choices:
                if number < walk_counts[cell]:
                    trail.append(cell)
                    walk += letter
                    break
                number -= walk_counts[cell]
            choices = moves_by_cell(self.rows, self.cols)[trail[-1]]
        return trail, walk


def valid_case(field: tuple[str, ...], walk: str) -> Case:
    """Return the Case of a field and a walk that are known to be valid."""
    return unchecked_case(field, (walk,)) if len(walk) <= MAX_CHUNK else Case(field, [walk])


@functools.cache
def moves_by_cell(rows: int, cols: int) -> list[list[tuple[str, int]]]:
    """Return for each cell the moves that stay on the board, as (letter, next cell)."""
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
    """Return the field in which the bits of `walls` mark the cells without a piece."""
    area = rows * cols
    marks = list(f"{walls | 1 << (area - 2):b}"[1:].translate(_MARKS))
    for cell, piece in sorted([(alice, "A"), (bob, "B")]):
        marks.insert(cell, piece)
    cells = "".join(marks)
    return tuple(cells[at : at + cols] for at in range(0, area, cols))
