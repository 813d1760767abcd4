"""Small random changes to a case, for hill climbing towards a slow input and for near misses.

A mutation takes a BitCase, and the mask `allowed` of the positions that it may open. It returns a
new BitCase, or the same one if it cannot apply.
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
    """Return `case` after one random mutation, or None if that changes nothing.

    The board keeps its size.
    """
    bitcase = BitCase.from_case(case)
    mutant = rng.choice(MUTATIONS)(bitcase, board_mask(case.rows, case.cols), rng)
    mutant = BitCase(mutant.floor, mutant.trail[: MAX_MOVES + 1], mutant.bob)
    if mutant == bitcase:
        return None
    draft = mutant.draft(range(case.rows), range(case.cols))
    return Case(draft.field, case.moves if draft.walk == case.walk else draft.moves)


def open_a_wall(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Open one wall next to the floor."""
    return BitCase(open_walls(bitcase.floor, allowed, 1, rng), bitcase.trail, bitcase.bob)


def build_a_wall(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Put a wall on a cell that is not on Alice's trail, under Bob or next to him."""
    free = (
        bitcase.floor & ~mask_of([*bitcase.trail, bitcase.bob]) & ~adjacent_mask(1 << bitcase.bob)
    )
    if not free:
        return bitcase
    return BitCase(bitcase.floor ^ (1 << random_position(free, rng)), bitcase.trail, bitcase.bob)


def add_a_part(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Join a dead end or a loop to a random open cell."""
    part = fit_part(random_position(bitcase.floor, rng), _PARTS, bitcase.floor, allowed, rng)
    return BitCase(bitcase.floor | part, bitcase.trail, bitcase.bob)


def move_bob(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Move Bob's start by up to four steps."""
    bob = random_walk(bitcase.bob, bitcase.floor, rng.choice((1, 2, 2, 4)), rng)[-1]
    return bitcase if bob == bitcase.trail[0] else BitCase(bitcase.floor, bitcase.trail, bob)


def start_earlier(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Start the game up to three rounds earlier, with both players that many steps back."""
    moves = rng.choice((1, 1, 2, 3))
    alice_trail = random_walk(bitcase.trail[0], bitcase.floor, moves, rng)
    bob_trail = random_walk(bitcase.bob, bitcase.floor, moves, rng)
    if bob_trail[-1] == alice_trail[-1]:
        return bitcase
    return BitCase(bitcase.floor, alice_trail[:0:-1] + bitcase.trail, bob_trail[-1])


def add_a_detour(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Insert a short walk out and back into Alice's trail, up to three times over."""
    at = rng.randrange(len(bitcase.trail))
    lap = there_and_back(
        random_walk(bitcase.trail[at], bitcase.floor, rng.choice((1, 1, 1, 2, 3)), rng)
    )
    trail = bitcase.trail[:at] + lap * rng.choice((1, 1, 1, 2, 3)) + bitcase.trail[at:]
    return BitCase(bitcase.floor, trail, bitcase.bob)


def drop_a_detour(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Remove one step and the step straight back from Alice's trail."""
    trail = bitcase.trail
    if not (turns := [at for at in range(len(trail) - 3) if trail[at] == trail[at + 2]]):
        return bitcase
    at = rng.choice(turns)
    return BitCase(bitcase.floor, trail[:at] + trail[at + 2 :], bitcase.bob)


def change_the_end(bitcase: BitCase, allowed: int, rng: Random) -> BitCase:
    """Replace Alice's last few moves with random ones."""
    *kept, last = bitcase.trail[: -rng.choice((1, 1, 2, 3))] or bitcase.trail[:1]
    return BitCase(
        bitcase.floor, kept + random_walk(last, bitcase.floor, rng.randint(1, 4), rng), bitcase.bob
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
