"""The passes that simplify a failing case. They know the game, and attempt only valid cases."""

from collections.abc import Iterator
from itertools import pairwise, product

from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.sampling import SHAPE_MIX
from darkgrid.generators.darkness.shapes import SHAPES
from darkgrid.generators.darkness.sizes import Size
from darkgrid.generators.darkness.templates import template_cases
from darkgrid.generators.protocol import Pass, Shrinking, rng_for
from darkgrid.impls.darkness.board import (
    STEPS,
    Cell,
    adjacent_cells,
    find,
    open_cells,
    start_distance,
)
from darkgrid.impls.darkness.routes import ReachableCells
from darkgrid.impls.darkness.rules import Case

MOST_PLACES = 24  # How many places a pass tries for each length of stretch, on a long walk.
FEW_CELLS = 8  # A board this small is not worth drawing afresh.
FRESH_CASES, FRESH_MOVES = 1000, 40_000  # The most that is drawn afresh in one go.


def sort_key(case: Case) -> tuple[int, ...]:
    """Fewer cells, moves, chunks and walls, in that order. The rest only settles ties."""
    cells = "".join(case.field)
    sizes = len(cells), len(case.walk), len(case.moves), cells.count("#")
    return *sizes, start_distance(case.field), case.rows, cells.index("A"), cells.index("B")


def merge_chunks(state: Shrinking[Case]) -> None:
    state.attempt(Case(state.best.field, state.best.walk))
    for at in reversed(range(len(state.best.moves) - 1)):
        moves = list(state.best.moves)
        moves[at : at + 2] = ["".join(moves[at : at + 2])]
        state.attempt(Case(state.best.field, moves))


def cut_the_end(state: Shrinking[Case]) -> None:
    for length in _halves(len(state.best.walk) - 1):
        while (keep := len(state.best.walk) - length) > 0:
            if not state.attempt(Draft.from_case(state.best).without_moves(keep).to_case()):
                break


def skip_the_start(state: Shrinking[Case]) -> None:
    """Start some rounds in, with Bob on his longest route or where he stands."""
    route = ReachableCells(state.best).route()
    for length in _halves(len(state.best.walk) - 1):
        while length < len(state.best.walk):
            draft = Draft.from_case(state.best)
            later = draft.with_piece("A", draft.trail[length]).without_moves(0, length)
            options = [later.with_piece("B", cell) for cell in route[length : length + 1]] + [later]
            if not any(state.attempt(option.to_case_or_none()) for option in options):
                break
            route = ReachableCells(state.best).route()


def replace_with_template(state: Shrinking[Case]) -> None:
    for candidate in template_cases(state.best):
        if state.attempt(candidate):
            return


def drop_rows(state: Shrinking[Case]) -> None:
    _drop_lines(state, across=False)


def drop_columns(state: Shrinking[Case]) -> None:
    _drop_lines(state, across=True)


def drop_walk_segments(state: Shrinking[Case]) -> None:
    """Drop stretches of the walk: those that end where they began, and any if it is short."""
    for length in sorted({*_halves(len(state.best.walk) - 1), 2, 4, 6}, reverse=True):
        trail = Draft.from_case(state.best).trail
        starts = [
            at
            for at in range(len(trail) - length)
            if trail[at] == trail[at + length] or len(trail) <= MOST_PLACES
        ]
        for start in starts[:: -1 - len(starts) // MOST_PLACES]:
            state.attempt(
                Draft.from_case(state.best).without_moves(start, start + length).to_case_or_none()
            )


def drop_walls(state: Shrinking[Case]) -> None:
    """Open walls, in ever smaller groups; on a big board, not down to single ones."""
    field = state.best.field
    walls = [(r, c) for r, row in enumerate(field) for c, mark in enumerate(row) if mark == "#"]
    for length in _halves(len(walls)):
        if len(walls) // length <= 4 * MOST_PLACES:
            for at in range(0, len(walls), length):
                state.attempt(
                    Draft.from_case(state.best).with_marks(walls[at : at + length], ".").to_case()
                )


def move_the_pieces(state: Shrinking[Case]) -> None:
    """Shift Bob, Alice or both by a cell or two, which keeps or changes their colours."""
    shifts = [(down * far, right * far) for far in (2, 1) for down, right in STEPS.values()]
    for pieces, shift in product(("B", "A", "AB"), shifts):
        while state.attempt(_shifted(state.best, pieces, shift)):
            pass


def turn_the_board(state: Shrinking[Case]) -> None:
    for draft in Draft.from_case(state.best).symmetries():
        state.attempt(draft.to_case())


def crop_to_the_action(state: Shrinking[Case]) -> None:
    """Keep only the rectangle round Alice's trail and Bob's route, or extend it to a corner."""
    whereabouts = ReachableCells(case := state.best)
    route = whereabouts.route()
    cells = {*whereabouts.alice, *route} | set(adjacent_cells(route[-1])) & set(
        open_cells(case.field)
    )
    rows, cols = zip(*cells, strict=True)
    for top, left in product((min(rows), 0), (min(cols), 0)):
        field = [row[left : max(cols) + 1] for row in case.field[top : max(rows) + 1]]
        if state.attempt(Draft(field, case.moves).to_case_or_none()):
            return


def regenerate(state: Shrinking[Case]) -> None:
    """Try new cases that fit inside this one. Some faults, such as keys that collide, are undone
    by dropping any one row or column, yet show again on a smaller board of another plan.
    """
    for attempt in range(FRESH_CASES):
        case, rng = state.best, rng_for(0, attempt)
        if case.rows * case.cols <= FEW_CELLS or attempt * len(case.walk) > FRESH_MOVES:
            return
        size = Size(case.rows, case.cols, len(case.walk))
        if state.attempt(SHAPES[rng.choice(SHAPE_MIX)](size, rng)):
            return


PASSES: tuple[Pass[Case], ...] = (
    cut_the_end,
    replace_with_template,
    merge_chunks,
    skip_the_start,
    crop_to_the_action,
    drop_rows,
    drop_columns,
    drop_walk_segments,
    move_the_pieces,
    turn_the_board,
    drop_walls,
    regenerate,
)


def _halves(number: int) -> Iterator[int]:
    """`number`, then each power of two below it, downwards."""
    if number > 0:
        yield number
        yield from (1 << power for power in reversed(range((number - 1).bit_length())))


def _drop_lines(state: Shrinking[Case], across: bool) -> None:
    def turned(draft: Draft) -> Draft:
        return draft.transposed() if across else draft

    lines = turned(Draft.from_case(state.best))
    for count in _halves(len(lines.field) - 1):
        for stop in range(len(lines.field), count - 1, -count):
            options = _without_rows(lines, stop - count, stop)
            if any(state.attempt(turned(option).to_case_or_none()) for option in options):
                lines = turned(Draft.from_case(state.best))


def _without_rows(draft: Draft, start: int, stop: int) -> Iterator[Draft]:
    """Whatever happened in these rows happens in the next one down, or the next one up.

    That can shorten the walk, so it is also offered with idling that makes up the length.
    """
    field = [*draft.field[:start], *draft.field[stop:]]
    old_trail, (bob_row, bob_col) = draft.trail, find(draft.field, "B")
    for heir in {min(start, len(field) - 1), max(start - 1, 0)} if field else ():
        new_row = [*range(start), *[heir] * (stop - start), *range(start, len(field))]
        trail = [(new_row[r], c) for r, c in old_trail]
        moved = iter([a != b for a, b in pairwise(trail)])
        moves = ["".join(move for move in chunk if next(moved)) for chunk in draft.moves]
        bare = Draft([row.replace("A", ".") for row in field], [chunk for chunk in moves if chunk])
        shorter = bare.with_marks(set(trail), ".").with_piece("B", (new_row[bob_row], bob_col))
        shorter = shorter.with_marks(trail[:1], "A")
        yield shorter
        if shorter.moves and (lost := len(draft.walk) - len(shorter.walk)):
            yield shorter.with_idle_start(lost)


def _shifted(case: Case, pieces: str, shift: Cell) -> Case | None:
    draft = Draft(
        [row.translate({ord(piece): "." for piece in pieces}) for row in case.field], case.moves
    )
    for piece in pieces:
        r, c = find(case.field, piece)
        r, c = r + shift[0], c + shift[1]
        if not (0 <= r < case.rows and 0 <= c < case.cols):
            return None
        draft = draft.with_marks([(r, c)], piece)
    return draft.to_case_or_none()
