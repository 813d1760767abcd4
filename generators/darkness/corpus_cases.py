"""Where the corpus comes from: a stream to search, and cases aimed at whole families of faults.

A verdict is one bit, so each edge case stakes it on as much as it can. A chase is lost with any
one state on a route through every row and column; a hunt is spoiled by any one state invented on
any border. Both come at both start colours, since each colour has only one kind of capture.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.floors import all_cells, random_corridor, random_cycle
from darkgrid.generators.darkness.sampling import SHAPE_MIX
from darkgrid.generators.darkness.shapes import SHAPES
from darkgrid.generators.darkness.shapes.borderline import (
    chase,
    escape_by_last_move,
    escape_by_open_wall,
    race_along,
)
from darkgrid.generators.darkness.shapes.hunts import sweep
from darkgrid.generators.darkness.shapes.sketch import Sketch
from darkgrid.generators.darkness.shapes.waits import fullest_crowd
from darkgrid.generators.darkness.sizes import SIZES, Size
from darkgrid.generators.darkness.trails import extend_randomly
from darkgrid.generators.protocol import rng_for
from darkgrid.impls.darkness import Case, solve
from darkgrid.impls.darkness.board import open_cells, start_distance, walk_along
from darkgrid.impls.darkness.routes import ReachableCells

SEED = 588
SEARCHED = {"tiny": 500, "small": 1000, "medium": 500, "large": 200, "max": 600}
MAX, MEDIUM = SIZES["max"], SIZES["medium"]
COLOURS = ("same", "opposite")  # Of the two start cells.

Maker = Callable[[Random], Case | None]


def candidates() -> Iterator[Case]:
    """Smaller sizes first: they are quicker to try and to shrink. The plain shapes catch all of the
    catalogue, and keeping to them keeps the corpus still while the stream's mix is tuned.
    """
    for size, cases in SEARCHED.items():
        for index in range(cases):
            rng = rng_for(SEED, index)
            yield SHAPES[rng.choice(SHAPE_MIX)](SIZES[size], rng)


def edge_cases() -> Iterator[tuple[str, Case]]:
    """The most telling first, as the corpus takes only as many as it has room for."""
    for number, (title, make) in enumerate(_recipes()):
        case = next(filter(None, (make(rng_for(number, attempt)) for attempt in count())))
        winner = solve(case).verdict.split()[0].lower()
        yield (
            f"{title}-{case.rows}x{case.cols}-{len(case.walk)}-{_colour(case)}-colour-{winner}",
            case,
        )


def _recipes() -> Iterator[tuple[str, Maker]]:
    yield "open", partial(SHAPES["open"], MAX)
    for colour in COLOURS:
        for frame in MAX, replace(MAX, moves=2499):
            yield "chase", partial(_chase, frame, colour)
            yield "hunt", partial(_hunt, frame, colour)
        yield "one-move-short", partial(_escape, escape_by_last_move, MAX, colour)
        yield "one-hideout", partial(_escape, escape_by_open_wall, MAX, colour)
    for idling, late in (0, 0), (0, -1), (301, 0), (300, 1), (0, 2):
        yield "race-after-idling" if idling else "race", partial(_race, MAX, idling, late)
    for rows, heading in (21, "L"), (13, "R"):
        wide = partial(_twinned_race, Size(rows, 50, 777, exact=True), heading)
        yield "race-among-twins", wide
        yield "race-among-twins", partial(_transposed, wide)
    yield "crowd", _crowd
    yield "tree-covered", _tree_covered
    for turn, way in enumerate(("right", "left", "down", "up")):
        yield f"line-swept-{way}", partial(_line, turn, 2 + turn % 2, 48)
        yield f"line-fled-{way}", partial(_line, turn, 2 + turn // 2, 47)
    for rows, cols, moves, colour in (9, 50, 1025, "same"), (50, 9, 1024, "opposite"):
        yield "chase", partial(_chase, Size(rows, cols, moves, exact=True), colour)
        yield "hunt", partial(_hunt, Size(cols, rows, moves, exact=True), colour)
    yield "upright", lambda rng: Case(["B", "A"], ["U"])
    yield "upright", lambda rng: Case(["B", "A", "."], ["D"])
    yield "square", lambda rng: Case([".A", "B."], ["D"])
    yield "dead-ends", lambda rng: Case(["##.#", "A.B.", "##.#"], ["RLRLR"])
    yield "line-walled", lambda rng: Case(["..#...BA..#..."], ["LRR"])
    yield "caught-at-once", _caught_at_once
    yield "caged", partial(_caged, MAX)
    yield "decoy", partial(_drawn, "regions", MAX, lambda caught_on: 300 < caught_on < 2250)
    yield "maze", partial(SHAPES["maze"], MAX)
    yield "race-after-long-idling", partial(_race, MAX, 1032, 0)
    yield "comb", partial(fullest_crowd, MAX)
    medium = partial(replace, MEDIUM, exact=True)
    yield "tree-escaped", partial(_tree_escape, medium(moves=50))
    yield "tree-searched", partial(_drawn, "tree", medium(moves=51), lambda number: number > 30)
    yield "tree-escaped", partial(_tree_escape, medium(moves=51))
    yield "odd-lap", _odd_lap
    yield "tree-escaped", partial(_tree_escape, medium(moves=200))
    for rows, cols, colour in (32, 49, "same"), (49, 31, "opposite"):
        frame = Size(rows, cols, rows * cols, exact=True)
        yield "one-hideout", partial(_escape, escape_by_open_wall, frame, colour)
        yield "hunt", partial(_hunt, frame, colour)


def _chase(frame: Size, colour: str, rng: Random) -> Case:
    return chase(frame, random_cycle(frame, rng), lead=2 + COLOURS.index(colour)).finish(frame, rng)


def _hunt(frame: Size, colour: str, rng: Random) -> Case | None:
    """Round the whole board and through its corners, with Bob right in front of Alice."""
    sketch = sweep(frame, random_cycle(frame, rng)[1:], rng, hesitant=True)
    case = sketch.finish(frame, rng)
    has_stubs = len(sketch.floor) > 1.1 * len(set(sketch.trail))
    return (
        case if _colour(case) == colour and start_distance(case.field) <= 3 and has_stubs else None
    )


def _escape(
    free: Callable[[Case, Random], Case | None], frame: Size, colour: str, rng: Random
) -> Case | None:
    caught = _hunt(frame, colour, rng)
    return caught and free(caught, rng)


def _race(frame: Size, idling: int, late: int, rng: Random) -> Case | None:
    path = random_corridor(frame, frame.moves, rng)
    sketch = race_along(frame, path, idling, late, rng)
    is_long = sketch and path.index(sketch.bob) > frame.rows * frame.cols / 4
    return sketch.finish(frame, rng) if sketch and is_long else None


def _twinned_race(frame: Size, heading: str, rng: Random) -> Case | None:
    """For keys such as row * rows + column or row * 49 + column, which two cells can share.

    Under each, some cell of Bob's one route has a doomed twin in the same round. A search keeps
    whichever it meets first, and that depends on its order of directions: hence both headings.
    """
    if not (case := _race(frame, 0, 0, rng)) or case.rows != frame.rows:
        return None
    whereabouts = ReachableCells(case)
    route, strides = whereabouts.route(), set()
    for t, (r, c) in enumerate(route):
        if t > 1 and route[t - 2] == (r, c):  # He has reached his hideout.
            break
        strides |= {(c - x) * (y - r) for y, x in whereabouts.cells(t) if abs(y - r) == 1}
    return case if walk_along(route[:2]) == heading and {frame.rows, 31, 49} <= strides else None


def _transposed(make: Maker, rng: Random) -> Case | None:
    case = make(rng)
    return case and Draft.from_case(case).transposed().to_case()


def _crowd(rng: Random) -> Case | None:
    """Bob can be on hundreds of cells at once, and is still caught."""
    case = sweep(MAX, random_cycle(MAX, rng)[1:], rng, hesitant=False).finish(MAX, rng)
    whereabouts = ReachableCells(case)
    return case if any(len(whereabouts.cells(t)) > 600 for t in range(0, 2500, 100)) else None


def _odd_lap(rng: Random) -> Case:
    """Alice only paces, but deep inside one chunk two moves change places, and catch Bob."""
    usual, odd = "RL" * 25, "RL" * 11 + "RRLL" + "RL" * 12
    return Case(["A.B."], [usual] * 40 + [odd] + [usual] * 9)


def _tree_covered(rng: Random) -> Case | None:
    """Alice visits every cell of a tree, and Bob still gets away."""
    case = SHAPES["tree"](MEDIUM, rng)
    covered = set(Draft.from_case(case).trail) == set(open_cells(case.field))
    return case if covered and solve(case).survivors else None


def _line(turn: int, lead: int, moves: int, rng: Random) -> Case:
    """48 moves sweep a line of 50 cells, and 47 do not."""
    draft = Draft(["A" + "B".rjust(lead, ".").ljust(49, ".")], ["R" * moves])
    draft = draft.mirrored() if turn % 2 else draft
    return (draft.transposed() if turn >= 2 else draft).rechunked(rng).to_case()


def _caught_at_once(rng: Random) -> Case:
    """The only way for Alice to win on a board without walls."""
    floor = dict.fromkeys(all_cells(MAX))
    trail = extend_randomly([(49, 48), (49, 49)], floor, MAX.moves, rng)
    return Sketch(MAX, floor, trail, (49, 49)).draft().to_case()


def _caged(frame: Size, rng: Random) -> Case:
    """Bob has two cells in a corner. Alice passes all that could be mistaken for them."""
    floor = dict.fromkeys(cell for cell in all_cells(frame) if cell not in {(0, 2), (1, 0), (1, 1)})
    trail = [(r, c if r % 2 else frame.cols - 1 - c) for r, c in all_cells(frame)][2 * frame.cols :]
    return Sketch(frame, floor, extend_randomly(trail, floor, frame.moves, rng), (0, 0)).finish(
        frame, rng
    )


def _drawn(shape: str, size: Size, wanted: Callable[[int], bool], rng: Random) -> Case | None:
    """A case of `shape`, if Alice wins it in a round that is `wanted`."""
    case = SHAPES[shape](size, rng)
    return case if wanted(solve(case).caught_on or 0) else None


def _tree_escape(size: Size, rng: Random) -> Case | None:
    caught = _drawn("tree", size, lambda caught_on: caught_on > 30, rng)
    return caught and escape_by_open_wall(caught, rng)


def _colour(case: Case) -> str:
    return COLOURS[start_distance(case.field) % 2]
