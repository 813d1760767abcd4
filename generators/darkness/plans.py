"""A plan: a few numbers that describe a case of any size. Every plan makes a valid case.

Alice pauses, sweeps a corridor towards its dead end, and roams. The plainest plan, all zeros, is on
a knife's edge at every size, so a fault at a size still shows when all else has shrunk away:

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
    """Any number from 0 up will do: one that is too large wraps round or is cut down."""

    end: Cell = (0, 0)  # The dead end, counted from the board's last cell.
    length: int = 0  # The corridor's cells beyond four.
    bends: Runs = ()
    stubs: Sequence[tuple[int, int]] = ()  # The place along the corridor, and the depth.
    open_pattern: Sequence[bool] = ()  # Which other cells are open: repeats in reading order.
    fenced: bool = False  # Whether a wall parts that ground from the corridor.
    bob: int = 0  # Counts along the corridor from the dead end, then the stubs, then the ground.
    pause_cells: int = 0  # The cells beyond two, at her end of the corridor, where Alice pauses.
    steps_back: int = 0  # How often she steps back at each cell of the sweep.
    stop_early: int = 0  # How many moves too early she ends it.
    roaming: int = 0  # The moves that come after it.
    steering: Runs = ()  # How she steers when she pauses or roams.
    chunks: Sequence[int] = ()  # How far each is from full: repeats.
    symmetry: int = 0  # One of the eight rotations and reflections.


def build_case(frame: Size, plan: CasePlan) -> Case:
    """The case of exactly the frame's dimensions."""
    if plan.symmetry & 4:
        frame = Size(frame.cols, frame.rows, frame.moves)
    end = ~plan.end[0] % frame.rows, ~plan.end[1] % frame.cols
    floor: Floor = {end: None}
    length = 3 + min(plan.length, max(0, frame.moves - 2))  # No more than she can sweep.
    corridor = [end, *_dig(end, length, plan.bends, floor, frame)]
    detours: Detours = {cell: [] for cell in corridor}
    for place, depth in plan.stubs:
        mouth = corridor[place % len(corridor)]
        stub = _dig(mouth, depth, (), floor, frame)[:-1]  # Bob cannot stay on its last cell.
        detours[mouth] += [*stub, *stub[-2::-1], mouth] if stub else []
    ground = compress(all_cells(frame), cycle(plan.open_pattern))
    floor |= {cell: None for cell in ground if not (plan.fenced and exits(cell, floor))}

    trail = _hunt(corridor, detours, max(0, frame.moves - plan.roaming), plan)
    trail += _wander(trail[-1], frame.moves + 1 - len(trail), plan.steering, floor)
    homes = [cell for cell in floor if cell != trail[0] and exits(cell, floor)]
    bob = homes[(1 + plan.bob) % len(homes)]

    draft = Draft(draw_field(frame.rows, frame.cols, floor, trail[0], bob), [walk_along(trail)])
    draft = next(islice(draft.symmetries(), plan.symmetry % 8, None))
    return draft.chunked(_lengths(frame.moves, plan.chunks)).to_case()


def _hunt(corridor: list[Cell], detours: Detours, moves: int, plan: CasePlan) -> list[Cell]:
    """Alice's pause and sweep. The moves that the sweep can spare go to stubs, doubts and pause."""
    path = corridor[1 + plan.stop_early :][::-1] or corridor[-1:]
    sweep, spare = path[:1], moves + 1 - len(path)
    for back, cell in pairwise(path):
        detour = [*detours[cell], *[back, cell] * plan.steps_back]
        if cell == path[-1] or len(detour) > spare:
            detour = []
        sweep += [cell, *detour]
        spare -= len(detour)

    # The pause has to end where the sweep begins, so it is a walk from there, reversed.
    home = corridor[-2:] + corridor[2:][-2 - plan.pause_cells :]
    return (_wander(path[0], max(0, spare), plan.steering, set(home))[::-1] + sweep)[: moves + 1]


def _dig(start: Cell, length: int, runs: Runs, floor: Floor, frame: Size) -> list[Cell]:
    """Open up to `length` cells in a path that makes no loop, and return them."""
    path = []
    for cell in islice(
        _steer(start, runs, lambda cell: carvable_walls(cell, floor, frame)), length
    ):
        floor[cell] = None
        path.append(cell)
    return path


def _wander(start: Cell, moves: int, runs: Runs, floor: Collection[Cell]) -> list[Cell]:
    return list(islice(_steer(start, runs, lambda _: floor), moves))


def _steer(cell: Cell, runs: Runs, allowed: Callable[[Cell], Collection[Cell]]) -> Iterator[Cell]:
    """The cells after `cell`, setting out leftwards. A blocked turn gives way to the next one."""
    down, right = 0, -1
    for turn in cycle([turn for steps, last in runs for turn in [0] * steps + [last % 4]] or [0]):
        (r, c), choices = cell, allowed(cell)
        headings = (down, right), (-right, down), (right, -down), (-down, -right)
        for down, right in headings[turn:] + headings[:turn]:
            if (cell := (r + down, c + right)) in choices:
                yield cell
                break
        else:
            return


def _lengths(moves: int, gaps: Sequence[int]) -> Iterator[int]:
    """The lengths of the chunks: as planned, but long enough for the rest of the walk to fit."""
    for to_come, gap in zip(reversed(range(MAX_CHUNK)), cycle(gaps or [0])):
        length = min(moves, max(MAX_CHUNK - gap % MAX_CHUNK, moves - to_come * MAX_CHUNK))
        moves -= length
        if length:
            yield length
