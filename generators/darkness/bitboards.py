"""Cases as bitboards, which are quick to edit and to solve, for shapes that need the verdict.

A *position* is a cell as a number, and a *mask* is a set of positions as the bits of an int. A
spare row on top and a spare column keep a step from wrapping into another row:

    position = (row + 1) * STRIDE + column

STRIDE is odd, so the parity of a position is its colour on a chessboard.
"""

import functools
from collections.abc import Iterable
from itertools import accumulate
from operator import sub
from random import Random
from typing import NamedTuple, Self

from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.rules import MAX_SIDE, Case

STRIDE = MAX_SIDE + 1
_STEPS = {"U": -STRIDE, "D": STRIDE, "L": -1, "R": 1}
_LETTERS = {step: letter for letter, step in _STEPS.items()}
_CROSS = sum(1 << (STRIDE + step) for step in _STEPS.values())  # The neighbours of position STRIDE.
_TO_BITS, _TO_MARKS = str.maketrans(".AB#", "1110"), str.maketrans("10", ".#")

Trail = list[int]  # Alice's positions, her start included.


class BitCase(NamedTuple):
    """A case as the mask of its open cells, Alice's trail, and Bob's starting position."""

    floor: int
    trail: Trail
    bob: int

    @classmethod
    def from_case(cls, case: Case) -> Self:
        marks = "".join(row.ljust(STRIDE, "#") for row in ("", *case.field))
        trail = accumulate(map(_STEPS.__getitem__, case.walk), initial=marks.index("A"))
        return cls(int(marks.translate(_TO_BITS)[::-1], 2), list(trail), marks.index("B"))

    def survivors(self) -> int:
        """Return the mask of the positions where Bob could be after the last round."""
        return survivors_after(1 << self.bob, self.trail[1:], self.floor)

    def winning_starts(self) -> int:
        """Return the mask of the positions where Bob could start and win.

        It plays the game backwards, since a route is as safe backwards as it is forwards.
        """
        return survivors_after(self.floor, self.trail[:0:-1], self.floor) & ~(1 << self.trail[0])

    def draft(self, rows: range, cols: range) -> Draft:
        """Return the case as a Draft that has only these rows and columns."""
        marks = f"{self.floor:0{position_at(rows.stop, 0)}b}"[::-1].translate(_TO_MARKS)
        for piece, pos in ("A", self.trail[0]), ("B", self.bob):
            marks = marks[:pos] + piece + marks[pos + 1 :]
        starts = range(position_at(rows.start, cols.start), len(marks), STRIDE)
        walk = "".join([_LETTERS[step] for step in map(sub, self.trail[1:], self.trail)])
        return Draft([marks[at : at + len(cols)] for at in starts], [walk])

    def fitted_to(self, size: Size, rng: Random) -> Draft:
        """Return a Draft for `size`: cropped to the floor, and rotated or reflected at random.

        The walk is cut if it is too long, and continued at random if `size` is exact.
        """
        trail = self.trail[: size.moves + 1]
        if size.exact:
            trail += random_walk(trail[-1], self.floor, size.moves + 1 - len(trail), rng)[1:]
        return (
            BitCase(self.floor, trail, self.bob)
            .draft(*bounding_box(self.floor))
            .fitted_to(size, rng)
        )

    def finish(self, size: Size, rng: Random) -> Case:
        """Return a valid Case of `size`, in a random orientation and with random chunks."""
        return self.fitted_to(size, rng).rechunked(rng).to_unchecked_case()


def survivors_after(bob: int, alice: Iterable[int], floor: int) -> int:
    """Return the mask of where Bob can be after Alice has stepped on the positions `alice`.

    Bob starts anywhere in the mask `bob`. All of Alice's positions must be on `floor`.
    """
    for pos in alice:
        safe = floor ^ (1 << pos)
        bob &= safe
        # The next two lines are `adjacent_mask`, with one shift fewer and no call.
        bob |= bob << (STRIDE - 1)
        bob = (bob << 1 | bob >> STRIDE) & safe
    return bob


def position_at(row: int, col: int) -> int:
    return (row + 1) * STRIDE + col


@functools.cache
def board_mask(rows: int, cols: int) -> int:
    """Return the mask of every cell of a board."""
    return sum(((1 << cols) - 1) << position_at(row, 0) for row in range(rows))


def bounding_box(mask: int) -> tuple[range, range]:
    """Return the rows and the columns of the smallest rectangle that holds `mask`."""
    rows = range(_lowest_bit(mask) // STRIDE - 1, (mask.bit_length() - 1) // STRIDE)
    cols = 0
    for row in rows:
        cols |= mask >> position_at(row, 0)
    cols %= 1 << STRIDE
    return rows, range(_lowest_bit(cols), cols.bit_length())


def adjacent_mask(mask: int) -> int:
    """Return the mask of the positions next to any in `mask`, walls included."""
    return mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE


def mask_of(positions: Iterable[int]) -> int:
    """Return the mask that holds `positions`, which may repeat."""
    return sum(1 << pos for pos in set(positions))


def positions_in(mask: int) -> list[int]:
    """Return the positions in `mask`, highest first."""
    found = []
    while mask:
        pos = mask.bit_length() - 1
        found.append(pos)
        mask ^= 1 << pos
    return found


def random_position(mask: int, rng: Random) -> int:
    """Return a uniformly random position in `mask`."""
    for _ in range(int(rng.random() * mask.bit_count())):
        mask &= mask - 1  # This clears the lowest set bit.
    return _lowest_bit(mask)


def open_neighbours(pos: int, floor: int) -> tuple[int, ...]:
    """Return the positions next to `pos` that are on `floor`."""
    return _open_neighbours(pos, (floor >> (pos - STRIDE)) & _CROSS)


@functools.cache
def _open_neighbours(pos: int, around: int) -> tuple[int, ...]:
    return tuple(pos - STRIDE + at for at in positions_in(around))


def random_walk(start: int, floor: int, moves: int, rng: Random) -> Trail:
    """Return a random trail of `moves` moves that turns back only in a dead end."""
    trail, previous = [start], 0
    for _ in range(moves):
        choices = [pos for pos in open_neighbours(trail[-1], floor) if pos != previous]
        if not choices:
            choices = [previous]
        previous = trail[-1]
        trail.append(choices[int(rng.random() * len(choices))])
    return trail


def there_and_back(trail: Trail) -> Trail:
    """Return the lap that follows `trail` to its end and back.

    A *lap* is a closed trail without its last position, so that laps can be joined.
    """
    return trail + trail[-2:0:-1]


def _lowest_bit(bits: int) -> int:
    return (bits ^ (bits - 1)).bit_length() - 1
