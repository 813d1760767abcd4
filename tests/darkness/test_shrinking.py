"""Big failures end small, whichever big case they start from."""

from itertools import count, islice
from types import SimpleNamespace

import pytest

from darkgrid import Case, solve
from darkgrid.engine import shrinker
from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.sampling import sample
from darkgrid.testsets.coverage import catches
from tests.problems import GAME, PROBLEM, shrunk

FAULTS = {fault.name: fault for fault in GAME.faults}


def failures(fails, size):
    return filter(fails, (sample(3, index, size).case for index in count()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "starts", "rows", "cols", "moves", "chunks"),
    [
        ("row-in-32-bits", 4, 1, 33, 1, 1),
        ("shift-wraps-at-32", 4, 1, 33, 1, 1),
        ("column-in-32-bits", 3, 33, 1, 1, 1),
        ("fiftieth-column-lost", 3, 1, 50, 1, 1),
        ("longest-walk-one-short", 2, 1, 4, 2500, 50),
        ("time-axis-two-short", 1, 1, 4, 2499, 50),
        ("recursion-too-deep", 2, 1, 4, 500, 10),
        ("first-chunk-only", 3, 1, 3, 2, 2),
        ("bob-may-wait", 3, 1, 3, 1, 1),
    ],
)
def test_a_full_size_failure_shrinks_to(fault, starts, rows, cols, moves, chunks):
    def fails(case):
        return bool(catches(PROBLEM, case, [FAULTS[fault]]))

    for start in islice(failures(fails, "max"), starts):
        case = shrunk(PROBLEM, start, fails)
        assert (case.rows, case.cols, len(case.walk), len(case.moves)) == (
            rows,
            cols,
            moves,
            chunks,
        )
        assert fails(case)


def test_a_failure_that_no_core_has_shrinks_by_deletion():
    def fails(case):
        return len(solve(case).survivors) >= 3

    for start in islice(failures(fails, "large"), 4):
        case = shrunk(PROBLEM, start, fails)
        assert case.rows * case.cols <= 8
        assert len(case.walk) <= 3


def test_a_failure_that_no_edit_keeps_is_found_again_in_a_smaller_case():
    start = Case(["A" + "." * 8, *["." * 9] * 7, "." * 8 + "B"], "RL" * 10)

    def fails(case):
        return case == start or (
            len(set(Draft.from_case(case).trail)) > 5 and bool(solve(case).caught_on)
        )

    assert shrunk(PROBLEM, start, fails, PROBLEM.passes[:-1]) == start
    case = shrunk(PROBLEM, start, fails)
    assert case.rows * case.cols <= 12


def test_only_lighter_cases_are_tried():
    start, seen = sample(1, 1, "medium").case, []
    assert (
        shrunk(PROBLEM, start, lambda case: not seen.append(case)) == Case(["AB"], "R") == seen[-1]
    )
    weights = [PROBLEM.codec.sort_key(case) for case in (start, *seen)]
    assert weights == sorted(set(weights), reverse=True)


def test_a_slow_pass_that_finds_nothing_leaves_time_for_the_others(monkeypatch):
    monkeypatch.setattr(shrinker, "time", SimpleNamespace(monotonic=count().__next__))

    def dawdle(state):
        while True:
            state.attempt(None)

    passes, start = (dawdle, *PROBLEM.passes), sample(1, 1, "medium").case
    assert shrunk(PROBLEM, start, lambda case: True, passes, seconds=600).cols == 2


def test_out_of_time_the_case_comes_back_as_it_is():
    start = sample(1, 1, "medium").case
    assert shrunk(PROBLEM, start, lambda case: True, seconds=-1) == start
