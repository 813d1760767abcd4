"""The head-on chase is decided by its last move, at every distance and in every winding."""

from itertools import pairwise, product
from random import Random

import pytest

from darkgrid import solve
from darkgrid.generators.darkness.bitboards import BitCase, board_mask, mask_of, open_neighbours
from darkgrid.generators.darkness.corridors import serpentine, spiral, staircases
from darkgrid.generators.darkness.shapes.head_on import chase_along
from darkgrid.generators.darkness.sizes import SIZES
from tests.problems import PROBLEM


@pytest.mark.parametrize(
    ("winding", "cells"), [(serpentine, 1274), (spiral, 1299), (staircases, 1601)]
)
def test_a_corridor_stays_on_the_board_and_never_touches_itself(winding, cells):
    assert len(winding(50, 50)) == cells
    for rows, cols in [*product(range(2, 9), repeat=2), (50, 50)]:
        path = winding(rows, cols)
        floor = mask_of(path)
        assert floor & board_mask(rows, cols) == floor
        assert all(b in open_neighbours(a, floor) for a, b in pairwise(path))
        assert sum(len(open_neighbours(pos, floor)) for pos in path) == 2 * (len(path) - 1)


@pytest.mark.parametrize("distance", [3, 4, 63, 256, 1023, 1600])
def test_the_last_move_decides(distance):
    path = staircases(50, 50)[: distance + 1]
    caught, short = (
        solve(chase_along(path, distance, is_short).finish(SIZES["large"], Random(1)))
        for is_short in (False, True)
    )
    assert (caught.caught_on, short.caught_on) == (distance - 1, None)


def test_a_default_stress_meets_chases_of_every_magnitude_and_beside_powers_of_two():
    cases = PROBLEM.cases
    drawn = [cases.sample(1, index) for index in range(8000) if cases.size_at(index) == "large"]
    chases = [BitCase.from_case(case.value) for case in drawn if case.shape == "head-on"]
    distances = {chase.floor.bit_count() - 1 for chase in chases if not chase.survivors()}
    for low, high in pairwise([32, 64, 128, 256, 512, 1024, 1300, 1601]):
        assert any(low <= distance < high for distance in distances)
    assert len(distances & {2**n + off for n in range(5, 11) for off in (-1, 0, 1)}) >= 6
