"""Floors with real structure, as sets of spots: arms, forks, rooms and loops, joined together."""

from collections.abc import Sequence
from random import Random

from darkgrid.generators.darkness.bitboards import (
    STRIDE,
    adjacent_mask,
    board_mask,
    mask_of,
    position_at,
    positions_in,
    random_position,
)
from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.sizes import Size

Part = list[tuple[int, int]]  # In each of its turns: its own spots, and all that they touch.
_JOINT = 8 * STRIDE  # Where those are joined. No part reaches this far back.
_EVEN = mask_of(range(0, STRIDE * STRIDE, 2))


def _part(picture: str) -> Part:
    """Rows are parted by slashes. A part is joined at its +, and touches the floor nowhere else."""
    turns = []
    for draft in Draft(picture.split("/"), []).symmetries():
        marks = "".join(row.ljust(STRIDE) for row in draft.field)
        spots = mask_of(at for at, mark in enumerate(marks) if mark == ".")
        spots <<= _JOINT - marks.index("+")
        turns.append((spots, (spots | adjacent_mask(spots)) & ~(1 << _JOINT)))
    return turns


# Bob cannot wait in an arm of one cell, and Alice cannot clear one of three without letting him by.
STUBS = [*map(_part, ("+.", "+..", "+..", "+./#.", "#./+./#.", "+../#.#", "#.#/+../#.#"))]
ARMS = [*STUBS, *map(_part, ("+...", "+...", "+....", "+......", "+../##.", "+.#/#.."))]
SQUARE = _part("+./..")
LOOPS = [SQUARE, *map(_part, ("+../...", "+../#..", "+.../##..", "+.../#...", "+..../##..."))]
LOOPS += map(_part, ("+../.#./...", "+.../#.#./#...", "#.../+.#./#...", "+.../.##./...."))


def fit_part(joint: int, parts: Sequence[Part], floor: int, room: int, rng: Random) -> int:
    """The spots of one of `parts`, turned any way that fits in `room`; or 0 if none does."""
    turns, first = parts[int(rng.random() * len(parts))], rng.getrandbits(3)
    floor, room = floor << _JOINT >> joint, room << _JOINT >> joint
    for spots, touched in turns[first:] + turns[:first]:
        if not touched & floor and spots & room == spots:
            return spots << joint >> _JOINT
    return 0


def floor_of_parts(frame: Size, cells: int, loops: int, rng: Random) -> int:
    """A connected floor of about `cells` spots, at least two.

    Each floor draws on just a few kinds of part, `loops` of them with a loop, and has its own habit
    of sharing joints. So twins and crossroads are common, which an even mix would make rare.
    """
    room = board_mask(frame.rows, frame.cols)
    parts = rng.choices(ARMS, k=rng.choice((2, 3, 5))) + rng.choices(LOOPS, k=loops)
    moving_on = rng.choice((0.1, 0.4, 0.8))
    joint = position_at(frame.rows // 2, frame.cols // 2)
    floor, spots = 1 << joint, [joint]
    for _ in range(cells):
        part = fit_part(joint, parts, floor, room, rng)
        floor |= part
        if floor.bit_count() >= cells:
            break
        spots += positions_in(part)
        if not part or rng.random() < moving_on:
            joint = spots[~int(rng.random() ** 2 * len(spots))]
    return floor if floor.bit_count() > 1 else floor | adjacent_mask(floor) & room


def with_ribs(spine: Sequence[int], room: int, rng: Random) -> int:
    """With stubs on both sides, all of which Alice can clear; and often a loop or a longer arm."""
    floor = mask_of(spine)
    for joint in spine[0], rng.choice((spine[-1], rng.choice(spine))):
        if parts := rng.choice(([SQUARE], [SQUARE], LOOPS, ARMS, None, None)):
            floor |= fit_part(joint, parts, floor, room, rng)
    stubs = rng.choices(STUBS, k=2)
    for joint in rng.choices(spine, k=rng.randint(1, 4)):
        for _ in range(rng.choice((1, 2, 2))):
            floor |= fit_part(joint, stubs, floor, room, rng)
    return floor


def open_walls(floor: int, room: int, walls: int, rng: Random) -> int:
    """Less that many of the walls round it, if there are so many."""
    for _ in range(walls):
        if closed := adjacent_mask(floor) & (room ^ floor):
            floor |= 1 << random_position(closed, rng)
    return floor


def with_islands(floor: int, frame: Size, rng: Random) -> int:
    """With cells and parts that nobody can reach, but which spoil any count over the board."""
    room = board_mask(frame.rows, frame.cols)
    for _ in range(rng.choice((1, 1, 2, 3))):
        if shore := adjacent_mask(adjacent_mask(floor)) & room & ~adjacent_mask(floor):
            floor |= 1 << (joint := random_position(shore, rng))
            if parts := rng.choice((ARMS, LOOPS, None)):
                floor |= fit_part(joint, parts, floor, room, rng)
    return floor


def symmetric_floor(floor: int, frame: Size, rng: Random) -> int:
    """The larger half of a `composed` floor, and its image in a mirror or under a half turn."""
    down, right = rng.choice(((1, -1), (1, -1), (-1, -1)))
    row, col = frame.rows // 2, frame.cols // 2
    cells = [(spot // STRIDE - 1 - row, spot % STRIDE - col) for spot in positions_in(floor)]
    half = max(([(r, c) for r, c in cells if c * side >= 0] for side in (1, -1)), key=len)
    whole = half + [(r * down, c * right) for r, c in half]
    image = mask_of(position_at(row + r, col + c) for r, c in whole) & board_mask(
        frame.rows, frame.cols
    )
    return image & adjacent_mask(image) or floor


def with_teeth(floor: int, room: int, rng: Random) -> int:
    """With dead ends of one cell all along it. They have one colour, so no two of them touch."""
    left, right, up, down = floor >> 1, floor << 1, floor >> STRIDE, floor << STRIDE
    beside_just_one = (left ^ right ^ up ^ down) & ~(left & right | up & down)
    return floor | beside_just_one & _EVEN << rng.getrandbits(1) & room
