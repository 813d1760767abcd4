"""Hypothesis strategies of valid cases.

Small cases are drawn cell by cell, which Hypothesis shrinks well. An example has too little entropy
to draw a big one that way, so there Hypothesis draws only the seed of a shape.
"""

from itertools import pairwise
from random import Random

from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from darkgrid.generators.darkness.floors import around, everywhere, exits
from darkgrid.generators.darkness.sampling import SHAPE_MIX
from darkgrid.generators.darkness.shapes import SHAPES
from darkgrid.generators.darkness.sizes import SIZES, Size
from darkgrid.impls.darkness.board import draw as draw_field
from darkgrid.impls.darkness.board import walk_along
from darkgrid.impls.darkness.rules import MAX_MOVES, MAX_SIDE, Case

CELL_BY_CELL = Size(6, 6, 16)  # The most that is drawn that way.


def cases(
    max_rows: int = MAX_SIDE, max_cols: int = MAX_SIDE, max_moves: int = MAX_MOVES
) -> st.SearchStrategy[Case]:
    """Valid cases of every shape within the limits."""
    limits = {"max_rows": MAX_SIDE, "max_cols": MAX_SIDE, "max_moves": MAX_MOVES}
    for (name, limit), value in zip(limits.items(), (max_rows, max_cols, max_moves), strict=True):
        if not isinstance(value, int) or not 1 <= value <= limit:
            raise InvalidArgument(f"{name}={value!r} must be a whole number from 1 to {limit}")
    if max_rows == max_cols == 1:
        raise InvalidArgument("max_rows=1 and max_cols=1 leave no room for two pieces")
    size = Size(max_rows, max_cols, max_moves)
    small = Size(
        min(max_rows, CELL_BY_CELL.rows),
        min(max_cols, CELL_BY_CELL.cols),
        min(max_moves, CELL_BY_CELL.moves),
    )
    return _cell_by_cell(size) if small == size else _cell_by_cell(small) | _shaped(size)


def cases_of(size: str) -> st.SearchStrategy[Case]:
    """Valid cases of one of the named sizes."""
    limits = SIZES[size]
    if limits.moves <= CELL_BY_CELL.moves:
        return _cell_by_cell(limits) | _shaped(limits)
    return _shaped(limits)


def _shaped(size: Size) -> st.SearchStrategy[Case]:
    def make(seed: int) -> Case:
        rng = Random(seed)
        return SHAPES[rng.choice(SHAPE_MIX)](size, rng)

    # One draw only: given more, Hypothesis spends most examples on the same few seeds.
    return st.integers(0, 2**64).map(make)


@st.composite
def _cell_by_cell(draw: st.DrawFn, size: Size) -> Case:
    rows = draw(st.integers(1 if size.cols > 1 else 2, size.rows))
    frame = Size(rows, draw(st.integers(1 if rows > 1 else 2, size.cols)), size.moves)
    cells = everywhere(frame)
    trail = [draw(st.sampled_from(cells))]
    bob = draw(st.sampled_from([cell for cell in cells if cell != trail[0]]))
    for turn in draw(st.lists(st.integers(0, 11), min_size=1, max_size=size.moves)):
        choices = around(trail[-1], frame)
        trail.append(choices[turn % len(choices)])

    # Walls go wherever the pieces can do without them, so nothing has to be filtered out.
    floor = {cell for cell in cells if not draw(st.booleans())} | {*trail, bob}
    if not exits(bob, floor):
        floor.add(draw(st.sampled_from(around(bob, frame))))
    walk = walk_along(trail)
    cuts = [0, *(at for at in range(1, len(walk)) if draw(st.booleans())), len(walk)]
    field = draw_field(frame.rows, frame.cols, floor, trail[0], bob)
    return Case(field, [walk[start:stop] for start, stop in pairwise(cuts)])
