"""Small random edits of a case, for climbing towards a slow input and for near misses.

An edit takes a play and the `room` that its floor may fill. If it cannot apply, it does nothing.
"""

from collections.abc import Callable
from random import Random

from darkgrid.generators.darkness.bitboards import (
    BitCase,
    adjacent_mask,
    board_mask,
    mask_of,
    random_position,
    random_walk,
    there_and_back,
)
from darkgrid.generators.darkness.parts import ARMS, LOOPS, fit_part, open_walls
from darkgrid.impls.darkness.rules import MAX_MOVES, Case

Mutation = Callable[[BitCase, int, Random], BitCase]
_PARTS = ARMS + LOOPS


def neighbour(case: Case, rng: Random) -> Case | None:
    """Another case on a board of the same size, or None if the edit that was drawn gives none."""
    play = BitCase.from_case(case)
    edited = rng.choice(MUTATIONS)(play, board_mask(case.rows, case.cols), rng)
    edited = BitCase(edited.floor, edited.trail[: MAX_MOVES + 1], edited.bob)
    if edited == play:
        return None
    draft = edited.draft(range(case.rows), range(case.cols))
    return Case(draft.field, case.moves if draft.walk == case.walk else draft.moves)


def open_a_wall(play: BitCase, room: int, rng: Random) -> BitCase:
    return BitCase(open_walls(play.floor, room, 1, rng), play.trail, play.bob)


def build_a_wall(play: BitCase, room: int, rng: Random) -> BitCase:
    free = play.floor & ~mask_of([*play.trail, play.bob]) & ~adjacent_mask(1 << play.bob)
    return (
        BitCase(play.floor ^ 1 << random_position(free, rng), play.trail, play.bob)
        if free
        else play
    )


def add_a_part(play: BitCase, room: int, rng: Random) -> BitCase:
    part = fit_part(random_position(play.floor, rng), _PARTS, play.floor, room, rng)
    return BitCase(play.floor | part, play.trail, play.bob)


def move_bob(play: BitCase, room: int, rng: Random) -> BitCase:
    bob = random_walk(play.bob, play.floor, rng.choice((1, 2, 2, 4)), rng)[-1]
    return play if bob == play.trail[0] else BitCase(play.floor, play.trail, bob)


def start_earlier(play: BitCase, room: int, rng: Random) -> BitCase:
    moves = rng.choice((1, 1, 2, 3))
    hers, his = (random_walk(spot, play.floor, moves, rng) for spot in (play.trail[0], play.bob))
    return play if his[-1] == hers[-1] else BitCase(play.floor, hers[:0:-1] + play.trail, his[-1])


def add_a_detour(play: BitCase, room: int, rng: Random) -> BitCase:
    at = rng.randrange(len(play.trail))
    lap = there_and_back(random_walk(play.trail[at], play.floor, rng.choice((1, 1, 1, 2, 3)), rng))
    trail = play.trail[:at] + lap * rng.choice((1, 1, 1, 2, 3)) + play.trail[at:]
    return BitCase(play.floor, trail, play.bob)


def drop_a_detour(play: BitCase, room: int, rng: Random) -> BitCase:
    trail = play.trail
    if not (turns := [at for at in range(len(trail) - 3) if trail[at] == trail[at + 2]]):
        return play
    at = rng.choice(turns)
    return BitCase(play.floor, trail[:at] + trail[at + 2 :], play.bob)


def change_the_end(play: BitCase, room: int, rng: Random) -> BitCase:
    *kept, last = play.trail[: -rng.choice((1, 1, 2, 3))] or play.trail[:1]
    return BitCase(
        play.floor, kept + random_walk(last, play.floor, rng.randint(1, 4), rng), play.bob
    )


MUTATIONS: tuple[Mutation, ...] = (
    open_a_wall,
    build_a_wall,
    add_a_part,
    move_bob,
    start_earlier,
    add_a_detour,
    drop_a_detour,
    change_the_end,
)
