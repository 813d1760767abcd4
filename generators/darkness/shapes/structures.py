"""Small boards with real structure, and a walk that makes the structure decide the verdict.

They are for mistakes in reasoning about the board as a graph: which branch, junction or loop is
safe for Bob, and which he can do without.
"""

from random import Random

from darkgrid.generators.darkness import near_misses
from darkgrid.generators.darkness.bitboards import (
    STRIDE,
    BitCase,
    Trail,
    board_mask,
    open_neighbours,
    position_at,
    positions_in,
    random_position,
    random_walk,
)
from darkgrid.generators.darkness.hunting_trails import (
    dfs_tour,
    shortest_capture,
    trail_without_capture,
)
from darkgrid.generators.darkness.parts import (
    floor_of_parts,
    open_walls,
    symmetric_floor,
    with_islands,
    with_ribs,
)
from darkgrid.generators.darkness.sizes import SIZES, Size, biased_randint
from darkgrid.impls.darkness.rules import Case


def parts(size: Size, rng: Random) -> Case:
    """Return the shortest capture on a board of parts, mutated into a near miss."""
    bitcase = _capture_on_parts(size, rng)
    bitcase = _mutated(bitcase, size, rng.choice((3, 6, 12)), rng)
    return _finish(bitcase, size, rng)


def refuges(size: Size, rng: Random) -> Case:
    """Return a board with loops, and a walk that Bob survives only by a few cells, if at all."""
    floor = floor_of_parts(size, _random_cell_count(size, rng), rng.choice((0, 1, 2, 3)), rng)
    floor = open_walls(floor, board_mask(size.rows, size.cols), rng.choice((0, 0, 2, 5)), rng)
    if (roll := rng.random()) < 0.25:
        trail = _hunting_without_refuges(floor, rng)
    elif roll < 0.5:
        trail = random_walk(random_position(floor, rng), floor, rng.randint(5, 20), rng)
    else:
        trail = dfs_tour(random_position(floor, rng), floor, rng)[: rng.randint(6, 24)]
    return _finish(near_misses.choose_bob_start(floor, trail, rng), size, rng)


def tour(size: Size, rng: Random) -> Case:
    """Return a depth-first tour of a tree, in which Bob slips past Alice once or just fails to."""
    bitcase = near_misses.cut_at_capture(
        _tour_case(floor_of_parts(size, _random_cell_count(size, rng), 0, rng), rng)
    )
    return _finish(_mutated(bitcase, size, rng.choice((0, 3, 6)), rng), size, rng)


def fishbone(size: Size, rng: Random) -> Case:
    """Return a case in which Alice drives Bob down a spine and clears most of its ribs.

    She drives him away from any refuge, which lies behind her.
    """
    if size.cols < 4:
        return tour(size, rng)
    return _finish(_mutated(_capture_on_spine(size, rng), size, rng.choice((2, 5)), rng), size, rng)


def tease(size: Size, rng: Random) -> Case:
    """Return a long walk in which Alice nearly catches Bob again and again.

    Each of those times, a solver that has lost a state finds him caught.
    """
    floor = floor_of_parts(size, rng.randint(6, rng.choice((10, 18))), 0, rng)
    floor = open_walls(floor, board_mask(size.rows, size.cols), rng.randrange(3), rng)
    alice, bob = _random_starts(floor, rng)
    moves = max(1, biased_randint(size.moves, rng) - 10)
    trail, survivors = trail_without_capture(alice, 1 << bob, floor, moves, rng)
    ending, _ = shortest_capture(trail[-1], survivors, floor)
    if len(trail) > 1 and rng.random() < near_misses.BOB_WIN_CHANCE:
        ending = ending[:-1]  # Alice stops one move short of the capture.
    trail += ending[1:]
    return (
        BitCase(floor, trail, bob).fitted_to(size, rng).chunked_by_laps(1, rng).to_unchecked_case()
    )


def mirror(size: Size, rng: Random) -> Case:
    """Return a symmetric board, often with both players on its axis, and an asymmetric walk."""
    floor = symmetric_floor(
        floor_of_parts(size, _random_cell_count(size, rng), rng.choice((0, 0, 1)), rng), size, rng
    )
    axis = [pos for pos in positions_in(floor) if pos % STRIDE == size.cols // 2]
    if len(axis) < 2 or rng.random() < 0.4:
        return _tour_case(floor, rng).finish(size, rng)
    alice, bob = rng.sample(axis, 2)
    trail = dfs_tour(alice, floor, rng)[: rng.randint(4, 20)]
    return BitCase(floor, trail, bob).finish(size, rng)


def small_capture(size: Size, rng: Random) -> BitCase:
    """Return a hunt on a small board of parts.

    It makes up to four tries to find one that takes at least four moves and catches Bob.
    """
    frame = Size(min(size.rows, SIZES["medium"].rows), min(size.cols, SIZES["medium"].cols), 0)
    for _ in range(4):
        if frame.cols >= 4 and rng.random() < 0.6:
            bitcase = _capture_on_spine(frame, rng)
        else:
            bitcase = _capture_on_parts(frame, rng)
        if len(bitcase.trail) > 4 and not bitcase.survivors():
            break
    return bitcase


def _capture_on_parts(size: Size, rng: Random) -> BitCase:
    """Return a floor of parts with random starts, and the trail of `shortest_capture`."""
    floor = floor_of_parts(
        size, _random_cell_count(size, rng) * 3 // 4 + 1, rng.choice((0, 0, 1)), rng
    )
    alice, bob = _random_starts(floor, rng)
    return BitCase(floor, shortest_capture(alice, 1 << bob, floor)[0], bob)


def _capture_on_spine(size: Size, rng: Random) -> BitCase:
    """Return a spine with ribs that Alice tours from near one end, up to the capture if any."""
    length = rng.randint(4, min(size.cols, 12))
    allowed = board_mask(size.rows, size.cols)
    spine = [position_at(size.rows // 2, (size.cols - length) // 2)]
    # Only beside a bend is there room for a rib that forks at once.
    bend_chance = rng.choice((0, 0, 0.25, 0.4))
    for _ in range(length - 1):
        below = spine[-1] + STRIDE
        if rng.random() < bend_chance and allowed & (1 << below):
            spine.append(below)
        else:
            spine.append(spine[-1] + 1)
    floor = with_ribs(spine, allowed, rng)
    at = rng.choice((1, rng.randint(1, length // 3)))
    pause = [spine[at], spine[at - 1]] * rng.choice((0, 0, 0, 1, 2))
    trail = pause + dfs_tour(spine[at], floor ^ (1 << spine[at - 1]), rng)
    bob = spine[min(at + rng.choice((2, 2, 3, 3, 4, 5)), length - 1)]
    return near_misses.cut_at_capture(BitCase(floor, trail, bob))


def _random_cell_count(size: Size, rng: Random) -> int:
    return rng.randint(8, 4 + 2 * max(size.rows, size.cols))


def _random_starts(floor: int, rng: Random) -> tuple[int, int]:
    """Return two different positions on `floor`, for Alice and for Bob."""
    alice = random_position(floor, rng)
    return alice, random_position(floor ^ (1 << alice), rng)


def _hunting_without_refuges(floor: int, rng: Random) -> Trail:
    """Return a trail that would catch Bob if up to two cells were closed to him.

    Each search that fails closes one position where Bob ended. The third may fail too.
    """
    alice, bob = _random_starts(floor, rng)
    bob_allowed = floor
    for _ in range(3):
        trail, survivors = shortest_capture(alice, 1 << bob, floor, bob_allowed)
        if not survivors:
            break
        bob_allowed ^= 1 << random_position(survivors, rng)
    return trail


def _tour_case(floor: int, rng: Random) -> BitCase:
    """Return a depth-first tour of `floor`, with a start for Bob that makes it a near miss.

    Alice mostly starts in a dead end, since all that is behind her is safe. She often pauses first.
    """
    positions = positions_in(floor)
    drawn = rng.choices(positions, k=rng.choice((1, 8)))
    start = next((pos for pos in drawn if len(open_neighbours(pos, floor)) == 1), drawn[0])
    pause = random_walk(start, floor, 1, rng) * rng.choice((0, 0, 0, 1, 2, 5))
    return near_misses.choose_bob_start(floor, pause + dfs_tour(start, floor, rng), rng)


def _mutated(bitcase: BitCase, size: Size, mutation_count: int, rng: Random) -> BitCase:
    """Return a near miss after `mutation_count` mutations, or `bitcase` if Bob already wins."""
    if not mutation_count or bitcase.survivors():
        return bitcase
    allowed = board_mask(size.rows, size.cols)
    return near_misses.mutate_to_near_miss(
        bitcase, allowed, rng.choices(near_misses.BOARD_AND_WALK_MUTATIONS, k=mutation_count), rng
    )


def _finish(bitcase: BitCase, size: Size, rng: Random) -> Case:
    """Return `bitcase` as a Case of `size`, sometimes with unreachable cells added."""
    floor = with_islands(bitcase.floor, size, rng) if rng.random() < 0.15 else bitcase.floor
    return BitCase(floor, bitcase.trail, bitcase.bob).finish(size, rng)
