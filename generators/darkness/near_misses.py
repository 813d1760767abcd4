"""Ways to make a case a *near miss*: a case in which one small change would flip the verdict.

A wrong solution plays a slightly different game, so its verdict differs on such cases.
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
    """Return the case in which Bob starts just in time or just too late.

    His start is two steps from a start with the other verdict, or anywhere if there is no such
    start.
    """
    starts = floor & ~(1 << trail[0])
    winning = BitCase(floor, trail, 0).winning_starts()
    losing = starts & ~winning
    in_time = winning & adjacent_mask(adjacent_mask(losing) & floor)
    too_late = losing & adjacent_mask(adjacent_mask(winning) & floor)
    chosen = in_time if rng.random() < BOB_WIN_CHANCE else too_late
    return BitCase(floor, trail, random_position(chosen or starts, rng))


def mutate_to_near_miss(
    caught: BitCase, allowed: int, chosen_mutations: Iterable[mutations.Mutation], rng: Random
) -> BitCase:
    """Apply the mutations to a case that Alice wins, and return a near miss.

    A mutation is kept if Bob is still caught after it, and only in the last three rounds. The
    result is either that case or the last mutant in which he escaped. That mutant has one way out,
    among dead ends that look as good.
    """
    escaped = None
    for mutate in chosen_mutations:
        mutant = mutate(caught, allowed, rng)
        if mutant == caught:
            continue
        alice = mutant.trail[1:]
        near_the_end = survivors_after(1 << mutant.bob, alice[:-3], mutant.floor)
        if not near_the_end:
            continue
        if survivors_after(near_the_end, alice[-3:], mutant.floor):
            escaped = mutant
        else:
            caught = mutant
    return escaped if escaped and rng.random() < BOB_WIN_CHANCE else caught


def cut_at_capture(bitcase: BitCase) -> BitCase:
    """Return `bitcase` without the moves after the capture.

    In those moves, a solver that missed the capture could still catch Bob and get the verdict
    right.
    """
    bob = 1 << bitcase.bob
    for number, pos in enumerate(bitcase.trail[1:], start=1):
        if not (bob := survivors_after(bob, (pos,), bitcase.floor)):
            return BitCase(bitcase.floor, bitcase.trail[: number + 1], bitcase.bob)
    return bitcase
