"""The fast table builder, which the players use: blocking a cell changes only its row and column.

Cells are numbered along the rows, inside a blocked border, so no walk needs a bounds check:

    # # # #      0  1  2  3
    . . . #      4  5  6  7      A 2×3 board: the stride is 4.
    . . . #      8  9 10 11
    # # # #     12 13 14 15
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.rules import Cell, Table
from darkgrid.impls.jit import compiled, jit_helper_no_alloc

Ints = NDArray[np.int64]


class Tables(NamedTuple):
    """One table for each *kind* of ship, which is an index into `lengths`."""

    stride: int
    lengths: Ints  # In increasing order.
    blocked: NDArray[np.bool_]  # By cell.
    covers: NDArray[np.int16]  # By cell and kind.
    placements: Ints  # By kind: how many are left on the whole board.

    def number(self, cell: Cell) -> int:
        """Return the number of a (row, column) cell."""
        return (cell[0] + 1) * self.stride + cell[1]

    def cell(self, number: int) -> Cell:
        """Return the (row, column) of the cell with this number."""
        return divmod(number - self.stride, self.stride)

    def board(self, by_cell: NDArray[Any]) -> NDArray[Any]:
        """Return a view of the array `by_cell` as rows and columns, without the border."""
        return by_cell.reshape(-1, self.stride, *by_cell.shape[1:])[1:-1, :-1]

    def copy(self) -> "Tables":
        changing = self.blocked.copy(), self.covers.copy(), self.placements.copy()
        return Tables(self.stride, self.lengths, *changing)


def build(rows: int, cols: int, length: int, blocked: Iterable[Cell]) -> Table:
    """Return the table for one length, by blocking the cells one by one on an empty board."""
    tables = empty_tables(rows, cols, [length])
    _block_in_turn(tables, np.array([tables.number(cell) for cell in blocked], np.int64))
    return tuple(map(tuple, tables.board(tables.covers)[:, :, 0].tolist()))


def empty_tables(rows: int, cols: int, lengths: Sequence[int]) -> Tables:
    """Return the tables of an empty board. `lengths` must be in increasing order."""
    size, kinds = (rows + 2) * (cols + 1), len(lengths)
    covers, placements = np.zeros((size, kinds), np.int16), np.zeros(kinds, np.int64)
    tables = Tables(cols + 1, np.array(lengths, np.int64), np.ones(size, bool), covers, placements)
    tables.board(tables.blocked)[:] = False
    for kind, length in enumerate(lengths):
        table = np.tile(_line_table(cols, length), (rows, 1))
        if length > 1:  # A ship of one cell has one direction.
            table += _line_table(rows, length)[:, None]
        tables.board(covers)[:, :, kind] = table
        placements[kind] = table.sum() // length
    return tables


def _line_table(side: int, length: int) -> Ints:
    """Return how many placements along an empty line cover each of its cells."""
    at = np.arange(side)
    starts: Ints = np.minimum(at, side - length) - np.maximum(at - length + 1, 0) + 1
    return starts.clip(min=0)


@compiled
def _block_in_turn(tables: Tables, cells: Ints) -> None:
    for cell in cells:
        block(tables, cell)


@jit_helper_no_alloc
def block(tables: Tables, cell: int) -> None:
    """Block `cell`, and subtract the placements through it from the tables."""
    stride, lengths, blocked, covers, placements = tables
    if blocked[cell]:
        return
    for step in 1, stride:
        before = free_run(blocked, cell, -step, lengths[-1] - 1)
        after = free_run(blocked, cell, step, lengths[-1] - 1)
        for kind in range(len(lengths)):
            length = lengths[kind]
            # The placements through `cell` start from `first` to `last` steps after it.
            # A ship of one cell has one direction.
            first, last = max(-before, 1 - length), min(0, after + 1 - length)
            if first <= last and (length > 1 or step == 1):
                placements[kind] -= last - first + 1
                for at in range(first, last + length):
                    covers[cell + at * step, kind] -= (
                        min(last, at) - max(first, at + 1 - length) + 1
                    )
    blocked[cell] = True


@jit_helper_no_alloc
def free_run(blocked: NDArray[np.bool_], cell: int, step: int, limit: int) -> int:
    """Return how many free cells follow `cell` in one direction, but at most `limit`."""
    run = 0
    while run < limit and not blocked[cell + (run + 1) * step]:
        run += 1
    return run
