"""Shapes in which Alice lingers before she sweeps a corridor, while Bob runs or spreads along it.

They are for solutions that cut a wait short, or that cut down a large set of cells.
"""

from math import ceil
from random import Random

from darkgrid.generators.darkness import near_misses
from darkgrid.generators.darkness.bitboards import (
    BitCase,
    Trail,
    adjacent_mask,
    board_mask,
    mask_of,
    position_at,
    random_walk,
    there_and_back,
)
from darkgrid.generators.darkness.corridors import serpentine
from darkgrid.generators.darkness.floors import random_corridor
from darkgrid.generators.darkness.parts import ARMS, LOOPS, SQUARE, fit_part, with_teeth
from darkgrid.generators.darkness.sizes import Size, biased_randint
from darkgrid.impls.darkness.rules import Case


def wait(size: Size, rng: Random) -> Case:
    """Return a case in which Alice paces or circles before she sweeps a corridor.

    Bob has just enough time to reach a refuge, or just too little.
    """
    allowed = board_mask(size.rows, size.cols)
    cells = biased_randint(min(allowed.bit_count() * 9 // 20, size.moves // 2) + 2, rng, least=2)
    path = _path(size, cells, rng.choice((2, 2, 4)), rng)
    junction = min(2 + int(rng.random() ** 3 * len(path) / 2), len(path) - 1)
    floor = _with_refuge(path, path[junction:1:-1], allowed, rng)

    at = rng.choice((0, rng.randrange(junction)))
    lap = there_and_back(random_walk(path[at], floor, rng.choice((1, 1, 1, 1, 2, 3)), rng))
    if rng.random() < 0.25 and (square := fit_part(path[0], [SQUARE], floor, allowed, rng)):
        at, lap, floor = 0, random_walk(path[0], square | 1 << path[0], 3, rng), floor | square
    # About what he needs from the far end; or any length, which a solution may yet miscount.
    moves = (len(path) - 2 * junction) * rng.uniform(0.6, 1)
    if rng.random() < 0.25:
        moves = biased_randint(max(1, size.moves - len(path)), rng)
    trail = path[:at] + lap * ceil(moves / len(lap)) + path[at:]
    return (
        near_misses.choose_bob_start(floor, trail, rng)
        .fitted_to(size, rng)
        .chunked_by_laps(len(lap), rng)
        .to_unchecked_case()
    )


def crowd(size: Size, rng: Random) -> Case:
    """Return a comb that Bob spreads over. Unless it has a refuge, the last move catches him."""
    frame, has_refuge = size.pick(rng), rng.random() < 0.5
    path = _path(frame, frame.moves * 2 // 3 + 2, 4 if has_refuge else 3, rng)
    return _comb(size, path, rng.sample(path, len(path)) if has_refuge else [], rng)


def fullest_crowd(size: Size, rng: Random) -> Case:
    """Return the comb on which a search visits the most states, as none of them ends it early."""
    return _comb(size, serpentine(size.rows, size.cols, 3), [], rng)


def _comb(size: Size, path: Trail, joints: Trail, rng: Random) -> Case:
    """Return a case in which Alice pauses and then sweeps `path`, which has teeth all along it.

    There is a refuge at the first of `joints` that has room for one.
    """
    allowed = board_mask(size.rows, size.cols)
    ends = adjacent_mask(mask_of([*path[:2], *path[-2:]]))
    floor = with_teeth(_with_refuge(path, joints, allowed, rng), allowed & ~ends, rng)
    sweep = path[: max(2, len(path) - 1)]
    pause = size.moves + 1 - len(sweep)
    if not size.exact:
        pause = min(pause, rng.randint(len(path) // 2, len(path)))
    trail = [path[t % 2] for t in range(pause, 0, -1)] + sweep
    middle = path[len(path) // 3 : 2 * len(path) // 3 + 2]
    bob = rng.choice([pos for pos in middle if pos != trail[0]])
    return BitCase(floor, trail, bob).finish(size, rng)


def _path(size: Size, cells: int, spacing: int, rng: Random) -> Trail:
    """Return a corridor of 2 to `cells` positions. It is random, or the end of a serpentine."""
    if min(size.rows, size.cols) < 2 or rng.random() < 0.2:
        return [position_at(*cell) for cell in random_corridor(size, cells, rng)]
    return serpentine(size.rows, size.cols, spacing)[-cells:]


def _with_refuge(path: Trail, joints: Trail, allowed: int, rng: Random) -> int:
    """Return the floor of `path`, with a deep dead end or a loop at the first joint with room."""
    floor, parts = mask_of(path), rng.choice((ARMS[1:], LOOPS))
    fitting = filter(None, (fit_part(joint, parts, floor, allowed, rng) for joint in joints))
    return floor | next(fitting, 0)
