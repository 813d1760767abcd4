"""Making cases ahead changes neither their order nor which failure comes first."""

import pytest

from darkgrid.case import Input
from darkgrid.engine.problem import Cases
from darkgrid.engine.streams import Seeded
from darkgrid.result import JudgeError, Role


class Numbers(Cases):
    slow_sizes = frozenset({"big"})

    def size_at(self, index):
        return "big" if index % 5 == 4 else "small"

    def sample(self, seed, index):
        if index == 12:
            raise JudgeError(Role.GENERATOR, "gen", "it crashed")
        return Input(index)


def test_the_cases_before_a_generators_crash_still_come():
    seen = []
    with pytest.raises(JudgeError):
        seen.extend(case.value for _, _, case in Seeded(Numbers(), 1).cases(range(20)))
    assert seen == list(range(12))


def test_a_big_case_is_admitted_only_after_all_before_it_have_run():
    seen, asked_after = [], []

    def admits(size):
        if size == "big":
            asked_after.append(seen[-1])
        return size != "big"

    for _, _, case in Seeded(Numbers(), 1).cases(range(11), admits):
        seen.append(case.value)
    assert (seen, asked_after) == ([0, 1, 2, 3, 5, 6, 7, 8, 10], [3, 8])
