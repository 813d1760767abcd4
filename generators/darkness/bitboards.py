"""A case in a form that is quick to edit and to play out, for shapes that the game itself steers.

A *spot* is a cell as a number, and a set of spots is an int with those bits. A spare row on top
and a spare column keep every step from a spot off the other rows:

    spot = (row + 1) * STRIDE + column

STRIDE is odd, so a spot's parity is its colour on a chessboard.
"""

import functools
from collections.abc import Iterable
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple, Self

from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.rules import MAX_SIDE, Case

STRIDE = MAX_SIDE + 1
_STEPS = {"U": -STRIDE, "D": STRIDE, "L": -1, "R": 1}
_LETTERS = {step: letter for letter, step in _STEPS.items()}
_CROSS = sum(1 << STRIDE + step for step in _STEPS.values())  # Round the spot STRIDE.
_TO_BITS, _TO_MARKS = str.maketrans(".AB#", "1110"), str.maketrans("10", ".#")

Trail = list[int]  # Alice's spots, her start included.


class BitCase(NamedTuple):
    floor: int
    trail: Trail
    bob: int

    @classmethod
    def from_case(cls, case: Case) -> Self:
        marks = "".join(row.ljust(STRIDE, "#") for row in ("", *case.field))
        trail = accumulate(map(_STEPS.__getitem__, case.walk), initial=marks.index("A"))
        return cls(int(marks.translate(_TO_BITS)[::-1], 2), list(trail), marks.index("B"))

    def survivors(self) -> int:
        return survivors_after(1 << self.bob, self.trail[1:], self.floor)

    def winning_starts(self) -> int:
        """Where Bob could start and win. A route is as safe backwards as it is forwards."""
        return survivors_after(self.floor, self.trail[:0:-1], self.floor) & ~(1 << self.trail[0])

    def draft(self, rows: range, cols: range) -> Draft:
        """As text, of which only these rows and columns."""
        marks = f"{self.floor:0{position_at(rows.stop, 0)}b}"[::-1].translate(_TO_MARKS)
        for piece, spot in ("A", self.trail[0]), ("B", self.bob):
            marks = marks[:spot] + piece + marks[spot + 1 :]
        starts = range(position_at(rows.start, cols.start), len(marks), STRIDE)
        walk = "".join([_LETTERS[b - a] for a, b in pairwise(self.trail)])
        return Draft([marks[at : at + len(cols)] for at in starts], [walk])

    def fitted_to(self, size: Size, rng: Random) -> Draft:
        """Cropped to its floor and turned any way, with a walk cut or continued to suit `size`."""
        trail = self.trail[: size.moves + 1]
        if size.exact:
            trail += random_walk(trail[-1], self.floor, size.moves + 1 - len(trail), rng)[1:]
        return (
            BitCase(self.floor, trail, self.bob)
            .draft(*bounding_box(self.floor))
            .fitted_to(size, rng)
        )

    def finish(self, size: Size, rng: Random) -> Case:
        return self.fitted_to(size, rng).rechunked(rng).to_case()


def survivors_after(bob: int, alice: Iterable[int], floor: int) -> int:
    """Where Bob can be, from any of `bob`, once Alice has stepped on these spots of the floor."""
    for spot in alice:
        safe = floor ^ 1 << spot
        bob &= safe
        bob |= bob << STRIDE - 1  # This is `spread`, with a shift fewer and no call.
        bob = (bob << 1 | bob >> STRIDE) & safe
    return bob


def position_at(row: int, col: int) -> int:
    return (row + 1) * STRIDE + col


@functools.cache
def board_mask(rows: int, cols: int) -> int:
    """Every spot of a board."""
    return sum(((1 << cols) - 1) << position_at(row, 0) for row in range(rows))


def bounding_box(spots: int) -> tuple[range, range]:
    """The rows and the columns from the first to the last that hold any of `spots`."""
    rows = range(_lowest(spots) // STRIDE - 1, (spots.bit_length() - 1) // STRIDE)
    cols = 0
    for row in rows:
        cols |= spots >> position_at(row, 0)
    cols %= 1 << STRIDE
    return rows, range(_lowest(cols), cols.bit_length())


def adjacent_mask(spots: int) -> int:
    return spots << 1 | spots >> 1 | spots << STRIDE | spots >> STRIDE


def mask_of(spots: Iterable[int]) -> int:
    return sum(1 << spot for spot in set(spots))


def positions_in(spots: int) -> list[int]:
    found = []
    while spots:
        found.append(spot := spots.bit_length() - 1)
        spots ^= 1 << spot
    return found


def random_position(spots: int, rng: Random) -> int:
    for _ in range(int(rng.random() * spots.bit_count())):
        spots &= spots - 1
    return _lowest(spots)


def open_neighbours(spot: int, floor: int) -> tuple[int, ...]:
    return _open_neighbours(spot, floor >> spot - STRIDE & _CROSS)


@functools.cache
def _open_neighbours(spot: int, around: int) -> tuple[int, ...]:
    return tuple(spot - STRIDE + at for at in positions_in(around))


def random_walk(start: int, floor: int, moves: int, rng: Random) -> Trail:
    """A trail that turns back only in a dead end."""
    trail, back = [start], 0
    for _ in range(moves):
        ahead = [spot for spot in open_neighbours(trail[-1], floor) if spot != back] or [back]
        back = trail[-1]
        trail.append(ahead[int(rng.random() * len(ahead))])
    return trail


def there_and_back(trail: Trail) -> Trail:
    """A *lap*: the spots of a closed trail, but for the last, so that laps can be joined."""
    return trail + trail[-2:0:-1]


def _lowest(bits: int) -> int:
    return (bits ^ bits - 1).bit_length() - 1
