"""Shapes in which Alice wins, and can win late: she sweeps Bob down a corridor.

He can never pass her in a corridor. Nor can he wait in a stub one cell deep, as he has to step.
A stub two cells deep she clears with one step in and one step out, which is too quick for him to
slip by. So on a corridor with only such stubs, she catches him one cell short of its far end.
"""

from dataclasses import replace
from random import Random

from darkgrid.generators.darkness.floors import (
    Floor,
    all_cells,
    carvable_walls,
    exits,
    random_corridor,
)
from darkgrid.generators.darkness.shapes.random_boards import roam
from darkgrid.generators.darkness.shapes.sketch import Sketch
from darkgrid.generators.darkness.sizes import Size, biased_randint
from darkgrid.generators.darkness.trails import extend_randomly
from darkgrid.impls.darkness.board import Cell
from darkgrid.impls.darkness.rules import Case


def hunt(size: Size, rng: Random) -> Case:
    """Return a case in which Alice idles, and then sweeps Bob down a winding corridor with stubs.

    She often catches him on the last move.
    """
    return _any_hunt(size.pick(rng), rng).finish(size, rng)


def regions(size: Size, rng: Random) -> Case:
    """Return a hunt inside a walled-off open area, where Bob may be safe from the start."""
    frame = size.pick(rng)
    sketch = _any_hunt(frame, rng, share=0.15)
    outside = dict.fromkeys(
        cell
        for cell in all_cells(frame)
        if cell not in sketch.floor and not exits(cell, sketch.floor)
    )
    floor = dict.fromkeys(sketch.floor) | outside
    bob_starts = [cell for cell in outside if exits(cell, outside)]
    if bob_starts and rng.random() < 0.5:
        bob = rng.choice(bob_starts)
        if rng.random() < 0.3:  # She has the open ground, and he the corridor.
            return roam(frame, floor, bob, sketch.bob, rng).finish(size, rng)
        sketch = replace(sketch, bob=bob)
    return replace(sketch, floor=floor).finish(size, rng)


def winding_hunt(frame: Size, rng: Random, share: float = 0.5) -> Sketch:
    """Return a hunt that ends on the last move, along at most about `share` of the board."""
    max_cells = min(frame.moves + 2, 3 + int(frame.rows * frame.cols * share))
    path = random_corridor(frame, biased_randint(max_cells, rng, least=min(5, max_cells)), rng)
    return sweep(frame, path, rng, hesitant=rng.random() < 0.5)


def sweep(frame: Size, path: list[Cell], rng: Random, hesitant: bool) -> Sketch:
    """Return a hunt along `path` that ends on the last move.

    `path` has at most `frame.moves + 2` cells.

    Alice spends her spare moves at her own end; or, if `hesitant`, in single steps back all the way
    along, so that a capture missed in almost any round lets Bob past her for good.
    """
    floor = dict.fromkeys(path)
    detours: dict[Cell, list[Cell]] = {cell: [] for cell in path[: max(2, len(path) - 1)]}
    spare = frame.moves - (len(detours) - 1)
    density = rng.choice((0, 0.2, 0.6, 1))
    for cell in path[1:-2]:
        while rng.random() < density and (stub := _carve_one_wall(cell, floor, frame, rng)):
            if spare >= 2 and rng.random() < 0.7 and _carve_one_wall(stub, floor, frame, rng):
                detours[cell] += [stub, cell]
                spare -= 2
    while hesitant and spare >= 2 and len(path) > 3:
        at = rng.randrange(1, len(path) - 2)
        detours[path[at]] += [path[at - 1], path[at]]
        spare -= 2

    # The idling has to end where the sweep begins, so it is a random walk from there, reversed.
    idle_area = path[: max(2, min(len(path) - 3, rng.choice((2, 2, 4, 12))))]
    trail = extend_randomly(path[:1], idle_area, spare, rng)[:0:-1]
    trail += [step for cell, detour in detours.items() for step in (cell, *detour)]
    ahead = path[path.index(trail[0]) + 2 :] or [cell for cell in path if cell != trail[0]]
    return Sketch(frame, floor, trail, rng.choice(rng.choice((ahead[:2], ahead))))


def _any_hunt(frame: Size, rng: Random, share: float = 0.5) -> Sketch:
    """Return a hunt. One time in three, Alice wins before her walk is over and wanders on."""
    moves = frame.moves if rng.random() < 2 / 3 else biased_randint(frame.moves, rng)
    sketch = winding_hunt(replace(frame, moves=moves), rng, share)
    return replace(sketch, trail=extend_randomly(sketch.trail, sketch.floor, frame.moves, rng))


def _carve_one_wall(cell: Cell, floor: Floor, frame: Size, rng: Random) -> Cell | None:
    """Open a random wall next to `cell` that makes no cycle, and return it; or return None."""
    if not (choices := carvable_walls(cell, floor, frame)):
        return None
    wall = rng.choice(choices)
    floor[wall] = None
    return wall
