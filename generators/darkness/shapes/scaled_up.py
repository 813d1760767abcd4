"""A small capture, drawn out in time or in space and brought to the brink again.

They are for shortcuts that start only on a long walk, a large set or a long way from Alice, and
are sound in a plain corridor: the structure has to decide the verdict there too.
"""

from itertools import pairwise
from random import Random

from darkgrid.generators.darkness import near_misses
from darkgrid.generators.darkness.bitboards import (
    STRIDE,
    BitCase,
    board_mask,
    bounding_box,
    mask_of,
    positions_in,
    random_position,
    random_walk,
    there_and_back,
)
from darkgrid.generators.darkness.hunting_trails import dfs_tour
from darkgrid.generators.darkness.mutations import Mutation
from darkgrid.generators.darkness.shapes.structures import small_capture
from darkgrid.generators.darkness.sizes import Size, biased_randint
from darkgrid.impls.darkness.rules import Case

MOST_CELLS = 200  # A square that is drawn out both ways would become a hall.


def vigil(size: Size, rng: Random) -> Case:
    """Alice stands guard in the middle of her hunt. Bob must choose his side first, or slips by."""
    play = small_capture(size, rng)
    at = rng.randrange(len(play.trail) - 1)
    lap = there_and_back(random_walk(play.trail[at], play.floor, rng.choice((1, 1, 1, 2, 3)), rng))
    settling = lap * (play.floor.bit_count() // len(lap) + 1)
    play = BitCase(play.floor, play.trail[:at] + settling + play.trail[at:], play.bob)
    play = near_misses.mutate_to_near_miss(
        play, board_mask(size.rows, size.cols), _edits(near_misses.BOARD_MUTATIONS, rng), rng
    )
    laps = biased_randint(max(1, size.moves - len(play.trail)), rng) // len(lap) + rng.randrange(2)
    trail = play.trail[:at] + lap * max(0, laps - len(settling) // len(lap)) + play.trail[at:]
    return (
        BitCase(play.floor, trail, play.bob)
        .fitted_to(size, rng)
        .chunked_by_laps(len(lap), rng)
        .to_case()
    )


def stretched(size: Size, rng: Random) -> Case:
    """The same junctions, with long corridors between them."""
    edits = [lengthen_corridors] * rng.choice((2, 3, 5)) + _edits(
        near_misses.BOARD_AND_WALK_MUTATIONS, rng
    )
    play = near_misses.mutate_to_near_miss(
        small_capture(size, rng), board_mask(size.rows, size.cols), edits, rng
    )
    if (roll := rng.random()) < 0.5:
        trail = (
            play.trail
            if roll < 0.2
            else dfs_tour(random_position(play.floor, rng), play.floor, rng)
        )
        play = near_misses.cut_at_capture(near_misses.choose_bob_start(play.floor, trail, rng))
    return play.finish(size, rng)


def lengthen_corridors(play: BitCase, room: int, rng: Random) -> BitCase:
    """Cut the board between two rows or columns, and draw out the corridors that cross the cut."""
    step = rng.choice((1, STRIDE))
    if not (links := play.floor & play.floor >> step):
        return play

    def line(spot: int) -> int:
        return spot // step % STRIDE

    cut, axis = line(random_position(links, rng)), step == 1
    by = 2 * rng.randint(
        0, (bounding_box(room)[axis].stop - bounding_box(play.floor)[axis].stop) // 2
    )
    moved = {spot: spot + by * step * (line(spot) > cut) for spot in positions_in(play.floor)}
    floor, crossing = (
        mask_of(moved.values()),
        mask_of(s for s in positions_in(links) if line(s) == cut),
    )
    for distance in range(1, by + 1):
        floor |= crossing << distance * step
    trail = [moved[play.trail[0]]]
    for a, b in pairwise(play.trail):
        trail += range(moved[a] + b - a, moved[b] + b - a, b - a)
    return BitCase(floor, trail, moved[play.bob]) if floor.bit_count() <= MOST_CELLS else play


def _edits(kinds: tuple[Mutation, ...], rng: Random) -> list[Mutation]:
    return rng.choices(kinds, k=rng.choice((0, 2, 5)))
