"""The values of Darkness: a valid case, and its outcome.

A *case* is a *field* and Alice's *moves*, whose *chunks* join into her *walk*. In each *round* she
takes a step and then Bob must. Rows, columns and chunks count from 0; moves and rounds from 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from darkgrid.impls.darkness.board import STEPS, adjacent_cells, find
from darkgrid.impls.errors import InputError

MAX_SIDE: Final = 50
MAX_CHUNK: Final = 50  # Both the letters in a chunk and the chunks in a walk.
MAX_MOVES: Final = MAX_CHUNK * MAX_CHUNK

ALICE_WINS: Final = "Alice wins"
BOB_WINS: Final = "Bob wins"


class InvalidCase(InputError):
    """The field and moves are no valid case. `row` or `move` says where, if one is to blame."""

    def __init__(self, message: str, row: int | None = None, move: int | None = None) -> None:
        super().__init__(message)
        self.row = row
        self.move = move


@dataclass(frozen=True, init=False)
class Case:
    """A valid case. Chunks that break the limits are replaced by a new split of the walk."""

    field: tuple[str, ...]
    moves: tuple[str, ...]

    def __init__(self, field: Sequence[str], moves: Sequence[str]) -> None:
        rows = _strings("field", field)
        chunks = _strings("moves", [moves] if isinstance(moves, str) else moves)
        walk = "".join(chunks)
        _check_field(rows)
        _check_pieces(rows)
        _check_walk(rows, walk)
        if len(chunks) > MAX_CHUNK or not all(0 < len(chunk) <= MAX_CHUNK for chunk in chunks):
            chunks = tuple(walk[at : at + MAX_CHUNK] for at in range(0, len(walk), MAX_CHUNK))
        object.__setattr__(self, "field", rows)
        object.__setattr__(self, "moves", chunks)

    @property
    def walk(self) -> str:
        return "".join(self.moves)

    @property
    def rows(self) -> int:
        return len(self.field)

    @property
    def cols(self) -> int:
        return len(self.field[0])


@dataclass(frozen=True)
class Outcome:
    """How a case ends when Bob holds out as long as he can."""

    verdict: str
    caught_on: int | None
    survivors: frozenset[tuple[int, int]]


def _strings(name: str, items: Sequence[str]) -> tuple[str, ...]:
    """Return `items` as a tuple. Raise InvalidCase unless it is a sequence of strings."""
    if isinstance(items, str) or not isinstance(items, Sequence):
        raise InvalidCase(f"{name} must be a list of strings, not {type(items).__name__}")
    for index, item in enumerate(items):
        if not isinstance(item, str):
            raise InvalidCase(f"{name}[{index}] must be a string, not {type(item).__name__}")
    return tuple(items)


def _check_field(field: tuple[str, ...]) -> None:
    """Raise InvalidCase unless `field` is a rectangle of legal marks within the limits."""
    if not 1 <= len(field) <= MAX_SIDE:
        raise InvalidCase(f"the field has {len(field)} rows; it needs 1 to {MAX_SIDE}")
    for r, row in enumerate(field):
        if rest := row.lstrip(".#AB"):
            place = f"row {r}, column {len(row) - len(rest)}"
            raise InvalidCase(f"{place} holds {rest[0]!r}; a cell is one of . # A B", row=r)
        if not 1 <= len(row) <= MAX_SIDE:
            raise InvalidCase(f"row {r} has {len(row)} cells; it needs 1 to {MAX_SIDE}", row=r)
        if len(row) != len(field[0]):
            cells = "1 cell" if len(row) == 1 else f"{len(row)} cells"
            raise InvalidCase(f"row {r} has {cells}, but row 0 has {len(field[0])}", row=r)


def _check_pieces(field: tuple[str, ...]) -> None:
    """Raise InvalidCase unless there is one A and one B, and each has an open neighbour."""
    cells = "".join(field)
    for piece, name in ("A", "Alice"), ("B", "Bob"):
        if piece not in cells:
            raise InvalidCase(f"the field has no {piece}; mark where {name} starts")
        r, c = divmod(cells.rindex(piece), len(field[0]))
        if cells.count(piece) > 1:
            raise InvalidCase(f"row {r}, column {c} holds another {piece}; keep only one", row=r)
        if not any(_is_open(field, *cell) for cell in adjacent_cells((r, c))):
            raise InvalidCase(f"{name} at row {r}, column {c} has no open cell to step to", row=r)


def _check_walk(field: tuple[str, ...], walk: str) -> None:
    """Raise InvalidCase unless `walk` has a legal length and keeps Alice on open cells."""
    if rest := walk.lstrip("UDLR"):
        move = len(walk) - len(rest) + 1
        raise InvalidCase(f"move {move} is {rest[0]!r}; a move is one of U D L R", move=move)
    if not 1 <= len(walk) <= MAX_MOVES:
        raise InvalidCase(f"the walk has {len(walk):,} moves; it needs 1 to {MAX_MOVES:,}", move=1)
    rows, cols = len(field), len(field[0])
    r, c = find(field, "A")
    for move, letter in enumerate(walk, start=1):
        down, right = STEPS[letter]
        r, c = r + down, c + right
        if not (0 <= r < rows and 0 <= c < cols):
            where = f"off the board from row {r - down}, column {c - right}"
        elif field[r][c] == "#":
            where = f"into the wall at row {r}, column {c}"
        else:
            continue
        raise InvalidCase(f"move {move} ({letter}) takes Alice {where}", move=move)


def _is_open(field: tuple[str, ...], r: int, c: int) -> bool:
    return 0 <= r < len(field) and 0 <= c < len(field[0]) and field[r][c] != "#"
