"""Shapes that stretch a small capture in time or in space, and make it a near miss again.

They are for shortcuts that apply only on a long walk, to a large set or far from Alice, and that
are right in a plain corridor. To expose those, the structure has to decide the verdict there too.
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

MAX_CELLS = 200  # A 2×2 square that is stretched both ways would become a large open area.


def vigil(size: Size, rng: Random) -> Case:
    """Return a case in which Alice paces for a long time in the middle of her hunt.

    Bob must choose his side of her before that, or he slips past her.
    """
    bitcase = small_capture(size, rng)
    at = rng.randrange(len(bitcase.trail) - 1)
    lap = there_and_back(
        random_walk(bitcase.trail[at], bitcase.floor, rng.choice((1, 1, 1, 2, 3)), rng)
    )
    settling = lap * (bitcase.floor.bit_count() // len(lap) + 1)
    bitcase = BitCase(
        bitcase.floor, bitcase.trail[:at] + settling + bitcase.trail[at:], bitcase.bob
    )
    bitcase = near_misses.mutate_to_near_miss(
        bitcase,
        board_mask(size.rows, size.cols),
        _random_mutations(near_misses.BOARD_MUTATIONS, rng),
        rng,
    )
    laps = biased_randint(max(1, size.moves - len(bitcase.trail)), rng) // len(lap) + rng.randrange(
        2
    )
    trail = bitcase.trail[:at] + lap * max(0, laps - len(settling) // len(lap)) + bitcase.trail[at:]
    return (
        BitCase(bitcase.floor, trail, bitcase.bob)
        .fitted_to(size, rng)
        .chunked_by_laps(len(lap), rng)
        .to_unchecked_case()
    )


def stretched(size: Size, rng: Random) -> Case:
    """Return a small capture with the same junctions, but long corridors between them."""
    mutations = [lengthen_corridors] * rng.choice((2, 3, 5)) + _random_mutations(
        near_misses.BOARD_AND_WALK_MUTATIONS, rng
    )
    bitcase = near_misses.mutate_to_near_miss(
        small_capture(size, rng), board_mask(size.rows, size.cols), mutations, rng
    )
    if (roll := rng.random()) < 0.5:
        trail = (
            bitcase.trail
            if roll < 0.2
            else dfs_tour(random_position(bitcase.floor, rng), bitcase.floor, rng)
        )
        bitcase = near_misses.cut_at_capture(
            near_misses.choose_bob_start(bitcase.floor, trail, rng)
        )
    return bitcase.finish(size, rng)


def lengthen_corridors(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Cut the board between two rows or columns, and lengthen the corridors that cross the cut."""
    step = rng.choice((1, STRIDE))
    links = bitcase.floor & (
        bitcase.floor >> step
    )  # The open cells that have an open cell `step` on.
    if not links:
        return bitcase

    def line(pos: int) -> int:
        """Return the column of `pos` if the cut is between columns, and otherwise its row + 1."""
        return pos // step % STRIDE

    cut = line(random_position(links, rng))
    board_rows, board_cols = bounding_box(allowed)
    floor_rows, floor_cols = bounding_box(bitcase.floor)
    if step == 1:
        spare_lines = board_cols.stop - floor_cols.stop
    else:
        spare_lines = board_rows.stop - floor_rows.stop
    new_lines = 2 * rng.randint(0, spare_lines // 2)  # An even number keeps every cell's colour.

    moved = {
        pos: pos + new_lines * step if line(pos) > cut else pos
        for pos in positions_in(bitcase.floor)
    }
    floor = mask_of(moved.values())
    crossing = mask_of(pos for pos in positions_in(links) if line(pos) == cut)
    for distance in range(1, new_lines + 1):
        floor |= crossing << (distance * step)
    if floor.bit_count() > MAX_CELLS:
        return bitcase

    trail = [moved[bitcase.trail[0]]]
    for before, after in pairwise(bitcase.trail):
        move = after - before
        trail += range(moved[before] + move, moved[after] + move, move)
    return BitCase(floor, trail, moved[bitcase.bob])


def _random_mutations(kinds: tuple[Mutation, ...], rng: Random) -> list[Mutation]:
    return rng.choices(kinds, k=rng.choice((0, 2, 5)))
