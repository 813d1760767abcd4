"""Shapes on the edge between the two verdicts.

Where Bob has one route, a solver that loses any state fails. Where one move or one wall is all
that stops him, a solver that invents a state fails.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from darkgrid.generators.darkness import floors
from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.shapes.hunts import winding_hunt
from darkgrid.generators.darkness.shapes.random_boards import searched_tree
from darkgrid.generators.darkness.shapes.sketch import Sketch
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness import BOB_WINS, Case, solve
from darkgrid.impls.darkness.board import Cell, open_cells

WALLS_TRIED = 24


def edge_move(size: Size, rng: Random) -> Case:
    """One of two cases that differ in the last move alone, and in the verdict."""
    caught = _caught_at_the_end(size, rng)
    return (
        rng.random() < 0.5 and escape_by_last_move(caught, rng, may_drop=not size.exact)
    ) or caught


def edge_wall(size: Size, rng: Random) -> Case:
    """One of two cases that differ in one wall alone, and in the verdict."""
    caught = _caught_at_the_end(size, rng)
    return (rng.random() < 0.6 and escape_by_open_wall(caught, rng)) or caught


def one_route(size: Size, rng: Random) -> Case:
    """Alice is on Bob's heels round a loop or down a corridor, and he has exactly one route."""
    frame = size.pick(rng)
    while frame.rows * frame.cols < min(3, size.rows * size.cols):  # On two cells he has no route.
        frame = size.pick(rng)
    if min(frame.rows, frame.cols) >= 2 and (size.exact or rng.random() < 0.6):
        return chase(frame, floors.random_cycle(frame, rng), lead=2).finish(size, rng)
    narrow = min(frame.rows, frame.cols) == 1
    path = (
        floors.all_cells(frame) if narrow else floors.random_corridor(frame, frame.moves + 3, rng)
    )
    path = path[-frame.moves - 3 :]
    if len(path) < 4:  # No room to run: he follows her instead, if there is room for that.
        return Sketch(frame, path, path[-2:], path[0 if len(path) > 2 else 1]).finish(size, rng)
    return chase(replace(frame, moves=len(path) - 3), path, lead=2).finish(size, rng)


def race(size: Size, rng: Random) -> Case:
    """Bob must run towards Alice to reach a hideout, and is just in time or just too late."""
    frame = size.pick(rng)
    path = floors.random_corridor(frame, frame.moves + 2, rng)
    idling = rng.choice((0, rng.randrange(len(path) // 2)))
    sketch = race_along(frame, path, idling, rng.randint(-1, 2), rng)
    return (sketch or winding_hunt(frame, rng)).finish(size, rng)


def race_along(frame: Size, path: list[Cell], idling: int, late: int, rng: Random) -> Sketch | None:
    """Alice idles, sweeps `path` but for one deep stub, and idles again. None if there is no room.

    Bob wins if `late` is at most 0. Every step of his run then matters, while all the cells
    behind him are alive as well, and doomed: just what a memo key or a pruning rule gets wrong.
    """
    idling = min(idling, frame.moves - (len(path) - 2))
    floor = dict.fromkeys(path)
    for junction in range((len(path) - idling - 1) // 2, 2, -1):
        for door in floors.carvable_walls(path[junction], floor, frame):
            if room := floors.carvable_walls(door, floor | {door: None}, frame):
                before = [path[t % 2] for t in range(idling, 0, -1)]
                trail = [*before, *path[:-1], *path[-3:-1] * frame.moves][: frame.moves + 1]
                bob = path[2 * junction - 2 + idling + late]
                return Sketch(frame, [*floor, door, rng.choice(room)], trail, bob)
    return None


def chase(frame: Size, path: list[Cell], lead: int) -> Sketch:
    """Bob starts `lead` cells ahead. At 2 or 3, he is caught as soon as he turns back."""
    return Sketch(frame, path, list(islice(cycle(path), frame.moves + 1)), path[lead])


def escape_by_last_move(caught: Case, rng: Random, may_drop: bool = False) -> Case | None:
    """A case that Bob wins because the last move is another, or is dropped."""
    *chunks, last = caught.moves
    endings = ["U", "D", "L", "R", *[""] * may_drop]
    rng.shuffle(endings)
    drafts = (Draft(caught.field, [*chunks, last[:-1] + ending]) for ending in endings)
    return _first_escape(drafts)


def escape_by_open_wall(caught: Case, rng: Random) -> Case | None:
    """A case that Bob wins because one wall is gone: if possible a deeper stub, not a loop."""
    frame = Size(caught.rows, caught.cols, 0)
    floor = dict.fromkeys(open_cells(caught.field))
    cells = rng.sample(list(floor), len(floor))
    tips = [cell for cell in cells if len(floors.exits(cell, floor)) == 1]
    deeper = (bud for tip in tips for bud in floors.carvable_walls(tip, floor, frame))
    others = (
        wall
        for cell in cells
        for wall in floors.neighbours_on_board(cell, frame)
        if wall not in floor
    )
    walls = [*islice(deeper, WALLS_TRIED), *islice(others, WALLS_TRIED)]
    return _first_escape(Draft.from_case(caught).with_marks([wall], ".") for wall in walls)


def _first_escape(drafts: Iterable[Draft]) -> Case | None:
    cases = filter(None, map(Draft.to_case_or_none, drafts))
    return next((case for case in cases if solve(case).verdict == BOB_WINS), None)


def _caught_at_the_end(size: Size, rng: Random) -> Case:
    """A hunt; or, where the walk may be any length, a search of a tree cut at the capture."""
    frame = size.pick(rng)
    if not size.exact and rng.random() < 0.5:
        case = searched_tree(frame, rng).finish(size, rng)
        if (caught_on := solve(case).caught_on) and caught_on > 2:
            return Draft.from_case(case).without_moves(caught_on).to_case()
    return winding_hunt(frame, rng).finish(size, rng)
