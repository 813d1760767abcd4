"""Floors that are joined together from small parts: dead ends, forks, rooms and loops.

A floor is a mask here, as in `bitboards`. The mask `allowed` holds the positions that may be
opened. A *joint* is the open cell to which a part is joined.
"""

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

# For each of its eight orientations: the mask of its cells, and that of all the cells it touches.
Part = list[tuple[int, int]]
_JOINT = 8 * STRIDE  # The position of the joint in those masks. No part reaches this far back.
_EVEN = mask_of(range(0, STRIDE * STRIDE, 2))


def _part(picture: str) -> Part:
    """Return the part that `picture` draws, with a slash between its rows.

    The + is the joint. The part touches the floor nowhere else.
    """
    orientations = []
    for draft in Draft(picture.split("/"), []).symmetries():
        marks = "".join(row.ljust(STRIDE) for row in draft.field)
        positions = mask_of(at for at, mark in enumerate(marks) if mark == ".")
        positions <<= _JOINT - marks.index("+")
        orientations.append((positions, (positions | adjacent_mask(positions)) & ~(1 << _JOINT)))
    return orientations


# Bob cannot wait in an arm of one cell, and Alice cannot clear one of three without letting him by.
STUBS = [*map(_part, ("+.", "+..", "+..", "+./#.", "#./+./#.", "+../#.#", "#.#/+../#.#"))]
ARMS = [*STUBS, *map(_part, ("+...", "+...", "+....", "+......", "+../##.", "+.#/#.."))]
SQUARE = _part("+./..")
LOOPS = [SQUARE, *map(_part, ("+../...", "+../#..", "+.../##..", "+.../#...", "+..../##..."))]
LOOPS += map(_part, ("+../.#./...", "+.../#.#./#...", "#.../+.#./#...", "+.../.##./...."))


def fit_part(joint: int, parts: Sequence[Part], floor: int, allowed: int, rng: Random) -> int:
    """Return the mask of a random one of `parts` at `joint`, in an orientation that fits.

    Return 0 if that part fits in no orientation.
    """
    orientations, first = parts[int(rng.random() * len(parts))], rng.getrandbits(3)
    floor, allowed = floor << _JOINT >> joint, allowed << _JOINT >> joint
    for positions, touched in orientations[first:] + orientations[:first]:
        if not touched & floor and positions & allowed == positions:
            return positions << joint >> _JOINT
    return 0


def floor_of_parts(frame: Size, cells: int, loops: int, rng: Random) -> int:
    """Return a connected floor of about `cells` cells, and at least two.

    Each floor uses only a few kinds of part, `loops` of them with a loop, and has its own chance of
    reusing a joint. So equal branches and crossroads are common, which an even mix would make rare.
    """
    allowed = board_mask(frame.rows, frame.cols)
    parts = rng.choices(ARMS, k=rng.choice((2, 3, 5))) + rng.choices(LOOPS, k=loops)
    new_joint_chance = rng.choice((0.1, 0.4, 0.8))
    joint = position_at(frame.rows // 2, frame.cols // 2)
    floor, positions = 1 << joint, [joint]
    for _ in range(cells):
        part = fit_part(joint, parts, floor, allowed, rng)
        floor |= part
        if floor.bit_count() >= cells:
            break
        positions += positions_in(part)
        if not part or rng.random() < new_joint_chance:
            age = int(rng.random() ** 2 * len(positions))  # Newer cells are likelier.
            joint = positions[-1 - age]
    if floor.bit_count() == 1:
        floor |= adjacent_mask(floor) & allowed
    return floor


def with_ribs(spine: Sequence[int], allowed: int, rng: Random) -> int:
    """Return the floor of `spine` with stubs on both sides, all of which Alice can clear.

    It often has a loop or a longer dead end as well.
    """
    floor = mask_of(spine)
    for joint in spine[0], rng.choice((spine[-1], rng.choice(spine))):
        if parts := rng.choice(([SQUARE], [SQUARE], LOOPS, ARMS, None, None)):
            floor |= fit_part(joint, parts, floor, allowed, rng)
    stubs = rng.choices(STUBS, k=2)
    for joint in rng.choices(spine, k=rng.randint(1, 4)):
        for _ in range(rng.choice((1, 2, 2))):
            floor |= fit_part(joint, stubs, floor, allowed, rng)
    return floor


def open_walls(floor: int, allowed: int, walls: int, rng: Random) -> int:
    """Return `floor` with `walls` of the walls next to it opened, or as many as there are."""
    for _ in range(walls):
        if closed := adjacent_mask(floor) & (allowed ^ floor):
            floor |= 1 << random_position(closed, rng)
    return floor


def with_islands(floor: int, frame: Size, rng: Random) -> int:
    """Return `floor` with extra cells and parts that neither player can reach.

    They mislead a solution that counts something over the whole board.
    """
    allowed = board_mask(frame.rows, frame.cols)
    for _ in range(rng.choice((1, 1, 2, 3))):
        if candidates := adjacent_mask(adjacent_mask(floor)) & allowed & ~adjacent_mask(floor):
            joint = random_position(candidates, rng)
            floor |= 1 << joint
            if parts := rng.choice((ARMS, LOOPS, None)):
                floor |= fit_part(joint, parts, floor, allowed, rng)
    return floor


def symmetric_floor(floor: int, frame: Size, rng: Random) -> int:
    """Return the larger half of `floor`, and its image in a mirror or under a half turn.

    `floor` must come from `floor_of_parts`, which starts at the centre of the board.
    """
    down, right = rng.choice(((1, -1), (1, -1), (-1, -1)))
    row, col = frame.rows // 2, frame.cols // 2
    cells = [(pos // STRIDE - 1 - row, pos % STRIDE - col) for pos in positions_in(floor)]
    half = max(([(r, c) for r, c in cells if c * side >= 0] for side in (1, -1)), key=len)
    whole = half + [(r * down, c * right) for r, c in half]
    image = mask_of(position_at(row + r, col + c) for r, c in whole) & board_mask(
        frame.rows, frame.cols
    )
    connected = image & adjacent_mask(image)  # This drops the cells without a neighbour.
    return connected or floor


def with_teeth(floor: int, allowed: int, rng: Random) -> int:
    """Return `floor` with dead ends of one cell all along it.

    They all have one colour, so no two of them touch.
    """
    left, right, up, down = floor >> 1, floor << 1, floor >> STRIDE, floor << STRIDE
    beside_just_one = (left ^ right ^ up ^ down) & ~(left & right | up & down)
    one_colour = _EVEN << rng.getrandbits(1)
    return floor | (beside_just_one & one_colour & allowed)
