"""A neighbour is a valid case close by, at any size."""

from random import Random

import pytest

from darkgrid.generators.darkness.mutations import neighbour
from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness import Case
from darkgrid.impls.darkness.board import find


@pytest.mark.parametrize(("size", "count"), [("tiny", 300), ("medium", 100), ("max", 30)])
def test_most_edits_give_another_case_on_a_board_of_the_same_size(size, count):
    drawn = [sample(7, index, size).case for index in range(count)]
    pairs = [(case, neighbour(case, Random(at))) for at, case in enumerate(drawn)]
    pairs = [(case, near) for case, near in pairs if near]
    assert len(pairs) > 0.4 * count
    for case, near in pairs:
        assert near != case
        assert (near.rows, near.cols) == (case.rows, case.cols)
        marks = zip("".join(case.field), "".join(near.field), strict=True)
        assert sum(a != b for a, b in marks) <= 10


def test_walls_bob_and_the_walk_all_change_both_ways():
    case = Case(["A..#", ".#B."], ["RLRR"])
    found = list(filter(None, (neighbour(case, Random(seed)) for seed in range(200))))
    assert {"".join(near.field).count("#") for near in found} >= {1, 2, 3}
    assert {len(near.walk) for near in found} >= {2, 3, 4, 5, 6}
    assert len({find(near.field, "B") for near in found}) > 3
