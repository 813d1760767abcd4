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

MAX_PLACES = 24  # On a long walk, a pass tries this many segments of each length.
FEW_CELLS = 8  # `regenerate` skips a board this small.
MAX_NEW_CASES, MAX_NEW_MOVES = 1000, 40_000  # The limits of one run of `regenerate`.


def sort_key(case: Case) -> tuple[int, ...]:
    """Return the key by which a simpler case sorts first.

    It compares the number of cells, moves, chunks and walls, in that order. The rest breaks ties.
    """
    cells = "".join(case.field)
    sizes = len(cells), len(case.walk), len(case.moves), cells.count("#")
    return *sizes, start_distance(case.field), case.rows, cells.index("A"), cells.index("B")


def merge_chunks(state: Shrinking[Case]) -> None:
    """Join all the chunks, and then each pair of adjacent chunks."""
    state.attempt(Case(state.best.field, state.best.walk))
    for at in reversed(range(len(state.best.moves) - 1)):
        moves = list(state.best.moves)
        moves[at : at + 2] = ["".join(moves[at : at + 2])]
        state.attempt(Case(state.best.field, moves))


def cut_the_end(state: Shrinking[Case]) -> None:
    """Drop moves from the end of the walk, many at a time at first."""
    for length in _lengths_to_try(len(state.best.walk) - 1):
        while (keep := len(state.best.walk) - length) > 0:
            if not state.attempt(Draft.from_case(state.best).without_moves(keep).to_case()):
                break


def skip_the_start(state: Shrinking[Case]) -> None:
    """Start the game some rounds later, with Bob on his longest route or on his old start."""
    route = ReachableCells(state.best).route()
    for length in _lengths_to_try(len(state.best.walk) - 1):
        while length < len(state.best.walk):
            draft = Draft.from_case(state.best)
            later = draft.with_piece("A", draft.trail[length]).without_moves(0, length)
            options = [later.with_piece("B", cell) for cell in route[length : length + 1]] + [later]
            if not any(state.attempt(option.to_case_or_none()) for option in options):
                break
            route = ReachableCells(state.best).route()


def replace_with_template(state: Shrinking[Case]) -> None:
    """Replace the case with the first of `template_cases` that is simpler and fails too."""
    for candidate in template_cases(state.best):
        if state.attempt(candidate):
            return


def drop_rows(state: Shrinking[Case]) -> None:
    _drop_lines(state, columns=False)


def drop_columns(state: Shrinking[Case]) -> None:
    _drop_lines(state, columns=True)


def drop_walk_segments(state: Shrinking[Case]) -> None:
    """Drop segments of the walk that end where they began; or any segment, if the walk is short."""
    for length in sorted({*_lengths_to_try(len(state.best.walk) - 1), 2, 4, 6}, reverse=True):
        trail = Draft.from_case(state.best).trail
        starts = [
            at
            for at in range(len(trail) - length)
            if trail[at] == trail[at + length] or len(trail) <= MAX_PLACES
        ]
        stride = 1 + len(starts) // MAX_PLACES
        for start in starts[::-stride]:
            state.attempt(
                Draft.from_case(state.best).without_moves(start, start + length).to_case_or_none()
            )


def drop_walls(state: Shrinking[Case]) -> None:
    """Open walls in ever smaller groups. On a big board the groups stay larger than one wall."""
    field = state.best.field
    walls = [(r, c) for r, row in enumerate(field) for c, mark in enumerate(row) if mark == "#"]
    for length in _lengths_to_try(len(walls)):
        if len(walls) // length <= 4 * MAX_PLACES:
            for at in range(0, len(walls), length):
                state.attempt(
                    Draft.from_case(state.best).with_marks(walls[at : at + length], ".").to_case()
                )


def move_the_pieces(state: Shrinking[Case]) -> None:
    """Shift Bob, Alice or both by a cell or two, which keeps or changes their colours."""
    shifts = [
        (down * distance, right * distance) for distance in (2, 1) for down, right in STEPS.values()
    ]
    for pieces, shift in product(("B", "A", "AB"), shifts):
        while state.attempt(_shifted(state.best, pieces, shift)):
            pass


def turn_the_board(state: Shrinking[Case]) -> None:
    """Try every rotation and reflection."""
    for draft in Draft.from_case(state.best).symmetries():
        state.attempt(draft.to_case())


def crop_to_the_action(state: Shrinking[Case]) -> None:
    """Crop the board to the bounding box of Alice's trail and Bob's route.

    If that does not fail, try the box extended to the top edge, the left edge, or both.
    """
    reachable = ReachableCells(case := state.best)
    route = reachable.route()
    cells = {*reachable.alice, *route} | set(adjacent_cells(route[-1])) & set(
        open_cells(case.field)
    )
    rows, cols = zip(*cells, strict=True)
    for top, left in product((min(rows), 0), (min(cols), 0)):
        field = [row[left : max(cols) + 1] for row in case.field[top : max(rows) + 1]]
        if state.attempt(Draft(field, case.moves).to_case_or_none()):
            return


def regenerate(state: Shrinking[Case]) -> None:
    """Try new random cases that are no larger than this one.

    Some faults, such as keys that collide, vanish when any one row or column is dropped, yet show
    again on a smaller board with other walls.
    """
    for attempt in range(MAX_NEW_CASES):
        case, rng = state.best, rng_for(0, attempt)
        if case.rows * case.cols <= FEW_CELLS or attempt * len(case.walk) > MAX_NEW_MOVES:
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


def _lengths_to_try(number: int) -> Iterator[int]:
    """Yield `number`, and then each power of two below it, largest first."""
    if number > 0:
        yield number
        yield from (1 << power for power in reversed(range((number - 1).bit_length())))


def _drop_lines(state: Shrinking[Case], columns: bool) -> None:
    """Drop runs of rows, or of columns if `columns` is true, long runs first."""

    def oriented(draft: Draft) -> Draft:
        return draft.transposed() if columns else draft

    lines = oriented(Draft.from_case(state.best))
    for count in _lengths_to_try(len(lines.field) - 1):
        for stop in range(len(lines.field), count - 1, -count):
            options = _without_rows(lines, stop - count, stop)
            if any(state.attempt(oriented(option).to_case_or_none()) for option in options):
                lines = oriented(Draft.from_case(state.best))


def _without_rows(draft: Draft, start: int, stop: int) -> Iterator[Draft]:
    """Yield versions of `draft` without the rows from `start` up to `stop`.

    Whatever happened in those rows happens in the next row down, or in the next row up. That can
    shorten the walk, so each version also comes with idling that restores the length.
    """
    field = [*draft.field[:start], *draft.field[stop:]]
    old_trail, (bob_row, bob_col) = draft.trail, find(draft.field, "B")
    for target_row in {min(start, len(field) - 1), max(start - 1, 0)} if field else ():
        new_row = [*range(start), *[target_row] * (stop - start), *range(start, len(field))]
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
    """Return `case` with the starts of `pieces` moved by `shift`, or None if that is invalid."""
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
