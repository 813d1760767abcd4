"""Shapes whose walk nearly repeats itself, for solutions that skip or cache what they have seen."""

from random import Random

from darkgrid.generators.darkness.bitboards import (
    BitCase,
    Trail,
    positions_in,
    random_position,
    random_walk,
    survivors_after,
    there_and_back,
)
from darkgrid.generators.darkness.hunting_trails import shortest_capture
from darkgrid.generators.darkness.mutations import add_a_detour, drop_a_detour
from darkgrid.generators.darkness.parts import floor_of_parts
from darkgrid.generators.darkness.shapes.structures import small_capture
from darkgrid.generators.darkness.sizes import Size, biased_randint
from darkgrid.impls.darkness.rules import Case

COPIES_TRIED = 6
ENDING_MOVES = 10  # The moves that are kept for the capture after the last lap.


def laps(size: Size, rng: Random) -> Case:
    """Return many repeats of one lap on a tiny board, with one odd lap that decides the game."""
    floor = floor_of_parts(size, rng.randint(4, 11), rng.choice((0, 0, 0, 1)), rng)
    alice, *others = positions_in(floor)  # She starts at one end, and he in the far half.
    bob = rng.choice(others[len(others) // 2 :])
    usual, odd = rng.choice((_near_miss_laps, _near_copy_laps))(floor, alice, bob, rng)
    # Pacing buries the difference deep inside the lap.
    pace = random_walk(alice, floor, 1, rng)
    before, behind = (pace * rng.choice((0, 1, rng.randrange(24))) for _ in range(2))
    usual, odd = before + usual + behind, before + odd + behind

    count = max(3, (biased_randint(size.moves, rng) - ENDING_MOVES) // len(usual))
    at = rng.choice((count - 1, rng.randrange(count), rng.randrange(count)))
    trail = usual * at + odd + usual * (count - 1 - at) + [alice]
    # The ending is aimed at whichever history leaves him less, so it may miss him after the other.
    survivor_masks = [
        survivors_after(1 << bob, [*usual[1:], *lap, *usual, alice], floor) for lap in (usual, odd)
    ]
    if survivors := min(survivor_masks, key=int.bit_count):
        trail += shortest_capture(alice, survivors, floor)[0][1:]
    return (
        BitCase(floor, trail, bob)
        .fitted_to(size, rng)
        .chunked_by_laps(len(usual), rng)
        .to_unchecked_case()
    )


def patrol(size: Size, rng: Random) -> Case:
    """Return many repeats of one lap. Bob starts where he lasts longest without getting away."""
    floor, hunt, _ = small_capture(size, rng)
    way_back: Trail = []  # The way back has none of her detours, so Bob may slip by on it.
    for pos in hunt:
        way_back = way_back[: way_back.index(pos) + 1] if pos in way_back else [*way_back, pos]
    lap = hunt[:-1] + way_back[:0:-1]
    first = rng.randrange(len(lap))  # So the hunt is whole only in the second lap.
    lap = lap[first:] + lap[:first]
    doomed = starts = floor ^ (1 << lap[0])
    for count in range(1, max(2, size.moves // len(lap) + 1)):
        surviving = BitCase(floor, lap * count + lap[:1], 0).winning_starts()
        if surviving == starts:
            break
        doomed, starts = starts ^ surviving, surviving
    count = min(count + rng.choice((-2, -1, -1, 0, 3)), size.moves // len(lap))
    bitcase = BitCase(floor, lap * max(1, count) + lap[:1], random_position(doomed, rng))
    return bitcase.fitted_to(size, rng).chunked_by_laps(len(lap), rng).to_unchecked_case()


def _near_miss_laps(floor: int, alice: int, bob: int, rng: Random) -> tuple[Trail, Trail]:
    """Return a lap that turns back a step early, and a lap of the same length that catches Bob."""
    trail, _ = shortest_capture(alice, 1 << bob, floor)
    if len(trail) < 3:
        return _near_copy_laps(floor, alice, bob, rng)
    return there_and_back([*trail[:-1], trail[-3]]), there_and_back(trail)


def _near_copy_laps(floor: int, alice: int, bob: int, rng: Random) -> tuple[Trail, Trail]:
    """Return a lap, and a copy of it with one detour moved.

    If it can, it picks a copy that still changes where Bob could be one lap later.
    """
    out = random_walk(alice, floor, rng.randint(1, 8), rng)
    lap = out[: out.index(alice, 1)] if alice in out[1:] else there_and_back(out)
    usual = add_a_detour(BitCase(floor, [*lap, alice], bob), floor, rng)
    settled = survivors_after(1 << bob, usual.trail[1:] * 2, floor)
    for _ in range(COPIES_TRIED):
        odd = add_a_detour(drop_a_detour(usual, floor, rng), floor, rng)
        if survivors_after(settled, odd.trail[1:] + usual.trail[1:], floor) != settled:
            break
    return usual.trail[:-1], odd.trail[:-1]
