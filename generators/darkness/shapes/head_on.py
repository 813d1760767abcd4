"""The head-on chase: Alice walks straight at Bob along a winding corridor.

It is for solutions that measure how far away Bob is, and give him the game if her walk seems too
short to reach him. Which distances they get wrong, and in which corridors, differs from one to the
next.
"""

from collections.abc import Sequence
from random import Random

from darkgrid.generators.darkness.bitboards import BitCase, mask_of, position_at
from darkgrid.generators.darkness.corridors import serpentine, spiral, staircases
from darkgrid.generators.darkness.floors import random_corridor
from darkgrid.generators.darkness.sizes import Size, biased_randint
from darkgrid.impls.darkness.rules import Case


def head_on(size: Size, rng: Random) -> Case:
    """Return a chase in which the walk is just long enough to catch Bob, or one move too short."""
    corridor = _corridor(size, rng)
    farthest = min(len(corridor) - 1, size.moves + 1)
    if rng.random() < 0.5:
        distance = biased_randint(farthest, rng)
    else:  # Short and long distances are then equally likely, by their number of digits.
        distance = round(farthest ** rng.uniform(0.5, 1))
    room_behind = min(rng.choice((0, 0, 0, 0, 1, 2, rng.randrange(40))), farthest - distance)
    first = rng.randrange(len(corridor) - distance - room_behind)
    path = corridor[first : first + distance + room_behind + 1]
    return chase_along(path, distance, is_short=rng.random() < 0.25).finish(size, rng)


def chase_along(path: Sequence[int], distance: int, is_short: bool) -> BitCase:
    """Return the chase in which Alice starts at one end of `path`, and Bob `distance` cells on.

    She catches him when she reaches the last cell but one. If `is_short`, she stops before it.
    """
    moves = len(path) - 3 if is_short else len(path) - 2
    return BitCase(mask_of(path), list(path[: max(1, moves) + 1]), path[distance])


def _corridor(size: Size, rng: Random) -> Sequence[int]:
    """Return a corridor of at least two cells, in either direction."""
    corridor: Sequence[int]
    roll = rng.random()
    if roll < 0.1 or min(size.rows, size.cols) < 2:
        cells = random_corridor(size, size.moves + 2, rng)
        corridor = [position_at(*cell) for cell in cells]
    elif roll < 0.45:
        corridor = staircases(size.rows, size.cols)
    elif roll < 0.6:
        corridor = spiral(size.rows, size.cols)
    elif roll < 0.8:
        corridor = serpentine(size.rows, size.cols)
    else:  # A narrow one doubles back more often.
        corridor = serpentine(size.rows, rng.randint(2, size.cols))
    return corridor if rng.random() < 0.5 else corridor[::-1]
