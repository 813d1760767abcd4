"""The cases of the corpus: random candidates, and edge cases aimed at whole families of faults.

A verdict is only one bit, so each edge case makes it depend on as much as it can. In a *chase*, Bob
has one route through every row and column, so losing any one state changes the verdict. In a
*hunt*, inventing any one state on any border changes it. Both come with the starts on the same
colour and on opposite colours, since each of those allows only one kind of capture.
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
CANDIDATES_BY_SIZE = {"tiny": 500, "small": 1000, "medium": 500, "large": 200, "max": 600}
MAX, MEDIUM = SIZES["max"], SIZES["medium"]
COLOURS = ("same", "opposite")  # Of the two start cells.

CaseMaker = Callable[[Random], Case | None]


def candidates() -> Iterator[Case]:
    """Yield the cases in which the corpus builder looks for a case for each fault.

    Smaller sizes come first, as they are quicker to try and to shrink. The plain shapes catch the
    whole catalogue. Using only them keeps the corpus the same when the mixes in `sampling` change.
    """
    for size, cases in CANDIDATES_BY_SIZE.items():
        for index in range(cases):
            rng = rng_for(SEED, index)
            yield SHAPES[rng.choice(SHAPE_MIX)](SIZES[size], rng)


def edge_cases() -> Iterator[tuple[str, Case]]:
    """Yield the edge cases with their names.

    The most useful come first, because the corpus takes only as many as it has room for.
    """
    for number, (title, make) in enumerate(_makers()):
        case = next(filter(None, (make(rng_for(number, attempt)) for attempt in count())))
        winner = solve(case).verdict.split()[0].lower()
        yield (
            f"{title}-{case.rows}x{case.cols}-{len(case.walk)}-{_colour(case)}-colour-{winner}",
            case,
        )


def _makers() -> Iterator[tuple[str, CaseMaker]]:
    """Yield a title and a maker for each edge case. A maker is called until it returns a case.

    A maker's place in this order is its seed, so moving one changes its case.
    """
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
        wide = partial(_key_collision_race, Size(rows, 50, 777, exact=True), heading)
        yield "race-among-twins", wide
        yield "race-among-twins", partial(_transposed, wide)
    yield "crowd", _crowd
    yield "tree-covered", _tree_covered
    for turn, direction in enumerate(("right", "left", "down", "up")):
        yield f"line-swept-{direction}", partial(_line, direction, 2 + turn % 2, 48)
        yield f"line-fled-{direction}", partial(_line, direction, 2 + turn // 2, 47)
    for rows, cols, moves, colour in (9, 50, 1025, "same"), (50, 9, 1024, "opposite"):
        yield "chase", partial(_chase, Size(rows, cols, moves, exact=True), colour)
        yield "hunt", partial(_hunt, Size(cols, rows, moves, exact=True), colour)
    yield "upright", lambda rng: Case(["B", "A"], ["U"])
    yield "upright", lambda rng: Case(["B", "A", "."], ["D"])
    yield "square", lambda rng: Case([".A", "B."], ["D"])
    yield "dead-ends", lambda rng: Case(["##.#", "A.B.", "##.#"], ["RLRLR"])
    yield "line-walled", lambda rng: Case(["..#...BA..#..."], ["LRR"])
    yield "caught-at-once", _caught_at_once
    yield "caged", partial(_walled_in, MAX)
    yield (
        "decoy",
        partial(_caught_in_round, "regions", MAX, lambda caught_on: 300 < caught_on < 2250),
    )
    yield "maze", partial(SHAPES["maze"], MAX)
    yield "race-after-long-idling", partial(_race, MAX, 1032, 0)
    yield "comb", partial(fullest_crowd, MAX)
    medium = partial(replace, MEDIUM, exact=True)
    yield "tree-escaped", partial(_tree_escape, medium(moves=50))
    yield (
        "tree-searched",
        partial(_caught_in_round, "tree", medium(moves=51), lambda number: number > 30),
    )
    yield "tree-escaped", partial(_tree_escape, medium(moves=51))
    yield "odd-lap", _odd_lap
    yield "tree-escaped", partial(_tree_escape, medium(moves=200))
    for rows, cols, colour in (32, 49, "same"), (49, 31, "opposite"):
        frame = Size(rows, cols, rows * cols, exact=True)
        yield "one-hideout", partial(_escape, escape_by_open_wall, frame, colour)
        yield "hunt", partial(_hunt, frame, colour)


def _chase(frame: Size, colour: str, rng: Random) -> Case:
    """Return a case in which Alice follows Bob round a cycle, and he has one route."""
    return chase(frame, random_cycle(frame, rng), lead=2 + COLOURS.index(colour)).finish(frame, rng)


def _hunt(frame: Size, colour: str, rng: Random) -> Case | None:
    """Return a hunt round the whole board and through its corners, with Bob just ahead of Alice.

    Return None if the starts have the wrong colours or are too far apart, or if stubs are too few.
    """
    sketch = sweep(frame, random_cycle(frame, rng)[1:], rng, hesitant=True)
    case = sketch.finish(frame, rng)
    has_stubs = len(sketch.floor) > 1.1 * len(set(sketch.trail))
    return (
        case if _colour(case) == colour and start_distance(case.field) <= 3 and has_stubs else None
    )


def _escape(
    free: Callable[[Case, Random], Case | None], frame: Size, colour: str, rng: Random
) -> Case | None:
    """Return a hunt that `free` has changed so that Bob wins, or None."""
    caught = _hunt(frame, colour, rng)
    return free(caught, rng) if caught else None


def _race(frame: Size, idling: int, late: int, rng: Random) -> Case | None:
    """Return a race in which Bob starts far along the corridor, or None."""
    path = random_corridor(frame, frame.moves, rng)
    sketch = race_along(frame, path, idling, late, rng)
    is_long = sketch and path.index(sketch.bob) > frame.rows * frame.cols / 4
    return sketch.finish(frame, rng) if sketch and is_long else None


def _key_collision_race(frame: Size, heading: str, rng: Random) -> Case | None:
    """Return a race that fails a memo with keys such as row * rows + column or row * 49 + column.

    Two cells can share such a key. Under each of these keys, some cell of Bob's only route shares
    it with a losing cell of the same round. A search keeps whichever it meets first, and that
    depends on its order of directions, so the corpus has a race with each `heading`. Return None if
    the race that was drawn is not of this kind.
    """
    if not (case := _race(frame, 0, 0, rng)) or case.rows != frame.rows:
        return None
    reachable = ReachableCells(case)
    route, strides = reachable.route(), set()
    for t, (r, c) in enumerate(route):
        if t > 1 and route[t - 2] == (r, c):  # He has reached his hideout.
            break
        strides |= {(c - x) * (y - r) for y, x in reachable.cells(t) if abs(y - r) == 1}
    return case if walk_along(route[:2]) == heading and {frame.rows, 31, 49} <= strides else None


def _transposed(make: CaseMaker, rng: Random) -> Case | None:
    case = make(rng)
    return Draft.from_case(case).transposed().to_case() if case else None


def _crowd(rng: Random) -> Case | None:
    """Return a case in which Bob can be on hundreds of cells and is still caught, or None."""
    case = sweep(MAX, random_cycle(MAX, rng)[1:], rng, hesitant=False).finish(MAX, rng)
    reachable = ReachableCells(case)
    return case if any(len(reachable.cells(t)) > 600 for t in range(0, 2500, 100)) else None


def _odd_lap(rng: Random) -> Case:
    """Return a case in which Alice paces, but two swapped moves inside one chunk catch Bob."""
    usual, odd = "RL" * 25, "RL" * 11 + "RRLL" + "RL" * 12
    return Case(["A.B."], [usual] * 40 + [odd] + [usual] * 9)


def _tree_covered(rng: Random) -> Case | None:
    """Return a case in which Alice visits every cell of a tree and Bob still wins, or None."""
    case = SHAPES["tree"](MEDIUM, rng)
    covered = set(Draft.from_case(case).trail) == set(open_cells(case.field))
    return case if covered and solve(case).survivors else None


def _line(direction: str, lead: int, moves: int, rng: Random) -> Case:
    """Return a line of 50 cells that Alice walks along, with Bob `lead` cells ahead of her.

    She catches him in 48 moves, and not in 47.
    """
    draft = Draft(["A" + "B".rjust(lead, ".").ljust(49, ".")], ["R" * moves])
    if direction in ("left", "up"):
        draft = draft.mirrored()
    if direction in ("down", "up"):
        draft = draft.transposed()
    return draft.rechunked(rng).to_case()


def _caught_at_once(rng: Random) -> Case:
    """Return a capture in round 1, the only way for Alice to win on a board without walls."""
    floor = dict.fromkeys(all_cells(MAX))
    trail = extend_randomly([(49, 48), (49, 49)], floor, MAX.moves, rng)
    return Sketch(MAX, floor, trail, (49, 49)).draft().to_case()


def _walled_in(frame: Size, rng: Random) -> Case:
    """Return a case in which Bob is walled into two cells of a corner.

    Alice visits every cell that a solver could mistake for those two.
    """
    walls = {(0, 2), (1, 0), (1, 1)}
    floor = dict.fromkeys(cell for cell in all_cells(frame) if cell not in walls)
    snake = [(r, c if r % 2 else frame.cols - 1 - c) for r, c in all_cells(frame)]
    trail = extend_randomly(snake[2 * frame.cols :], floor, frame.moves, rng)
    return Sketch(frame, floor, trail, (0, 0)).finish(frame, rng)


def _caught_in_round(
    shape: str, size: Size, wanted: Callable[[int], bool], rng: Random
) -> Case | None:
    """Return a case of `shape` if Alice wins it in a round that is `wanted`, and otherwise None."""
    case = SHAPES[shape](size, rng)
    return case if wanted(solve(case).caught_on or 0) else None


def _tree_escape(size: Size, rng: Random) -> Case | None:
    """Return a tree on which one open wall saves Bob from a late capture, or None."""
    caught = _caught_in_round("tree", size, lambda caught_on: caught_on > 30, rng)
    return escape_by_open_wall(caught, rng) if caught else None


def _colour(case: Case) -> str:
    """Return whether the two starts have the "same" or the "opposite" colour."""
    return COLOURS[start_distance(case.field) % 2]
