"""Hypothesis strategies of valid cases.

Small cases are drawn cell by cell, which reaches every one of them. An example has too little
entropy to draw a big one that way, so there Hypothesis draws a size and a plan.
"""

from itertools import pairwise

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from darkgrid.generators.darkness.floors import all_cells, exits, neighbours_on_board
from darkgrid.generators.darkness.plans import CasePlan, build_case
from darkgrid.generators.darkness.sizes import SIZES, Size
from darkgrid.impls.darkness.board import draw_field, walk_along
from darkgrid.impls.darkness.rules import MAX_CHUNK, MAX_MOVES, MAX_SIDE, Case

MAX_CELL_BY_CELL = Size(6, 6, 16)

_RUNS = st.lists(st.tuples(st.integers(0, 3) | st.integers(0, MAX_SIDE), st.integers(0, 3)))
_STUBS = st.lists(st.tuples(st.integers(0, 200), st.sampled_from([1, 2, 1, 2, 2, 3, 2, MAX_SIDE])))
_GROUND = st.lists(st.sampled_from([True, True, False]), min_size=1)
_CHUNKS = st.lists(st.integers(0, MAX_CHUNK - 1), min_size=1)


def cases(
    max_rows: int = MAX_SIDE, max_cols: int = MAX_SIDE, max_moves: int = MAX_MOVES
) -> st.SearchStrategy[Case]:
    """Return a strategy for valid cases of every shape within the limits."""
    limits = {"max_rows": MAX_SIDE, "max_cols": MAX_SIDE, "max_moves": MAX_MOVES}
    for (name, limit), value in zip(limits.items(), (max_rows, max_cols, max_moves), strict=True):
        if not isinstance(value, int) or not 1 <= value <= limit:
            raise InvalidArgument(f"{name}={value!r} must be a whole number from 1 to {limit}")
    if max_rows == max_cols == 1:
        raise InvalidArgument("max_rows=1 and max_cols=1 leave no room for two pieces")
    size = Size(max_rows, max_cols, max_moves)
    small = Size(
        min(max_rows, MAX_CELL_BY_CELL.rows),
        min(max_cols, MAX_CELL_BY_CELL.cols),
        min(max_moves, MAX_CELL_BY_CELL.moves),
    )
    return _cell_by_cell(size) if small == size else _cell_by_cell(small) | _planned(size)


def cases_of(size: str) -> st.SearchStrategy[Case]:
    """Return a strategy for valid cases of one of the named sizes."""
    limits = SIZES[size]
    if limits.moves <= MAX_CELL_BY_CELL.moves:
        return _cell_by_cell(limits) | _planned(limits)
    return _planned(limits)


@st.composite
def _planned(draw: st.DrawFn, size: Size) -> Case:
    """Draw the dimensions of a board within `size`, and then a case on that board."""
    full = size.exact or _one_in(draw, 5)
    rows = _up_to(draw, size.rows, full, least=1 if size.cols > 1 else 2)
    cols = _up_to(draw, size.cols, full, least=1 if rows > 1 else 2)
    return draw(_on_board(Size(rows, cols, size.moves), full))


@st.composite
def _on_board(draw: st.DrawFn, size: Size, full: bool) -> Case:
    """Draw the length of the walk and a plan, and build the case.

    This is a strategy of its own, as is `_plans`, because Hypothesis tries to zero each one whole.
    """
    frame = Size(size.rows, size.cols, _up_to(draw, size.moves, full))
    return build_case(frame, draw(_plans(frame)))


@st.composite
def _plans(draw: st.DrawFn, frame: Size) -> CasePlan:
    """Draw a plan. The choices that let Bob escape are rare, so Alice wins about half of the plans.

    This is not `st.builds`, whose every argument Hypothesis would spend seconds explaining.
    """
    area = frame.rows * frame.cols

    def sometimes(odds: int, most: int) -> int:
        return draw(st.integers(1, most)) if _one_in(draw, odds) else 0

    return CasePlan(
        end=(sometimes(3, frame.rows), sometimes(3, frame.cols)),
        length=_up_to(draw, 8 if _one_in(draw, 3) else area // 2, least=0),
        bends=draw(_RUNS),
        stubs=draw(_STUBS),
        open_pattern=draw(_GROUND) if _one_in(draw, 3) else (),
        fenced=draw(st.booleans()),
        bob=draw(st.integers(0, area if _one_in(draw, 3) else 3)),
        pause_cells=sometimes(2, MAX_SIDE),
        steps_back=sometimes(2, 5),
        stop_early=sometimes(3, 1),
        roaming=_up_to(draw, frame.moves) if _one_in(draw, 4) else 0,
        steering=draw(_RUNS),
        chunks=draw(_CHUNKS) if _one_in(draw, 2) else (),
        symmetry=draw(st.integers(0, 7)),
    )


def _up_to(draw: st.DrawFn, limit: int, full: bool = False, least: int = 1) -> int:
    """Draw a number from `least` to `limit`; or `limit` itself, if `full`.

    A lower bound is drawn first. That makes large numbers likely, and it can shrink away again.
    """
    bound = draw(st.sampled_from([least, least, max(least, limit // 2), limit]))
    return draw(st.integers(limit if full else bound, limit))


def _one_in(draw: st.DrawFn, odds: int) -> bool:
    """Draw a boolean that is true one time in `odds`, and shrinks to false."""
    return draw(st.integers(0, odds - 1)) == odds - 1


@st.composite
def _cell_by_cell(draw: st.DrawFn, size: Size) -> Case:
    """Draw a small case, with a choice for each move, each wall and each end of a chunk."""
    rows = draw(st.integers(1 if size.cols > 1 else 2, size.rows))
    frame = Size(rows, draw(st.integers(1 if rows > 1 else 2, size.cols)), size.moves)
    cells = all_cells(frame)
    trail = [draw(st.sampled_from(cells))]
    bob = draw(st.sampled_from([cell for cell in cells if cell != trail[0]]))
    for turn in draw(st.lists(st.integers(0, 11), min_size=1, max_size=size.moves)):
        choices = neighbours_on_board(trail[-1], frame)
        trail.append(choices[turn % len(choices)])

    # Walls go wherever the pieces can do without them, so nothing has to be filtered out.
    floor = {cell for cell in cells if not draw(st.booleans())} | {*trail, bob}
    if not exits(bob, floor):
        floor.add(draw(st.sampled_from(neighbours_on_board(bob, frame))))
    walk = walk_along(trail)
    cuts = [0, *(at for at in range(1, len(walk)) if draw(st.booleans())), len(walk)]
    field = draw_field(frame.rows, frame.cols, floor, trail[0], bob)
    return Case(field, [walk[start:stop] for start, stop in pairwise(cuts)])
