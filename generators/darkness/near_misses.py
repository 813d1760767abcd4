"""Ways to bring a play to the brink: where one small change would flip the verdict.

A wrong solution plays a slightly different game, so it is there that its verdict differs.
"""

from collections.abc import Iterable
from random import Random

from darkgrid.generators.darkness import mutations
from darkgrid.generators.darkness.bitboards import (
    BitCase,
    Trail,
    adjacent_mask,
    random_position,
    survivors_after,
)

# Bob wins a little more often: he has more ways to lose a route than Alice has to lose him.
BOB_WIN_CHANCE = 0.6
BOARD_MUTATIONS = (*[mutations.open_a_wall, mutations.add_a_part] * 2, mutations.move_bob)
BOARD_AND_WALK_MUTATIONS = (
    *BOARD_MUTATIONS,
    mutations.start_earlier,
    mutations.add_a_detour,
    mutations.drop_a_detour,
)


def choose_bob_start(floor: int, trail: Trail, rng: Random) -> BitCase:
    """Bob starts just in time or just too late: two steps from a start with the other verdict."""
    starts = floor & ~(1 << trail[0])
    winning = BitCase(floor, trail, 0).winning_starts()
    losing = starts & ~winning
    in_time = winning & adjacent_mask(adjacent_mask(losing) & floor)
    too_late = losing & adjacent_mask(adjacent_mask(winning) & floor)
    chosen = in_time if rng.random() < BOB_WIN_CHANCE else too_late
    return BitCase(floor, trail, random_position(chosen or starts, rng))


def mutate_to_near_miss(
    caught: BitCase, room: int, edits: Iterable[mutations.Mutation], rng: Random
) -> BitCase:
    """Keep each edit after which Bob is still caught, and no sooner than near the end. The result
    is that, or the last edit that freed him: one way out, among decoys that look as good.
    """
    freed = None
    for edit in edits:
        if (play := edit(caught, room, rng)) == caught:
            continue
        if near_the_end := survivors_after(1 << play.bob, play.trail[1:-3], play.floor):
            if survivors_after(near_the_end, play.trail[1:][-3:], play.floor):
                freed = play
            else:
                caught = play
    return freed if freed and rng.random() < BOB_WIN_CHANCE else caught


def cut_at_capture(play: BitCase) -> BitCase:
    """Without the moves that follow the capture, in which a solver could make up for missing it."""
    bob = 1 << play.bob
    for number, spot in enumerate(play.trail[1:], start=1):
        if not (bob := survivors_after(bob, (spot,), play.floor)):
            return BitCase(play.floor, play.trail[: number + 1], play.bob)
    return play
