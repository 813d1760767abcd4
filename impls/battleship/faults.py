"""The catalogue: plausible mistakes in a table builder, all model-written.

`Builder` is right. A fault is a subclass that gets one of its steps wrong.
"""

from collections.abc import Iterable

from darkgrid.impls.battleship.history import History, Step
from darkgrid.impls.battleship.rules import Cell, Ship
from darkgrid.impls.catalogue import Fault


class Builder:
    """A correct table builder, written in small steps that a fault can override."""

    def __init__(self, history: History) -> None:
        self.history, self.length = history, history.length
        self.blocked: set[Cell] = set()
        self.table = [[0] * history.cols for _ in range(history.rows)]

    @classmethod
    def build(cls, history: History) -> list[list[int]]:
        """Return the table for `history`."""
        builder = cls(history)
        for step in history.steps:
            builder.block(step)
        for ship in builder.placements():
            if builder.is_clear(ship):
                builder.count(ship)
        return builder.table

    def block(self, step: Step) -> None:
        self.blocked.update(step)

    def placements(self) -> Iterable[Ship]:
        rows, cols = self.history.rows, self.history.cols
        for down in self.directions():
            for r in self.starts(rows) if down else range(rows):
                for c in range(cols) if down else self.starts(cols):
                    yield Ship(r, c, self.length, down)

    def directions(self) -> list[bool]:
        """Return the values of `Ship.down` to try. A ship of one cell has only one direction."""
        return [False, True] if self.length > 1 else [False]

    def starts(self, side: int) -> range:
        """Return where the ship can start along a line of `side` cells."""
        return range(side - self.length + 1)

    def is_clear(self, ship: Ship) -> bool:
        return self.blocked.isdisjoint(ship.cells)

    def count(self, ship: Ship) -> None:
        """Add 1 to each cell of the table that `ship` covers."""
        for r, c in ship.cells:
            self.table[r][c] += 1


class RunTooShort(Builder):
    """Leaves out the placement that ends at the edge of the board."""

    def starts(self, side: int) -> range:
        return range(side - self.length)


class LastCellUnchecked(Builder):
    """Looks for blocked cells along all of a placement but its last cell."""

    def is_clear(self, ship: Ship) -> bool:
        return self.blocked.isdisjoint(ship.cells[:-1])


class RunTooLong(Builder):
    """Wants a free run one cell longer than the ship."""

    def is_clear(self, ship: Ship) -> bool:
        return super().is_clear(ship._replace(length=ship.length + 1))


class StaleAfterSinking(Builder):
    """Updates the table after a miss, but not after a sinking."""

    def block(self, step: Step) -> None:
        super().block(step if len(step) == 1 else ())


class SinkingBlocksOneCell(Builder):
    """Blocks only the last cell of a sunk ship."""

    def block(self, step: Step) -> None:
        super().block(step[-1:])


class RepeatUnblocks(Builder):
    """Flips a cell's state, so that a second shot frees it again."""

    def block(self, step: Step) -> None:
        self.blocked ^= set(step)


class NeverDown(Builder):
    """Counts only the placements that lie across."""

    def directions(self) -> list[bool]:
        return [False]


class OneCellTwice(Builder):
    """Counts a ship of one cell in both directions."""

    def directions(self) -> list[bool]:
        return [False, True]


class SquareBoard(Builder):
    """Takes the shorter side for the length of both rows and columns."""

    def starts(self, side: int) -> range:
        return super().starts(min(self.history.rows, self.history.cols))


FAULTS = tuple(
    Fault[History](name, family, builder.__doc__ or "", builder.build)
    for name, family, builder in (
        ("run-too-short", "off by one", RunTooShort),
        ("run-too-long", "off by one", RunTooLong),
        ("last-cell-unchecked", "off by one", LastCellUnchecked),
        ("stale-after-sinking", "stale tables", StaleAfterSinking),
        ("sinking-blocks-one-cell", "stale tables", SinkingBlocksOneCell),
        ("repeat-unblocks", "stale tables", RepeatUnblocks),
        ("never-down", "directions", NeverDown),
        ("one-cell-twice", "directions", OneCellTwice),
        ("square-board", "directions", SquareBoard),
    )
)
