"""Cases of any size that are built from a few numbers, which Hypothesis can draw and shrink.

Every plan makes a valid case. Alice pauses, sweeps a corridor towards its dead end, and roams. The
simplest plan, all zeros, is a near miss at every size. So a fault that needs some size still shows
when everything else has shrunk away:

    ####A.B.    The dead end is the board's last cell. In a walk of one move Bob survives, but only
                by that cell. In any longer walk he is caught, but only by the last move.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, cycle, islice, pairwise

from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.floors import Floor, all_cells, carvable_walls, exits
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.board import Cell, draw_field, walk_along
from darkgrid.impls.darkness.rules import MAX_CHUNK, Case

# Steps straight on, and then a turn: 0 for none, 1 left, 2 right, 3 back. Runs repeat for ever.
Runs = Sequence[tuple[int, int]]
Detours = dict[Cell, list[Cell]]  # From a cell of the corridor into its stubs and back.


@dataclass(frozen=True)
class CasePlan:
    """The numbers that describe a case. None may be negative; a large one wraps or is capped."""

    end: Cell = (0, 0)  # The dead end, counted from the board's last cell.
    length: int = 0  # The corridor has this many cells more than four.
    bends: Runs = ()
    stubs: Sequence[tuple[int, int]] = ()  # The place along the corridor, and the depth.
    open_pattern: Sequence[bool] = ()  # Which other cells are open. It repeats in reading order.
    fenced: bool = False  # Whether walls separate those other cells from the corridor.
    bob: int = 0  # It counts the corridor from the dead end, then the stubs, then other cells.
    pause_cells: int = 0  # Alice pauses on this many cells more than two, at her end.
    steps_back: int = 0  # How often Alice steps back at each cell of the sweep.
    stop_early: int = 0  # How many moves too early she ends the sweep.
    roaming: int = 0  # How many moves come after the sweep.
    steering: Runs = ()  # How she steers when she pauses or roams.
    chunks: Sequence[int] = ()  # How many letters each chunk is short of full. It repeats.
    symmetry: int = 0  # One of the eight rotations and reflections.


def build_case(frame: Size, plan: CasePlan) -> Case:
    """Return the case that `plan` describes, with exactly the dimensions of `frame`."""
    if plan.symmetry % 8 >= 4:  # The last four symmetries transpose the board.
        frame = Size(frame.cols, frame.rows, frame.moves)
    end = (-1 - plan.end[0]) % frame.rows, (-1 - plan.end[1]) % frame.cols
    floor: Floor = {end: None}
    length = 3 + min(plan.length, max(0, frame.moves - 2))  # No more than she can sweep.
    corridor = [end, *_carve(end, length, plan.bends, floor, frame)]
    detours: Detours = {cell: [] for cell in corridor}
    for place, depth in plan.stubs:
        joint = corridor[place % len(corridor)]
        stub = _carve(joint, depth, (), floor, frame)[:-1]  # Bob cannot stay on its last cell.
        if stub:
            detours[joint] += [*stub, *stub[-2::-1], joint]
    other_cells = compress(all_cells(frame), cycle(plan.open_pattern))
    floor |= {cell: None for cell in other_cells if not (plan.fenced and exits(cell, floor))}

    trail = _hunt(corridor, detours, max(0, frame.moves - plan.roaming), plan)
    trail += _steered_walk(trail[-1], frame.moves + 1 - len(trail), plan.steering, floor)
    bob_starts = [cell for cell in floor if cell != trail[0] and exits(cell, floor)]
    bob = bob_starts[(1 + plan.bob) % len(bob_starts)]

    draft = Draft(draw_field(frame.rows, frame.cols, floor, trail[0], bob), [walk_along(trail)])
    draft = next(islice(draft.symmetries(), plan.symmetry % 8, None))
    return draft.chunked(_chunk_lengths(frame.moves, plan.chunks)).to_case()


def _hunt(corridor: list[Cell], detours: Detours, moves: int, plan: CasePlan) -> list[Cell]:
    """Return Alice's trail for the pause and the sweep.

    The moves that the sweep does not need go to stubs and steps back, and the rest to the pause.
    """
    path = corridor[1 + plan.stop_early :][::-1] or corridor[-1:]
    sweep, spare = path[:1], moves + 1 - len(path)
    for back, cell in pairwise(path):
        detour = [*detours[cell], *[back, cell] * plan.steps_back]
        if cell == path[-1] or len(detour) > spare:
            detour = []
        sweep += [cell, *detour]
        spare -= len(detour)

    # The pause has to end where the sweep begins, so it is a walk from there, reversed.
    pause_area = corridor[-2:] + corridor[2:][-2 - plan.pause_cells :]
    pause = _steered_walk(path[0], max(0, spare), plan.steering, set(pause_area))[::-1]
    return (pause + sweep)[: moves + 1]


def _carve(start: Cell, length: int, runs: Runs, floor: Floor, frame: Size) -> list[Cell]:
    """Open up to `length` cells in a path that makes no cycle, and return them."""
    path = []
    cells = _steer(start, runs, lambda cell: carvable_walls(cell, floor, frame))
    for cell in islice(cells, length):
        floor[cell] = None
        path.append(cell)
    return path


def _steered_walk(start: Cell, moves: int, runs: Runs, floor: Collection[Cell]) -> list[Cell]:
    """Return the next `moves` cells of a walk on `floor` that `runs` steers."""
    return list(islice(_steer(start, runs, lambda _: floor), moves))


def _steer(cell: Cell, runs: Runs, allowed: Callable[[Cell], Collection[Cell]]) -> Iterator[Cell]:
    """Yield the cells after `cell` on a walk that follows `runs`, heading left at first.

    If a turn is blocked, the walk takes the next possible one. It ends if all four are blocked.
    """
    down, right = 0, -1
    turns = []
    for straight_steps, turn in runs:
        turns += [0] * straight_steps + [turn % 4]
    for turn in cycle(turns or [0]):
        (r, c), choices = cell, allowed(cell)
        headings = (down, right), (-right, down), (right, -down), (-down, -right)
        for down, right in headings[turn:] + headings[:turn]:
            if (cell := (r + down, c + right)) in choices:
                yield cell
                break
        else:
            return


def _chunk_lengths(moves: int, gaps: Sequence[int]) -> Iterator[int]:
    """Yield the planned length of each chunk, raised if the rest of the walk would not fit."""
    for chunks_left, gap in zip(reversed(range(MAX_CHUNK)), cycle(gaps or [0])):
        length = min(moves, max(MAX_CHUNK - gap % MAX_CHUNK, moves - chunks_left * MAX_CHUNK))
        moves -= length
        if length:
            yield length
