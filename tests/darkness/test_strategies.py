"""The Hypothesis strategies keep to their limits, reach them, and shrink by themselves."""

import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import Phase, find, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

from darkgrid import Case, check, solve
from darkgrid.generators.darkness import cases
from darkgrid.generators.darkness.plans import CasePlan, build_case
from darkgrid.generators.darkness.sizes import SIZES, Size
from darkgrid.generators.darkness.strategies import cases_of
from darkgrid.impls.darkness import board
from darkgrid.impls.darkness.faults import FAULTS

RUNS = {fault.name: fault.run for fault in FAULTS}
RUNS["cut-at-1024"] = lambda case: check(case.field, case.walk[:1024])


def drawn(strategy, count):
    examples = []

    @seed(1)
    @settings(max_examples=count, phases=[Phase.generate])
    @given(strategy)
    def collect(case):
        examples.append(case)

    collect()
    return examples


def shrunk(condition, seed):
    """As `find` has it by default, less the explaining, which traces every line and is slow."""
    unexplained = settings(max_examples=2000, phases=[Phase.generate, Phase.shrink])
    return find(cases(), condition, settings=unexplained, random=Random(seed))


def test_the_plainest_plan_is_on_a_knifes_edge():
    assert build_case(Size(1, 8, 1), CasePlan()) == Case(["####A.B."], "R")
    assert solve(build_case(Size(50, 50, 1), CasePlan())).survivors == {(49, 49)}
    for frame in Size(1, 4, 2), Size(4, 1, 3), Size(3, 2, 51), Size(50, 50, 2500):
        assert solve(build_case(frame, CasePlan())).caught_on == frame.moves


def test_a_plan_with_bends_stubs_and_ground():
    plan = CasePlan(
        length=3, bends=[(4, 2)], stubs=[(2, 2)], open_pattern=[True], fenced=True, chunks=[47]
    )
    case = build_case(Size(4, 7, 9), plan)
    assert case == Case(["..#.#..", ".#A#.#.", ".#.#.##", ".#...B."], ["DUD", "DRR", "UDR"])
    assert solve(case).caught_on == 9


@given(st.integers(1, 50), st.integers(2, 50), st.integers(1, 300), st.booleans(), st.data())
def test_the_strategy_keeps_to_its_limits(rows, cols, moves, upright, data):
    limits = (cols, rows, moves) if upright else (rows, cols, moves)
    assert Size(*limits).holds(data.draw(cases(*limits)))


@pytest.mark.parametrize("size", SIZES)
def test_a_named_size_holds_its_cases(size):
    assert all(map(SIZES[size].holds, drawn(cases_of(size), 15)))


@pytest.mark.parametrize("limits", [(0, 5, 5), (5, 51, 5), (5, 5, 2501), (1, 1, 5), (5, "5", 5)])
def test_the_strategy_refuses_impossible_limits(limits):
    with pytest.raises(InvalidArgument):
        cases(*limits)


def test_a_hundred_examples_meet_every_kind():
    examples = drawn(cases(), 100)
    big = [case for case in examples if len(case.walk) > 50]
    assert any(map(SIZES["max"].holds, big))
    assert any((solve(case).caught_on or 0) > 2250 for case in big)
    assert len({(solve(case).verdict, board.start_distance(case.field) % 2) for case in big}) == 4
    assert {case.rows > case.cols for case in big if case.rows != case.cols} == {True, False}
    assert any(len(set(map(len, case.moves))) > 2 for case in big)


def test_the_mix_at_full_size():
    examples = drawn(cases_of("max"), 100)
    captures = [caught_on for case in examples if (caught_on := solve(case).caught_on)]
    assert len({case.field for case in examples}) >= 30
    assert 15 <= len(captures) <= 85
    assert sum(caught_on > 2250 for caught_on in captures) >= 10


def test_hypothesis_shrinks_small_cases_by_itself():
    case = find(cases(5, 5, 12), lambda case: solve(case).verdict == "Bob wins")
    assert (case.rows * case.cols, len(case.walk)) in {(3, 1), (4, 1)}


@pytest.mark.parametrize("seed", range(3))
def test_hypothesis_shrinks_to_a_width(seed):
    assert shrunk(lambda case: case.cols >= 33, seed) == Case(["#" * 29 + "A.B."], "R")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "seed", "field", "walk"),
    [
        ("row-in-32-bits", 1, ["#" * 29 + "A.B."], "R"),
        ("column-in-32-bits", 2, list("#" * 29 + "A.B."), "D"),
        ("fiftieth-column-lost", 3, ["#" * 46 + "A.B."], "R"),
        ("cut-at-1024", 4, [".AB."], "LR" * 512 + "R"),
        ("stops-after-2000-moves", 5, [".AB."], "LR" * 1000 + "R"),
        ("longest-walk-one-short", 6, ["A.B."], "RL" * 1249 + "RR"),
    ],
    ids=lambda value: str(value)[:22],
)
def test_hypothesis_shrinks_a_fault_at_a_size(fault, seed, field, walk):
    def fails(case):
        return RUNS[fault](case) != check(case.field, case.moves)

    assert shrunk(fails, seed) == Case(field, walk)


def test_the_long_profile_keeps_examples_even_in_ci(pytestconfig):
    script = "import conftest; p = conftest.settings.get_profile('long'); print(p.database)"
    run = subprocess.run(
        [sys.executable, "-c", script],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"CI": "true"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stdout.startswith("DirectoryBasedExampleDatabase(")
