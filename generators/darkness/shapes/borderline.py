"""Shapes on the border between the two verdicts.

Where Bob has one route, a solver that loses any state fails. Where one move or one wall is all that
stops him, a solver that invents a state fails.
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
    """Return one of two cases that differ only in the last move, and have different verdicts."""
    caught = _caught_at_the_end(size, rng)
    if rng.random() < 0.5:
        return escape_by_last_move(caught, rng, may_drop=not size.exact) or caught
    return caught


def edge_wall(size: Size, rng: Random) -> Case:
    """Return one of two cases that differ only in one wall, and have different verdicts."""
    caught = _caught_at_the_end(size, rng)
    if rng.random() < 0.6:
        return escape_by_open_wall(caught, rng) or caught
    return caught


def one_route(size: Size, rng: Random) -> Case:
    """Return a case in which Bob's only route is just ahead of Alice, on a cycle or a path."""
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
    """Return a case in which Bob must run towards Alice to a hideout, just in time or too late."""
    frame = size.pick(rng)
    path = floors.random_corridor(frame, frame.moves + 2, rng)
    idling = rng.choice((0, rng.randrange(len(path) // 2)))
    sketch = race_along(frame, path, idling, rng.randint(-1, 2), rng)
    return (sketch or winding_hunt(frame, rng)).finish(size, rng)


def race_along(frame: Size, path: list[Cell], idling: int, late: int, rng: Random) -> Sketch | None:
    """Return a race along `path`, or None if there is no room for its hideout.

    Alice idles, sweeps `path` except for one deep stub, and idles again. Bob wins if `late` is at
    most 0. Every step of his run then matters, while all the cells behind him are reachable too but
    lose. That is just what a wrong memo key or pruning rule gets wrong.
    """
    idling = min(idling, frame.moves - (len(path) - 2))
    floor = dict.fromkeys(path)
    for junction in range((len(path) - idling - 1) // 2, 2, -1):
        for entrance in floors.carvable_walls(path[junction], floor, frame):
            if inner_cells := floors.carvable_walls(entrance, floor | {entrance: None}, frame):
                before = [path[t % 2] for t in range(idling, 0, -1)]
                trail = [*before, *path[:-1], *path[-3:-1] * frame.moves][: frame.moves + 1]
                bob = path[2 * junction - 2 + idling + late]
                return Sketch(frame, [*floor, entrance, rng.choice(inner_cells)], trail, bob)
    return None


def chase(frame: Size, path: list[Cell], lead: int) -> Sketch:
    """Return a sketch in which Alice follows `path`, and Bob starts `lead` cells ahead of her.

    With a lead of 2 or 3, he is caught as soon as he turns back.
    """
    return Sketch(frame, path, list(islice(cycle(path), frame.moves + 1)), path[lead])


def escape_by_last_move(caught: Case, rng: Random, may_drop: bool = False) -> Case | None:
    """Return `caught` with the last move changed or dropped so that Bob wins, or None."""
    *chunks, last = caught.moves
    endings = ["U", "D", "L", "R"]
    if may_drop:
        endings.append("")
    rng.shuffle(endings)
    drafts = (Draft(caught.field, [*chunks, last[:-1] + ending]) for ending in endings)
    return _first_escape(drafts)


def escape_by_open_wall(caught: Case, rng: Random) -> Case | None:
    """Return `caught` with one wall opened so that Bob wins, or None.

    Walls that make a stub deeper are tried before walls that may make a loop.
    """
    frame = Size(caught.rows, caught.cols, 0)
    floor = dict.fromkeys(open_cells(caught.field))
    cells = rng.sample(list(floor), len(floor))
    tips = [cell for cell in cells if len(floors.exits(cell, floor)) == 1]
    deeper = (wall for tip in tips for wall in floors.carvable_walls(tip, floor, frame))
    others = (
        wall
        for cell in cells
        for wall in floors.neighbours_on_board(cell, frame)
        if wall not in floor
    )
    walls = [*islice(deeper, WALLS_TRIED), *islice(others, WALLS_TRIED)]
    return _first_escape(Draft.from_case(caught).with_marks([wall], ".") for wall in walls)


def _first_escape(drafts: Iterable[Draft]) -> Case | None:
    """Return the first of `drafts` that is valid and that Bob wins, or None."""
    cases = filter(None, map(Draft.to_case_or_none, drafts))
    return next((case for case in cases if solve(case).verdict == BOB_WINS), None)


def _caught_at_the_end(size: Size, rng: Random) -> Case:
    """Return a case in which Bob is caught on the last move.

    It is a hunt or, if the walk may have any length, a search of a tree that is cut at the capture.
    """
    frame = size.pick(rng)
    if not size.exact and rng.random() < 0.5:
        case = searched_tree(frame, rng).finish(size, rng)
        if (caught_on := solve(case).caught_on) and caught_on > 2:
            return Draft.from_case(case).without_moves(caught_on).to_case()
    return winding_hunt(frame, rng).finish(size, rng)
