"""The values of Battleship, and the terms that the other modules use.

A *ship* lies on a straight run of cells, and a *fleet* is where all the ships lie. A *placement* is
anywhere that one ship could lie. A *table* gives, for each cell, how many placements of one length
cover it and avoid every *blocked* cell. A cell's *heat* is its tables summed over the ships afloat.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import index
from typing import Any, NamedTuple, Protocol

from darkgrid.impls.errors import InputError

MAX_SIDE = 100
# A player that fires at random with no memory exceeds this once in 30 million games.
MAX_SHOTS_PER_CELL = 20

Cell = tuple[int, int]  # (row, column), from 0.
Table = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, init=False)
class Rules:
    """The size of the board, and the length of each ship."""

    rows: int
    cols: int
    fleet: tuple[int, ...]

    def __init__(
        self, rows: int = 50, cols: int = 50, fleet: Iterable[int] = (5, 4, 3, 3, 2)
    ) -> None:
        rows, cols = check_dimension("rows", rows), check_dimension("cols", cols)
        if not isinstance(fleet, Iterable):
            raise InputError(f"the fleet must be a list of lengths, not {fleet!r}")
        lengths = tuple(check_dimension("a ship's length", length) for length in fleet)
        if not lengths:
            raise InputError("the fleet has no ship")
        misfit = f"the fleet does not fit on {rows}×{cols}"
        if max(lengths) > max(rows, cols):
            raise InputError(f"{misfit}: a ship of {max(lengths)} is longer than the board")
        if sum(lengths) > rows * cols:
            raise InputError(f"{misfit}: it needs {sum(lengths):,} cells of {rows * cols:,}")
        vars(self).update(rows=rows, cols=cols, fleet=lengths)

    @property
    def shot_cap(self) -> int:
        """Return the most shots that a game may take."""
        return MAX_SHOTS_PER_CELL * self.rows * self.cols


@dataclass(frozen=True)
class Reply:
    """The referee's answer to a shot."""

    hit: bool
    sunk: int | None = None  # The length of the ship that this shot sank.


class Ship(NamedTuple):
    """A ship, given by its top left cell, its length, and whether it points down or right."""

    row: int
    col: int
    length: int
    down: bool

    @property
    def cells(self) -> tuple[Cell, ...]:
        if self.down:
            return tuple((self.row + i, self.col) for i in range(self.length))
        return tuple((self.row, self.col + i) for i in range(self.length))

    def __str__(self) -> str:
        return f"{self.length} {'down' if self.down else 'across'} from ({self.row}, {self.col})"


Fleet = tuple[Ship, ...]


class Player(Protocol):
    """What the referee needs of a player."""

    def shoot(self) -> Cell:
        """Return the next cell to shoot."""

    def observe(self, cell: Cell, reply: Reply) -> None:
        """Record the reply to a shot at `cell`."""


def check_dimension(name: str, value: Any) -> int:
    """Return `value` as an int. Raise InputError unless it is from 1 to MAX_SIDE."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not 1 <= value <= MAX_SIDE:
        raise InputError(f"{name} must be a whole number from 1 to {MAX_SIDE}, not {value!r}")
    return index(value)


def check_cell(rows: int, cols: int, cell: Any) -> Cell:
    """Return `cell` as a pair of plain ints. Raise InputError unless it is on the board.

    `cell` may be a list, and may hold numpy integers.
    """
    try:
        row, col = cell
        row, col = index(row), index(col)
    except (TypeError, ValueError):
        raise InputError(f"{cell!r:.60} is not a (row, column) pair of whole numbers") from None
    if not (0 <= row < rows and 0 <= col < cols):
        raise InputError(f"({row}, {col}) is off the {rows}×{cols} board")
    return row, col
