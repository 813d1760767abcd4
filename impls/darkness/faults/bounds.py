"""Bounds and wrap-around."""

from darkgrid.impls.darkness.board import Cell
from darkgrid.impls.darkness.faults.base import Solver


class WidthFromHeight(Solver):
    """The loop over columns runs to the number of rows."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(self.rows), range(self.rows))


class HeightFromWidth(Solver):
    """The loop over rows runs to the number of columns."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(self.cols), range(self.cols))


class StartTransposed(Solver):
    """Bob's start is stored as (column, row)."""

    def start(self, piece: str) -> Cell:
        r, c = super().start(piece)
        return (c, r) if piece == "B" else (r, c)


class FirstRowLost(Solver):
    """The bounds check says row > 0."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(1, self.rows), range(self.cols))


class FirstColumnLost(Solver):
    """The bounds check says column > 0."""

    def read_floor(self) -> int:
        return super().read_floor() & ~self.column(0)


class LastRowLost(Solver):
    """The bounds check says row < rows - 1."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(self.rows - 1), range(self.cols))


class LastColumnLost(Solver):
    """The bounds check says column < columns - 1."""

    def read_floor(self) -> int:
        return super().read_floor() & ~self.column(self.cols - 1)


class ColumnPastTheEnd(Solver):
    """The bounds check says column <= columns, and the end of a string is not a wall."""

    def read_floor(self) -> int:
        return super().read_floor() | self.column(self.cols - 1) << 1


class RowPastTheEnd(Solver):
    """The bounds check says row <= rows, and the zeroed row there is not a wall."""

    def read_floor(self) -> int:
        return (
            super().read_floor() | self.rectangle([self.rows - 1], range(self.cols)) << self.stride
        )


class RowsRunTogether(Solver):
    """In a flat array, the end of one row is next to the start of the next."""

    def prepare(self) -> None:
        self.first, self.last = self.column(0), self.column(self.cols - 1)

    def neighbours(self, cells: int) -> int:
        return super().neighbours(cells) | (cells & self.last) << 2 | (cells & self.first) >> 2


class FullRowsRunTogether(RowsRunTogether):
    """In a [50][50] array, the end of a full row is next to the start of the next."""

    def prepare(self) -> None:
        self.first, self.last = (self.column(0), self.column(49)) if self.cols == 50 else (0, 0)


class NegativeColumnWraps(Solver):
    """Column -1 is the last column, as in Python."""

    def prepare(self) -> None:
        self.first = self.column(0)

    def neighbours(self, cells: int) -> int:
        return super().neighbours(cells) | (cells & self.first) << self.cols - 1


class NegativeRowWraps(Solver):
    """Row -1 is the last row, as in Python."""

    def neighbours(self, cells: int) -> int:
        top = cells & (1 << self.cols) - 1
        return super().neighbours(cells) | top << (self.rows - 1) * self.stride


class WidthFromSecondRow(Solver):
    """The width is read from row 1, which a single row lacks."""

    def prepare(self) -> None:
        self.cols = len(self.field[1])
