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
    """The shortest capture on a board of parts, then edits up to the brink or just over it."""
    return _finish(_edited(_closed_in(size, rng), size, rng.choice((3, 6, 12)), rng), size, rng)


def refuges(size: Size, rng: Random) -> Case:
    """A walk that would catch Bob if he could not use a few cells, on a board with loops."""
    floor = floor_of_parts(size, _cells(size, rng), rng.choice((0, 1, 2, 3)), rng)
    floor = open_walls(floor, board_mask(size.rows, size.cols), rng.choice((0, 0, 2, 5)), rng)
    if (roll := rng.random()) < 0.25:
        trail = _hunting_without_refuges(floor, rng)
    elif roll < 0.5:
        trail = random_walk(random_position(floor, rng), floor, rng.randint(5, 20), rng)
    else:
        trail = dfs_tour(random_position(floor, rng), floor, rng)[: rng.randint(6, 24)]
    return _finish(near_misses.choose_bob_start(floor, trail, rng), size, rng)


def tour(size: Size, rng: Random) -> Case:
    """Alice goes through a whole tree, depth first, and Bob slips by her once or just fails to."""
    play = near_misses.cut_at_capture(_toured(floor_of_parts(size, _cells(size, rng), 0, rng), rng))
    return _finish(_edited(play, size, rng.choice((0, 3, 6)), rng), size, rng)


def fishbone(size: Size, rng: Random) -> Case:
    """Alice drives Bob down a spine, away from any refuge behind her, and clears most ribs."""
    if size.cols < 4:
        return tour(size, rng)
    return _finish(_edited(_driven(size, rng), size, rng.choice((2, 5)), rng), size, rng)


def tease(size: Size, rng: Random) -> Case:
    """A long game of cat and mouse. Each near miss is fatal to a solver that has lost a state."""
    floor = floor_of_parts(size, rng.randint(6, rng.choice((10, 18))), 0, rng)
    floor = open_walls(floor, board_mask(size.rows, size.cols), rng.randrange(3), rng)
    alice, bob = _starts(floor, rng)
    trail, left = trail_without_capture(
        alice, 1 << bob, floor, max(1, biased_randint(size.moves, rng) - 10), rng
    )
    ending, _ = shortest_capture(trail[-1], left, floor)
    trail += ending[
        1 : -1 if len(trail) > 1 and rng.random() < near_misses.BOB_WIN_CHANCE else None
    ]
    return BitCase(floor, trail, bob).fitted_to(size, rng).chunked_by_laps(1, rng).to_case()


def mirror(size: Size, rng: Random) -> Case:
    """A symmetric board, often with both players on its axis, and a walk that is not symmetric."""
    floor = symmetric_floor(
        floor_of_parts(size, _cells(size, rng), rng.choice((0, 0, 1)), rng), size, rng
    )
    axis = [spot for spot in positions_in(floor) if spot % STRIDE == size.cols // 2]
    if len(axis) < 2 or rng.random() < 0.4:
        return _toured(floor, rng).finish(size, rng)
    alice, bob = rng.sample(axis, 2)
    trail = dfs_tour(alice, floor, rng)[: rng.randint(4, 20)]
    return BitCase(floor, trail, bob).finish(size, rng)


def small_capture(size: Size, rng: Random) -> BitCase:
    """A hunt on a small board of parts: one that takes a while and succeeds, if a few tries do."""
    frame = Size(min(size.rows, SIZES["medium"].rows), min(size.cols, SIZES["medium"].cols), 0)
    for _ in range(4):
        play = (_driven if frame.cols >= 4 and rng.random() < 0.6 else _closed_in)(frame, rng)
        if len(play.trail) > 4 and not play.survivors():
            break
    return play


def _closed_in(size: Size, rng: Random) -> BitCase:
    floor = floor_of_parts(size, _cells(size, rng) * 3 // 4 + 1, rng.choice((0, 0, 1)), rng)
    alice, bob = _starts(floor, rng)
    return BitCase(floor, shortest_capture(alice, 1 << bob, floor)[0], bob)


def _driven(size: Size, rng: Random) -> BitCase:
    """Only beside a bend is there room for a rib that forks at once."""
    length, room = rng.randint(4, min(size.cols, 12)), board_mask(size.rows, size.cols)
    spine, bends = (
        [position_at(size.rows // 2, (size.cols - length) // 2)],
        rng.choice((0, 0, 0.25, 0.4)),
    )
    for _ in range(length - 1):
        is_bent = rng.random() < bends and room >> spine[-1] + STRIDE & 1
        spine.append(spine[-1] + (STRIDE if is_bent else 1))
    floor, at = with_ribs(spine, room, rng), rng.choice((1, rng.randint(1, length // 3)))
    pause = [spine[at], spine[at - 1]] * rng.choice((0, 0, 0, 1, 2))
    trail = pause + dfs_tour(spine[at], floor ^ 1 << spine[at - 1], rng)
    bob = spine[min(at + rng.choice((2, 2, 3, 3, 4, 5)), length - 1)]
    return near_misses.cut_at_capture(BitCase(floor, trail, bob))


def _cells(size: Size, rng: Random) -> int:
    return rng.randint(8, 4 + 2 * max(size.rows, size.cols))


def _starts(floor: int, rng: Random) -> tuple[int, int]:
    alice = random_position(floor, rng)
    return alice, random_position(floor ^ 1 << alice, rng)


def _hunting_without_refuges(floor: int, rng: Random) -> Trail:
    """Each search that fails is followed by one with a spot where Bob ended closed to him."""
    (alice, bob), his = _starts(floor, rng), floor
    for _ in range(3):
        trail, left = shortest_capture(alice, 1 << bob, floor, his)
        if not left:
            break
        his ^= 1 << random_position(left, rng)
    return trail


def _toured(floor: int, rng: Random) -> BitCase:
    """Mostly from a dead end, since all that is behind her is safe; and often after a pause."""
    spots = positions_in(floor)
    drawn = rng.choices(spots, k=rng.choice((1, 8)))
    start = next((spot for spot in drawn if len(open_neighbours(spot, floor)) == 1), drawn[0])
    pause = random_walk(start, floor, 1, rng) * rng.choice((0, 0, 0, 1, 2, 5))
    return near_misses.choose_bob_start(floor, pause + dfs_tour(start, floor, rng), rng)


def _edited(play: BitCase, size: Size, edits: int, rng: Random) -> BitCase:
    if not edits or play.survivors():
        return play
    room = board_mask(size.rows, size.cols)
    return near_misses.mutate_to_near_miss(
        play, room, rng.choices(near_misses.BOARD_AND_WALK_MUTATIONS, k=edits), rng
    )


def _finish(play: BitCase, size: Size, rng: Random) -> Case:
    floor = with_islands(play.floor, size, rng) if rng.random() < 0.15 else play.floor
    return BitCase(floor, play.trail, play.bob).finish(size, rng)
