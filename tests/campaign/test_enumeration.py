from contextlib import suppress
from itertools import islice, pairwise, product
from random import Random

import pytest

from darkgrid import Case, InvalidCase
from darkgrid.generators.darkness.enumeration import every_case
from darkgrid.problems.darkness.sweeps import Swept


def by_trial(rows, cols, moves):
    """Every text of that size that the validator accepts."""
    walks = ["".join(w) for n in range(1, moves + 1) for w in product("UDLR", repeat=n)]
    for height, width in product(range(1, rows + 1), range(1, cols + 1)):
        for marks in map("".join, product(".#AB", repeat=height * width)):
            if marks.count("A") == marks.count("B") == 1:
                field = [marks[at : at + width] for at in range(0, len(marks), width)]
                for walk in walks:
                    with suppress(InvalidCase):
                        yield Case(field, [walk])


@pytest.mark.parametrize("size", [(2, 3, 3), (3, 2, 2), (1, 5, 3), (1, 1, 3)])
def test_it_gives_each_valid_case_once(size):
    cases = list(every_case(*size))
    assert len(cases) == len(set(cases))
    assert set(cases) == set(by_trial(*size))


def test_the_smallest_come_first_without_a_look_at_the_rest():
    assert next(every_case(50, 50, 2500)) == Case(["AB"], ["R"])
    areas = [case.rows * case.cols for case in islice(every_case(50, 50, 2), 3000)]
    assert areas == sorted(areas)
    assert len(set(areas)) > 3


def test_a_walk_too_long_for_one_chunk_is_cut():
    *_, last = every_case(1, 2, 60)
    assert list(map(len, last.moves)) == [50, 10]


def test_any_cutting_of_the_units_gives_the_same_cases_in_the_same_order():
    sweep = Swept(3, 2, 3)
    cuts = sorted([0, 0, sweep.units, *Random(1).choices(range(sweep.units), k=400)])
    cases = [case for ends in pairwise(cuts) for _, _, case in sweep.cases(range(*ends))]
    assert [case.value for case in cases] == list(every_case(3, 2, 3))
