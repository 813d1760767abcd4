"""A case for the table builders: a board, a ship's length, and what a game has blocked so far."""

from collections.abc import Iterable
from dataclasses import dataclass

from darkgrid.impls.battleship.rules import Cell, check_cell, check_dimension
from darkgrid.impls.errors import InputError

Step = tuple[Cell, ...]  # What one shot blocked: a miss, or all the cells of a sunk ship.


@dataclass(frozen=True, init=False)
class History:
    """A board and a ship's length, with the cells that each shot of a game has blocked."""

    rows: int
    cols: int
    length: int
    steps: tuple[Step, ...]

    def __init__(
        self, rows: int, cols: int, length: int, steps: Iterable[Iterable[Cell]] = ()
    ) -> None:
        rows, cols, length = (
            check_dimension("rows", rows),
            check_dimension("cols", cols),
            check_dimension("length", length),
        )
        try:
            checked = tuple(tuple(check_cell(rows, cols, cell) for cell in step) for step in steps)
        except TypeError:
            raise InputError("steps must be a list of lists of [row, column] pairs") from None
        vars(self).update(rows=rows, cols=cols, length=length, steps=checked)

    @property
    def blocked(self) -> list[Cell]:
        """Return the blocked cells in order, with any repeats."""
        return [cell for step in self.steps for cell in step]
